<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ambiguity</name>
    <message>
        <source>The connector forks from one trunk and joins another at once, so it reads both ways.</source>
        <translation>这条连接线从一条主干线分出后立即汇入另一条，因此两个方向都读得通。</translation>
    </message>
    <message>
        <source>A fork and a join lie so close that they look like a crossing.</source>
        <translation>分叉点与汇合点靠得太近，看起来像交叉。</translation>
    </message>
    <message>
        <source>Connectors with no end in common run on one line.</source>
        <translation>没有共同端点的连接线走在同一条线上。</translation>
    </message>
    <message>
        <source>Different answers leave the decision by one corner, though another is free.</source>
        <translation>判断的不同答案从同一个角引出，而另一个角还空着。</translation>
    </message>
    <message>
        <source>The label lies nearer to another line than to its own.</source>
        <translation>这个标签离另一条线比离自己的线更近。</translation>
    </message>
</context>
<context>
    <name>ArrangeText</name>
    <message>
        <source>connectors glued to what they touched: %1</source>
        <translation>粘附到所接触对象的连接线：%1</translation>
    </message>
    <message>
        <source>texts made labels of their lines: %1</source>
        <translation>成为所在线条标签的文本：%1</translation>
    </message>
    <message>
        <source>shapes kept with what they were drawn in or on: %1</source>
        <translation>与所在或所附对象保持在一起的形状：%1</translation>
    </message>
    <message>
        <source>The connector at “%1” has an end between two shapes, which was left loose.</source>
        <translation>“%1”处的连接线有一端位于两个形状之间，已保持悬空。</translation>
    </message>
    <message>
        <source>“%1” lies between two lines, and was left a free text.</source>
        <translation>“%1”位于两条线之间，已保留为自由文本。</translation>
    </message>
    <message>
        <source>The frame “%1” crosses another, so what is in them was left as it is.</source>
        <translation>框“%1”与另一个框交叉，因此其中的内容保持原样。</translation>
    </message>
