<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Spanish texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-termfield-project">
    <comment>Termfield project</comment>
    <comment xml:lang="de">Termfield-Projekt</comment>
    <comment xml:lang="es">proyecto de Termfield</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.termfield.Termfield"/>
    <glob pattern="*.termfield"/>
  </mime-type>
  <mime-type type="text/x-obo">
    <comment>OBO ontology</comment>
    <comment xml:lang="de">OBO-Ontologie</comment>
    <comment xml:lang="es">ontología OBO</comment>
    <acronym>OBO</acronym>
    <expanded-acronym>Open Biomedical Ontologies</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obo"/>
    <magic priority="50">
      <match type="string" offset="0" value="format-version: 1."/>
    </magic>
  </mime-type>
</mime-info>
