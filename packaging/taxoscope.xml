<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-taxoscope">
    <comment>Taxoscope project</comment>
    <comment xml:lang="es">Proyecto de Taxoscope</comment>
    <comment xml:lang="fr">Projet Taxoscope</comment>
    <comment xml:lang="zh_CN">Taxoscope 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="taxoscope"/>
    <glob pattern="*.taxoscope"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Taxo"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