</context>
<context>
    <name>Bitmap</name>
    <message>
        <source>it is damaged, or is not a PNG, JPEG, GIF or SVG image</source>
        <translation>它已损坏，或不是 PNG、JPEG、GIF 或 SVG 图像</translation>
    </message>
    <message>
        <source>it has %1 by %2 pixels, and the limit is %3 megapixels</source>
        <translation>它有 %1 × %2 像素，而上限为 %3 百万像素</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>泳道 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>总监</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>经理</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>FilePlaces</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The name “%1” stands for another format: %2.</source>
        <translation>名称“%1”表示另一种格式：%2。</translation>
    </message>
    <message>
        <source>End the name in .%1, or choose that format under File &gt; Export.</source>
        <translation>请让名称以 .%1 结尾，或在“文件 &gt; 导出”中选择该格式。</translation>
    </message>
    <message>
        <source>Open or Import</source>
        <translation>打开或导入</translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation>所有图表</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 export</source>
        <translation>%1 导出</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the scale was lowered to %1, as the picture would be too large</source>
        <translation>图片过大，缩放比例已降至 %1</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>this format shows one page, so it shows the first of %1</source>
        <translation>此格式只能显示一页，因此只显示 %1 页中的第一页</translation>
    </message>
    <message>
        <source>it is also the input, and writing over it would lose %1; choose another name</source>
        <translation>该文件同时是输入文件，覆盖它会丢失%1；请另选名称</translation>
    </message>
    <message>
        <source>whatever in it is not read as part of the diagram</source>
        <translation>其中未作为图表读入的内容</translation>
    </message>
    <message>
        <source>the rest of the diagram</source>
        <translation>图表的其余部分</translation>
    </message>
    <message>
        <source>the editable diagram</source>
        <translation>可编辑的图表</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the content is not a draw.io diagram</source>
        <translation>内容不是 draw.io 图表</translation>
    </message>
    <message>
        <source>the compressed content is damaged or cut short</source>
        <translation>压缩内容已损坏或不完整</translation>
    </message>
    <message>
        <source>cell %1 was taken out of %2, which does not exist</source>
        <translation>单元%1已从不存在的%2中移出</translation>
    </message>
    <message>
        <source>cell %1 was inside itself and was taken out of %2</source>
        <translation>单元%1包含了自身，已从%2中移出</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>this is not a diagram: its XML starts with %1, not with &quot;mxfile&quot;</source>
        <translation>这不是图表：其 XML 以%1开头，而不是“mxfile”</translation>
    </message>
    <message>
        <source>keys that other programs added</source>
        <translation>其他程序添加的键</translation>
    </message>
    <message>
        <source>the routing settings</source>
        <translation>布线设置</translation>
    </message>
    <message>
        <source>a page&apos;s title and description</source>
        <translation>页面的标题和说明</translation>
    </message>
    <message>
        <source>sketch and glass effects left out</source>
        <translation>手绘和玻璃效果已略去</translation>
    </message>
    <message>
        <source>connector %1 ended at shape %2, which does not exist; %3</source>
        <translation>连接线%1连到不存在的形状%2；%3</translation>
    </message>
    <message>
        <source>that end is now loose</source>
        <translation>该端现已悬空</translation>
    </message>
    <message>
        <source>it is not shown</source>
        <translation>不显示该连接线</translation>
    </message>
    <message>
        <source>images that are not in the file left out</source>
        <translation>不在文件内的图片已略去</translation>
    </message>
    <message>
        <source>other vendors&apos; shapes drawn as boxes</source>
        <translation>其他厂商的形状绘制为方框</translation>
    </message>
    <message>
        <source>text and pictures within stencils left out</source>
        <translation>模具内的文字和图片已略去</translation>
    </message>
    <message>
        <source>this JSON is not a diagram: it lacks &quot;format&quot;: &quot;elbowroom&quot;</source>
        <translation>此 JSON 不是图表：缺少 &quot;format&quot;: &quot;elbowroom&quot;</translation>
    </message>
    <message>
        <source>the file is of version %1, and this release reads up to version %2; it needs a newer Elbowroom</source>
        <translation>文件版本为 %1，而本程序最高只能读取版本 %2；需要更新的 Elbowroom</translation>
    </message>
    <message>
        <source>the file has no valid &quot;version&quot;</source>
        <translation>文件没有有效的 &quot;version&quot;</translation>
    </message>
    <message>
        <source>the file has no list of &quot;pages&quot;</source>
        <translation>文件没有 &quot;pages&quot; 列表</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is not a possible %2 and was ignored</source>
        <translation>%1 不能用作%2的值，已忽略</translation>
    </message>
    <message>
        <source>%1 is not a known %2; it is kept, and drawn as the default</source>
        <translation>%1 不是已知的%2值；已保留，并按默认值绘制</translation>
    </message>
    <message>
        <source>%1 is not an object and was ignored</source>
        <translation>%1 不是对象，已忽略</translation>
    </message>
    <message>
        <source>%1 was out of range and is now %2</source>
        <translation>%1超出范围，已改为 %2</translation>
    </message>
    <message>
        <source>&quot;at&quot; means nothing without &quot;side&quot; and was ignored</source>
        <translation>没有 &quot;side&quot; 时 &quot;at&quot; 无效，已忽略</translation>
    </message>
    <message>
        <source>this %1 is only a picture: no diagram is embedded in it</source>
        <translation>此 %1 文件只是图片，其中没有嵌入图表</translation>
    </message>
    <message>
        <source>the diagram embedded in this PNG is damaged</source>
        <translation>此 PNG 中嵌入的图表已损坏</translation>
    </message>
    <message>
        <source>the file ends too early, as if it had been cut short</source>
        <translation>文件意外结束，可能已被截断</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8</source>
        <translation>名称不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>文件夹 %1 为只读</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>in the embedded diagram: %1</source>
        <translation>在嵌入的图表中：%1</translation>
    </message>
    <message>
        <source>draw.io diagram as a PNG image</source>
        <translation>含 draw.io 图表的 PNG 图片</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Visio drawing</source>
        <translation>Visio 绘图</translation>
    </message>
    <message>
        <source>Markdown with Mermaid</source>
        <translation>含 Mermaid 的 Markdown</translation>
    </message>
    <message>
        <source>Elbowroom diagram</source>
        <translation>Elbowroom 图表</translation>
    </message>
    <message>
        <source>draw.io diagram as an SVG drawing</source>
        <translation>含 draw.io 图表的 SVG 矢量图</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io 图表</translation>
    </message>
    <message>
        <source>the file holds an unresolved merge conflict</source>
        <translation>文件含有尚未解决的合并冲突</translation>
    </message>
    <message>
        <source>invalid JSON near %1: %2</source>
        <translation>%1附近的 JSON 无效：%2</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数值过大</translation>
    </message>
    <message>
        <source>a %1 can be written but not opened</source>
        <translation>“%1”格式只能写入，不能打开</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>connector</source>
        <translation>连接线</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（起自%2）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1（连到%2）</translation>
    </message>
    <message>
        <source>connector %1 joins the first shape with the id %2, but may have meant %3</source>
        <translation>连接线%1连到了 ID 为%2的第一个形状，但原意可能是%3</translation>
    </message>
    <message>
        <source>a %1 had no id and is now %2</source>
        <translation>有一个%1没有 ID，现设为%2</translation>
    </message>
    <message>
        <source>the %1 id %2 was repeated; the later one is now %3</source>
        <translation>%1 ID%2重复；后一个已改为%3</translation>
    </message>
    <message>
        <source>shape %1 had an impossible size and is now %2 by %3</source>
        <translation>形状%1的大小无效，已改为 %2 × %3</translation>
    </message>
    <message>
        <source>shape %1 had an impossible position and was put beside the others</source>
        <translation>形状%1的位置无效，已放到其他形状旁边</translation>
    </message>
    <message>
        <source>shape %1 was taken out of %2, which does not exist</source>
        <translation>形状%1已从不存在的%2中移出</translation>
    </message>
    <message>
        <source>shape %1 was inside itself and was taken out of %2</source>
        <translation>形状%1包含了自身，已从%2中移出</translation>
    </message>
    <message>
        <source>connector %1 had impossible waypoints, which were dropped</source>
        <translation>连接线%1含有无效的途经点，已将这些点删除</translation>
    </message>
    <message>
        <source>connector %1 had an impossible route and is routed anew</source>
        <translation>连接线%1的走线无效，已重新布线</translation>
    </message>
    <message>
        <source>connector %1 was dropped, as neither of its ends exists</source>
        <translation>连接线%1的两端都不存在，已将其删除</translation>
    </message>
    <message>
        <source>connector %1 ended at shape %2, which does not exist; that end is now loose</source>
        <translation>连接线%1连到不存在的形状%2；该端现已悬空</translation>
    </message>
    <message>
        <source>connector %1 had an end with no possible position; it was put near the other</source>
        <translation>连接线%1有一端的位置无效，已放到另一端附近</translation>
    </message>
    <message>
        <source>the diagram had no page, so an empty one was added</source>
        <translation>图表没有页面，已添加一个空白页</translation>
    </message>
    <message>
        <source>page %1: </source>
        <translation>第 %1 页：</translation>
    </message>
    <message>
        <source>this subgraph has no &quot;end&quot;</source>
        <translation>此子图缺少“end”</translation>
    </message>
    <message>
        <source>other shapes drawn as plain ones</source>
        <translation>其他形状绘制为普通形状</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>%1 is not closed by %2; a label that holds brackets needs quotation marks</source>
        <translation>%1没有用%2闭合；含有括号的标签需要加引号</translation>
    </message>
    <message>
        <source>%1 is never closed</source>
        <translation>%1未闭合</translation>
    </message>
    <message>
        <source>line %1: as in Mermaid, the last letter of %2 is part of the arrow; put a space after it</source>
        <translation>第 %1 行：与 Mermaid 一样，%2的最后一个字母被当作箭头的一部分；请在其后加一个空格</translation>
    </message>
    <message>
        <source>the text of a link is never closed by an arrow</source>
        <translation>连线的文字后面缺少箭头</translation>
    </message>
    <message>
        <source>Markdown shows none of its Mermaid blocks: each is in a comment, in other HTML or code, or indented by four spaces</source>
        <translation>Markdown 不会显示其中的任何 Mermaid 代码块：它们都位于注释、其他 HTML 或代码中，或缩进了四个空格</translation>
    </message>
    <message>
        <source>%1; it was left out</source>
        <translation>%1；已将其略去</translation>
    </message>
    <message>
        <source>the chart has %1 links, and Mermaid refuses more than %2 unless its maxEdges is raised</source>
        <translation>图表有 %1 条连线；除非调高 maxEdges，否则 Mermaid 最多只接受 %2 条</translation>
    </message>
    <message>
        <source>the chart has %1 characters, and Mermaid refuses more than %2 unless its maxTextSize is raised</source>
        <translation>图表有 %1 个字符；除非调高 maxTextSize，否则 Mermaid 最多只接受 %2 个</translation>
    </message>
    <message>
        <source>the front matter is never closed by &quot;---&quot;</source>
        <translation>前置元数据没有用“---”闭合</translation>
    </message>
    <message>
        <source>%1; the front matter was ignored</source>
        <translation>%1；已忽略前置元数据</translation>
    </message>
    <message>
        <source>this is not a diagram in a format that Elbowroom reads: it starts with %1</source>
        <translation>这不是 Elbowroom 能读取的图表格式：它以%1开头</translation>
    </message>
    <message>
        <source>a direction (TD, LR, BT or RL)</source>
        <translation>方向（TD、LR、BT 或 RL）</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>line %1: there is no link %2 to style</source>
        <translation>第 %1 行：要设置样式的连线 %2 不存在</translation>
    </message>
    <message>
        <source>&quot;end&quot; has no subgraph to close</source>
        <translation>“end”没有对应的子图</translation>
    </message>
    <message>
        <source>an arrow or the end of the statement</source>
        <translation>箭头或语句结尾</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>icons and images left out</source>
        <translation>图标和图片已略去</translation>
    </message>
    <message>
        <source>expected %1 before the end of the line</source>
        <translation>行尾之前缺少%1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>此处应为%1，实际却是%2</translation>
    </message>
    <message>
        <source>invalid YAML: %1</source>
        <translation>YAML 无效：%1</translation>
    </message>
    <message>
        <source>the content is over the limit of %1 MB</source>
        <translation>内容超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>nesting is over the limit of %1 levels</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1（ID 为%2）</translation>
    </message>
    <message>
        <source>the diagram is over the limit of %1 pages</source>
        <translation>图表超过 %1 页的上限</translation>
    </message>
    <message>
        <source>the diagram is over the limit of %1 shapes and connectors</source>
        <translation>图表的形状和连接线超过 %1 个的上限</translation>
    </message>
    <message>
        <source>the diagram is over the limit of %1 waypoints, labels and other details</source>
        <translation>图表的途经点、标签及其他细节超过 %1 个的上限</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Approximated: %1.</source>
        <translation>已近似处理：%1。</translation>
    </message>
    <message>
        <source>the file holds nothing but zero bytes</source>
        <translation>文件只含有零字节</translation>
    </message>
    <message>
        <source>the file holds binary data, so it is damaged or not a diagram</source>
        <translation>文件含有二进制数据，可能已损坏或不是图表</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>text at an angle to its shape</source>
        <translation>与形状成一定角度的文字</translation>
    </message>
    <message>
        <source>pictures and objects that cannot be shown, as frames</source>
        <translation>无法显示的图片和对象绘制为边框</translation>
    </message>
    <message>
        <source>the part %1 is missing from the package</source>
        <translation>压缩包中缺少部件%1</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>在%1中：%2</translation>
    </message>
    <message>
        <source>this is a ZIP package, but it holds no Visio drawing</source>
        <translation>这是 ZIP 压缩包，但其中没有 Visio 绘图</translation>
    </message>
    <message>
        <source>the Visio file has no pages; it may be a stencil</source>
        <translation>Visio 文件没有页面，可能是模具文件</translation>
    </message>
    <message>
        <source>this is Visio&apos;s older .vsd format, or another older or encrypted Office file; open it in Visio and save it as a Visio Drawing (.vsdx)</source>
        <translation>这是 Visio 的旧版 .vsd 格式，或其他旧版或加密的 Office 文件；请在 Visio 中打开，并另存为 Visio 绘图（.vsdx）</translation>
    </message>
    <message>
        <source>the ZIP package is damaged, or has been cut short</source>
        <translation>ZIP 压缩包已损坏或不完整</translation>
    </message>
    <message>
        <source>%1 in the ZIP package: %2</source>
        <translation>ZIP 压缩包中的%1：%2</translation>
    </message>
    <message>
        <source>XML that declares entities or attributes is not read</source>
        <translation>不读取声明了实体或属性的 XML</translation>
    </message>
    <message>
        <source>an element is over the limit of %1 attributes</source>
        <translation>某个元素的属性超过 %1 个的上限</translation>
    </message>
    <message>
        <source>invalid XML: %1</source>
        <translation>XML 无效：%1</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>nothing can be written in this folder</source>
        <translation>无法在此文件夹中写入</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the looks set as default</source>
        <translation>设为默认的外观</translation>
    </message>
    <message>
        <source>%1 more faults were repaired</source>
        <translation>另有 %1 处错误已修复</translation>
    </message>
    <message>
        <source>the image of %1 is not drawn: %2</source>
        <translation>未绘制 %1 的图像：%2</translation>
    </message>
    <message>
        <source>the result could not be opened again, so it was not written: %1</source>
        <translation>结果无法再次打开，因此未写入：%1</translation>
    </message>
    <message>
        <source>what was changed in the picture by another program</source>
        <translation>其他程序对图片所做的更改</translation>
    </message>
    <message>
        <source>line %1: only the first graph of the file was read</source>
        <translation>第 %1 行：只读取了文件中的第一个图</translation>
    </message>
    <message>
        <source>invalid DOT near %1</source>
        <translation>%1 附近的 DOT 无效</translation>
    </message>
    <message>
        <source>colours of other schemes left out</source>
        <translation>省略了其他配色方案的颜色</translation>
    </message>
    <message>
        <source>formulas shown as their source</source>
        <translation>公式按源文本显示</translation>
    </message>
    <message>
        <source>%1 was read as %2</source>
        <translation>%1 已按 %2 读取</translation>
    </message>
    <message>
        <source>%1 means nothing here; it is kept, but not shown. Write %2</source>
        <translation>%1 在此处没有含义；它会保留，但不显示。请写 %2</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>Spreadsheet with tabs</source>
        <translation>制表符分隔的表格</translation>
    </message>
    <message>
        <source>CSV spreadsheet</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Mermaid diagram</source>
        <translation>Mermaid 图表</translation>
    </message>
    <message>
        <source>the JSON is over the limit of %1 values</source>
        <translation>JSON 超过了 %1 个值的上限</translation>
    </message>
    <message>
        <source>this is a file of %1, which cannot be read; save it as draw.io, .vsdx, DOT or CSV</source>
        <translation>这是 %1 文件，无法读取；请将其另存为 draw.io、.vsdx、DOT 或 CSV</translation>
    </message>
    <message>
        <source>fill colours</source>
        <translation>填充颜色</translation>
    </message>
    <message>
        <source>line colours and widths</source>
        <translation>线条颜色和宽度</translation>
    </message>
    <message>
        <source>dash patterns</source>
        <translation>虚线样式</translation>
    </message>
    <message>
        <source>arrowheads</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>the sizes of arrowheads</source>
        <translation>箭头的大小</translation>
    </message>
    <message>
        <source>fonts and text colours</source>
        <translation>字体和文本颜色</translation>
    </message>
    <message>
        <source>the way that text is placed and wrapped</source>
        <translation>文本的位置和换行方式</translation>
    </message>
    <message>
        <source>the backgrounds and borders of labels</source>
        <translation>标签的背景和边框</translation>
    </message>
    <message>
        <source>title bands</source>
        <translation>标题栏</translation>
    </message>
    <message>
        <source>rounded corners and curves</source>
        <translation>圆角和曲线</translation>
    </message>
    <message>
        <source>line jumps</source>
        <translation>跨线</translation>
    </message>
    <message>
        <source>which connectors share a line</source>
        <translation>哪些连接线共用一条线</translation>
    </message>
    <message>
        <source>double lines and block arrows</source>
        <translation>双线和块箭头</translation>
    </message>
    <message>
        <source>transparency</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>the outlines of some shapes</source>
        <translation>某些形状的轮廓</translation>
    </message>
    <message>
        <source>rotations and flips</source>
        <translation>旋转和翻转</translation>
    </message>
    <message>
        <source>images, or how they are placed</source>
        <translation>图像或其放置方式</translation>
    </message>
    <message>
        <source>BPMN signs</source>
        <translation>BPMN 符号</translation>
    </message>
    <message>
        <source>the text of some labels</source>
        <translation>某些标签的文本</translation>
    </message>
    <message>
        <source>the formatting within labels</source>
        <translation>标签内的格式</translation>
    </message>
    <message>
        <source>the rows of tables</source>
        <translation>表格的行</translation>
    </message>
    <message>
        <source>which container holds a shape</source>
        <translation>形状所在的容器</translation>
    </message>
    <message>
        <source>lanes and phases</source>
        <translation>泳道和阶段</translation>
    </message>
    <message>
        <source>that a container is collapsed</source>
        <translation>容器的折叠状态</translation>
    </message>
    <message>
        <source>the direction of flow</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>links and tooltips</source>
        <translation>链接和工具提示</translation>
    </message>
    <message>
        <source>the data of shapes and connectors</source>
        <translation>形状和连接线的数据</translation>
    </message>
    <message>
        <source>the colours that a theme replaced</source>
        <translation>被主题替换的颜色</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>hidden items</source>
        <translation>隐藏的项目</translation>
    </message>
    <message>
        <source>some shapes</source>
        <translation>某些形状</translation>
    </message>
    <message>
        <source>some connectors</source>
        <translation>某些连接线</translation>
    </message>
    <message>
        <source>the exact places and sizes of shapes</source>
        <translation>形状的确切位置和大小</translation>
    </message>
    <message>
        <source>where connectors end</source>
        <translation>连接线端点的位置</translation>
    </message>
    <message>
        <source>the way that connectors are routed</source>
        <translation>连接线的布线方式</translation>
    </message>
    <message>
        <source>the other pages</source>
        <translation>其他页面</translation>
    </message>
    <message>
        <source>the names of pages</source>
        <translation>页面的名称</translation>
    </message>
    <message>
        <source>a page&apos;s colour</source>
        <translation>页面的颜色</translation>
    </message>
    <message>
        <source>the paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>the link to the source file</source>
        <translation>与源文件的关联</translation>
    </message>
    <message>
        <source>this format does not keep %1</source>
        <translation>此格式不保留%1</translation>
    </message>
    <message>
        <source>this format does not keep %1, which affects %2</source>
        <translation>此格式不保留%1，这会影响 %2</translation>
    </message>
    <message>
        <source>this format does not keep %1, which affects %2 and %3 more</source>
        <translation>此格式不保留%1，这会影响 %2 及另外 %3 项</translation>
    </message>
    <message>
        <source>collapsed subgraphs shown open</source>
        <translation>折叠的子图按展开显示</translation>
    </message>
    <message>
        <source>a state or a transition</source>
        <translation>状态或转换</translation>
    </message>
    <message>
        <source>a class or a relation</source>
        <translation>类或关系</translation>
    </message>
    <message>
        <source>an entity or a relationship</source>
        <translation>实体或联系</translation>
    </message>
    <message>
        <source>a type and a name</source>
        <translation>类型和名称</translation>
    </message>
    <message>
        <source>unreadable directives ignored</source>
        <translation>忽略了无法读取的指令</translation>
    </message>
    <message>
        <source>this is a Mermaid %1, and only flowcharts and state, class and ER diagrams can be read</source>
        <translation>这是 Mermaid %1，而只能读取流程图、状态图、类图和 ER 图</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>connector %1 ended on connector %2, which does not exist; that end is now loose</source>
        <translation>连接线 %1 止于不存在的连接线 %2；该端现已悬空</translation>
    </message>
    <message>
        <source>connector %1 ended on connector %2, which depends on it; that end is now loose</source>
        <translation>连接线 %1 止于依赖于它的连接线 %2；该端现已悬空</translation>
    </message>
    <message>
        <source>connector %1 ended at row %2, which does not exist; it now ends at the whole shape</source>
        <translation>连接线 %1 止于不存在的行 %2；它现在止于整个形状</translation>
    </message>
    <message>
        <source>it looks like a row of totals and was left out</source>
        <translation>它看起来是合计行，已省略</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is in a column without a heading and was left out</source>
        <translation>%1 位于没有标题的列中，已省略</translation>
    </message>
    <message>
        <source>it names no shape and was left out</source>
        <translation>它没有指明形状，已省略</translation>
    </message>
    <message>
        <source>%1 is repeated; the later one is now %2</source>
        <translation>%1 重复；后一个现为 %2</translation>
    </message>
    <message>
        <source>no row has %1, so the link to it was left out</source>
        <translation>没有哪一行含有 %1，因此省略了指向它的连接</translation>
    </message>
    <message>
        <source>a link needs both of its ends, so this one was left out</source>
        <translation>连接需要两个端点，因此省略了这一条</translation>
    </message>
    <message>
        <source>%1 is not a known type of shape</source>
        <translation>%1 不是已知的形状类型</translation>
    </message>
    <message>
        <source>it has more connector labels than next steps</source>
        <translation>它的连接线标签比后续步骤多</translation>
    </message>
    <message>
        <source>no row is a known header: a sheet needs the columns &quot;from&quot; and &quot;to&quot;, or &quot;id&quot;, &quot;step&quot; and &quot;next&quot;, or &quot;name&quot; and &quot;manager&quot;</source>
        <translation>没有哪一行是已知的表头：表格需要“from”和“to”列，或“id”、“step”和“next”列，或“name”和“manager”列</translation>
    </message>
    <message>
        <source>the text is not valid UTF-8, and its encoding cannot be told for certain; save the file as UTF-8</source>
        <translation>文本不是有效的 UTF-8，且无法确定其编码；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8 and was read as %1; if letters are wrong, save the file as UTF-8</source>
        <translation>文本不是 UTF-8，已按 %1 读取；如果字符有误，请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>ends glued to a guide, as loose ends</source>
        <translation>粘附到参考线的端点按悬空端处理</translation>
    </message>
    <message>
        <source>its encoding is not Unicode, so %1 cannot be added; save it as UTF-8</source>
        <translation>它的编码不是 Unicode，因此无法添加 %1；请将其保存为 UTF-8</translation>
    </message>
    <message>
        <source>the chart at line %1 had changed since the diagram was last synced with it, and was replaced</source>
        <translation>第 %1 行的图自图表上次同步以来已更改，现已被替换</translation>
    </message>
    <message>
        <source>Markdown would not show the chart, because a code block or a comment is never closed, or the chart holds a line that would close its block</source>
        <translation>Markdown 将无法显示此图，因为有代码块或注释未闭合，或图中有一行会闭合它的代码块</translation>
    </message>
    <message>
        <source>several outlines drawn as one heavy line</source>
        <translation>多重轮廓画成一条粗线</translation>
    </message>
