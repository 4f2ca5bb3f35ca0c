<shape w="50" h="40" aspect="fixed" strokewidth="2"><background><path><move x="0" y="0"/><line x="50" y="0"/>
<quad x1="50" y1="20" x2="40" y2="40"/><curve x1="30" y1="30" x2="20" y2="30" x3="10" y3="40"/>
<arc rx="20" ry="30" x-axis-rotation="10" large-arc-flag="0" sweep-flag="1" x="0" y="5"/><close/></path></background>
<foreground><fillstroke/><save/><fillcolor color="#ff0000"/><strokewidth width="3" fixed="1"/><dashed dashed="1"/>
<roundrect x="5" y="5" w="20" h="10" arcsize="20"/><fill/><restore/><ellipse x="1" y="1" w="4" h="4"/><stroke/></foreground></shape>
