<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-elbowroom">
    <comment>Elbowroom diagram</comment>
    <comment xml:lang="zh_CN">Elbowroom 图表</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.elbow"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;elbowroom&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/vnd.jgraph.mxfile">
    <comment>draw.io diagram</comment>
    <comment xml:lang="zh_CN">draw.io 图表</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.drawio"/>
  </mime-type>
  <mime-type type="text/vnd.mermaid">
    <comment>Mermaid diagram</comment>
    <comment xml:lang="zh_CN">Mermaid 图表</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mmd"/>
    <glob pattern="*.mermaid"/>
  </mime-type>
</mime-info>