</context>
<context>
    <name>Fonts</name>
    <message>
        <source>no installed font has %1, so boxes are drawn instead; the Noto fonts cover most scripts, and emoji</source>
        <translation>已安装的字体都不含 %1，因此显示为方框；Noto 字体涵盖大多数文字和表情符号</translation>
    </message>
    <message>
        <source>formulas are not typeset, so %1 is drawn as it is written</source>
        <translation>公式不会排版，因此 %1 按原文绘制</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>移动标签</translation>
    </message>
    <message>
        <source>Adjust Route</source>
        <translation>调整走线</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add Shapes</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Add Connected Shape</source>
        <translation>添加相连形状</translation>
    </message>
    <message>
        <source>Move Row</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>更改上级</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>更改形状</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>The print server does not answer for “%1”. Check that it is running, or save a PDF instead.</source>
        <translation>打印服务对“%1”没有响应。请检查它是否正在运行，或改存为 PDF。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1（未安装字体）</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside the translation, for those who cannot read it.</extracomment>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Ctrl+click opens %1</source>
        <translation>Ctrl+单击可打开 %1</translation>
    </message>
    <message>
        <source>Ctrl+click goes to the page “%1”</source>
        <translation>Ctrl+单击可转到页面“%1”</translation>
    </message>
    <message>
        <source>Its link is to neither a page, the web nor mail, and does not open.</source>
        <translation>其链接不指向页面、网页或邮件，无法打开。</translation>
    </message>
</context>
<context>
    <name>PictureError</name>
    <message>
        <source>There is not enough memory for a picture of %1 by %2 pixels.</source>
        <translation>内存不足，无法生成 %1 × %2 像素的图片。</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>无法将图片编码为 PNG。</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>text would be as small as %1 pt, and is hard to read below %2 pt; use larger paper, or tile the page at a larger scale</source>
        <translation>文字将小至 %1 磅，而小于 %2 磅就难以辨认；请改用更大的纸张，或以更大的比例平铺页面</translation>
    </message>
    <message>
        <source>A sheet could not be started.</source>
        <translation>无法开始新的一张纸。</translation>
    </message>
</context>
<context>
    <name>Publisher</name>
    <message>
        <source>“%1” was not exported.</source>
        <translation>未能导出“%1”。</translation>
    </message>
    <message>
        <source>That is the open diagram’s own file. Export under another name.</source>
        <translation>这是当前图表自身的文件。请用其他名称导出。</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>Exported “%1”, but:</source>
        <translation>已导出“%1”，但是：</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>There is no preview.</source>
        <translation>无法预览。</translation>
    </message>
    <message>
        <source>No printer was found.</source>
        <translation>未找到打印机。</translation>
    </message>
    <message>
        <source>Either none is set up, or the print server (CUPS) is not running.</source>
        <translation>可能尚未设置打印机，或打印服务（CUPS）未运行。</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>另存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>The diagram was not printed.</source>
        <translation>图表未能打印。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Printed to a file.</source>
        <translation>已打印到文件。</translation>
    </message>
    <message>
        <source>Drawing the image…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>The image was not copied.</source>
        <translation>未能复制图片。</translation>
    </message>
    <message>
        <source>Copied the selection as an image.</source>
        <translation>已将所选内容复制为图片。</translation>
    </message>
    <message>
        <source>Copied the page as an image.</source>
        <translation>已将页面复制为图片。</translation>
    </message>
</context>
<context>
    <name>RerouteText</name>
    <message>
        <source>Connectors that read better on the sides where they were drawn: %1.</source>
        <translation>保留原绘制边后更易读的连接线：%1。</translation>
    </message>
    <message>
        <source>Lines at pictures that keep their angles: %1.</source>
        <translation>连到图形且保持原角度的线条：%1。</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>页面%1</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>形状%1</translation>
    </message>
    <message>
        <source>connector %1</source>
        <translation>连接线%1</translation>
    </message>
    <message>
        <source>they removed it, but %1 needs it; kept it</source>
        <translation>对方删除了它，但%1需要它；已保留</translation>
    </message>
    <message>
        <source>we removed it, but %1 needs it; kept it</source>
        <translation>我方删除了它，但%1需要它；已保留</translation>
    </message>
    <message>
        <source>it would lie inside itself; kept our parent</source>
        <translation>它会包含自身；已保留我方的父级</translation>
    </message>
    <message>
        <source>both sides changed it; kept our %1, not their %2</source>
        <translation>双方都作了更改；保留我方的 %1，未采用对方的 %2</translation>
    </message>
    <message>
        <source>we removed it and they changed it; kept theirs</source>
        <translation>我方删除而对方更改了它；已保留对方的版本</translation>
    </message>
    <message>
        <source>they removed it and we changed it; kept ours</source>
        <translation>对方删除而我方更改了它；已保留我方的版本</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空白处</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>（从%1到%2）</translation>
    </message>
    <message>
        <source>The connector %1 has no way round the shapes.</source>
        <translation>连接线%1无法绕开形状。</translation>
    </message>
    <message>
        <source>No start leads to %1.</source>
        <translation>没有任何起点通向%1。</translation>
    </message>
    <message>
        <source>%1 and %2 overlap.</source>
        <translation>%1与%2重叠。</translation>
    </message>
    <message>
        <source>The connector %1 has a loose end.</source>
        <translation>连接线%1有悬空端。</translation>
    </message>
    <message>
        <source>The decision %1 has no way out.</source>
        <translation>判定%1没有出口。</translation>
    </message>
    <message>
        <source>The decision %1 has only one way out.</source>
        <translation>判定%1只有一个出口。</translation>
    </message>
    <message>
        <source>The branch %1 has no label.</source>
        <translation>分支%1没有标签。</translation>
    </message>
    <message>
        <source>The label %1 does not fit its shape.</source>
        <translation>标签%1超出了所在的形状。</translation>
    </message>
    <message>
        <source>Move Apart</source>
        <translation>移开</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>连上</translation>
    </message>
    <message>
        <source>Label “%1”</source>
        <translation>标为“%1”</translation>
    </message>
    <message>
        <source>Free the Route</source>
        <translation>改为自动走线</translation>
    </message>
    <message>
        <source>Grow to Fit</source>
        <translation>放大以容纳文字</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留它</translation>
    </message>
    <message>
        <source>Our nesting</source>
        <translation>我方的嵌套</translation>
    </message>
    <message>
        <source>Their nesting</source>
        <translation>对方的嵌套</translation>
    </message>
    <message>
        <source>The connector %1 runs through %2.</source>
        <translation>连接线 %1 穿过了 %2。</translation>
    </message>
    <message>
        <source>The route of the connector %1 does not reach its shape.</source>
        <translation>连接线 %1 的走线没有到达其形状。</translation>
    </message>
    <message>
        <source>The diagram</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>形状 %1</translation>
    </message>
    <message>
        <source>Connector %1</source>
        <translation>连接线 %1</translation>
    </message>
    <message>
        <source>Conflicts in “%1”</source>
        <translation>“%1”中的冲突</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>&amp;Use This Result</source>
        <translation>使用此结果(&amp;U)</translation>
    </message>
    <message>
        <source>Choose “%1” for All</source>
        <translation>全部选择“%1”</translation>
    </message>
    <message>
        <source>That choice cannot be made.</source>
        <translation>无法做此选择。</translation>
    </message>
</context>
<context>
    <name>RouteTip</name>
    <message>
        <source>Tight: there is no room here to keep the full clearance from every shape.</source>
        <translation>拥挤：此处空间不足，无法与每个形状都保持完整的避让距离。</translation>
    </message>
    <message>
        <source>Blocked: shapes wall in one end, so no route avoids them all.</source>
        <translation>受阻：有一端被形状围住，走线无法避开所有形状。</translation>
    </message>
    <message>
        <source>Blocked: shapes wall in one end, so the route has to cross %1.</source>
        <translation>受阻：有一端被形状围住，走线只能穿过%1。</translation>
    </message>
    <message>
        <source>Move a shape to open a gap, or drag the end elsewhere.</source>
        <translation>请移动形状以留出空隙，或将该端拖到别处。</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Architecture</source>
        <translation>系统架构</translation>
    </message>
    <message>
        <source>Web shop</source>
        <translation>网上商店</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云端</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>合作方</translation>
    </message>
    <message>
        <source>Web browser</source>
        <translation>网页浏览器</translation>
    </message>
    <message>
        <source>Mobile app</source>
        <translation>移动应用</translation>
    </message>
    <message>
        <source>API gateway</source>
        <translation>API 网关</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>商品目录</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Order history</source>
        <translation>历史订单</translation>
    </message>
    <message>
        <source>Event queue</source>
        <translation>事件队列</translation>
    </message>
    <message>
        <source>Mail provider</source>
        <translation>邮件服务商</translation>
    </message>
    <message>
        <source>HTTPS</source>
        <translation>HTTPS</translation>
    </message>
    <message>
        <source>prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>publishes</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>delivers</source>
        <translation>投递</translation>
    </message>
    <message>
        <source>SMTP</source>
        <translation>SMTP</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Order fulfilment</source>
        <translation>订单履约</translation>
    </message>
    <message>
        <source>Order received</source>
        <translation>收到订单</translation>
    </message>
    <message>
        <source>Check the stock</source>
        <translation>检查库存</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>In stock?</source>
        <translation>有货？</translation>
    </message>
    <message>
        <source>Reorder from the supplier</source>
        <translation>向供应商补货</translation>
    </message>
    <message>
        <source>Charge the card</source>
        <translation>从银行卡扣款</translation>
    </message>
    <message>
        <source>Paid?</source>
        <translation>已付款？</translation>
    </message>
    <message>
        <source>Another card?</source>
        <translation>换一张卡？</translation>
    </message>
    <message>
        <source>Pack and ship</source>
        <translation>打包发货</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>发票</translation>
    </message>
    <message>
        <source>Order complete</source>
        <translation>订单完成</translation>
    </message>
    <message>
        <source>Order cancelled</source>
        <translation>订单取消</translation>
    </message>
    <message>
        <source>Drag this note across the chart. The connectors make room for it.</source>
        <translation>把这张便笺拖过图表，连接线会为它让路。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>制品</translation>
    </message>
    <message>
        <source>Lint</source>
        <translation>静态检查</translation>
    </message>
    <message>
        <source>Unit tests</source>
        <translation>单元测试</translation>
    </message>
    <message>
        <source>Release notes</source>
        <translation>发布说明</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Select the long connector and press Ctrl+1 to Ctrl+4. The grid search finds a staircase, and the straightener makes it one clean corner. Then drag a shape into its way.</source>
        <translation>选中那条长连接线，依次按 Ctrl+1 到 Ctrl+4。网格搜索找到的是阶梯状路径，拉直后只剩一个拐角。再把一个形状拖到它的路上试试。</translation>
    </message>
    <message>
        <source>Swimlanes</source>
        <translation>泳道图</translation>
    </message>
    <message>
        <source>Expense claim</source>
        <translation>费用报销</translation>
    </message>
    <message>
        <source>Employee</source>
        <translation>员工</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>经理</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>财务</translation>
    </message>
    <message>
        <source>Money spent</source>
        <translation>发生费用</translation>
    </message>
    <message>
        <source>Submit a claim with receipts</source>
        <translation>提交报销单和票据</translation>
    </message>
    <message>
        <source>Review the claim</source>
        <translation>审批报销单</translation>
    </message>
    <message>
        <source>Approved?</source>
        <translation>批准？</translation>
    </message>
    <message>
        <source>Correct the claim</source>
        <translation>修改报销单</translation>
    </message>
    <message>
        <source>Over €1,000?</source>
        <translation>超过 1000 元？</translation>
    </message>
    <message>
        <source>Audit the receipts</source>
        <translation>审核票据</translation>
    </message>
    <message>
        <source>Pay the claim</source>
        <translation>支付报销款</translation>
    </message>
    <message>
        <source>Money repaid</source>
        <translation>报销到账</translation>
    </message>
    <message>
        <source>Class diagram</source>
        <translation>类图</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>储蓄账户</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前节点</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>*</source>
        <translation>*</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>账户服务</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Order line</source>
        <translation>订单行</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>Lanes and phases</source>
        <translation>泳道和阶段</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>销售</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>Ask for a quote</source>
        <translation>询价</translation>
    </message>
    <message>
        <source>Write the offer</source>
        <translation>编写报价</translation>
    </message>
    <message>
        <source>Accepted?</source>
        <translation>接受？</translation>
    </message>
    <message>
        <source>Pack the goods</source>
        <translation>打包货物</translation>
    </message>
    <message>
        <source>Send the invoice</source>
        <translation>发送发票</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation>组织结构图</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>总监</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Marketing</source>
        <translation>市场</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Payroll</source>
        <translation>薪资</translation>
    </message>
    <message>
        <source>State chart</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>expire</source>
        <translation>过期</translation>
    </message>
