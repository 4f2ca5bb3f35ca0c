<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.elbowroom.Elbowroom</id>
  <name>Elbowroom</name>
  <summary>Draw flowcharts whose connectors find their own way</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Elbowroom is a flowchart editor that routes connectors round shapes while you drag. It opens and writes
      draw.io, Visio and Mermaid diagrams, and exports SVG, PNG and PDF.
    </p>
    <p>
      Its files suit version control. From the command line it converts, lays out, checks, compares and merges
      diagrams, with no display.
    </p>
  </description>
  <launchable type="desktop-id">elbowroom.desktop</launchable>
  <provides>
    <binary>elbowroom</binary>
    <mediatype>application/x-elbowroom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
