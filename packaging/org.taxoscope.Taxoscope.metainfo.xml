<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.taxoscope.Taxoscope</id>
  <name>Taxoscope</name>
  <summary>Identify photos against any species list</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Taxoscope names what photos show, from any species list or other hierarchy, without training. Where it cannot
      tell the species, it names the family or order that it is sure of. Review a season of field photos and export
      them as Darwin Core, or study which classes a model confuses. Photos never leave the computer.
    </p>
  </description>
  <launchable type="desktop-id">taxoscope.desktop</launchable>
  <provides>
    <binary>taxoscope</binary>
    <mediatype>application/x-taxoscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