</context>
<context>
    <name>SearchCaption</name>
    <message>
        <source>Sparse search</source>
        <translation>稀疏搜索</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Direct search</source>
        <translation>直连搜索</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪婪最佳优先</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Raw path</source>
        <translation>原始路径</translation>
    </message>
    <message>
        <source>Floyd smoothing</source>
        <translation>Floyd 平滑</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>排布</translation>
    </message>
    <message>
        <source>Straightening</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Expands the open node with the least f = g + h = %1 + %2 = %3.</source>
        <translation>扩展 f 最小的开放节点：f = g + h = %1 + %2 = %3。</translation>
    </message>
    <message>
        <source>Expands the open node with the least g, which is %1. No estimate is made: h = %2, f = %3.</source>
        <translation>扩展 g 最小的开放节点，其 g 为 %1。不作估计：h = %2，f = %3。</translation>
    </message>
    <message>
        <source>Expands the open node with the least h, which is %2. Its g of %1 is ignored: f = %3.</source>
        <translation>扩展 h 最小的开放节点，其 h 为 %2。不考虑它的 g（%1）：f = %3。</translation>
    </message>
    <message>
        <source>A way is known. This search tries a wider window, in case a cheaper one lies outside.</source>
        <translation>已找到一条路径。本次搜索扩大范围，看外面是否有代价更低的路径。</translation>
    </message>
    <message>
        <source>The start is put on the frontier. g is the cost so far, and h an estimate of the rest.</source>
        <translation>将起点加入开放列表。g 是已付出的代价，h 是对剩余代价的估计。</translation>
    </message>
    <message>
        <source>The goal has the least f, so the search ends. This way costs %1.</source>
        <translation>终点的 f 最小，搜索结束。这条路径的代价为 %1。</translation>
    </message>
    <message>
        <source>The search stops here: it has grown too large.</source>
        <translation>搜索规模过大，到此停止。</translation>
    </message>
    <message>
        <source>The frontier is empty, so no way is cheaper than the one known.</source>
        <translation>开放列表已空，没有比已知路径代价更低的路径。</translation>
    </message>
    <message>
        <source>The frontier is empty, so this window holds no way.</source>
        <translation>开放列表已空，此范围内没有路径。</translation>
    </message>
    <message>
        <source>The path as the search found it.</source>
        <translation>搜索刚找到的路径。</translation>
    </message>
    <message>
        <source>This connector needs no search: its line is straight, or was drawn by hand.</source>
        <translation>这条连接线无需搜索：它是直线，或是手工绘制的。</translation>
    </message>
    <message>
        <source>Drops a point, because it lies in line with its neighbours.</source>
        <translation>去掉一个点，因为它与相邻的两点共线。</translation>
    </message>
    <message>
        <source>Flips a corner across its rectangle, because the other side is clear and has fewer bends.</source>
        <translation>将拐角翻到所在矩形的对角，因为那一侧没有障碍，且拐弯更少。</translation>
    </message>
    <message>
        <source>Cuts off a U, because the short cut across it is clear.</source>
        <translation>剪掉一个 U 形弯，因为抄近路没有障碍。</translation>
    </message>
    <message>
        <source>From here a later point is in sight, so those between are dropped.</source>
        <translation>从这里能直接看到后面的一个点，因此去掉中间的点。</translation>
    </message>
    <message>
        <source>From here shapes hide all points but the next, so that one stays.</source>
        <translation>从这里看去，除下一个点外其余都被形状挡住，因此保留该点。</translation>
    </message>
    <message>
        <source>Pulls the path taut, so that it bends only at the corners of keep-out zones.</source>
        <translation>将路径绷紧，使它只在避让区的角上拐弯。</translation>
    </message>
    <message>
        <source>Carries free ends to their shapes&apos; centres, so that a flip can take them to another side.</source>
        <translation>将自由端延伸到形状中心，以便翻转拐角时能换到另一边。</translation>
    </message>
    <message>
        <source>Moves a step: into an end that can slide, or next to a fork where it can share a trunk.</source>
        <translation>移动一处折线：并入可滑动的端点，或移到分叉处以共用主干线。</translation>
    </message>
    <message>
        <source>Puts the ends back on their shapes.</source>
        <translation>将两端放回形状上。</translation>
    </message>
    <message>
        <source>Centres each step in its channel and sets each U clear, so that no line hugs a shape.</source>
        <translation>将每处折线置于通道正中，并让 U 形弯留出距离，使线条不紧贴形状。</translation>
    </message>
    <message>
        <source>Takes a detour, because it crosses or crowds other connectors less.</source>
        <translation>改为绕行，因为这样与其他连接线的交叉或拥挤更少。</translation>
    </message>
    <message>
        <source>Joins trunks, parts the route from its neighbours and carries its ends to the outlines.</source>
        <translation>并入主干线，与相邻走线分开，并将两端延伸到形状轮廓。</translation>
    </message>
    <message>
        <source>%1, run %2 of %3</source>
        <translation>%1，第 %2 次，共 %3 次</translation>
    </message>
    <message>
        <source>Search for a detour</source>
        <translation>搜索绕行路线</translation>
    </message>
    <message>
        <source>This way meets other connectors, so the window is swept again with a price on each crossing. These places are reached for up to %1.</source>
        <translation>这条路会遇到其他连接线，因此再次扫描该范围，并对每次交叉计价。到达这些位置的代价不超过 %1。</translation>
    </message>
    <message>
        <source>Takes a cheaper way that the sparse search finds between the lines of the grid.</source>
        <translation>采用稀疏搜索在网格线之间找到的代价更低的路。</translation>
    </message>
</context>
<context>
    <name>ShapePainter</name>
    <message>
        <source>unreadable image</source>
        <translation>无法读取的图片</translation>
    </message>
</context>
<context>
    <name>ShapeType</name>
    <message>
        <source>Process</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆角矩形</translation>
    </message>
    <message>
        <source>Start / End</source>
        <translation>开始/结束</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Subroutine</source>
        <translation>子流程</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便笺</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>汇合点</translation>
    </message>
    <message>
        <source>Off-page connector</source>
        <translation>跨页引用</translation>
    </message>
    <message>
        <source>On-page connector</source>
        <translation>页面内引用</translation>
    </message>
    <message>
        <source>Data, leaning left</source>
        <translation>数据（左倾）</translation>
    </message>
    <message>
        <source>Manual input</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Manual operation</source>
        <translation>手动操作</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>梯形</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>多文档</translation>
    </message>
    <message>
        <source>Lined document</source>
        <translation>带线文档</translation>
    </message>
    <message>
        <source>Tagged document</source>
        <translation>折角文档</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>多流程</translation>
    </message>
    <message>
        <source>Lined process</source>
        <translation>带线流程</translation>
    </message>
    <message>
        <source>Divided process</source>
        <translation>分割流程</translation>
    </message>
    <message>
        <source>Tagged process</source>
        <translation>折角流程</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Loop limit</source>
        <translation>循环界限</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>Stored data</source>
        <translation>存储数据</translation>
    </message>
    <message>
        <source>Internal storage</source>
        <translation>内部存储</translation>
    </message>
    <message>
        <source>Direct access storage</source>
        <translation>直接访问存储</translation>
    </message>
    <message>
        <source>Disk storage</source>
        <translation>磁盘存储</translation>
    </message>
    <message>
        <source>Sequential data</source>
        <translation>顺序数据</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>摘录</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Summing junction</source>
        <translation>求和点</translation>
    </message>
    <message>
        <source>Start dot</source>
        <translation>起始点</translation>
    </message>
    <message>
        <source>Stop dot</source>
        <translation>终止点</translation>
    </message>
    <message>
        <source>Double circle</source>
        <translation>双圆</translation>
    </message>
    <message>
        <source>Fork / Join</source>
        <translation>分叉/汇合</translation>
    </message>
    <message>
        <source>Parallel mode</source>
        <translation>并行模式</translation>
    </message>
    <message>
        <source>Communication link</source>
        <translation>通信链路</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗形</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Comment, brace right</source>
        <translation>注释（右大括号）</translation>
    </message>
    <message>
        <source>Comment in braces</source>
        <translation>注释（双大括号）</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Annotation with a tie</source>
        <translation>带引线的批注</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云形</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>爆炸形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Block arrow</source>
        <translation>块状箭头</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>双向箭头</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>燕尾形</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>八边形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字形</translation>
    </message>
    <message>
        <source>Curly bracket</source>
        <translation>大括号</translation>
    </message>
    <message>
        <source>Start event</source>
        <translation>开始事件</translation>
    </message>
    <message>
        <source>Intermediate event</source>
        <translation>中间事件</translation>
    </message>
    <message>
        <source>End event</source>
        <translation>结束事件</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>数据对象</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Plus box</source>
        <translation>加号框</translation>
    </message>
    <message>
        <source>Data store</source>
        <translation>数据存储</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>存储桶</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>包</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Lifeline</source>
        <translation>生命线</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Open data store</source>
        <translation>开口数据存储</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Heptagon</source>
        <translation>七边形</translation>
    </message>
