<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Spanish texts are model-translated. -->
<component type="desktop-application">
  <id>org.termfield.Termfield</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Termfield</name>
  <name xml:lang="de">Termfield</name>
  <name xml:lang="es">Termfield</name>
  <summary>See whether an ontology fits the way it is used</summary>
  <summary xml:lang="de">Prüfen, ob eine Ontologie zu ihrer Nutzung passt</summary>
  <summary xml:lang="es">Compruebe si una ontología se ajusta a su uso</summary>
  <developer_name>The Termfield authors</developer_name>
  <description>
    <p>
      Open an ontology and its annotations, and Termfield lists the subtrees that are used far more,
      or far less, than their place in the ontology leads one to expect. You can then test a finding
      with filters, trace it to its sources, compare releases and preview an edit.
    </p>
    <p xml:lang="de">
      Öffnen Sie eine Ontologie und ihre Annotationen, und Termfield listet die Teilbäume auf, die weit
      häufiger oder weit seltener genutzt werden, als ihre Stellung in der Ontologie erwarten lässt.
      Danach können Sie einen Befund mit Filtern prüfen, zu seinen Quellen zurückverfolgen, Versionen
      vergleichen und eine Änderung vorab ansehen.
    </p>
    <p xml:lang="es">
      Abra una ontología y sus anotaciones, y Termfield enumera los subárboles que se usan mucho más,
      o mucho menos, de lo que cabe esperar por su lugar en la ontología. Después puede comprobar un
      hallazgo con filtros, rastrear sus fuentes, comparar versiones y previsualizar un cambio.
    </p>
    <p>
      It also finds the depth that suits a number of objects, teaches its model with a running
      simulation, and scores thesauri against your own text. The Gene Ontology and its human
      annotations are built in as an example.
    </p>
    <p xml:lang="de">
      Termfield findet außerdem die Tiefe, die zu einer Anzahl von Objekten passt, erklärt sein Modell
      mit einer laufenden Simulation und bewertet Thesauri anhand Ihrer eigenen Texte. Die Gene
      Ontology und ihre Annotationen für den Menschen sind als Beispiel enthalten.
    </p>
    <p xml:lang="es">
      También halla la profundidad adecuada para un número de objetos, enseña su modelo con una
      simulación en marcha y evalúa tesauros con sus propios textos. Incluye como ejemplo la Gene
      Ontology y sus anotaciones humanas.
    </p>
  </description>
  <launchable type="desktop-id">org.termfield.Termfield.desktop</launchable>
  <provides>
    <binary>termfield</binary>
    <mediatype>application/x-termfield-project</mediatype>
    <mediatype>text/x-obo</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