</context>
<context>
    <name>Stencils</name>
    <message>
        <source>Lane</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>垂直泳道</translation>
    </message>
    <message>
        <source>Block arrow, down</source>
        <translation>块状箭头（向下）</translation>
    </message>
    <message>
        <source>Block arrow, left</source>
        <translation>块状箭头（向左）</translation>
    </message>
    <message>
        <source>Block arrow, up</source>
        <translation>块状箭头（向上）</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>常用</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本形状</translation>
    </message>
    <message>
        <source>BPMN</source>
        <translation>BPMN</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>swimlane swim lane pool role department</source>
        <comment>search words</comment>
        <translation>泳道 泳池 角色 部门</translation>
    </message>
    <message>
        <source>rectangle box square step action activity</source>
        <comment>search words</comment>
        <translation>矩形 方框 步骤 操作 活动</translation>
    </message>
    <message>
        <source>rectangle box step state service application</source>
        <comment>search words</comment>
        <translation>矩形 方框 步骤 状态 服务 应用</translation>
    </message>
    <message>
        <source>diamond question if condition choice branch</source>
        <comment>search words</comment>
        <translation>菱形 判断 问题 条件 选择 分支</translation>
    </message>
    <message>
        <source>terminator pill begin stop finish</source>
        <comment>search words</comment>
        <translation>起止 开始 停止 结束</translation>
    </message>
    <message>
        <source>parallelogram input output</source>
        <comment>search words</comment>
        <translation>平行四边形 输入 输出</translation>
    </message>
    <message>
        <source>file page report paper form</source>
        <comment>search words</comment>
        <translation>文件 页面 报告 表单</translation>
    </message>
    <message>
        <source>cylinder db sql storage</source>
        <comment>search words</comment>
        <translation>圆柱 数据库 存储</translation>
    </message>
    <message>
        <source>circle oval</source>
        <comment>search words</comment>
        <translation>圆 椭圆</translation>
    </message>
    <message>
        <source>sticky comment remark</source>
        <comment>search words</comment>
        <translation>便签 注释 备注</translation>
    </message>
    <message>
        <source>label title heading caption</source>
        <comment>search words</comment>
        <translation>标签 标题 说明</translation>
    </message>
    <message>
        <source>group frame boundary zone network subgraph</source>
        <comment>search words</comment>
        <translation>组 框 边界 区域 网络 子图</translation>
    </message>
    <message>
        <source>server host machine node computer</source>
        <comment>search words</comment>
        <translation>服务器 主机 机器 节点 计算机</translation>
    </message>
    <message>
        <source>server service module api</source>
        <comment>search words</comment>
        <translation>服务器 服务 模块 接口</translation>
    </message>
    <message>
        <source>internet network</source>
        <comment>search words</comment>
        <translation>互联网 网络</translation>
    </message>
    <message>
        <source>queue topic pipe</source>
        <comment>search words</comment>
        <translation>队列 主题 管道</translation>
    </message>
    <message>
        <source>web site client window screen</source>
        <comment>search words</comment>
        <translation>网站 客户端 窗口 屏幕</translation>
    </message>
    <message>
        <source>user customer people</source>
        <comment>search words</comment>
        <translation>用户 客户 人员</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时器</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Conditional</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Terminate</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>多重</translation>
    </message>
    <message>
        <source>Parallel multiple</source>
        <translation>并行多重</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>排他</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>并行</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>包容</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>复杂</translation>
    </message>
    <message>
        <source>Event-based</source>
        <translation>基于事件</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Business rule</source>
        <translation>业务规则</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Parallel instances</source>
        <translation>并行多实例</translation>
    </message>
    <message>
        <source>Sequential instances</source>
        <translation>串行多实例</translation>
    </message>
    <message>
        <source>Subprocess</source>
        <translation>子流程</translation>
    </message>
    <message>
        <source>Ad hoc</source>
        <translation>即席</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>elbowroom::Canvas</name>
    <message>
        <source>nothing</source>
        <translation>空白处</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Unlabelled %1</source>
        <translation>无标签的%1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于%1中</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>连到%1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自%1</translation>
    </message>
    <message>
        <source>Connector from %1 to %2</source>
        <translation>从%1到%2的连接线</translation>
    </message>
    <message>
        <source>Diagram canvas</source>
        <translation>图表画布</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Double-click anywhere to add a shape</source>
        <translation>双击任意位置即可添加形状</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Nothing Was Added</source>
        <translation>未添加任何内容</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The clipboard cannot be read: %1</source>
        <translation>无法读取剪贴板：%1</translation>
    </message>
    <message>
        <source>The text on the clipboard is too long for a label.</source>
        <translation>剪贴板中的文本过长，不能用作标签。</translation>
    </message>
    <message>
        <source>The diagram would hold more shapes and connectors than a file can.</source>
        <translation>图表的形状和连接线数量将超过文件的上限。</translation>
    </message>
    <message>
        <source>a diagram holds at most %1 MB of images</source>
        <translation>一个图表最多可容纳 %1 MB 的图片</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>The image could not be added.</source>
        <translation>无法添加图片。</translation>
    </message>
    <message>
        <source>Reading the pasted diagram…</source>
        <translation>正在读取粘贴的图表…</translation>
    </message>
    <message>
        <source>Only the first of its diagrams was pasted.</source>
        <translation>只粘贴了其中的第一个图表。</translation>
    </message>
    <message>
        <source>The pasted diagram could not be read.</source>
        <translation>无法读取粘贴的图表。</translation>
    </message>
    <message>
        <source>Type its label, then click or drag an arrow beside it for the next step.</source>
        <translation>输入标签，然后单击或拖动旁边的箭头以添加下一步。</translation>
    </message>
    <message>
        <source>Click to add the next step. Drag to another shape to connect it, or to empty space for a new one.</source>
        <translation>单击以添加下一步。拖到另一个形状上可连接它，拖到空白处可新建形状。</translation>
    </message>
    <message>
        <source>This image has %1 by %2 pixels. Shrink it?</source>
        <translation>此图像有 %1 × %2 像素。要缩小它吗？</translation>
    </message>
    <message>
        <source>At %1 by %2 pixels it still prints well, and the diagram’s file is smaller.</source>
        <translation>缩小到 %1 × %2 像素后打印效果依然良好，图表文件也更小。</translation>
    </message>
    <message>
        <source>&amp;Shrink</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep Its Size</source>
        <translation>保持原大小(&amp;K)</translation>
    </message>
    <message>
        <source>Click to add it, or drag it to its place. Drop it on a step to replace that, or on a connector to go between.</source>
        <translation>单击以添加，或拖到所需位置。放到步骤上可替换该步骤，放到连接线上可插入其间。</translation>
    </message>
    <message>
        <source>The rows were pasted as text. To get a chart, copy them with a header row: “name” and “manager”, “from” and “to”, or “id”, “step” and “next”.</source>
        <translation>这些行已作为文本粘贴。要得到图表，请连同表头一起复制：“name”和“manager”，“from”和“to”，或“id”、“step”和“next”。</translation>
    </message>
</context>
<context>
    <name>elbowroom::ColourField</name>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>默认(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>其他(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>elbowroom::Commands</name>
    <message>
        <source>Align &amp;Left</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>水平居中(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>垂直居中(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>横向分布(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>纵向分布(&amp;V)</translation>
    </message>
    <message>
        <source>Same &amp;Width</source>
        <translation>等宽(&amp;W)</translation>
    </message>
    <message>
        <source>Same H&amp;eight</source>
        <translation>等高(&amp;E)</translation>
    </message>
    <message>
        <source>Same &amp;Size</source>
        <translation>相同大小(&amp;S)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>置于顶层(&amp;F)</translation>
    </message>
    <message>
        <source>Bring F&amp;orward</source>
        <translation>上移一层(&amp;O)</translation>
    </message>
    <message>
        <source>Send Back&amp;ward</source>
        <translation>下移一层(&amp;W)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>Rename Page</source>
        <translation>重命名页面</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Align and Size</source>
        <translation>对齐和大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>组合(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消组合(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add Page</source>
        <translation>添加页面(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Page</source>
        <translation>创建页面副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename Page…</source>
        <translation>重命名页面(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete Page</source>
        <translation>删除页面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Below</source>
        <translation>下方(&amp;B)</translation>
    </message>
    <message>
        <source>To the &amp;Right</source>
        <translation>右侧(&amp;R)</translation>
    </message>
    <message>
        <source>To the &amp;Left</source>
        <translation>左侧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Above</source>
        <translation>上方(&amp;A)</translation>
    </message>
    <message>
        <source>Add Connected Shape</source>
        <translation>添加相连形状</translation>
    </message>
    <message>
        <source>Add Sibling</source>
        <translation>添加同级形状</translation>
    </message>
    <message>
        <source>Insert Step</source>
        <translation>插入步骤</translation>
    </message>
    <message>
        <source>&amp;Add Shape</source>
        <translation>添加形状(&amp;A)</translation>
    </message>
    <message>
        <source>Add Connected &amp;Shape</source>
        <translation>添加相连形状(&amp;S)</translation>
    </message>
    <message>
        <source>Add Si&amp;bling</source>
        <translation>添加同级形状(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Insert Step</source>
        <translation>插入步骤(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Connect To…</source>
        <translation>连接到(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit Label</source>
        <translation>编辑标签(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Label Incoming Connector</source>
        <translation>编辑传入连接线的标签(&amp;L)</translation>
    </message>
    <message>
        <source>Next &amp;Kind</source>
        <translation>下一种类型(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Previous Kind</source>
        <translation>上一种类型(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;Neighbour</source>
        <translation>选择相邻形状(&amp;N)</translation>
    </message>
    <message>
        <source>Select Ne&amp;xt Connector</source>
        <translation>选择下一条连接线(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;verse Connector</source>
        <translation>反转连接线(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Route</source>
        <translation>重置走线(&amp;R)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Add Here</source>
        <translation>在此添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>&amp;Paste Here</source>
        <translation>在此粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete and Re&amp;join</source>
        <translation>删除并重新连接(&amp;J)</translation>
    </message>
    <message>
        <source>Copy &amp;Style</source>
        <translation>复制样式(&amp;S)</translation>
    </message>
    <message>
        <source>Paste St&amp;yle</source>
        <translation>粘贴样式(&amp;Y)</translation>
    </message>
    <message>
        <source>T&amp;ext</source>
        <translation>文本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation>打开链接(&amp;O)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Arranging…</source>
        <translation>正在排列…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>整理(&amp;T)</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Keeps the arrangement, but lines it up, evens its gaps and parts what overlaps</source>
        <translation>保持现有排列，同时对齐形状、均匀间距并分开重叠的部分</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>Along the &amp;Flow</source>
        <translation>沿流向(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Top to Bottom</source>
        <translation>从上到下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>从左到右(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Bottom to Top</source>
        <translation>从下到上(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Right to Left</source>
        <translation>从右到左(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Update from Source…</source>
        <translation>从源文件更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Copy as &amp;Mermaid</source>
        <translation>复制为 Mermaid(&amp;M)</translation>
    </message>
    <message>
        <source>Re-route All</source>
        <translation>全部重新布线</translation>
    </message>
    <message>
        <source>Re-r&amp;oute All</source>
        <translation>全部重新布线(&amp;O)</translation>
    </message>
    <message>
        <source>Makes the selected connectors, or all of them, automatic and orthogonal</source>
        <translation>将所选连接线或全部连接线设为自动正交走线</translation>
    </message>
    <message>
        <source>T&amp;urn a Quarter</source>
        <translation>旋转 90°(&amp;U)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Add to My Shapes</source>
        <translation>添加到我的形状</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>折叠(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xpand</source>
        <translation>展开(&amp;X)</translation>
    </message>
    <message>
        <source>Add to &amp;My Shapes…</source>
        <translation>添加到我的形状(&amp;M)…</translation>
    </message>
    <message>
        <source>Select Same &amp;Kind</source>
        <translation>选择同类(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;et as Default</source>
        <translation>设为默认样式(&amp;E)</translation>
    </message>
    <message>
        <source>Diagram T&amp;heme</source>
        <translation>图表主题(&amp;H)</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>界面主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;Desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Page</source>
        <translation>适应页面(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show S&amp;heets of Paper</source>
        <translation>显示纸张分页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>吸附到网格(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;mart Guides</source>
        <translation>智能参考线(&amp;M)</translation>
    </message>
    <message>
        <source>Insert I&amp;mage…</source>
        <translation>插入图片(&amp;M)…</translation>
    </message>
    <message>
        <source>Insert Image</source>
        <translation>插入图片</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.gif *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.gif *.svg)</translation>
    </message>
    <message>
        <source>Insert &amp;Icon…</source>
        <translation>插入图标(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>加粗(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>倾斜(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Underline</source>
        <translation>下划线(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Strike Through</source>
        <translation>删除线(&amp;S)</translation>
    </message>
    <message>
        <source>Su&amp;perscript</source>
        <translation>上标(&amp;P)</translation>
    </message>
    <message>
        <source>Subs&amp;cript</source>
        <translation>下标(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;maller</source>
        <translation>减小字号(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>增大字号(&amp;L)</translation>
    </message>
    <message>
        <source>Bull&amp;eted List</source>
        <translation>项目符号(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>编号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>减少缩进(&amp;O)</translation>
    </message>
    <message>
        <source>In&amp;dent</source>
        <translation>增加缩进(&amp;D)</translation>
    </message>
    <message>
        <source>Clea&amp;r Styles</source>
        <translation>清除样式(&amp;R)</translation>
    </message>
    <message>
        <source>Text style</source>
        <translation>文本样式</translation>
    </message>
    <message>
        <source>Style Text</source>
        <translation>设置文本样式</translation>
    </message>
    <message>
        <source>Colour of the selected text</source>
        <translation>所选文字的颜色</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>Add Lane</source>
        <translation>添加泳道</translation>
    </message>
    <message>
        <source>Add Phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Lanes and Phases</source>
        <translation>泳道和阶段</translation>
    </message>
    <message>
        <source>Add &amp;Lane</source>
        <translation>添加泳道(&amp;L)</translation>
    </message>
    <message>
        <source>Add &amp;Phase</source>
        <translation>添加阶段(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rename Lane or Phase</source>
        <translation>重命名泳道或阶段(&amp;R)</translation>
    </message>
    <message>
        <source>Swap with Pre&amp;vious</source>
        <translation>与上一个交换(&amp;V)</translation>
    </message>
    <message>
        <source>Swap with &amp;Next</source>
        <translation>与下一个交换(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete Lane or Phase</source>
        <translation>删除泳道或阶段(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Make Container a Lane</source>
        <translation>将容器设为泳道(&amp;M)</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>添加一条泳道</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>添加一个阶段</translation>
    </message>
    <message>
        <source>Fit to Paper</source>
        <translation>适合纸张</translation>
    </message>
    <message>
        <source>Fit to &amp;Paper</source>
        <translation>适合纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Lays the page out tightly, in the proportions of its paper</source>
        <translation>按纸张的比例紧凑地布局页面</translation>
    </message>
    <message>
        <source>Write &amp;Back to Source</source>
        <translation>写回源文件(&amp;B)</translation>
    </message>
    <message>
        <source>Put in a Co&amp;ntainer</source>
        <translation>放入容器(&amp;N)</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>C&amp;hange Shape</source>
        <translation>更改形状(&amp;H)</translation>
    </message>
    <message>
        <source>Select &amp;Tool</source>
        <translation>选择工具(&amp;T)</translation>
    </message>
    <message>
        <source>Connector Tool</source>
        <translation>连接线工具</translation>
    </message>
    <message>
        <source>Insert Le&amp;gend</source>
        <translation>插入图例(&amp;G)</translation>
    </message>
    <message>
        <source>Insert Legend</source>
        <translation>插入图例</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Route this page as a flowchart?</source>
        <translation>要按流程图为此页布线吗？</translation>
    </message>
    <message>
        <source>&amp;Only Re-route</source>
        <translation>仅重新布线(&amp;O)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing needed to move.</source>
        <translation>没有需要移动的内容。</translation>
    </message>
    <message>
        <source>Connectors would run %1, and would merge where they share an end. Properties changes both while nothing is selected.</source>
        <translation>连接线将%1走线，端点相同的连接线将合并。未选中任何内容时，可在“属性”中更改这两项。</translation>
    </message>
    <message>
        <source>Route as a &amp;Flowchart</source>
        <translation>按流程图布线(&amp;F)</translation>
    </message>
</context>
<context>
    <name>elbowroom::CompareWindow</name>
    <message>
        <source>Comparing with “%1”…</source>
        <translation>正在与“%1”比较…</translation>
    </message>
    <message>
        <source>“%1” cannot be compared.</source>
        <translation>无法比较“%1”。</translation>
    </message>
    <message>
        <source>This diagram and “%1” are the same.</source>
        <translation>此图表与“%1”相同。</translation>
    </message>
    <message>
        <source>Changes since “%1”</source>
        <translation>相对于“%1”的更改</translation>
    </message>
    <message>
        <source>With the &amp;Saved File</source>
        <translation>与已保存的文件比较(&amp;S)</translation>
    </message>
    <message>
        <source>With &amp;Another File…</source>
        <translation>与其他文件比较(&amp;A)…</translation>
    </message>
    <message>
        <source>diagram %1</source>
        <translation>图表%1</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>页面%1</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>形状%1</translation>
    </message>
    <message>
        <source>connector %1</source>
        <translation>连接线%1</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>添加了%1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>删除了%1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改了%1</translation>
    </message>
    <message>
        <source>Picture of the changes</source>
        <translation>更改示意图</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>elbowroom::Document</name>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>This box stands for the stencil %1, which Elbowroom cannot draw. It is saved as that stencil.</source>
        <translation>此方框代表模具 %1，Elbowroom 无法绘制该模具。保存时仍存为该模具。</translation>
    </message>
    <message>
        <source>This box stands for a kind that this release does not know. It is saved as that kind.</source>
        <translation>此方框代表本版本无法识别的形状类型。保存时仍存为该类型。</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Black and White</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Unnamed layer</source>
        <translation>未命名图层</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1, such as “%2”</source>
        <translation>%1，例如“%2”</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>elbowroom::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>The version that the save of %1 replaced has been kept.</source>
        <translation>%1 保存时被替换的版本仍有保留。</translation>
    </message>
    <message>
        <source>Open &amp;Previous Version</source>
        <translation>打开上一版本(&amp;P)</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>无法打开副本。</translation>
    </message>
    <message>
        <source>Imported; Save will make a new file.</source>
        <translation>已导入；保存时将创建新文件。</translation>
    </message>
    <message>
        <source>Not all of this file can be shown, but Save keeps all of it.</source>
        <translation>此文件的部分内容无法显示，但保存时会全部保留。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>“%1”已被其他程序更改。</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>覆盖保存会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>A %1 cannot store everything in this diagram.</source>
        <translation>“%1”格式无法保存此图表的全部内容。</translation>
    </message>
    <message>
        <source>It would leave out %1. An .elbow file keeps all of it.</source>
        <translation>将会略去：%1。.elbow 文件可保留全部内容。</translation>
    </message>
    <message>
        <source>Save as .&amp;elbow…</source>
        <translation>另存为 .elbow(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>The diagram was not saved. Your changes are still here.</source>
        <translation>图表未能保存。您的更改仍在。</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved.</source>
        <translation>“%1”已被删除或移动。</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Autosave is failing, so a crash would lose your changes. %1</source>
        <translation>自动保存失败，程序一旦崩溃，更改将会丢失。%1</translation>
    </message>
    <message>
        <source>Save Now</source>
        <translation>立即保存</translation>
    </message>
    <message>
        <source>Elbowroom did not close properly. It kept your work as of %1.</source>
        <translation>Elbowroom 上次未正常关闭，已保留截至 %1 的工作。</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>保存之前，%1 保持不变。</translation>
    </message>
    <message>
        <source>Recover the unsaved changes to “%1”?</source>
        <translation>是否恢复对“%1”未保存的更改？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>以后再问(&amp;L)</translation>
    </message>
    <message>
        <source>Looking for unsaved work…</source>
        <translation>正在查找未保存的工作…</translation>
    </message>
    <message>
        <source>The file has faults, which were repaired here; it stays as it is until you save.</source>
        <translation>文件有错误，已在此修复；保存之前，原文件保持不变。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>“%1” has changed, and cannot be read: %2</source>
        <translation>“%1”已更改，但无法读取：%2</translation>
    </message>
    <message>
        <source>This Window</source>
        <translation>此窗口</translation>
    </message>
    <message>
        <source>The File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The changes could not be merged.</source>
        <translation>无法合并这些更改。</translation>
    </message>
</context>
<context>
    <name>elbowroom::ExportDialog</name>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;mbed the diagram, so that it can be edited again</source>
        <translation>嵌入图表，以便再次编辑(&amp;M)</translation>
    </message>
    <message>
        <source>Include the routing &amp;overlays that are shown</source>
        <translation>包含当前显示的布线叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>范围(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>缩放(&amp;S)：</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页面</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>当前页</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>The file holds the picture and nothing else.</source>
        <translation>文件只包含图片，别无其他。</translation>
    </message>
    <message>
        <source>The file holds only what the picture shows. Other pages, hidden items, data and comments stay out.</source>
        <translation>文件只包含图片显示的内容。其他页面、隐藏的项目、数据和注释都不会写入。</translation>
    </message>
    <message>
        <source>Whoever gets the file can read the whole diagram: every page, hidden items, data and comments.</source>
        <translation>得到此文件的人可以读取整个图表：所有页面、隐藏的项目、数据和注释。</translation>
    </message>
    <message>
        <source>This is a document, so it also holds the hidden items and the data of what you export.</source>
        <translation>这是一份文档，因此也包含所导出内容中隐藏的项目和数据。</translation>
    </message>
    <message>
        <source>Hidden items stay out. In a file that exists, only this diagram’s charts change.</source>
        <translation>隐藏的项目不会写入。在已有的文件中，只有此图表的图会改变。</translation>
    </message>
    <message>
        <source>Hidden items stay out.</source>
        <translation>隐藏的项目不会写入。</translation>
    </message>
    <message>
        <source>Also embed what the picture does &amp;not show</source>
        <translation>同时嵌入图片未显示的内容(&amp;N)</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>页面设置(&amp;U)…</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>纸张：</translation>
    </message>
    <message>
        <source>The smallest text is %1 pt.</source>
        <translation>最小的文字为 %1 磅。</translation>
    </message>
    <message>
        <source>%1 by %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
</context>
<context>
    <name>elbowroom::FileMenu</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy as I&amp;mage</source>
        <translation>复制为图片(&amp;M)</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>页面设置(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Add Shapes</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>New Sw&amp;imlanes</source>
        <translation>新建泳道图(&amp;I)</translation>
    </message>
    <message>
        <source>New Or&amp;g Chart</source>
        <translation>新建组织结构图(&amp;G)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open or Import…</source>
        <translation>打开或导入(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Samp&amp;le</source>
        <translation>打开示例(&amp;L)</translation>
    </message>
    <message>
        <source>This is a sample to try things on.</source>
        <translation>这是一个示例，可以随意尝试。</translation>
    </message>
    <message>
        <source>New Diagram</source>
        <translation>新建图表</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>打开“%1”</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open Previous &amp;Version</source>
        <translation>打开以前的版本(&amp;V)</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>替换于 %1</translation>
    </message>
</context>
<context>
    <name>elbowroom::FindBar</name>
    <message>
        <source>Find in labels</source>
        <translation>在标签中查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>On every page</source>
        <translation>在所有页面中</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation>已替换 %1 处</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>查找和替换…</translation>
    </message>
</context>
<context>
    <name>elbowroom::IconPicker</name>
    <message>
        <source>Insert Icon</source>
        <translation>插入图标</translation>
    </message>
    <message>
        <source>Search icons</source>
        <translation>搜索图标</translation>
    </message>
    <message>
        <source>Search by English name, as in person or cloud</source>
        <translation>按英文名称搜索，例如 person 或 cloud</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>No icons are installed. Install the package bootstrap-icons to get them.</source>
        <translation>未安装图标。请安装 bootstrap-icons 软件包。</translation>
    </message>
    <message>
        <source>%1 of %2 icons. The one you insert is stored in the diagram.</source>
        <translation>显示 %1 个图标，共 %2 个。插入的图标会保存在图表中。</translation>
    </message>
</context>
<context>
    <name>elbowroom::Interaction</name>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Add Connected Shape</source>
        <translation>添加相连形状</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展开</translation>
    </message>
</context>
<context>
    <name>elbowroom::LabelEditor</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>编辑标签</translation>
    </message>
</context>
<context>
    <name>elbowroom::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>New items go on the layer in bold. Double-click a name to change it.</source>
        <translation>新项目将放在以粗体显示的图层上。双击名称可重命名。</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Move Selection Here</source>
        <translation>将所选内容移到此图层</translation>
    </message>
    <message>
        <source>Select All Here</source>
        <translation>选择此图层的全部内容</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>移到此层</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>更改图层</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Remove Layer. What is on it moves to the bottom one.</source>
        <translation>删除图层。其中的内容将移到最底层的图层。</translation>
    </message>
    <message>
        <source>Move Layer Up, Further Forward</source>
        <translation>上移图层，更靠前</translation>
    </message>
    <message>
        <source>Move Layer Down, Further Back</source>
        <translation>下移图层，更靠后</translation>
    </message>
</context>
<context>
    <name>elbowroom::Legend</name>
    <message>
        <source>Overlay legend</source>
        <translation>叠加层图例</translation>
    </message>
    <message>
        <source>Final Routes</source>
        <translation>最终走线</translation>
    </message>
    <message>
        <source>No raw path has a needless bend. Drag a shape into a connector&apos;s way.</source>
        <translation>原始路径都没有多余的拐弯。请把一个形状拖到连接线的必经之处。</translation>
    </message>
    <message>
        <source>The sparse search finds the fewest bends by itself, so the raw and straightened paths coincide.</source>
        <translation>稀疏搜索本身就能找到最少的拐弯，因此原始路径与拉直后的路径重合。</translation>
    </message>
    <message>
        <source>Use the grid search</source>
        <translation>使用网格搜索</translation>
    </message>
</context>
<context>
    <name>elbowroom::LiveRoutes</name>
    <message>
        <source>Routing was cancelled.</source>
        <translation>布线已取消。</translation>
    </message>
    <message>
        <source>Routing failed: %1.</source>
        <translation>布线失败：%1。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
</context>
<context>
    <name>elbowroom::LiveText</name>
    <message>
        <source>drawing this text was cancelled</source>
        <translation>已取消绘制此文本</translation>
    </message>
    <message>
        <source>Drawing the text…</source>
        <translation>正在根据文本绘图…</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>elbowroom::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>绘图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Elbowroom</source>
        <translation>关于 Elbowroom(&amp;A)</translation>
    </message>
    <message>
        <source>About Elbowroom</source>
        <translation>关于 Elbowroom</translation>
    </message>
    <message>
        <source>Elbowroom %1

A flowchart editor whose connectors find their own way.</source>
        <translation>Elbowroom %1

连接线会自动寻路的流程图编辑器。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>There is not enough memory to do that. The diagram is unchanged.</source>
        <translation>内存不足，无法执行此操作。图表未改变。</translation>
    </message>
    <message>
        <source>That could not be done: %1. The diagram is unchanged.</source>
        <translation>无法执行此操作：%1。图表未改变。</translation>
    </message>
    <message>
        <source>Show Selection Tool&amp;bar</source>
        <translation>显示选区工具栏(&amp;B)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接线</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Auto Layout</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>&amp;Side Panel</source>
        <translation>侧面板(&amp;S)</translation>
    </message>
</context>
<context>
    <name>elbowroom::MermaidEditor</name>
    <message>
        <source>Mermaid text</source>
        <translation>Mermaid 文本</translation>
    </message>
</context>
<context>
    <name>elbowroom::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>%1 (the first of %2 warnings)</source>
        <translation>%1（共 %2 条警告，这是第一条）</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详细信息…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭通知</translation>
    </message>
</context>
<context>
    <name>elbowroom::NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>%1 section</source>
        <translation>“%1”分组</translation>
    </message>
</context>
<context>
    <name>elbowroom::Overlays</name>
    <message>
        <source>Keep-out Zones</source>
        <translation>避让区</translation>
    </message>
    <message>
        <source>Raw Search Paths</source>
        <translation>原始搜索路径</translation>
    </message>
    <message>
        <source>Straightened Paths</source>
        <translation>拉直后的路径</translation>
    </message>
    <message>
        <source>Explored Nodes</source>
        <translation>已探索节点</translation>
    </message>
    <message>
        <source>The margin round each shape that routes stay out of</source>
        <translation>每个形状周围不允许走线的区域</translation>
    </message>
    <message>
        <source>Each route as the search found it</source>
        <translation>搜索得到的原始走线</translation>
    </message>
    <message>
        <source>Each route after the straightener, before centring and spreading</source>
        <translation>拉直之后、居中和分散之前的走线</translation>
    </message>
    <message>
        <source>Where the search looked for the selected connector</source>
        <translation>为所选连接线搜索过的位置</translation>
    </message>
    <message>
        <source>Show Routing</source>
        <translation>显示布线</translation>
    </message>
    <message>
        <source>Show the keep-out zones, and each route as it was found and as it was straightened</source>
        <translation>显示避让区，以及每条走线被找到时和拉直后的样子</translation>
    </message>
    <message>
        <source>Use the Grid Search</source>
        <translation>使用网格搜索</translation>
    </message>
</context>
<context>
    <name>elbowroom::Overview</name>
    <message>
        <source>Overview map</source>
        <translation>缩略图导航</translation>
    </message>
</context>
<context>
    <name>elbowroom::PageSetupDialog</name>
    <message>
        <source>Use for &amp;all pages</source>
        <translation>应用于所有页面(&amp;A)</translation>
    </message>
    <message>
        <source>Page Setup</source>
        <translation>页面设置</translation>
    </message>
    <message>
        <source>&amp;Left margin:</source>
        <translation>左边距(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Top margin:</source>
        <translation>上边距(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Right margin:</source>
        <translation>右边距(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Bottom margin:</source>
        <translation>下边距(&amp;B)：</translation>
    </message>
    <message>
        <source> in</source>
        <translation> 英寸</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>纸张(&amp;P)：</translation>
    </message>
    <message>
        <source>Or&amp;ientation:</source>
        <translation>方向(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Fit on one sheet</source>
        <translation>缩放到一张纸</translation>
    </message>
    <message>
        <source>Tile over several</source>
        <translation>平铺到多张纸</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Sh&amp;eets:</source>
        <translation>分页(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>缩放(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>elbowroom::PageTabs</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Add Page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>移动页面</translation>
    </message>
</context>
<context>
    <name>elbowroom::PageView</name>
    <message>
        <source>Scroll sideways</source>
        <translation>左右滚动</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>上下滚动</translation>
    </message>
</context>
<context>
    <name>elbowroom::PrintPreviewDialog</name>
    <message>
        <source>Pre&amp;vious</source>
        <translation>上一页(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页面</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>当前页</translation>
    </message>
    <message>
        <source>A range of pages</source>
        <translation>指定页码</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Such as 1, 3-4</source>
        <translation>例如 1, 3-4</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>范围(&amp;W)：</translation>
    </message>
    <message>
        <source>P&amp;ages:</source>
        <translation>页码(&amp;A)：</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>页面设置(&amp;U)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>另存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Name pages from 1 to %1.</source>
        <translation>请输入 1 到 %1 之间的页码。</translation>
    </message>
    <message>
        <source>Sheets in all: %1</source>
        <translation>共 %1 张纸</translation>
    </message>
    <message>
        <source>Text is too small on: %1</source>
        <translation>以下页面的文字过小：%1</translation>
    </message>
</context>
<context>
    <name>elbowroom::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The first %1 of %2 problems on this page.</source>
        <translation>此页共有 %2 个问题，以下是前 %1 个。</translation>
    </message>
    <message>
        <source>No problems on this page.</source>
        <translation>此页没有问题。</translation>
    </message>
</context>
<context>
    <name>elbowroom::PropertiesPanel</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Page Flow</source>
        <translation>页面流向</translation>
    </message>
    <message>
        <source>No preference</source>
        <translation>不指定</translation>
    </message>
    <message>
        <source>The way that the page reads. Connectors prefer to leave and arrive along it.</source>
        <translation>页面的阅读方向。连接线会优先沿此方向引出和到达。</translation>
    </message>
    <message>
        <source>Connectors that leave one shape, or reach one, may run as one line.</source>
        <translation>从同一形状引出或到达同一形状的连接线可以合为一条线。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Page Colour</source>
        <translation>页面颜色</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Page Title</source>
        <translation>页面标题</translation>
    </message>
    <message>
        <source>Drawn above the chart</source>
        <translation>显示在图表上方</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>替代文本</translation>
    </message>
    <message>
        <source>Accessible Title</source>
        <translation>无障碍标题</translation>
    </message>
    <message>
        <source>For screen readers</source>
        <translation>供屏幕阅读器使用</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Page Description</source>
        <translation>页面说明</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>https://…</source>
        <translation>https://…</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What Mermaid text, comparisons and merges know it by. No two may share one.</source>
        <translation>Mermaid 文本、比较和合并都靠它来识别此项，不能重复。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Title Band</source>
        <translation>标题栏</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Container Flow</source>
        <translation>容器流向</translation>
    </message>
    <message>
        <source>As the page</source>
        <translation>与页面相同</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Subprocess marker</source>
        <translation>子流程标记</translation>
    </message>
    <message>
        <source>Stretch the image</source>
        <translation>拉伸图片</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>coordinate</comment>
        <translation>X 坐标</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>coordinate</comment>
        <translation>Y 坐标</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Corner Radius</source>
        <translation>圆角半径</translation>
    </message>
    <message>
        <source>Detail Size</source>
        <translation>细节大小</translation>
    </message>
    <message>
        <source>The size of the slant, wave, lid, fold or arrowhead</source>
        <translation>斜边、波浪、顶盖、折角或箭头的大小</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Open arrow</source>
        <translation>开放箭头</translation>
    </message>
    <message>
        <source>Hollow arrow</source>
        <translation>空心箭头</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Hollow diamond</source>
        <translation>空心菱形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Hollow circle</source>
        <translation>空心圆形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉形</translation>
    </message>
    <message>
        <source>Notched arrow</source>
        <translation>燕尾箭头</translation>
    </message>
    <message>
        <source>Hollow notched arrow</source>
        <translation>空心燕尾箭头</translation>
    </message>
    <message>
        <source>Half arrow</source>
        <translation>半箭头</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>双箭头</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>斜线</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Hollow square</source>
        <translation>空心方形</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>One and only one</source>
        <translation>有且仅有一个</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>One or many</source>
        <translation>一个或多个</translation>
    </message>
    <message>
        <source>Zero or one</source>
        <translation>零个或一个</translation>
    </message>
    <message>
        <source>Zero or many</source>
        <translation>零个或多个</translation>
    </message>
    <message>
        <source>Change Colours</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接线</translation>
    </message>
    <message>
        <source>Route Style</source>
        <translation>走线样式</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>走线</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start Arrowhead</source>
        <translation>起点箭头</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>End Arrowhead</source>
        <translation>终点箭头</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Jump over crossings</source>
        <translation>交叉处跨线</translation>
    </message>
    <message>
        <source>Double line</source>
        <translation>双线</translation>
    </message>
    <message>
        <source>Block Arrow Width</source>
        <translation>块状箭头宽度</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Line Colour</source>
        <translation>线条颜色</translation>
    </message>
    <message>
        <source>Line Width</source>
        <translation>线条宽度</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Fill Opacity</source>
        <translation>填充不透明度</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fill Colour</source>
        <translation>填充颜色</translation>
    </message>
    <message>
        <source>Gradient Direction</source>
        <translation>渐变方向</translation>
    </message>
    <message>
        <source>Gradient Colour</source>
        <translation>渐变颜色</translation>
    </message>
    <message>
        <source>Body Colour</source>
        <translation>主体颜色</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font Size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>加粗</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Text Colour</source>
        <translation>文字颜色</translation>
    </message>
    <message>
        <source>Text at Top</source>
        <translation>文本靠上</translation>
    </message>
    <message>
        <source>Text in Middle</source>
        <translation>文本垂直居中</translation>
    </message>
    <message>
        <source>Text at Bottom</source>
        <translation>文本靠下</translation>
    </message>
    <message>
        <source>Text at Left</source>
        <translation>文本左对齐</translation>
    </message>
    <message>
        <source>Text Centred</source>
        <translation>文本水平居中</translation>
    </message>
    <message>
        <source>Text at Right</source>
        <translation>文本右对齐</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>换行方式</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>Text Padding</source>
        <translation>文本边距</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Data fields</source>
        <translation>数据字段</translation>
    </message>
    <message>
        <source>Your own fields, such as an owner or a cost. Pictures never show them. Clear a name to remove its field.</source>
        <translation>您自己的字段，例如负责人或成本。图片从不显示它们。清除名称即可删除该字段。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Add a field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>更改数据</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation>从下到上</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>从右到左</translation>
    </message>
    <message>
        <source>Link and data</source>
        <translation>链接和数据</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Merge connectors at shared ends</source>
        <translation>合并端点相同的连接线</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Double-click the canvas to add a shape, and type its label.</source>
        <translation>双击画布以添加形状，然后输入其标签。</translation>
    </message>
    <message>
        <source>Click an arrow beside a shape to add the next step, or drag the arrow to any place or shape.</source>
        <translation>单击形状旁的箭头以添加下一步，或将箭头拖到任意位置或形状上。</translation>
    </message>
    <message>
        <source>End a label with a question mark to make a decision.</source>
        <translation>以问号结束标签即可创建判断。</translation>
    </message>
    <message>
        <source>Press F1 for every shortcut.</source>
        <translation>按 F1 查看所有快捷键。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Title bar</source>
        <translation>标题栏</translation>
    </message>
    <message>
        <source>The way that Layout arranges the shapes inside.</source>
        <translation>布局排列内部形状的方向。</translation>
    </message>
    <message>
        <source>Crop left</source>
        <translation>左侧裁剪</translation>
    </message>
    <message>
        <source>Crop right</source>
        <translation>右侧裁剪</translation>
    </message>
    <message>
        <source>Crop top</source>
        <translation>顶部裁剪</translation>
    </message>
    <message>
        <source>Crop bottom</source>
        <translation>底部裁剪</translation>
    </message>
    <message>
        <source>Size and position</source>
        <translation>大小和位置</translation>
    </message>
    <message>
        <source>Slant or fold</source>
        <translation>倾斜或折角</translation>
    </message>
    <message>
        <source>Right angles</source>
        <translation>直角</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>任意角度</translation>
    </message>
    <message>
        <source>A straight route runs through shapes. The other two go round them.</source>
        <translation>直线走线会穿过形状。另外两种会绕开形状。</translation>
    </message>
    <message>
        <source>Line options</source>
        <translation>线条选项</translation>
    </message>
    <message>
        <source>May merge at a shared end</source>
        <translation>可在共同的端点处合并</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Wide arrow</source>
        <translation>宽箭头</translation>
    </message>
    <message>
        <source>Draws the connector as a hollow arrow of this width.</source>
        <translation>将连接线绘制为此宽度的空心箭头。</translation>
    </message>
    <message>
        <source>Opacity and effects</source>
        <translation>不透明度和效果</translation>
    </message>
    <message>
        <source>Fill opacity</source>
        <translation>填充不透明度</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>A second colour that the fill fades to.</source>
        <translation>填充渐变到的第二种颜色。</translation>
    </message>
    <message>
        <source>Inner fill</source>
        <translation>内部填充</translation>
    </message>
    <message>
        <source>The colour of the area beside the title bar.</source>
        <translation>标题栏旁边区域的颜色。</translation>
    </message>
    <message>
        <source>Text layout</source>
        <translation>文本布局</translation>
    </message>
    <message>
        <source>Inside the shape</source>
        <translation>形状内部</translation>
    </message>
    <message>
        <source>Above it</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Below it</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>To its left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>To its right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Wrap, then shrink</source>
        <translation>先换行，再缩小</translation>
    </message>
    <message>
        <source>Keep on one line</source>
        <translation>保持一行</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label Position</source>
        <translation>标签位置</translation>
    </message>
    <message>
        <source>Long text</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>What a label does when it is too long for its shape.</source>
        <translation>标签对其形状而言过长时如何处理。</translation>
    </message>
    <message>
        <source>The space between the text and the outline.</source>
        <translation>文本与轮廓之间的间距。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Colour Behind the Text</source>
        <translation>文本背后的颜色</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>书写</translation>
    </message>
    <message>
        <source>Text Direction</source>
        <translation>文本方向</translation>
    </message>
    <message>
        <source>Cut off text that does not fit</source>
        <translation>截去放不下的文本</translation>
    </message>
    <message>
        <source>Turn the text to read upward</source>
        <translation>旋转文本，自下而上阅读</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Selection toolbar</source>
        <translation>选区工具栏</translation>
    </message>
    <message>
        <source>Align and Size</source>
        <translation>对齐和大小</translation>
    </message>
    <message>
        <source>All Properties</source>
        <translation>所有属性</translation>
    </message>
    <message>
        <source>Kinds of shape</source>
        <translation>形状类型</translation>
    </message>
</context>
<context>
    <name>elbowroom::RoutingPanel</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>How the grid and direct searches pick the next node. The sparse search is always A*.</source>
        <translation>网格搜索和直连搜索选取下一个节点的方式。稀疏搜索始终使用 A*。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪婪最佳优先</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>避让距离</translation>
    </message>
    <message>
        <source>How far routes keep from shapes</source>
        <translation>走线与形状之间保持的距离</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>线间距</translation>
    </message>
    <message>
        <source>The gap between parallel segments</source>
        <translation>平行线段之间的间隔</translation>
    </message>
    <message>
        <source>Bend cost</source>
        <translation>拐弯代价</translation>
    </message>
    <message>
        <source>The extra length that saving one bend is worth</source>
        <translation>为少拐一个弯而值得多走的长度</translation>
    </message>
    <message>
        <source>The cell size of the grid and direct searches</source>
        <translation>网格搜索和直连搜索的单元格大小</translation>
    </message>
    <message>
        <source>Routing Settings</source>
        <translation>布线设置</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Last update</source>
        <translation>上次更新</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>拐弯数</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Straightened</source>
        <translation>拉直后</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>Selected connector</source>
        <translation>所选连接线</translation>
    </message>
    <message>
        <source>Time: %1 ms
Connectors searched: %2</source>
        <translation>用时：%1 毫秒
已搜索连接线：%2</translation>
    </message>
    <message>
        <source>Select a connector to see its length and bends at each stage.</source>
        <translation>选择一条连接线，可查看它在各阶段的长度和拐弯数。</translation>
    </message>
    <message>
        <source>Nodes explored: %1</source>
        <translation>已探索节点：%1</translation>
    </message>
    <message>
        <source>For this page only</source>
        <translation>仅限此页面</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>Along shapes</source>
        <translation>沿形状边缘</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>在网格上</translation>
    </message>
    <message>
        <source>The sparse search looks only along the edges of keep-out zones. The grid search steps from cell to cell.</source>
        <translation>稀疏搜索只沿避让区的边缘查找；网格搜索则逐格前进。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
</context>
<context>
    <name>elbowroom::RoutingProgress</name>
    <message>
        <source>Routing progress</source>
        <translation>布线进度</translation>
    </message>
    <message>
        <source>Routing %p%</source>
        <translation>正在布线 %p%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Route Again</source>
        <translation>重新布线</translation>
    </message>
    <message>
        <source>%1 The diagram is unharmed, but its connectors are not up to date.</source>
        <translation>%1图表完好无损，但连接线尚未更新。</translation>
    </message>
</context>
<context>
    <name>elbowroom::SearchBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止观看</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>搜索的步数</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1 (too long to record in full)</source>
        <translation>%1（过长，未能完整记录）</translation>
    </message>
    <message>
        <source>Frontier: %L1</source>
        <translation>开放节点：%L1</translation>
    </message>
    <message>
        <source>Closed: %L1</source>
        <translation>已关闭：%L1</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前节点</translation>
    </message>
    <message>
        <source>Best path so far</source>
        <translation>目前最优路径</translation>
    </message>
    <message>
        <source>Search window</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>Where it changed</source>
        <translation>修改之处</translation>
    </message>
    <message>
        <source>No connector is selected. Select one to see how it finds its way.</source>
        <translation>未选中连接线。选中一条即可查看它如何寻路。</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Straightened</source>
        <translation>拉直后</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
</context>
<context>
    <name>elbowroom::SearchWatch</name>
    <message>
        <source>Watch the Search</source>
        <translation>观看搜索过程</translation>
    </message>
    <message>
        <source>Step through the search and the straightening of the selected connector</source>
        <translation>逐步查看所选连接线的搜索和拉直过程</translation>
    </message>
    <message>
        <source>Open: g = %1, h = %2, f = %3</source>
        <translation>开放：g = %1，h = %2，f = %3</translation>
    </message>
    <message>
        <source>Closed: g = %1, h = %2, f = %3</source>
        <translation>已关闭：g = %1，h = %2，f = %3</translation>
    </message>
</context>
<context>
    <name>elbowroom::ShapePalette</name>
    <message>
        <source>Add Shapes</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>My Shapes</source>
        <translation>我的形状</translation>
    </message>
    <message>
        <source>&amp;Remove from My Shapes</source>
        <translation>从我的形状中移除(&amp;R)</translation>
    </message>
    <message>
        <source>No shape has that name.</source>
        <translation>没有该名称的形状。</translation>
    </message>
    <message>
        <source>Search shapes</source>
        <translation>搜索形状</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>我的形状</translation>
    </message>
    <message>
        <source>Your own shapes could not be read: %1</source>
        <translation>无法读取“我的形状”：%1</translation>
    </message>
</context>
<context>
    <name>elbowroom::SheetPreview</name>
    <message>
        <source>one sheet</source>
        <translation>1 张纸</translation>
    </message>
    <message>
        <source>%1 sheets, %2 across and %3 down</source>
        <translation>%1 张纸（横 %2 张，竖 %3 张）</translation>
    </message>
    <message>
        <source>%1: %2, at %3%</source>
        <translation>%1：%2，比例 %3%</translation>
    </message>
    <message>
        <source>A PDF is cropped to the diagram. A printer fits it on one sheet.</source>
        <translation>PDF 会裁剪到图表大小；打印时则缩放到一张纸。</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 毫米</translation>
    </message>
    <message>
        <source>%1, landscape</source>
        <translation>%1，横向</translation>
    </message>
    <message>
        <source>%1, portrait</source>
        <translation>%1，纵向</translation>
    </message>
</context>
<context>
    <name>elbowroom::ShortcutSheet</name>
    <message>
        <source>Add a shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Double-click, or Enter with nothing selected</source>
        <translation>双击，或在未选择任何内容时按 Enter</translation>
    </message>
    <message>
        <source>Replace a label</source>
        <translation>替换标签</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>直接输入</translation>
    </message>
    <message>
        <source>Edit a label</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Enter, or double-click</source>
        <translation>Enter 或双击</translation>
    </message>
    <message>
        <source>Break a line in a label</source>
        <translation>在标签中换行</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Drag from a hover arrow or a port</source>
        <translation>从悬停箭头或连接点拖出</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入选择</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Nudge, or nudge by a grid cell</source>
        <translation>微移，或按一个网格移动</translation>
    </message>
    <message>
        <source>Arrow keys, Shift+arrow</source>
        <translation>方向键、Shift+方向键</translation>
    </message>
    <message>
        <source>Drag a copy</source>
        <translation>拖出副本</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Keep to one axis, or in proportion</source>
        <translation>锁定方向或比例</translation>
    </message>
    <message>
        <source>Shift while dragging</source>
        <translation>拖动时按住 Shift</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>暂停吸附</translation>
    </message>
    <message>
        <source>Alt while dragging</source>
        <translation>拖动时按住 Alt</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>取消操作或取消选择</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Ctrl+滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Add the next step</source>
        <translation>添加下一步</translation>
    </message>
    <message>
        <source>Click an arrow, or drag it to empty space</source>
        <translation>单击箭头，或将其拖到空白处</translation>
    </message>
    <message>
        <source>Leave a new connector&apos;s end loose</source>
        <translation>让新连接线的端点悬空</translation>
    </message>
    <message>
        <source>Ctrl while dropping it</source>
        <translation>放下时按住 Ctrl</translation>
    </message>
    <message>
        <source>Drag with the right or the middle button, Space+drag, wheel</source>
        <translation>用右键或中键拖动、空格键+拖动、滚轮</translation>
    </message>
</context>
<context>
    <name>elbowroom::SourceWatch</name>
    <message>
        <source>“%1”, which this diagram was made from, has changed.</source>
        <translation>此图表的源文件“%1”已更改。</translation>
    </message>
    <message>
        <source>Update Diagram</source>
        <translation>更新图表</translation>
    </message>
    <message>
        <source>“%1”, which this diagram was made from, can no longer be read: %2</source>
        <translation>已无法读取此图表的源文件“%1”：%2</translation>
    </message>
    <message>
        <source>Stop Following It</source>
        <translation>停止跟踪</translation>
    </message>
    <message>
        <source>Updating from “%1”…</source>
        <translation>正在从“%1”更新…</translation>
    </message>
    <message>
        <source>Update from “%1”</source>
        <translation>从“%1”更新</translation>
    </message>
    <message>
        <source>The diagram was not updated.</source>
        <translation>图表未能更新。</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>停止跟踪</translation>
    </message>
    <message>
        <source>“%1” has nothing new for this diagram.</source>
        <translation>“%1”中没有此图表的新内容。</translation>
    </message>
    <message>
        <source>The diagram was updated from “%1”.</source>
        <translation>已根据“%1”更新图表。</translation>
    </message>
    <message>
        <source>“%1” has changed too.</source>
        <translation>“%1”也已更改。</translation>
    </message>
    <message>
        <source>Its changes will be brought into the diagram first. Where both have changed the same thing, the file wins.</source>
        <translation>它的更改将先并入图表。双方更改了同一处时，以文件为准。</translation>
    </message>
    <message>
        <source>&amp;Update Both</source>
        <translation>同时更新两者(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>no page of this diagram came from it</source>
        <translation>此图表没有哪个页面来自它</translation>
    </message>
    <message>
        <source>Writing to “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
    <message>
        <source>Write Back to “%1”</source>
        <translation>写回“%1”</translation>
    </message>
    <message>
        <source>The charts in “%1” are up to date.</source>
        <translation>“%1”中的图已是最新。</translation>
    </message>
    <message>
        <source>The source was not changed.</source>
        <translation>源文件未改变。</translation>
    </message>
</context>
<context>
    <name>elbowroom::StatusBar</name>
    <message>
        <source>Typing cancelled  ·  Ctrl+Y brings the text back</source>
        <translation>已取消输入  ·  Ctrl+Y 可找回文本</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1 项</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>1 shape</source>
        <translation>1 个形状</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 个形状</translation>
    </message>
    <message>
        <source>1 connector</source>
        <translation>1 条连接线</translation>
    </message>
    <message>
        <source>%1 connectors</source>
        <translation>%1 条连接线</translation>
    </message>
    <message>
        <source>Enter keeps the text  ·  Shift+Enter breaks the line  ·  Esc cancels</source>
        <translation>Enter 确认  ·  Shift+Enter 换行  ·  Esc 取消</translation>
    </message>
    <message>
        <source>Alt suspends snapping  ·  Esc cancels</source>
        <translation>Alt 暂停吸附  ·  Esc 取消</translation>
    </message>
    <message>
        <source>Type to label  ·  Drag an end, a segment or the label  ·  Ctrl+R resets the route</source>
        <translation>直接输入标签  ·  可拖动端点、线段或标签  ·  Ctrl+R 重置走线</translation>
    </message>
    <message>
        <source>Ctrl+G groups  ·  Ctrl+D duplicates  ·  Shift-click adds or removes one</source>
        <translation>Ctrl+G 组合  ·  Ctrl+D 创建副本  ·  Shift+单击增减所选项</translation>
    </message>
    <message>
        <source>Click the shape to connect to, or choose it with the arrow keys and Enter  ·  Esc cancels</source>
        <translation>单击要连接的形状，或用方向键选择后按 Enter  ·  Esc 取消</translation>
    </message>
    <message>
        <source>Let go to add a shape here  ·  Hold Ctrl to leave the end loose  ·  Esc cancels</source>
        <translation>松开即可在此添加形状  ·  按住 Ctrl 可让端点悬空  ·  Esc 取消</translation>
    </message>
    <message>
        <source>Drag from one shape to another, or click one and then the other  ·  Esc goes back to selecting</source>
        <translation>从一个形状拖到另一个，或依次单击两者  ·  Esc 返回选择</translation>
    </message>
    <message>
        <source>Type to label  ·  Click or drag an arrow for the next step  ·  Tab changes the kind</source>
        <translation>输入以添加标签  ·  单击或拖动箭头添加下一步  ·  Tab 更改类型</translation>
    </message>
    <message>
        <source>Double-click to add a shape  ·  Right-drag pans  ·  Ctrl+wheel zooms</source>
        <translation>双击添加形状  ·  右键拖动平移  ·  Ctrl+滚轮缩放</translation>
    </message>
</context>
<context>
    <name>elbowroom::TableEditor</name>
    <message>
        <source>Table cell</source>
        <translation>表格单元格</translation>
    </message>
    <message>
        <source>Edit Table</source>
        <translation>编辑表格</translation>
    </message>
</context>
<context>
    <name>elbowroom::TextPane</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Problem in the text</source>
        <translation>文本中的问题</translation>
    </message>
    <message>
        <source>Line %1: Mermaid itself refuses the marked text. An export corrects it.</source>
        <translation>第 %1 行：Mermaid 本身不接受标出的文本。导出时会加以更正。</translation>
    </message>
</context>
</TS>
