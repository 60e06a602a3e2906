<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>&lt;b&gt;Termfield %1&lt;/b&gt; shows whether an ontology fits the way it is used. It is free software under the GNU General Public License, version 3, and never uses the network.</source>
        <translation>&lt;b&gt;Termfield %1&lt;/b&gt; muestra si una ontología se adecua al uso que se le da. Es software libre bajo la Licencia Pública General de GNU, versión 3, y nunca usa la red.</translation>
    </message>
    <message>
        <source>The papers</source>
        <translation>Los artículos</translation>
    </message>
    <message>
        <source>The model is that of D. C. Hoyle and A. Brass, &lt;i&gt;Statistical mechanics of ontology based annotations&lt;/i&gt;, Physica A (2016), doi:10.1016/j.physa.2015.09.020. The random field and the subtree tests are Termfield&apos;s additions.</source>
        <translation>El modelo es el de D. C. Hoyle y A. Brass, &lt;i&gt;Statistical mechanics of ontology based annotations&lt;/i&gt;, Physica A (2016), doi:10.1016/j.physa.2015.09.020. El campo aleatorio y las pruebas de subárboles son aportaciones de Termfield.</translation>
    </message>
    <message>
        <source>Breadth and depth are those of L. Yao and others, &lt;i&gt;Benchmarking Ontologies: Bigger or Better?&lt;/i&gt;, PLoS Computational Biology 7(1): e1001055 (2011). The estimators are Termfield&apos;s.</source>
        <translation>La amplitud y la profundidad son las de L. Yao y otros, &lt;i&gt;Benchmarking Ontologies: Bigger or Better?&lt;/i&gt;, PLoS Computational Biology 7(1): e1001055 (2011). Los estimadores son de Termfield.</translation>
    </message>
    <message>
        <source>The example data</source>
        <translation>Los datos del ejemplo</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Evidence codes are derived from the Evidence &amp;amp; Conclusion Ontology (CC0).</source>
        <translation>Los códigos de evidencia se derivan de la Evidence &amp;amp; Conclusion Ontology (CC0).</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>German and Spanish are model-translated: a language model wrote them, and no native speaker has checked them.</source>
        <translation>El alemán y el español están traducidos por un modelo: los escribió un modelo de lenguaje y ningún hablante nativo los ha revisado.</translation>
    </message>
    <message>
        <source>About Termfield</source>
        <translation>Acerca de Termfield</translation>
    </message>
</context>
<context>
    <name>AcceptedEdits</name>
    <message>
        <source>It is no longer a term of its own.</source>
        <translation>Ya no es un término propio.</translation>
    </message>
    <message>
        <source>Its set has no taxon.</source>
        <translation>Su conjunto no tiene taxón.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxón</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Terms to obsolete</source>
        <translation>Términos que quedarían obsoletos</translation>
    </message>
    <message>
        <source>Why there is no command</source>
        <translation>Por qué no hay comando</translation>
    </message>
    <message>
        <source>The branch is in use now, or in rows that the filters leave out.</source>
        <translation>La rama se usa ahora, o en filas que los filtros excluyen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>%1 (p = %2).</source>
        <translation>%1 (p = %2).</translation>
    </message>
    <message>
        <source>The present data and options do not list it.</source>
        <translation>Con los datos y las opciones actuales no figura en la lista.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>ROBOT and KGCL need ids of the form PREFIX:id.</source>
        <translation>ROBOT y KGCL necesitan identificadores de la forma PREFIJO:id.</translation>
    </message>
    <message>
        <source>No edit is written for “%1”. %2</source>
        <translation>No se escribe ningún cambio para «%1». %2</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot express %Ln accepted item(s). The workbook and the CSV have them all.</source>
        <translation>
            <numerusform>Este formato no puede expresar %Ln elemento aceptado. El libro y el CSV los contienen todos.</numerusform>
            <numerusform>Este formato no puede expresar %Ln elementos aceptados. El libro y el CSV los contienen todos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisArguments</name>
    <message>
        <source>An ontology and its annotations, in any order</source>
        <translation>Una ontología y sus anotaciones, en cualquier orden</translation>
    </message>
    <message>
        <source>Use the built-in GO and human annotations</source>
        <translation>Usar la GO y las anotaciones humanas incluidas</translation>
    </message>
    <message>
        <source>--prior classes needs --classes.</source>
        <translation>--prior classes requiere --classes.</translation>
    </message>
    <message>
        <source>--classes is used only by --prior classes.</source>
        <translation>--classes solo se usa con --prior classes.</translation>
    </message>
    <message>
        <source>--objects cannot be given with --classes, whose table sets that number.</source>
        <translation>--objects no puede usarse con --classes, cuya tabla fija ese número.</translation>
    </message>
    <message>
        <source>--sigma cannot be given with --model paper, in which σ is 0.</source>
        <translation>--sigma no puede usarse con --model paper, donde σ es 0.</translation>
    </message>
    <message>
        <source>Give an ontology and at least one annotation file, or --example. “termfield inspect” describes an ontology alone.</source>
        <translation>Indique una ontología y al menos un archivo de anotaciones, o --example. «termfield inspect» describe una ontología sola.</translation>
    </message>
    <message>
        <source>--columns is for tables, but these files have fixed columns. Add --annotations-as table to read them as tables.</source>
        <translation>--columns es para tablas, pero estos archivos tienen columnas fijas. Añada --annotations-as table para leerlos como tablas.</translation>
    </message>
    <message>
        <source>Filters and masks</source>
        <translation>Filtros y máscaras</translation>
    </message>
    <message>
        <source>Give one list of terms: --mask FILE replaces the default masks, and --mask-list adds to them.</source>
        <translation>Indique una sola lista de términos: --mask FILE sustituye las máscaras por defecto, y --mask-list se suma a ellas.</translation>
    </message>
    <message>
        <source>--since is later than --until.</source>
        <translation>--since es posterior a --until.</translation>
    </message>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>«%1» no es un término vigente de la ontología.</translation>
    </message>
    <message>
        <source>The ontology has no subset “%1”.</source>
        <translation>La ontología no tiene el subconjunto «%1».</translation>
    </message>
    <message>
        <source>Sets and taxa</source>
        <translation>Conjuntos y taxones</translation>
    </message>
</context>
<context>
    <name>AnalysisTables</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The term&apos;s identifier.</source>
        <translation>El identificador del término.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>El nombre del término.</translation>
    </message>
    <message>
        <source>βΔv</source>
        <translation>βΔv</translation>
    </message>
    <message>
        <source>The shift in log-odds that best explains the counts of the whole subtree. Positive means under-used, negative over-used.</source>
        <translation>El desplazamiento en log-odds que mejor explica los recuentos de todo el subárbol. Positivo significa infrautilizado; negativo, sobreutilizado.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>The chance of a shift this large if the subtree were ordinary. A finding needs p below α divided by the number of terms.</source>
        <translation>La probabilidad de un desplazamiento así de grande si el subárbol fuera ordinario. Un hallazgo requiere p menor que α dividido por el número de términos.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>The term and its distinct descendants, less masked ones.</source>
        <translation>El término y sus descendientes distintos, menos los enmascarados.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usados</translation>
    </message>
    <message>
        <source>How many of those terms have a direct annotation.</source>
        <translation>Cuántos de esos términos tienen una anotación directa.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Findings are taken strongest first.</source>
        <translation>Los hallazgos se toman del más fuerte al más débil.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>A subtree that is used more or less than its place in the ontology leads one to expect.</source>
        <translation>Un subárbol que se usa más o menos de lo que cabe esperar por su lugar en la ontología.</translation>
    </message>
    <message>
        <source>LD</source>
        <translation>LD</translation>
    </message>
    <message>
        <source>Leaf descendants: the distinct leaves under the term. A leaf has 1.</source>
        <translation>Hojas descendientes: las hojas distintas bajo el término. Una hoja tiene 1.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directas</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term. This is the count that is fitted.</source>
        <translation>Los objetos anotados directamente con el término. Es el recuento que se ajusta.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The propagated count: objects annotated to the term or to any term under it.</source>
        <translation>El recuento propagado: objetos anotados con el término o con cualquiera bajo él.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperadas</translation>
    </message>
    <message>
        <source>The direct count that the model expects. Under the random field it is a typical count, not the mean.</source>
        <translation>El recuento directo que espera el modelo. Con el campo aleatorio es un recuento típico, no la media.</translation>
    </message>
    <message>
        <source>Shrunken field</source>
        <translation>Campo contraído</translation>
    </message>
    <message>
        <source>The term&apos;s field, drawn towards 0 where its count says little. Every term has one, so it serves for colour and ranking. Positive means under-used.</source>
        <translation>El campo del término, acercado a 0 cuando su recuento dice poco. Todo término tiene uno, por lo que sirve para colorear y ordenar. Positivo significa infrautilizado.</translation>
    </message>
    <message>
        <source>The chance of a count this far from the expected, two-sided.</source>
        <translation>La probabilidad bilateral de un recuento tan alejado del esperado.</translation>
    </message>
    <message>
        <source>q</source>
        <translation>q</translation>
    </message>
    <message>
        <source>Significance: p adjusted for testing every term (Benjamini-Hochberg). The term is significant if q is at most α.</source>
        <translation>Significación: p corregido por probar todos los términos (Benjamini-Hochberg). El término es significativo si q no supera α.</translation>
    </message>
    <message>
        <source>Prior N</source>
        <translation>N a priori</translation>
    </message>
    <message>
        <source>The chance that the term applies to an object (equation 2).</source>
        <translation>La probabilidad de que el término se aplique a un objeto (ecuación 2).</translation>
    </message>
    <message>
        <source>Δv</source>
        <translation>Δv</translation>
    </message>
    <message>
        <source>βΔv divided by |λ|. It grows without bound as λ nears 0.</source>
        <translation>βΔv dividido por |λ|. Crece sin límite cuando λ se acerca a 0.</translation>
    </message>
    <message>
        <source>Δv if significant</source>
        <translation>Δv si significativo</translation>
    </message>
    <message>
        <source>Equation 20: Δv for a significant term, and otherwise 0.</source>
        <translation>Ecuación 20: Δv para un término significativo, y 0 en otro caso.</translation>
    </message>
    <message>
        <source>Estimated v</source>
        <translation>v estimado</translation>
    </message>
    <message>
        <source>The whole field that the count implies (equation 11).</source>
        <translation>El campo total que implica el recuento (ecuación 11).</translation>
    </message>
    <message>
        <source>Intrinsic v</source>
        <translation>v intrínseco</translation>
    </message>
    <message>
        <source>The part of the field that the ontology&apos;s shape explains (equation 17).</source>
        <translation>La parte del campo explicada por la forma de la ontología (ecuación 17).</translation>
    </message>
    <message>
        <source>Direct annotations, summed over those terms. A few very large counts can dominate this sum, while the test is about the typical term.</source>
        <translation>Anotaciones directas, sumadas sobre esos términos. Unos pocos recuentos muy grandes pueden dominar la suma, mientras que la prueba se refiere al término típico.</translation>
    </message>
    <message>
        <source>The term&apos;s own field, in log-odds: positive means under-used, negative over-used. It has no value for a term without direct use, or for a saturated one, which is used on at least as many objects as it should apply to. The colour is the shrunken field.</source>
        <translation>El campo propio del término, en log-odds: positivo significa infrautilizado; negativo, sobreutilizado. No tiene valor para un término sin uso directo ni para uno saturado, que se usa en al menos tantos objetos como aquellos a los que debería aplicarse. El color es el campo contraído.</translation>
    </message>
    <message>
        <source>inapplicable</source>
        <translation>no aplica</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>How much the subtree&apos;s typical term is used, against what the model expects.</source>
        <translation>Cuánto se usa el término típico del subárbol, frente a lo que espera el modelo.</translation>
    </message>
    <message>
        <source>The term&apos;s direct count, against what the model expects.</source>
        <translation>El recuento directo del término, frente a lo que espera el modelo.</translation>
    </message>
</context>
<context>
    <name>Analyze</name>
    <message>
        <source>Give this term&apos;s numbers; may be repeated</source>
        <translation>Dar las cifras de este término; puede repetirse</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>%1 (p = %2)</source>
        <translation>%1 (p = %2)</translation>
    </message>
    <message>
        <source>Fit the model, and list the subtrees that are over- or under-used</source>
        <translation>Ajustar el modelo y listar los subárboles sobreutilizados o infrautilizados</translation>
    </message>
    <message>
        <source>Broad trends</source>
        <translation>Tendencias amplias</translation>
    </message>
    <message>
        <source>These are background: they are too large to act on.</source>
        <translation>Son el trasfondo: demasiado grandes para actuar sobre ellas.</translation>
    </message>
    <message>
        <source>One species</source>
        <translation>Una sola especie</translation>
    </message>
</context>
<context>
    <name>AnnotationLoader</name>
    <message>
        <source>none of this file&apos;s terms is in the ontology. Its first is “%1”, and the ontology&apos;s ids look like “%2”. Open the ontology that these annotations were made with.</source>
        <translation>ningún término de este archivo está en la ontología. El primero es «%1», y los id de la ontología son como «%2». Abra la ontología con la que se hicieron estas anotaciones.</translation>
    </message>
    <message>
        <source>there is no usable annotation in it.</source>
        <translation>no contiene ninguna anotación utilizable.</translation>
    </message>
</context>
<context>
    <name>ByteSource</name>
    <message>
        <source>the compressed data is damaged or cut off. Download or copy the file again.</source>
        <translation>los datos comprimidos están dañados o truncados. Vuelva a descargar o copiar el archivo.</translation>
    </message>
    <message>
        <source>this is an office document. Save it as plain text.</source>
        <translation>esto es un documento ofimático. Guárdelo como texto sin formato.</translation>
    </message>
    <message>
        <source>this is a folder. Choose a file in it.</source>
        <translation>esto es una carpeta. Elija uno de sus archivos.</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>no se puede abrir: %1</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, as no real data does. If you trust it, unpack it and open the result.</source>
        <translation>al descomprimirse ocupa más de %1 veces su tamaño, lo que no ocurre con datos reales. Si confía en él, descomprímalo y abra el resultado.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>this archive holds more than one file. Unpack it, and open the file that you want.</source>
        <translation>este archivo comprimido contiene más de un archivo. Descomprímalo y abra el que desee.</translation>
    </message>
    <message>
        <source>this archive is protected by a password. Unpack it, and open the result.</source>
        <translation>este archivo comprimido está protegido con contraseña. Descomprímalo y abra el resultado.</translation>
    </message>
</context>
<context>
    <name>CandidateList</name>
    <message>
        <source>Chains of only children</source>
        <translation>Cadenas de hijos únicos</translation>
    </message>
    <message>
        <source>Chains that might be shorter: %1.</source>
        <translation>Cadenas que podrían acortarse: %1.</translation>
    </message>
    <message>
        <source>Used though masked</source>
        <translation>Enmascarados en uso</translation>
    </message>
    <message>
        <source>Violations, or masked terms that annotations use: %1.</source>
        <translation>Infracciones, es decir, términos enmascarados que las anotaciones usan: %1.</translation>
    </message>
    <message>
        <source>Masked terms that annotations use</source>
        <translation>Términos enmascarados que las anotaciones usan</translation>
    </message>
    <message>
        <source>Suspect annotations</source>
        <translation>Anotaciones sospechosas</translation>
    </message>
    <message>
        <source>Missing constraints or gaps</source>
        <translation>Restricciones ausentes o lagunas</translation>
    </message>
    <message>
        <source>Branches to retire</source>
        <translation>Ramas para retirar</translation>
    </message>
    <message>
        <source>Retire these? Terms and branches that no set uses: %1.</source>
        <translation>¿Retirarlos? Términos y ramas que ningún conjunto usa: %1.</translation>
    </message>
    <message>
        <source>Leaves to split</source>
        <translation>Hojas para dividir</translation>
    </message>
    <message>
        <source>Are these mistakes? Terms that a set uses in a branch that it hardly uses: %1.</source>
        <translation>¿Son errores? Términos que un conjunto usa en una rama que apenas usa: %1.</translation>
    </message>
    <message>
        <source>Is a constraint missing, or are annotations? Branches that only other sets use: %1.</source>
        <translation>¿Falta una restricción, o faltan anotaciones? Ramas que solo usan otros conjuntos: %1.</translation>
    </message>
    <message>
        <source>Do these need children? Leaves with at least ten annotations, and three times as many as expected: %1.</source>
        <translation>¿Necesitan hijos? Hojas con al menos diez anotaciones, y el triple de las esperadas: %1.</translation>
    </message>
</context>
<context>
    <name>CandidateTables</name>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Why it has this place in the list.</source>
        <translation>Por qué ocupa este lugar en la lista.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>The annotation set that the item is about.</source>
        <translation>El conjunto de anotaciones del que trata.</translation>
    </message>
    <message numerus="yes">
        <source>No set uses any of its %1 term(s).</source>
        <translation>
            <numerusform>Ningún conjunto usa su %1 término.</numerusform>
            <numerusform>Ningún conjunto usa ninguno de sus %1 términos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model expects %1 annotations.</source>
        <translation>El modelo espera %1 anotaciones.</translation>
    </message>
    <message>
        <source>Its neighbourhood is used %1 times less than expected.</source>
        <translation>Su entorno se usa %1 veces menos de lo esperado.</translation>
    </message>
    <message>
        <source>Its neighbourhood is in ordinary use.</source>
        <translation>Su entorno tiene un uso normal.</translation>
    </message>
    <message>
        <source>Its newest term dates from %1.</source>
        <translation>Su término más reciente es del %1.</translation>
    </message>
    <message>
        <source>It breaks a taxon constraint: %1.</source>
        <translation>Incumple una restricción taxonómica: %1.</translation>
    </message>
    <message>
        <source>This set uses only %1 of the %2 terms of “%3”.</source>
        <translation>Este conjunto solo usa %1 de los %2 términos de «%3».</translation>
    </message>
    <message>
        <source>Other sets use %1 of them.</source>
        <translation>Otros conjuntos usan %1 de ellos.</translation>
    </message>
    <message>
        <source>The objects of that set that are annotated directly to the term.</source>
        <translation>Los objetos de ese conjunto anotados directamente con el término.</translation>
    </message>
    <message numerus="yes">
        <source>This set uses none of its %1 term(s).</source>
        <translation>
            <numerusform>Este conjunto no usa su %1 término.</numerusform>
            <numerusform>Este conjunto no usa ninguno de sus %1 términos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other sets use %1 of them: %2.</source>
        <translation>Otros conjuntos usan %1 de ellos: %2.</translation>
    </message>
    <message>
        <source>No taxon constraint rules it out.</source>
        <translation>Ninguna restricción taxonómica la descarta.</translation>
    </message>
    <message>
        <source>No taxon constraint is in force for this set.</source>
        <translation>No rige ninguna restricción taxonómica para este conjunto.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>The terms in the chain.</source>
        <translation>Los términos de la cadena.</translation>
    </message>
    <message>
        <source>Each of these is an only child, with its direct annotations: %1.</source>
        <translation>Cada uno es hijo único, aquí con sus anotaciones directas: %1.</translation>
    </message>
    <message>
        <source>It is masked by %1.</source>
        <translation>Está enmascarado por %1.</translation>
    </message>
    <message>
        <source>That is under the present filters.</source>
        <translation>Así es con los filtros actuales.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have this term.</source>
        <translation>
            <numerusform>%1 tiene este término.</numerusform>
            <numerusform>%1 tienen este término.</numerusform>
        </translation>
    </message>
    <message>
        <source>It dates from %1.</source>
        <translation>Data del %1.</translation>
    </message>
    <message>
        <source>It has no children, yet %1 are annotated to it.</source>
        <translation>No tiene hijos, pero %1 lo llevan como anotación.</translation>
    </message>
    <message>
        <source>It is never used.</source>
        <translation>No se usa nunca.</translation>
    </message>
    <message>
        <source>The model expects %1 annotations in all sets together.</source>
        <translation>El modelo espera %1 anotaciones en todos los conjuntos juntos.</translation>
    </message>
</context>
<context>
    <name>ColumnRows</name>
    <message>
        <source>taken as a title or header, not as data.</source>
        <translation>se toma como título o encabezado, no como datos.</translation>
    </message>
    <message>
        <source>the last row is short and has no line end, so the file may be cut off.</source>
        <translation>la última fila es corta y no tiene fin de línea, así que el archivo podría estar truncado.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Add --help to see the options.</source>
        <translation>Añada --help para ver las opciones.</translation>
    </message>
    <message>
        <source>Shows whether an ontology fits the way it is used. Without a command, it opens the window.</source>
        <translation>Muestra si una ontología se adecua al uso que se le da. Sin un comando, abre la ventana.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Print this help and exit</source>
        <translation>Mostrar esta ayuda y salir</translation>
    </message>
    <message>
        <source>Files to open in the window</source>
        <translation>Archivos que abrir en la ventana</translation>
    </message>
    <message>
        <source>Open the built-in example in the window</source>
        <translation>Abrir en la ventana el ejemplo incluido</translation>
    </message>
    <message>
        <source>The command must come first.</source>
        <translation>El comando debe ir primero.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>«%1» no es un comando ni un archivo.</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>Its list of objects is no longer what the file “%1” holds.</source>
        <translation>Su lista de objetos ya no es la que contiene el archivo «%1».</translation>
    </message>
    <message>
        <source>Its list of masked terms is no longer what the file “%1” holds.</source>
        <translation>Su lista de términos enmascarados ya no es la que contiene el archivo «%1».</translation>
    </message>
    <message>
        <source>A command would take one of its evidence values for a group of GO&apos;s codes.</source>
        <translation>Un comando tomaría uno de sus valores de evidencia por un grupo de códigos de GO.</translation>
    </message>
    <message>
        <source>Its first date is later than its last, which a command refuses.</source>
        <translation>Su primera fecha es posterior a la última, lo que un comando rechaza.</translation>
    </message>
    <message>
        <source>Without annotations, a command describes only the whole ontology, by at least one relation.</source>
        <translation>Sin anotaciones, un comando solo describe la ontología entera, con al menos una relación.</translation>
    </message>
    <message>
        <source>The command for it needs annotations.</source>
        <translation>El comando correspondiente necesita anotaciones.</translation>
    </message>
    <message>
        <source>Its sides have different numbers of objects, and a command gives one to both.</source>
        <translation>Sus lados tienen distinto número de objetos, y un comando da el mismo a ambos.</translation>
    </message>
    <message>
        <source>Its sides have different classes, and a command gives the same to both.</source>
        <translation>Sus lados tienen clases distintas, y un comando da las mismas a ambos.</translation>
    </message>
    <message>
        <source>Its sides hold two versions of the file “%1”.</source>
        <translation>Sus lados contienen dos versiones del archivo «%1».</translation>
    </message>
    <message>
        <source>Its ontologies have different imports, and a command gives the same to both.</source>
        <translation>Sus ontologías tienen importaciones distintas, y un comando da las mismas a ambas.</translation>
    </message>
</context>
<context>
    <name>CommandWriter</name>
    <message>
        <source>%1 cannot name an empty value.</source>
        <translation>%1 no puede indicar un valor vacío.</translation>
    </message>
    <message>
        <source>“%1” holds a control character.</source>
        <translation>«%1» contiene un carácter de control.</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>An ontology and its annotations</source>
        <translation>Una ontología y sus anotaciones</translation>
    </message>
    <message>
        <source>An ontology, annotations or both; the rest is as before</source>
        <translation>Una ontología, anotaciones o ambas; el resto queda como antes</translation>
    </message>
    <message>
        <source>%1: signal %2 → %3 (ontology %4, annotations %5) %6</source>
        <translation>%1: señal %2 → %3 (ontología %4; anotaciones %5) %6</translation>
    </message>
    <message>
        <source>--before needs an ontology and at least one annotation file.</source>
        <translation>--before requiere una ontología y al menos un archivo de anotaciones.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Both sides are the same. Give --after, or a filter for one side.</source>
        <translation>Los dos lados son iguales. Indique --after, o un filtro para un lado.</translation>
    </message>
    <message>
        <source>%1 has no counterpart before, so all its findings count as new.</source>
        <translation>%1 no tiene equivalente anterior, así que todos sus hallazgos cuentan como nuevos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) are new.</source>
        <translation>
            <numerusform>%Ln hallazgo es nuevo.</numerusform>
            <numerusform>%Ln hallazgos son nuevos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show which findings differ between two releases, species or filters</source>
        <translation>Mostrar qué hallazgos difieren entre dos versiones, especies o filtros</translation>
    </message>
    <message>
        <source>Exit with status 3 if a finding is new, or with 1 if that cannot be tested</source>
        <translation>Salir con el código 3 si un hallazgo es nuevo, o con 1 si no se puede comprobar</translation>
    </message>
    <message>
        <source>The later side does not have this namespace.</source>
        <translation>El lado posterior no tiene este espacio de nombres.</translation>
    </message>
    <message>
        <source>The later side could not be tested for new findings.</source>
        <translation>No se pudo comprobar si el lado posterior tiene hallazgos nuevos.</translation>
    </message>
    <message>
        <source>Every filter, mask and set, and --taxon, can be given for one side: --before-exclude-evidence IEA, --after-taxon 10090.</source>
        <translation>Cada filtro, máscara y conjunto, y --taxon, se puede dar para un solo lado: --before-exclude-evidence IEA, --after-taxon 10090.</translation>
    </message>
    <message>
        <source>What became of the earlier candidates</source>
        <translation>Qué fue de los candidatos anteriores</translation>
    </message>
    <message>
        <source>%1 of %2; by chance %3</source>
        <translation>%1 de %2; por azar, %3</translation>
    </message>
</context>
<context>
    <name>CompareThesauri</name>
    <message>
        <source>Also give this headword&apos;s synonyms</source>
        <translation>Dar también los sinónimos de este lema</translation>
    </message>
    <message>
        <source>By default manhattan between headwords, and weighted_manhattan in figures</source>
        <translation>Por defecto, manhattan entre lemas y weighted_manhattan en las figuras</translation>
    </message>
    <message>
        <source>Mentions that such a headword needs in every corpus; 20 by default</source>
        <translation>Menciones que ese lema necesita en cada corpus; 20 por defecto</translation>
    </message>
    <message>
        <source>Cut each thesaurus to its fittest pairs</source>
        <translation>Reducir cada tesauro a sus pares más aptos</translation>
    </message>
    <message>
        <source>And to at most so many headwords</source>
        <translation>Y a este número de lemas como máximo</translation>
    </message>
    <message>
        <source>Write nonsense text that suits each thesaurus</source>
        <translation>Escribir un texto sin sentido a la medida de cada tesauro</translation>
    </message>
    <message>
        <source>“%1” is not a headword of these thesauri, or it is a stop word.</source>
        <translation>«%1» no es un lema de estos tesauros, o es una palabra vacía.</translation>
    </message>
    <message>
        <source>The likeliest synonyms of “%1”, by corpus</source>
        <translation>Los sinónimos más probables de «%1», por corpus</translation>
    </message>
    <message>
        <source>Pruning %1</source>
        <translation>Poda de %1</translation>
    </message>
    <message>
        <source>Score thesauri or ontologies against text, and compare corpora</source>
        <translation>Puntuar tesauros u ontologías frente a un texto, y comparar corpus</translation>
    </message>
    <message>
        <source>Suggest so many new pairs for each thesaurus and corpus</source>
        <translation>Sugerir tantos pares nuevos por tesauro y corpus</translation>
    </message>
    <message>
        <source>Suggestions for %1 from %2</source>
        <translation>Sugerencias para %1 a partir de %2</translation>
    </message>
    <message>
        <source>None. They need text with words that recur.</source>
        <translation>Ninguna. Necesitan texto con palabras que se repitan.</translation>
    </message>
    <message>
        <source>Suggestions are synonyms, so they need another estimator than relations.</source>
        <translation>Las sugerencias son sinónimos, así que necesitan un estimador distinto de relations.</translation>
    </message>
</context>
<context>
    <name>ComparisonTables</name>
    <message>
        <source>%1: %2 headwords and %3 pairs are scored.</source>
        <translation>%1: se puntúan %2 lemas y %3 pares.</translation>
    </message>
    <message>
        <source>The search for the fittest is not exact here. The loss is at most %L1.</source>
        <translation>Aquí la búsqueda del más apto no es exacta. La pérdida es como máximo %L1.</translation>
    </message>
    <message>
        <source>Other text of this kind could swap this rank with the next.</source>
        <translation>Otro texto de este tipo podría intercambiar este puesto con el siguiente.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Click a row to have its measure explained.</source>
        <translation>Haga clic en una fila para ver la explicación de su medida.</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>The text that is scored against.</source>
        <translation>El texto frente al que se puntúa.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombre %1</translation>
    </message>
    <message>
        <source>A thesaurus.</source>
        <translation>Un tesauro.</translation>
    </message>
    <message>
        <source>The pairs that are in %1.</source>
        <translation>Los pares que están en %1.</translation>
    </message>
    <message>
        <source>The headwords that are in %1.</source>
        <translation>Los lemas que están en %1.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Files, abstracts or other records.</source>
        <translation>Archivos, resúmenes u otros registros.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>All words of the text, stop words included.</source>
        <translation>Todas las palabras del texto, incluidas las vacías.</translation>
    </message>
    <message>
        <source>Pairs that occur</source>
        <translation>Pares presentes</translation>
    </message>
    <message>
        <source>Of the pairs of all the thesauri.</source>
        <translation>De los pares de todos los tesauros.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>The Breadth2 of all the thesauri together. It is below 1 because some headwords occur without any of their synonyms.</source>
        <translation>La Amplitud2 de todos los tesauros juntos. Es menor que 1 porque algunos lemas aparecen sin ninguno de sus sinónimos.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropía</translation>
    </message>
    <message>
        <source>In bits: how evenly the text spreads over the synonyms of a headword. A richer or more ambiguous language has more.</source>
        <translation>En bits: con qué uniformidad se reparte el texto entre los sinónimos de un lema. Un lenguaje más rico o más ambiguo tiene más.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Lema</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Summed over every two corpora. %1</source>
        <translation>Sumada sobre cada pareja de corpus. %1</translation>
    </message>
    <message>
        <source>The likeliest synonym in %1.</source>
        <translation>El sinónimo más probable en %1.</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Sinónimo</translation>
    </message>
    <message>
        <source>The probability of this synonym, among the headword&apos;s, in %1.</source>
        <translation>La probabilidad de este sinónimo, entre los del lema, en %1.</translation>
    </message>
    <message>
        <source>Whether %1 lists this synonym.</source>
        <translation>Si %1 recoge este sinónimo.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>The Breadth2 that adding this pair would gain.</source>
        <translation>La Amplitud2 que se ganaría al añadir este par.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Of this synonym among the headword&apos;s.</source>
        <translation>De este sinónimo entre los del lema.</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Figura en</translation>
    </message>
    <message>
        <source>The thesauri that have this pair.</source>
        <translation>Los tesauros que tienen este par.</translation>
    </message>
    <message>
        <source>Dead pairs</source>
        <translation>Pares muertos</translation>
    </message>
    <message>
        <source>Its pairs that do not occur, and so add size but no breadth.</source>
        <translation>Sus pares que no aparecen, y que por tanto añaden tamaño pero no amplitud.</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Total de pares</translation>
    </message>
    <message>
        <source>Its pairs in this thesaurus.</source>
        <translation>Sus pares en este tesauro.</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Menciones</translation>
    </message>
    <message>
        <source>How often the headword itself occurs.</source>
        <translation>Cuántas veces aparece el propio lema.</translation>
    </message>
    <message>
        <source>%1, rank %2 of %3</source>
        <translation>%1, puesto %2 de %3</translation>
    </message>
    <message>
        <source>The order of the thesauri changes between the corpora.</source>
        <translation>El orden de los tesauros cambia entre los corpus.</translation>
    </message>
</context>
<context>
    <name>ComposedSheet</name>
    <message>
        <source>Panel %1: %2</source>
        <translation>Panel %1: %2</translation>
    </message>
    <message>
        <source>“%1” is shown as it was typed, because %2</source>
        <translation>«%1» se muestra tal como se escribió, porque %2</translation>
    </message>
    <message numerus="yes">
        <source>A logarithmic axis has no place for %1 value(s) at or below zero.</source>
        <translation>
            <numerusform>En un eje logarítmico no cabe %1 valor igual o menor que cero.</numerusform>
            <numerusform>En un eje logarítmico no caben %1 valores iguales o menores que cero.</numerusform>
        </translation>
    </message>
    <message>
        <source>The typed range is not used. It must rise, and be above zero on a logarithmic axis.</source>
        <translation>No se usa el intervalo escrito. Debe ser creciente y, en un eje logarítmico, mayor que cero.</translation>
    </message>
    <message>
        <source>The figure has no panels.</source>
        <translation>La figura no tiene paneles.</translation>
    </message>
    <message>
        <source>Inset:</source>
        <translation>Recuadro:</translation>
    </message>
    <message>
        <source>Drawn with Termfield %1.</source>
        <translation>Dibujado con Termfield %1.</translation>
    </message>
    <message>
        <source>No horizontal axis is shared, because no two panels have the same label and scale on it.</source>
        <translation>No se comparte ningún eje horizontal, porque no hay dos paneles con el mismo rótulo y la misma escala en él.</translation>
    </message>
    <message>
        <source>No vertical axis is shared, because no two panels have the same label and scale on it.</source>
        <translation>No se comparte ningún eje vertical, porque no hay dos paneles con el mismo rótulo y la misma escala en él.</translation>
    </message>
    <message>
        <source>Parameters as in (%1).</source>
        <translation>Parámetros como en (%1).</translation>
    </message>
    <message>
        <source>Data as in (%1).</source>
        <translation>Datos como en (%1).</translation>
    </message>
    <message>
        <source>%1, as labelled</source>
        <translation>%1, según el rótulo</translation>
    </message>
</context>
<context>
    <name>CorpusLoader</name>
    <message>
        <source>the folder cannot be read.</source>
        <translation>no se puede leer la carpeta.</translation>
    </message>
    <message>
        <source>a hidden folder, a link or a special file.</source>
        <translation>una carpeta oculta, un enlace o un archivo especial.</translation>
    </message>
    <message>
        <source>archives are packed into each other too deeply.</source>
        <translation>hay demasiados niveles de archivos comprimidos anidados.</translation>
    </message>
    <message>
        <source>its name does not match the pattern.</source>
        <translation>su nombre no coincide con el patrón.</translation>
    </message>
    <message>
        <source>a list, not running text.</source>
        <translation>una lista, no texto corrido.</translation>
    </message>
    <message>
        <source>a table of probabilities, which is a corpus of its own.</source>
        <translation>una tabla de probabilidades, que es un corpus por sí sola.</translation>
    </message>
    <message>
        <source>it has no JSON with text, so the choice of fields does nothing.</source>
        <translation>no contiene JSON con texto, así que la elección de campos no tiene efecto.</translation>
    </message>
    <message>
        <source>no text stands under the field “%1”. These have some: %2.</source>
        <translation>no hay texto en el campo «%1». Estos sí tienen: %2.</translation>
    </message>
    <message>
        <source>the fields that were read are %1, chosen among %2.</source>
        <translation>los campos leídos son %1, elegidos entre %2.</translation>
    </message>
    <message>
        <source>%L1 more notes like these.</source>
        <translation>%L1 notas más como estas.</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>se omite: %1</translation>
    </message>
    <message>
        <source>there is no text to score in it.</source>
        <translation>no contiene texto que puntuar.</translation>
    </message>
    <message>
        <source>A pattern keeps such files: add the corpus with options, or give --include.</source>
        <translation>Un patrón conserva esos archivos: añada el corpus con opciones, o indique --include.</translation>
    </message>
    <message>
        <source>a result that Termfield wrote.</source>
        <translation>un resultado que escribió Termfield.</translation>
    </message>
    <message>
        <source>this looks like a table or a list, so each line is read as a document. The format “text” reads it as running text.</source>
        <translation>parece una tabla o una lista, así que cada línea se lee como un documento. El formato «text» lo lee como texto corrido.</translation>
    </message>
    <message>
        <source>it is not read as a table, so the choice of columns does nothing.</source>
        <translation>no se lee como tabla, así que la elección de columnas no tiene efecto.</translation>
    </message>
</context>
<context>
    <name>CurationFigures</name>
    <message>
        <source>other relations</source>
        <translation>otras relaciones</translation>
    </message>
    <message>
        <source>Select a term to see its ancestors and children.</source>
        <translation>Seleccione un término para ver sus ancestros e hijos.</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>En torno a %1</translation>
    </message>
    <message>
        <source>not shown: ancestors %1, children %2</source>
        <translation>sin mostrar: ancestros %1, hijos %2</translation>
    </message>
    <message>
        <source>No term has a field in both analyses.</source>
        <translation>Ningún término tiene campo en ambos análisis.</translation>
    </message>
    <message>
        <source>little change</source>
        <translation>poco cambio</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>The selected term&apos;s nearest ancestors and its children. Click one to go there.</source>
        <translation>Los ancestros más cercanos y los hijos del término seleccionado. Haga clic en uno para ir a él.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Each term&apos;s use now, against its use in the baseline. Both come from the shrunken field.</source>
        <translation>El uso actual de cada término frente a su uso en la referencia. Ambos proceden del campo contraído.</translation>
    </message>
    <message>
        <source>Use against use: %1</source>
        <translation>Uso frente a uso: %1</translation>
    </message>
    <message>
        <source>same use</source>
        <translation>mismo uso</translation>
    </message>
    <message>
        <source>Use in the baseline, as a multiple of the expected</source>
        <translation>Uso en la referencia, como múltiplo del esperado</translation>
    </message>
    <message>
        <source>Use now</source>
        <translation>Uso actual</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Enfermedad</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Producto</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Diseases</source>
        <translation>Enfermedades</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Productos</translation>
    </message>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 objeto</numerusform>
            <numerusform>%1 objetos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gene(s)</source>
        <translation>
            <numerusform>%1 gen</numerusform>
            <numerusform>%1 genes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 disease(s)</source>
        <translation>
            <numerusform>%1 enfermedad</numerusform>
            <numerusform>%1 enfermedades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paper(s)</source>
        <translation>
            <numerusform>%1 artículo</numerusform>
            <numerusform>%1 artículos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 product(s)</source>
        <translation>
            <numerusform>%1 producto</numerusform>
            <numerusform>%1 productos</numerusform>
        </translation>
    </message>
    <message>
        <source>broader</source>
        <translation>más amplio</translation>
    </message>
    <message>
        <source>part of</source>
        <translation>parte de</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>DiffTables</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>In the later ontology, if the term is still there.</source>
        <translation>En la ontología posterior, si el término sigue en ella.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>El nombre del término.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>By ontology</source>
        <translation>Por ontología</translation>
    </message>
    <message>
        <source>The part of the change that comes from putting the earlier annotations on the later ontology.</source>
        <translation>La parte del cambio que resulta de poner las anotaciones anteriores en la ontología posterior.</translation>
    </message>
    <message>
        <source>By annotations</source>
        <translation>Por anotaciones</translation>
    </message>
    <message>
        <source>The rest: what then changing the annotations, filters and masks adds.</source>
        <translation>El resto: lo que añade cambiar después las anotaciones, los filtros y las máscaras.</translation>
    </message>
    <message>
        <source>a new term</source>
        <translation>término nuevo</translation>
    </message>
    <message>
        <source>the term is gone</source>
        <translation>el término ya no está</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>fusionado desde %1</translation>
    </message>
    <message>
        <source>masked now</source>
        <translation>ahora enmascarado</translation>
    </message>
    <message>
        <source>appeared</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>invertido</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>desaparecido</translation>
    </message>
    <message>
        <source>shifted</source>
        <translation>desplazado</translation>
    </message>
    <message>
        <source>stayed</source>
        <translation>mantenido</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Shifted: the subtree is significant on both sides, but on one an overlapping finding took its place.</source>
        <translation>Desplazado: el subárbol es significativo en ambos lados, pero en uno ocupó su lugar un hallazgo que se solapa con él.</translation>
    </message>
    <message>
        <source>The subtree&apos;s signal in standard errors: positive for under-use, negative for over-use.</source>
        <translation>La señal del subárbol en errores estándar: positiva si está infrautilizado, negativa si está sobreutilizado.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>What became of the term itself.</source>
        <translation>Qué ha sido del propio término.</translation>
    </message>
    <message>
        <source>Direct before</source>
        <translation>Directas antes</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term.</source>
        <translation>Los objetos anotados directamente con el término.</translation>
    </message>
    <message>
        <source>Direct after</source>
        <translation>Directas después</translation>
    </message>
    <message>
        <source>The term&apos;s shrunken field: positive for under-use.</source>
        <translation>El campo contraído del término: positivo si está infrautilizado.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Findings: %1 appeared, %2 reversed, %3 vanished, %4 shifted, %5 stayed.</source>
        <translation>Hallazgos: nuevos %1, invertidos %2, desaparecidos %3, desplazados %4, mantenidos %5.</translation>
    </message>
    <message>
        <source>Terms: %1 new, %2 gone, %3 merged.</source>
        <translation>Términos: nuevos %1, eliminados %2, fusionados %3.</translation>
    </message>
    <message>
        <source>only crept over the threshold</source>
        <translation>apenas cruzó el umbral</translation>
    </message>
    <message>
        <source>used more now</source>
        <translation>ahora se usa más</translation>
    </message>
    <message>
        <source>used less now</source>
        <translation>ahora se usa menos</translation>
    </message>
    <message>
        <source>expectation changed</source>
        <translation>cambió lo esperado</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>What moved the field most. A term&apos;s count can stay the same while the ontology or the other terms change what is expected of it.</source>
        <translation>Lo que más movió el campo. El recuento de un término puede seguir igual mientras la ontología o los demás términos cambian lo que se espera de él.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that appeared or reversed, %Ln only crept over the threshold.</source>
        <translation>
            <numerusform>De los que aparecieron o se invirtieron, %Ln apenas cruzó el umbral.</numerusform>
            <numerusform>De los que aparecieron o se invirtieron, %Ln apenas cruzaron el umbral.</numerusform>
        </translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>fusionado</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>renombrado</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movido</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>came into this scope</source>
        <translation>entró en este ámbito</translation>
    </message>
    <message>
        <source>left this scope</source>
        <translation>salió de este ámbito</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>%1 moved in.</source>
        <translation>%1 entró.</translation>
    </message>
    <message>
        <source>%1 moved out.</source>
        <translation>%1 salió.</translation>
    </message>
    <message>
        <source>Other terms %1: %2.</source>
        <translation>Otros términos (%1): %2.</translation>
    </message>
    <message>
        <source>Edits behind it</source>
        <translation>Cambios que lo explican</translation>
    </message>
    <message>
        <source>The edits of the ontology that brought terms into the subtree, or took them out.</source>
        <translation>Los cambios de la ontología que metieron términos en el subárbol o los sacaron.</translation>
    </message>
    <message>
        <source>A term that has another set of parents has moved.</source>
        <translation>Un término que tiene otros padres se ha movido.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Its earlier name, or the parents that it lost and gained.</source>
        <translation>Su nombre anterior, o los padres que perdió y ganó.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Earlier candidates</source>
        <translation>Candidatos anteriores</translation>
    </message>
    <message>
        <source>The first 500 terms of the unused branches, and the first 50 heavily used leaves.</source>
        <translation>Los primeros 500 términos de las ramas sin uso y las primeras 50 hojas muy usadas.</translation>
    </message>
    <message>
        <source>Unused terms that were retired or merged</source>
        <translation>Términos sin uso que se retiraron o fusionaron</translation>
    </message>
    <message>
        <source>Heavily used leaves that were given children</source>
        <translation>Hojas muy usadas que recibieron hijos</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Tasa de aciertos</translation>
    </message>
    <message>
        <source>The share of hits among the candidates.</source>
        <translation>La proporción de aciertos entre los candidatos.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por azar</translation>
    </message>
    <message>
        <source>The same share among all terms, or all leaves.</source>
        <translation>La misma proporción entre todos los términos o todas las hojas.</translation>
    </message>
    <message>
        <source>%1 were renamed and %2 moved.</source>
        <translation>Se renombraron %1 y se movieron %2.</translation>
    </message>
    <message>
        <source>This compares different sets: “%1” before, and “%2” after.</source>
        <translation>Se comparan conjuntos distintos: «%1» antes y «%2» después.</translation>
    </message>
</context>
<context>
    <name>DistributionFigures</name>
    <message>
        <source>Zipf plot</source>
        <translation>Gráfico de Zipf</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Direct annotations, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Anotaciones directas, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message numerus="yes">
        <source>%1 used term(s)</source>
        <translation>
            <numerusform>%1 término usado</numerusform>
            <numerusform>%1 términos usados</numerusform>
        </translation>
    </message>
    <message>
        <source>Power law for f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: slope against rank %2</source>
        <translation>Ley de potencias para f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: pendiente frente al rango %2</translation>
    </message>
    <message>
        <source>Cumulative distribution of counts</source>
        <translation>Distribución acumulada de los recuentos</translation>
    </message>
    <message>
        <source>Direct annotations, x</source>
        <translation>Anotaciones directas, x</translation>
    </message>
    <message>
        <source>Share of used terms with f&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Proporción de términos usados con f&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
    <message>
        <source>Power law for f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: density exponent %2</source>
        <translation>Ley de potencias para f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: exponente de densidad %2</translation>
    </message>
    <message>
        <source>Distribution of leaf descendants</source>
        <translation>Distribución de las hojas descendientes</translation>
    </message>
    <message>
        <source>Leaf descendants, x</source>
        <translation>Hojas descendientes, x</translation>
    </message>
    <message>
        <source>Share with LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Proporción con LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
    <message numerus="yes">
        <source>%1 term(s) with children</source>
        <translation>
            <numerusform>%1 término con hijos</numerusform>
            <numerusform>%1 términos con hijos</numerusform>
        </translation>
    </message>
    <message>
        <source>No term has children here. Choose more relations, or a higher root.</source>
        <translation>Aquí ningún término tiene hijos. Elija más relaciones o una raíz más alta.</translation>
    </message>
    <message>
        <source>Power law for LD&lt;sub&gt;t&lt;/sub&gt; ≥ %1: cumulative slope %2</source>
        <translation>Ley de potencias para LD&lt;sub&gt;t&lt;/sub&gt; ≥ %1: pendiente acumulada %2</translation>
    </message>
    <message>
        <source>Regular tree with as many leaves: b = %1, L = %2 (eq. 12)</source>
        <translation>Árbol regular con igual número de hojas: b = %1; L = %2 (ec. 12)</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>Each used term&apos;s count against its rank, with the fitted power law.</source>
        <translation>El recuento de cada término usado frente a su rango, con la ley de potencias ajustada.</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Acumulada</translation>
    </message>
    <message>
        <source>The share of used terms with at least a given count, with the fitted power law.</source>
        <translation>La proporción de términos usados con al menos un recuento dado, con la ley de potencias ajustada.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>How leaf descendants (LD) are distributed, beside a regular tree.</source>
        <translation>Cómo se distribuyen las hojas descendientes (LD), junto a un árbol regular.</translation>
    </message>
</context>
<context>
    <name>DotFigures</name>
    <message>
        <source>Synonyms of “%1”</source>
        <translation>Sinónimos de «%1»</translation>
    </message>
    <message>
        <source>No synonym of “%1” stands in for it in these corpora.</source>
        <translation>Ningún sinónimo de «%1» lo sustituye en estos corpus.</translation>
    </message>
    <message>
        <source>Probability as a substitute for “%1”</source>
        <translation>Probabilidad como sustituto de «%1»</translation>
    </message>
    <message>
        <source>Listed by %1</source>
        <translation>Figura en %1</translation>
    </message>
</context>
<context>
    <name>DrawFigure</name>
    <message>
        <source>Take the figure and its data from a project</source>
        <translation>Tomar la figura y sus datos de un proyecto</translation>
    </message>
    <message>
        <source>Which of its figures, if it has several</source>
        <translation>Cuál de sus figuras, si tiene varias</translation>
    </message>
    <message>
        <source>Ends in .svg, .pdf or .png</source>
        <translation>Termina en .svg, .pdf o .png</translation>
    </message>
    <message>
        <source>Use the style for greyscale print</source>
        <translation>Usar el estilo para imprimir en escala de grises</translation>
    </message>
    <message>
        <source>85 for one column; 180 for a preset</source>
        <translation>85 para una columna; 180 en una plantilla</translation>
    </message>
    <message>
        <source>For a preset, what its panels need</source>
        <translation>En una plantilla, lo que necesiten sus paneles</translation>
    </message>
    <message>
        <source>8 for a preset</source>
        <translation>8 en una plantilla</translation>
    </message>
    <message>
        <source>Of a PNG file; 600 for a preset</source>
        <translation>De un archivo PNG; 600 en una plantilla</translation>
    </message>
    <message>
        <source>Also write each panel&apos;s data and the caption to this folder</source>
        <translation>Escribir también en esta carpeta los datos de cada panel y el pie de figura</translation>
    </message>
    <message>
        <source>this project has no figures.</source>
        <translation>este proyecto no tiene figuras.</translation>
    </message>
    <message>
        <source>Give --name with one of the project&apos;s figures: %1.</source>
        <translation>Indique con --name una de las figuras del proyecto: %1.</translation>
    </message>
    <message>
        <source>Give --output, with a file that ends in .svg, .pdf or .png.</source>
        <translation>Indique con --output un archivo que termine en .svg, .pdf o .png.</translation>
    </message>
    <message>
        <source>Give --preset or --project.</source>
        <translation>Indique --preset o --project.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Draw a figure for a paper, from a preset or a project</source>
        <translation>Dibujar una figura para un artículo, a partir de una plantilla o de un proyecto</translation>
    </message>
    <message>
        <source>A figure of the papers, on the given files or else the example</source>
        <translation>Una figura de los artículos, con los archivos dados o, si no, con el ejemplo</translation>
    </message>
    <message>
        <source>The preset %1 shows no ontology, so it has no use for %2.</source>
        <translation>La plantilla %1 no muestra ninguna ontología, así que no usa %2.</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>The example is the Gene Ontology with its human annotations (2022), by the Gene Ontology Consortium, CC BY 4.0, exported from Bioconductor. Beside them stand the counts of all species in Swiss-Prot (2014), by the UniProt Consortium, CC BY 4.0.</source>
        <translation>El ejemplo es la Gene Ontology con sus anotaciones humanas (2022), del Gene Ontology Consortium, CC BY 4.0, exportada de Bioconductor. A su lado están los recuentos de todas las especies de Swiss-Prot (2014), del UniProt Consortium, CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>ExploreFigures</name>
    <message>
        <source>Leaf descendants: %1</source>
        <translation>Hojas descendientes: %1</translation>
    </message>
    <message>
        <source>Direct annotations: %1</source>
        <translation>Anotaciones directas: %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Esperadas: %1</translation>
    </message>
    <message>
        <source>This plot needs annotations. Drop a GAF file or a table of objects and terms on the window, or choose File → Open.</source>
        <translation>Este gráfico necesita anotaciones. Suelte en la ventana un archivo GAF o una tabla de objetos y términos, o elija Archivo → Abrir.</translation>
    </message>
    <message>
        <source>No annotation is counted on these terms. Try another namespace or root, or leave out less evidence.</source>
        <translation>No se cuenta ninguna anotación en estos términos. Pruebe otro espacio de nombres u otra raíz, o excluya menos evidencias.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This term: %1</source>
        <translation>Este término: %1</translation>
    </message>
    <message>
        <source>Its subtree: %1, with %2 of %3 terms in use (p = %4)</source>
        <translation>Su subárbol: %1, con %2 de %3 términos en uso (p = %4)</translation>
    </message>
</context>
<context>
    <name>ExplorePanel</name>
    <message>
        <source>Baseline: %1</source>
        <translation>Línea base: %1</translation>
    </message>
    <message>
        <source>n = %1 terms</source>
        <translation>n = %1 términos</translation>
    </message>
    <message>
        <source>%1, of which %2 are used, in %3 annotations of %4 objects</source>
        <translation>%1, de los que se usan %2, en %3 anotaciones de %4 objetos</translation>
    </message>
    <message>
        <source>%1. Fit, with 95% intervals: %2</source>
        <translation>%1. Ajuste, con intervalos del 95 %: %2</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1 (versión %2)</translation>
    </message>
    <message>
        <source>Data: %1. Filters and masks: %2.</source>
        <translation>Datos: %1. Filtros y máscaras: %2.</translation>
    </message>
    <message>
        <source>Set “%1”: %2</source>
        <translation>Conjunto «%1»: %2</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>This panel needs a baseline. Choose one of the runs.</source>
        <translation>Este panel necesita una línea base. Elija una de las ejecuciones.</translation>
    </message>
    <message>
        <source>A run cannot be its own baseline. Choose another for this panel.</source>
        <translation>Una ejecución no puede ser su propia línea base. Elija otra para este panel.</translation>
    </message>
    <message>
        <source>Baseline: %1. Its filters and masks: %2.</source>
        <translation>Línea base: %1. Sus filtros y máscaras: %2.</translation>
    </message>
</context>
<context>
    <name>ExportRecord</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>versión %1</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontología</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importación</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relaciones</translation>
    </message>
    <message>
        <source>Filters and masks</source>
        <translation>Filtros y máscaras</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>%1, %2 prior, α = %3</source>
        <translation>%1, distribución a priori %2, α = %3</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Comando: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>Conjunto «%1»</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariables</translation>
    </message>
</context>
<context>
    <name>FailureText</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Termfield failed unexpectedly: %1</source>
        <translation>Termfield falló de forma inesperada: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFigures</name>
    <message>
        <source>Expected (λ = %1), with 95% band</source>
        <translation>Esperado (λ = %1), con banda del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Significantly over-used</source>
        <translation>Sobreutilizado (significativo)</translation>
    </message>
    <message>
        <source>Significantly under-used</source>
        <translation>Infrautilizado (significativo)</translation>
    </message>
    <message>
        <source>Use against breadth</source>
        <translation>Uso frente a amplitud</translation>
    </message>
    <message>
        <source>Leaf descendants, LD&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Hojas descendientes, LD&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Leaf descendants, weighted by the prior</source>
        <translation>Hojas descendientes, con ponderación a priori</translation>
    </message>
    <message>
        <source>Direct annotations, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Anotaciones directas, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Used terms: r = %1, p = %2</source>
        <translation>Términos usados: r = %1; p = %2</translation>
    </message>
    <message>
        <source>Subtree tests</source>
        <translation>Pruebas de subárboles</translation>
    </message>
    <message>
        <source>Significance, −log&lt;sub&gt;10&lt;/sub&gt; p</source>
        <translation>Significación, −log&lt;sub&gt;10&lt;/sub&gt; p</translation>
    </message>
    <message>
        <source>Finding, over-used</source>
        <translation>Hallazgo, sobreutilizado</translation>
    </message>
    <message>
        <source>Finding, under-used</source>
        <translation>Hallazgo, infrautilizado</translation>
    </message>
    <message>
        <source>Other subtrees, each tested alone</source>
        <translation>Otros subárboles, probados por separado</translation>
    </message>
    <message>
        <source>Threshold, p = %1 / %2</source>
        <translation>Umbral, p = %1 / %2</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Each term&apos;s direct annotations against its leaf descendants, with what the model expects.</source>
        <translation>Las anotaciones directas de cada término frente a sus hojas descendientes, con lo que espera el modelo.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Each subtree&apos;s significance against the size of its over- or under-use.</source>
        <translation>La significación de cada subárbol frente a la magnitud de su sobreutilización o infrautilización.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Use of the subtree, as a multiple of the expected</source>
        <translation>Uso del subárbol, como múltiplo del esperado</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>There is not enough memory for an image this large. Lower the resolution.</source>
        <translation>No hay memoria suficiente para una imagen tan grande. Reduzca la resolución.</translation>
    </message>
    <message>
        <source>The image could not be encoded as PNG.</source>
        <translation>No se pudo codificar la imagen como PNG.</translation>
    </message>
    <message>
        <source>%1× less</source>
        <translation>%1× menos</translation>
    </message>
    <message>
        <source>%1× more</source>
        <translation>%1× más</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Edge of the band</source>
        <translation>Borde de la banda</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1, other end</source>
        <translation>%1, otro extremo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ya existe. ¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is one of this window&apos;s inputs. Choose another name.</source>
        <translation>No se guardó nada, porque %1 es una de las entradas de esta ventana. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is the same file as %2, one of this window&apos;s inputs. Choose another name.</source>
        <translation>No se guardó nada, porque %1 es el mismo archivo que %2, una de las entradas de esta ventana. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 and %2 exist. Replace them?</source>
        <translation>%1 y %2 ya existen. ¿Reemplazarlos?</translation>
    </message>
</context>
<context>
    <name>FileNotes</name>
    <message>
        <source>there are further problems.</source>
        <translation>hay más problemas.</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 y %L2 más</translation>
    </message>
    <message>
        <source>%1, lines %2: %3</source>
        <translation>%1, líneas %2: %3</translation>
    </message>
</context>
<context>
    <name>FilterChoices</name>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>All but ND, which means “no data”.</source>
        <translation>Todo salvo ND, que significa «sin datos».</translation>
    </message>
    <message>
        <source>Not Electronic</source>
        <translation>No electrónica</translation>
    </message>
    <message>
        <source>All but IEA and ND.</source>
        <translation>Todo salvo IEA y ND.</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>Experimental</translation>
    </message>
    <message>
        <source>High-throughput</source>
        <translation>A gran escala</translation>
    </message>
    <message>
        <source>Phylogenetic</source>
        <translation>Filogenética</translation>
    </message>
    <message>
        <source>Computational</source>
        <translation>Computacional</translation>
    </message>
    <message>
        <source>Electronic</source>
        <translation>Electrónica</translation>
    </message>
    <message>
        <source>Only %1.</source>
        <translation>Solo %1.</translation>
    </message>
</context>
<context>
    <name>FilterOptions</name>
    <message>
        <source>Codes, or experimental, high-throughput, phylogenetic, computational, electronic</source>
        <translation>Códigos, o experimental, high-throughput, phylogenetic, computational, electronic</translation>
    </message>
    <message>
        <source>Keep only these</source>
        <translation>Conservar solo estos</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Leave these out, besides ND</source>
        <translation>Excluir estos, además de ND</translation>
    </message>
    <message>
        <source>Leave these out</source>
        <translation>Excluir estos</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>Count rows with the evidence ND</source>
        <translation>Contar las filas con evidencia ND</translation>
    </message>
    <message>
        <source>Keep rows from this day on</source>
        <translation>Conservar las filas desde este día</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Keep rows up to this day</source>
        <translation>Conservar las filas hasta este día</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Keep the objects of this list</source>
        <translation>Conservar los objetos de esta lista</translation>
    </message>
    <message>
        <source>only the objects of %1</source>
        <translation>solo los objetos de %1</translation>
    </message>
    <message>
        <source>Leave out these terms&apos; direct rows</source>
        <translation>Excluir las filas directas de estos términos</translation>
    </message>
    <message>
        <source>without the direct rows of “%1”</source>
        <translation>sin las filas directas de «%1»</translation>
    </message>
    <message>
        <source>Drop what a more specific annotation implies</source>
        <translation>Descartar lo que ya implica una anotación más específica</translation>
    </message>
    <message>
        <source>without redundant annotations</source>
        <translation>sin anotaciones redundantes</translation>
    </message>
    <message>
        <source>Fit annotations as they are, even if they include all ancestors</source>
        <translation>Ajustar las anotaciones tal como están, aunque incluyan todos los ancestros</translation>
    </message>
    <message>
        <source>with redundant annotations</source>
        <translation>con anotaciones redundantes</translation>
    </message>
    <message>
        <source>Terms to leave out of the fit and the tests</source>
        <translation>Términos que excluir del ajuste y de las pruebas</translation>
    </message>
    <message>
        <source>Also mask the terms of this list</source>
        <translation>Enmascarar también los términos de esta lista</translation>
    </message>
    <message>
        <source>Also mask these subsets</source>
        <translation>Enmascarar también estos subconjuntos</translation>
    </message>
    <message>
        <source>Also mask these terms and their descendants</source>
        <translation>Enmascarar también estos términos y sus descendientes</translation>
    </message>
    <message>
        <source>Also mask these terms alone</source>
        <translation>Enmascarar también estos términos, sin sus descendientes</translation>
    </message>
    <message>
        <source>“%1” is not of the form COLUMN=VALUE.</source>
        <translation>«%1» no tiene la forma COLUMNA=VALOR.</translation>
    </message>
    <message>
        <source>Keep rows with this value in a further column of a table</source>
        <translation>Conservar las filas con este valor en otra columna de una tabla</translation>
    </message>
    <message>
        <source>Leave out rows with this value there</source>
        <translation>Excluir las filas con este valor en ella</translation>
    </message>
</context>
<context>
    <name>FindingChecks</name>
    <message>
        <source>No IEA</source>
        <translation>Sin IEA</translation>
    </message>
    <message>
        <source>Whether the finding survives a refit without electronic annotations.</source>
        <translation>Si el hallazgo persiste tras un reajuste sin anotaciones electrónicas.</translation>
    </message>
    <message>
        <source>electronic annotations</source>
        <translation>las anotaciones electrónicas</translation>
    </message>
    <message>
        <source>without electronic annotations</source>
        <translation>sin anotaciones electrónicas</translation>
    </message>
    <message>
        <source>No top source</source>
        <translation>Sin 1.ª fuente</translation>
    </message>
    <message>
        <source>Whether it survives a refit without the source that has the most rows in it.</source>
        <translation>Si persiste tras un reajuste sin la fuente que le aporta más filas.</translation>
    </message>
    <message>
        <source>its largest source, %1, which has %2% of its rows</source>
        <translation>su fuente principal, %1, que aporta el %2&#xa0;% de sus filas</translation>
    </message>
    <message>
        <source>without the source of most of its rows</source>
        <translation>sin la fuente que le aporta más filas</translation>
    </message>
    <message>
        <source>without its largest source</source>
        <translation>sin su fuente principal</translation>
    </message>
    <message>
        <source>It has no source to leave out.</source>
        <translation>No tiene ninguna fuente que excluir.</translation>
    </message>
    <message>
        <source>survives</source>
        <translation>persiste</translation>
    </message>
    <message>
        <source>It survives without %1 (p = %2).</source>
        <translation>Persiste sin %1 (p = %2).</translation>
    </message>
    <message>
        <source>fades</source>
        <translation>se diluye</translation>
    </message>
    <message>
        <source>It is no longer significant without %1 (p = %2).</source>
        <translation>Deja de ser significativo sin %1 (p = %2).</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>se invierte</translation>
    </message>
    <message>
        <source>It reverses without %1 (p = %2).</source>
        <translation>Se invierte sin %1 (p = %2).</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>sin ajuste</translation>
    </message>
    <message>
        <source>Without %1, too little is left to fit.</source>
        <translation>Sin %1, queda demasiado poco para ajustar.</translation>
    </message>
    <message>
        <source>No count changes without %1.</source>
        <translation>Ningún recuento cambia sin %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 say whether a finding survives a refit %2. A dash means that there was nothing to leave out.</source>
        <translation>%1 indican si un hallazgo persiste tras un reajuste %2. Un guion significa que no había nada que excluir.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, y %2</translation>
    </message>
    <message>
        <source>Each finding was tested again after a refit %1.</source>
        <translation>Cada hallazgo se volvió a probar tras un reajuste %1.</translation>
    </message>
    <message>
        <source>%1, and after one %2</source>
        <translation>%1 y tras otro %2</translation>
    </message>
</context>
<context>
    <name>FindingTables</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>not in this ontology</source>
        <translation>no está en esta ontología</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>fusionado con %1</translation>
    </message>
    <message>
        <source>outside this scope</source>
        <translation>fuera de este ámbito</translation>
    </message>
    <message>
        <source>a finding</source>
        <translation>es un hallazgo</translation>
    </message>
    <message>
        <source>not a finding</source>
        <translation>no es un hallazgo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The term&apos;s identifier.</source>
        <translation>El identificador del término.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>El nombre del término.</translation>
    </message>
    <message>
        <source>Your own verdict.</source>
        <translation>Su propio veredicto.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>What the term is in the present analysis.</source>
        <translation>Qué es el término en el análisis actual.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Use is ordinary in %1.</source>
        <translation>Su uso es normal en %1.</translation>
    </message>
    <message>
        <source>It is young: most of its terms date from %1 or later.</source>
        <translation>Es reciente: la mayoría de sus términos son de %1 o posteriores.</translation>
    </message>
    <message>
        <source>%1% of its rows rest on %2.</source>
        <translation>El %1 % de sus filas se basa en %2.</translation>
    </message>
    <message>
        <source>Why it may be so</source>
        <translation>Posible causa</translation>
    </message>
    <message>
        <source>Other sets use it, its terms are young, or its rows rest on one source.</source>
        <translation>Otros conjuntos lo usan, sus términos son recientes o sus filas se basan en una sola fuente.</translation>
    </message>
    <message>
        <source>Broad trend, %1</source>
        <translation>Tendencia amplia, %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>A broad trend over %Ln term(s)</source>
        <translation>
            <numerusform>Una tendencia amplia en %Ln término</numerusform>
            <numerusform>Una tendencia amplia en %Ln términos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln término</numerusform>
            <numerusform>%Ln términos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormulaParser</name>
    <message>
        <source>a group is closed that was not opened</source>
        <translation>se cierra un grupo que no se abrió</translation>
    </message>
    <message>
        <source>%1 at the end of the formula.</source>
        <translation>%1 al final de la fórmula.</translation>
    </message>
    <message>
        <source>%1 before “%2”.</source>
        <translation>%1 antes de «%2».</translation>
    </message>
    <message>
        <source>something is missing</source>
        <translation>falta algo</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>hay demasiado anidamiento</translation>
    </message>
    <message>
        <source>a } is missing</source>
        <translation>falta una }</translation>
    </message>
    <message>
        <source>a \right is missing</source>
        <translation>falta un \right</translation>
    </message>
    <message>
        <source>a second subscript or superscript needs braces</source>
        <translation>un segundo subíndice o superíndice necesita llaves</translation>
    </message>
    <message>
        <source>\%1 is not known.</source>
        <translation>\%1 no se conoce.</translation>
    </message>
</context>
<context>
    <name>FunctionalParser</name>
    <message>
        <source>this is not valid in OWL&apos;s functional syntax: “%1”.</source>
        <translation>esto no es válido en la sintaxis funcional de OWL: «%1».</translation>
    </message>
</context>
<context>
    <name>GasFigures</name>
    <message>
        <source>Exact %1</source>
        <translation>Valor exacto: %1</translation>
    </message>
    <message>
        <source>%1 if J were 0</source>
        <translation>%1 si J fuera 0</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>Share of cells filled</source>
        <translation>Proporción de celdas llenas</translation>
    </message>
    <message>
        <source>Average %1, theory %2</source>
        <translation>Promedio %1; teoría %2</translation>
    </message>
    <message>
        <source>Running average</source>
        <translation>Promedio acumulado</translation>
    </message>
    <message>
        <source>p&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>p&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Now %1, average %2, theory %3
Band: %4 to %5</source>
        <translation>Ahora %1; promedio %2; teoría %3
Banda: de %4 a %5</translation>
    </message>
    <message>
        <source>Count, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Recuento, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>C&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>C&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>95% band from λ and z alone</source>
        <translation>Banda del 95&#xa0;% solo con λ y z</translation>
    </message>
    <message>
        <source>Zipf plot</source>
        <translation>Gráfico de Zipf</translation>
    </message>
    <message>
        <source>No term is ever used. Raise z.</source>
        <translation>Nunca se usa ningún término. Aumente z.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Slope −(1 − λ) = %1</source>
        <translation>Pendiente −(1 − λ) = %1</translation>
    </message>
    <message>
        <source>This graph is too flat or too narrow to stand for a regular tree.</source>
        <translation>Este grafo es demasiado plano o estrecho para tratarlo como un árbol regular.</translation>
    </message>
    <message>
        <source>This tree</source>
        <translation>Este árbol</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropía</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Barridos</translation>
    </message>
    <message>
        <source>βH</source>
        <translation>βH</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>S (eq. 14)</source>
        <translation>S (ec. 14)</translation>
    </message>
    <message>
        <source>From the averages</source>
        <translation>Según los promedios</translation>
    </message>
    <message>
        <source>Upper bound, from the averages</source>
        <translation>Cota superior, según los promedios</translation>
    </message>
    <message>
        <source>Simulated: %1 terms, %2 objects, λ = %3, log z = %4, βh = %5, βJ = %6, seed %7, sweep %8.</source>
        <translation>Simulación: %1 términos; %2 objetos; λ = %3; log z = %4; βh = %5; βJ = %6; semilla %7; barrido %8.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Term (the top %1 of %2)</source>
        <translation>Término (los %1 superiores de %2)</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>El árbol</translation>
    </message>
    <message>
        <source>The top of the graph</source>
        <translation>La parte superior del grafo</translation>
    </message>
    <message>
        <source>The path of object %1</source>
        <translation>El camino del objeto %1</translation>
    </message>
    <message>
        <source>N = %1, p = %2, βΔv = %3
Click to give it a field.</source>
        <translation>N = %1; p = %2; βΔv = %3
Haga clic para darle un campo.</translation>
    </message>
    <message>
        <source>The lattice</source>
        <translation>La retícula</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>%1 of %2 objects</source>
        <translation>%1 de %2 objetos</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Anotación</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>No se aplica</translation>
    </message>
    <message>
        <source>Mis-annotation</source>
        <translation>Anotación errónea</translation>
    </message>
    <message>
        <source>Object %1, %2</source>
        <translation>Objeto %1, %2</translation>
    </message>
    <message>
        <source>A click flips it, which changes βH by %1.</source>
        <translation>Un clic la invierte, lo que cambia βH en %1.</translation>
    </message>
    <message>
        <source>The term is not on this object&apos;s path.</source>
        <translation>El término no está en el camino de este objeto.</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Fluctuations</source>
        <translation>Fluctuaciones</translation>
    </message>
    <message>
        <source>Parent and child</source>
        <translation>Padre e hijo</translation>
    </message>
    <message>
        <source>Occupancy against μ</source>
        <translation>Ocupación frente a μ</translation>
    </message>
    <message>
        <source>Occupancy against T</source>
        <translation>Ocupación frente a T</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Capacidad calorífica</translation>
    </message>
    <message>
        <source>All terms of the gas</source>
        <translation>Todos los términos del gas</translation>
    </message>
    <message>
        <source>Real GO data, without σ</source>
        <translation>Datos reales de GO, sin σ</translation>
    </message>
    <message>
        <source>Real GO data, with σ</source>
        <translation>Datos reales de GO, con σ</translation>
    </message>
    <message>
        <source>Var f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Var f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Variance of the count</source>
        <translation>Varianza del recuento</translation>
    </message>
    <message>
        <source>P(both)</source>
        <translation>P(ambos)</translation>
    </message>
    <message>
        <source>Share with both term and parent</source>
        <translation>Proporción con el término y su padre</translation>
    </message>
    <message>
        <source>If they were independent</source>
        <translation>Si fueran independientes</translation>
    </message>
    <message>
        <source>Optimal depth, with z held as the tree grows</source>
        <translation>Profundidad óptima, con z fija al crecer el árbol</translation>
    </message>
    <message>
        <source>At λ = 0 the temperature is infinite. Move λ, or tick Free field.</source>
        <translation>Con λ = 0 la temperatura es infinita. Mueva λ o marque Campo libre.</translation>
    </message>
    <message>
        <source>Reward μ, at T = %1</source>
        <translation>Recompensa μ, con T = %1</translation>
    </message>
    <message>
        <source>Temperature T, with μ held</source>
        <translation>Temperatura T, con μ fija</translation>
    </message>
    <message>
        <source>Heat capacity C</source>
        <translation>Capacidad calorífica C</translation>
    </message>
    <message>
        <source>Occupancy of %1</source>
        <translation>Ocupación de %1</translation>
    </message>
    <message>
        <source>Measured variance of βH</source>
        <translation>Varianza medida de βH</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Share of objects, N&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Proporción de objetos, N&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>95% band with σ = %1</source>
        <translation>Banda del 95 % con σ = %1</translation>
    </message>
    <message>
        <source>%1 of %2 terms outside</source>
        <translation>%1 de %2 términos fuera</translation>
    </message>
    <message>
        <source>Reading the Gene Ontology…</source>
        <translation>Leyendo la Gene Ontology…</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The animation could not be encoded as GIF.</source>
        <translation>No se pudo codificar la animación como GIF.</translation>
    </message>
</context>
<context>
    <name>IcicleFigures</name>
    <message>
        <source>Icicle</source>
        <translation>Carámbano</translation>
    </message>
    <message>
        <source>The whole ontology, coloured by the use of each subtree. Double-click a term to zoom into it.</source>
        <translation>Toda la ontología, coloreada según el uso de cada subárbol. Un doble clic amplía un término.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Finding, under-used</source>
        <translation>Hallazgo, infrautilizado</translation>
    </message>
    <message>
        <source>Finding, over-used</source>
        <translation>Hallazgo, sobreutilizado</translation>
    </message>
    <message>
        <source>Terms, each under its most specific parent</source>
        <translation>Términos, cada uno bajo su padre más específico</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The hierarchy by use</source>
        <translation>La jerarquía según el uso</translation>
    </message>
    <message>
        <source>The hierarchy</source>
        <translation>La jerarquía</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Of another taxon, or by the filters: %1.</source>
        <translation>De otro taxón, o por los filtros: %1.</translation>
    </message>
    <message>
        <source>By the filters: %1.</source>
        <translation>Por los filtros: %1.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Contadas</translation>
    </message>
    <message>
        <source>Terms with their counts.</source>
        <translation>Términos con sus recuentos.</translation>
    </message>
    <message>
        <source>Distinct pairs of object and term.</source>
        <translation>Pares distintos de objeto y término.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicadas</translation>
    </message>
    <message>
        <source>The same pair again, often with other evidence.</source>
        <translation>El mismo par otra vez, a menudo con otra evidencia.</translation>
    </message>
    <message>
        <source>Negated</source>
        <translation>Negadas</translation>
    </message>
    <message>
        <source>With the qualifier NOT, or stated to be absent.</source>
        <translation>Con el calificador NOT, o declaradas como ausencia.</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Filtradas</translation>
    </message>
    <message>
        <source>Obsolete term</source>
        <translation>Con término obsoleto</translation>
    </message>
    <message>
        <source>The term has no single replacement.</source>
        <translation>El término no tiene un sustituto único.</translation>
    </message>
    <message>
        <source>Unknown term</source>
        <translation>Con término desconocido</translation>
    </message>
    <message>
        <source>The ontology lacks the id.</source>
        <translation>La ontología no tiene ese id.</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Mal formadas</translation>
    </message>
    <message>
        <source>The row could not be understood.</source>
        <translation>No se pudo interpretar la fila.</translation>
    </message>
    <message>
        <source>Remapped</source>
        <translation>Reasignadas</translation>
    </message>
    <message>
        <source>Among the above: a secondary id or a replacement was followed.</source>
        <translation>Entre las anteriores: se siguió un id secundario o un sustituto.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 en la columna %2</translation>
    </message>
    <message>
        <source>taxon %1</source>
        <translation>taxón %1</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Leído como %1.</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontología</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importación</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Annotation rows, over all namespaces</source>
        <translation>Filas de anotación, en todos los espacios de nombres</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leídas</translation>
    </message>
    <message>
        <source>The first rows of each kind</source>
        <translation>Las primeras filas de cada tipo</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>Conjunto «%1»</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Rows: %1. For the report, see What Was Read under Data.</source>
        <translation>Filas: %1. El informe está en «Qué se ha leído», en Datos.</translation>
    </message>
</context>
<context>
    <name>InputOptions</name>
    <message>
        <source>--columns takes ROLE=COLUMN, not “%1”. The roles are: %2.</source>
        <translation>--columns espera ROLE=COLUMN, no «%1». Los roles son: %2.</translation>
    </message>
    <message>
        <source>Such as windows-1250 or Shift_JIS; detected by default</source>
        <translation>Como windows-1250 o Shift_JIS; se detecta de forma predeterminada</translation>
    </message>
    <message>
        <source>What a table&apos;s columns hold, by number or heading, as in object=1,term=3</source>
        <translation>Qué contienen las columnas de una tabla, por número o encabezado, como en object=1,term=3</translation>
    </message>
    <message>
        <source>Read only this species&apos; rows, such as 9606</source>
        <translation>Leer solo las filas de esta especie, como 9606</translation>
    </message>
    <message>
        <source>Also read generic, similar, broad and narrow terms</source>
        <translation>Leer también los términos genéricos, similares, más amplios y más específicos</translation>
    </message>
    <message>
        <source>Map a Solr list to its first word only</source>
        <translation>Asociar una lista de Solr solo a su primera palabra</translation>
    </message>
    <message>
        <source>Of folders and archives, keep the files like &apos;*.txt&apos;</source>
        <translation>De carpetas y archivos comprimidos, conservar los archivos como &apos;*.txt&apos;</translation>
    </message>
    <message>
        <source>Of JSON; by default those with sentences</source>
        <translation>De JSON; por defecto, los que tienen oraciones</translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation>La hoja de un libro que tiene varias</translation>
    </message>
    <message>
        <source>Of a corpus that is a table; detected by default</source>
        <translation>De un corpus que es una tabla; por defecto se detecta</translation>
    </message>
    <message>
        <source>How often each of its rows counts</source>
        <translation>Cuántas veces cuenta cada una de sus filas</translation>
    </message>
</context>
<context>
    <name>Inspect</name>
    <message>
        <source>An ontology, annotations, a thesaurus or a corpus</source>
        <translation>Una ontología, anotaciones, un tesauro o un corpus</translation>
    </message>
    <message>
        <source>Read it as this format, instead of detecting one</source>
        <translation>Leerlo con este formato, en vez de detectarlo</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>is_a,part_of por defecto</translation>
    </message>
    <message>
        <source>%1: an ontology, format %2</source>
        <translation>%1: una ontología, formato %2</translation>
    </message>
    <message>
        <source>Obsolete terms</source>
        <translation>Términos obsoletos</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Espacios de nombres</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relaciones</translation>
    </message>
    <message>
        <source>%1: annotations, format %2</source>
        <translation>%1: anotaciones, formato %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Mal formadas</translation>
    </message>
    <message>
        <source>Negated</source>
        <translation>Negadas</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>sin nombrar</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Rows by evidence</source>
        <translation>Filas por evidencia</translation>
    </message>
    <message>
        <source>Rows by taxon</source>
        <translation>Filas por taxón</translation>
    </message>
    <message>
        <source>Say what a file is, and what it holds</source>
        <translation>Decir qué es un archivo y qué contiene</translation>
    </message>
</context>
<context>
    <name>Io</name>
    <message>
        <source>counts cannot be combined with objects, since some may be among the counted. Open one kind at a time.</source>
        <translation>los recuentos no pueden combinarse con objetos, pues algunos podrían estar ya contados. Abra un solo tipo cada vez.</translation>
    </message>
    <message>
        <source>skipped, since it ends before column 7; GAF has 15 or 17 columns, separated by tabs.</source>
        <translation>se omite, pues termina antes de la columna 7; GAF tiene 15 o 17 columnas, separadas por tabulaciones.</translation>
    </message>
    <message>
        <source>skipped, since the object (columns 1 and 2) is missing.</source>
        <translation>se omite, pues falta el objeto (columnas 1 y 2).</translation>
    </message>
    <message>
        <source>skipped, since the term (column 5) is missing.</source>
        <translation>se omite, pues falta el término (columna 5).</translation>
    </message>
    <message>
        <source>skipped, since it does not start with a taxon, a gene, a term, its evidence and a qualifier.</source>
        <translation>se omite, pues no empieza por un taxón, un gen, un término, su evidencia y un calificador.</translation>
    </message>
    <message>
        <source>skipped, since it is not a term, a description and objects.</source>
        <translation>se omite, pues no consta de un término, una descripción y objetos.</translation>
    </message>
    <message>
        <source>skipped, since it ends before column 6; GPAD has 12 columns, separated by tabs.</source>
        <translation>se omite, pues termina antes de la columna 6; GPAD tiene 12 columnas, separadas por tabulaciones.</translation>
    </message>
    <message>
        <source>skipped, since the object or the term is missing.</source>
        <translation>se omite, pues falta el objeto o el término.</translation>
    </message>
    <message>
        <source>skipped, since column 2 must be empty or NOT.</source>
        <translation>se omite, pues la columna 2 debe estar vacía o ser NOT.</translation>
    </message>
    <message>
        <source>“%1” has no GO evidence code, so filters know it by this id.</source>
        <translation>«%1» no tiene código de evidencia de GO, así que los filtros lo reconocen por este id.</translation>
    </message>
    <message>
        <source>skipped, since the object or its taxon is missing.</source>
        <translation>se omite, pues falta el objeto o su taxón.</translation>
    </message>
    <message>
        <source>taken as a title or header, not as data.</source>
        <translation>se toma como título o encabezado, no como datos.</translation>
    </message>
    <message>
        <source>this is not an ontology, an annotation format that Termfield knows, or a table with a term on each row: “%1”.</source>
        <translation>esto no es una ontología, ni un formato de anotaciones que Termfield conozca, ni una tabla con un término en cada fila: «%1».</translation>
    </message>
    <message>
        <source>objects such as “%1” and “%2” differ only in case or spacing, and are counted apart.</source>
        <translation>objetos como «%1» y «%2» solo difieren en mayúsculas o espacios, y se cuentan por separado.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>el archivo está vacío.</translation>
    </message>
    <message>
        <source>this is not plain text. Save or convert it as text.</source>
        <translation>esto no es texto sin formato. Guárdelo como texto o conviértalo.</translation>
    </message>
    <message>
        <source>this is a web page, or XML other than PubMed&apos;s. Save or convert it as text.</source>
        <translation>esto es una página web, o un XML que no es de PubMed. Guárdelo como texto o conviértalo.</translation>
    </message>
    <message>
        <source>a hidden file.</source>
        <translation>un archivo oculto.</translation>
    </message>
    <message>
        <source>a README, a licence or the like.</source>
        <translation>un README, una licencia o algo similar.</translation>
    </message>
    <message>
        <source>a table or a program.</source>
        <translation>una tabla o un programa.</translation>
    </message>
    <message>
        <source>not sound JSON, so skipped.</source>
        <translation>no es JSON válido, así que se omite.</translation>
    </message>
    <message>
        <source>the JSON is damaged, cut off or nested too deeply here.</source>
        <translation>aquí el JSON está dañado, truncado o demasiado anidado.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 up. Write it like 1234.5, without marks between the thousands.</source>
        <translation>«%1» no es un número mayor o igual que 0. Escríbalo como 1234.5, sin separadores de miles.</translation>
    </message>
    <message>
        <source>this is not an ontology, so it has no definitions.</source>
        <translation>esto no es una ontología, así que no tiene definiciones.</translation>
    </message>
    <message>
        <source>a table of probabilities needs a first row that names the columns “headword”, “synonym”, “f” and “p”.</source>
        <translation>una tabla de probabilidades necesita una primera fila que nombre las columnas «headword», «synonym», «f» y «p».</translation>
    </message>
    <message>
        <source>the headword or its f is missing, so skipped.</source>
        <translation>falta el lema o su f, así que se omite.</translation>
    </message>
    <message>
        <source>“%1” has another f than in an earlier row. A headword has one frequency.</source>
        <translation>«%1» tiene una f distinta de la de una fila anterior. Un lema tiene una sola frecuencia.</translation>
    </message>
    <message>
        <source>repeats an earlier pair, so skipped.</source>
        <translation>repite un par anterior, así que se omite.</translation>
    </message>
    <message>
        <source>neither text nor an annotation of PubTator, so skipped.</source>
        <translation>no es texto ni una anotación de PubTator, así que se omite.</translation>
    </message>
    <message>
        <source>not the ten columns of CoNLL-U, so skipped.</source>
        <translation>no tiene las diez columnas de CoNLL-U, así que se omite.</translation>
    </message>
    <message>
        <source>a word without a tag, so kept without a part of speech.</source>
        <translation>una palabra sin etiqueta, que se conserva sin categoría gramatical.</translation>
    </message>
    <message>
        <source>its objects have other kinds of id than those of %1, so all count as different objects. That is right only if they are different objects of one kind, such as the genes of two species. Otherwise open only one of the files.</source>
        <translation>sus objetos tienen otros tipos de identificador que los de %1, así que todos cuentan como objetos distintos. Eso solo es correcto si son objetos distintos de un mismo tipo, como los genes de dos especies. Si no, abra solo uno de los archivos.</translation>
    </message>
    <message>
        <source>it is the same as %1, which counts once.</source>
        <translation>es igual que %1, que cuenta una vez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln id(s) count as objects of their own, since it is not plain which object they stand for. For example, “%1” may be “%2”.</source>
        <translation>
            <numerusform>%Ln identificador cuenta como objeto propio, pues no está claro a qué objeto se refiere: «%1» podría ser «%2».</numerusform>
            <numerusform>%Ln identificadores cuentan como objetos propios, pues no está claro a qué objeto se refieren. Por ejemplo, «%1» podría ser «%2».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are written in two ways, and count once. For example, “%1” is “%2”.</source>
        <translation>
            <numerusform>%Ln objeto está escrito de dos formas y cuenta una vez: «%1» es «%2».</numerusform>
            <numerusform>%Ln objetos están escritos de dos formas y cuentan una vez. Por ejemplo, «%1» es «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is empty. Download, copy or export it again.</source>
        <translation>el archivo está vacío. Vuelva a descargarlo, copiarlo o exportarlo.</translation>
    </message>
    <message>
        <source>this is a binary file, not text. Export its content as plain text.</source>
        <translation>esto es un archivo binario, no texto. Exporte su contenido como texto sin formato.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself. Run “git lfs pull”, or download the raw file.</source>
        <translation>esto es un puntero de Git LFS, no el archivo en sí. Ejecute «git lfs pull» o descargue el archivo original.</translation>
    </message>
    <message>
        <source>this is a web page (HTML), not a data file. Download the raw file instead of the page that shows it.</source>
        <translation>esto es una página web (HTML), no un archivo de datos. Descargue el archivo original en vez de la página que lo muestra.</translation>
    </message>
    <message>
        <source>this is OWL in Manchester syntax, which Termfield does not read. Save it as RDF/XML or Turtle.</source>
        <translation>esto es OWL en sintaxis Manchester, que Termfield no lee. Guárdelo como RDF/XML o Turtle.</translation>
    </message>
    <message>
        <source>this is a Termfield project. Open it in the window, or give it to “report --project”.</source>
        <translation>esto es un proyecto de Termfield. Ábralo en la ventana o páselo a «report --project».</translation>
    </message>
    <message>
        <source>there is no [Term] stanza with an id, so this is not an OBO ontology or it is cut off.</source>
        <translation>no hay ningún bloque [Term] con id, así que esto no es una ontología OBO o está truncada.</translation>
    </message>
    <message>
        <source>this is not WordNet&apos;s folder, which holds data.noun.</source>
        <translation>esta no es la carpeta de WordNet, que contiene data.noun.</translation>
    </message>
    <message>
        <source>skipped, since it is not a row of this dump.</source>
        <translation>se omite, pues no es una fila de este volcado.</translation>
    </message>
    <message>
        <source>every term is obsolete.</source>
        <translation>todos los términos son obsoletos.</translation>
    </message>
    <message>
        <source>it declares no class or concept, so it is not an ontology, or it only imports one.</source>
        <translation>no declara ninguna clase ni concepto, así que no es una ontología, o solo importa una.</translation>
    </message>
    <message>
        <source>this is not an ontology, so it cannot be imported.</source>
        <translation>esto no es una ontología, así que no se puede importar.</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>this folder cannot be made. Check the path and your permission to write there.</source>
        <translation>no se puede crear esta carpeta. Compruebe la ruta y su permiso de escritura.</translation>
    </message>
    <message>
        <source>not a noun, verb, adjective or adverb, so kept without a part of speech.</source>
        <translation>no es sustantivo, verbo, adjetivo ni adverbio, así que se conserva sin categoría gramatical.</translation>
    </message>
    <message>
        <source>a quote is not closed, so the row is skipped.</source>
        <translation>hay comillas sin cerrar, así que se omite la fila.</translation>
    </message>
    <message>
        <source>more cells than the other rows have, so skipped.</source>
        <translation>tiene más celdas que las demás filas, así que se omite.</translation>
    </message>
    <message>
        <source>this is not a table of pairs. Give it a first row that names the columns “headword” and “synonym”.</source>
        <translation>esto no es una tabla de pares. Añádale una primera fila que nombre las columnas «headword» y «synonym».</translation>
    </message>
    <message>
        <source>the headword or the synonym is missing, so skipped.</source>
        <translation>falta el lema o el sinónimo, así que se omite.</translation>
    </message>
    <message>
        <source>a thesaurus in a folder is WordNet, with data.noun and its kin, or Aiksaurus, with words.dat and meanings.dat. For any other, choose the file.</source>
        <translation>un tesauro en una carpeta es WordNet, con data.noun y sus afines, o Aiksaurus, con words.dat y meanings.dat. Para cualquier otro, elija el archivo.</translation>
    </message>
    <message>
        <source>this is the index of a MyThes thesaurus. Choose the .dat file beside it.</source>
        <translation>esto es el índice de un tesauro MyThes. Elija el archivo .dat que lo acompaña.</translation>
    </message>
    <message>
        <source>this is not a thesaurus in a format that Termfield reads. The simplest is a table with the columns “headword” and “synonym”. Running text is added as a corpus.</source>
        <translation>esto no es un tesauro en un formato que Termfield lea. El más sencillo es una tabla con las columnas «headword» y «synonym». El texto corrido se añade como corpus.</translation>
    </message>
    <message>
        <source>read as “%1”, but it could also be “%2”, which gives other pairs. If so, choose that format; on the command line, put “%2:” before the path.</source>
        <translation>se lee como «%1», pero también podría ser «%2», que da otros pares. En ese caso, elija ese formato; en la línea de comandos, ponga «%2:» delante de la ruta.</translation>
    </message>
    <message>
        <source>it has more than %L1 pairs, the most that Termfield takes. A group of n words has n² pairs, so look for a very long line.</source>
        <translation>tiene más de %L1 pares, el máximo que admite Termfield. Un grupo de n palabras tiene n² pares, así que busque una línea muy larga.</translation>
    </message>
    <message>
        <source>there is no pair of synonyms in it.</source>
        <translation>no contiene ningún par de sinónimos.</translation>
    </message>
    <message>
        <source>a word without a synonym, so skipped.</source>
        <translation>una palabra sin sinónimo, así que se omite.</translation>
    </message>
    <message>
        <source>“%1” is no encoding that Termfield knows. A MyThes file names its encoding on its first line; UTF-8 always works.</source>
        <translation>«%1» no es una codificación que Termfield conozca. Un archivo MyThes indica su codificación en la primera línea; UTF-8 siempre funciona.</translation>
    </message>
    <message>
        <source>neither an entry nor one of its meanings, so skipped.</source>
        <translation>no es una entrada ni una de sus acepciones, así que se omite.</translation>
    </message>
    <message>
        <source>the file ends inside an entry, so it may be cut off.</source>
        <translation>el archivo termina dentro de una entrada, así que podría estar truncado.</translation>
    </message>
    <message>
        <source>more than one “=&gt;”, so skipped.</source>
        <translation>hay más de un «=&gt;», así que se omite.</translation>
    </message>
    <message>
        <source>nothing on one side of “=&gt;”, so skipped.</source>
        <translation>no hay nada a un lado de «=&gt;», así que se omite.</translation>
    </message>
    <message>
        <source>not a word of a synset, so skipped.</source>
        <translation>no es una palabra de un synset, así que se omite.</translation>
    </message>
    <message>
        <source>“%1” is missing, and with it a part of speech.</source>
        <translation>falta «%1», y con él una categoría gramatical.</translation>
    </message>
    <message>
        <source>not a whole synset, so skipped.</source>
        <translation>no es un synset completo, así que se omite.</translation>
    </message>
    <message>
        <source>a table does not say whether its terms are only in its taxa or never in them. Put “only_in” or “never_in” in its name.</source>
        <translation>una tabla no dice si sus términos están solo en sus taxones o nunca en ellos. Ponga «only_in» o «never_in» en su nombre.</translation>
    </message>
    <message>
        <source>a row needs a term in its first column, and then a taxon such as NCBITaxon:9606.</source>
        <translation>una fila necesita un término en la primera columna y después un taxón como NCBITaxon:9606.</translation>
    </message>
    <message>
        <source>the split would make more than %1 sets, which is the limit.</source>
        <translation>la división daría más de %1 conjuntos, que es el límite.</translation>
    </message>
    <message>
        <source>this is an ontology, but a set holds annotations.</source>
        <translation>esto es una ontología, pero un conjunto contiene anotaciones.</translation>
    </message>
    <message>
        <source>this only describes objects. Add their GPAD file to the same set.</source>
        <translation>esto solo describe objetos. Añada su archivo GPAD al mismo conjunto.</translation>
    </message>
    <message>
        <source>“%1” is not a taxon. Give its NCBI Taxonomy number, such as 9606.</source>
        <translation>«%1» no es un taxón. Indique su número de NCBI Taxonomy, como 9606.</translation>
    </message>
    <message>
        <source>A taxon is given for “%1”, but no set has that name.</source>
        <translation>Se da un taxón para «%1», pero ningún conjunto se llama así.</translation>
    </message>
    <message>
        <source>A set needs a name, without “=” or spaces at its ends.</source>
        <translation>Un conjunto necesita un nombre, sin «=» ni espacios en los extremos.</translation>
    </message>
    <message>
        <source>“pool” is the name of all sets together.</source>
        <translation>«pool» es el nombre de todos los conjuntos juntos.</translation>
    </message>
    <message>
        <source>--species is the taxon of the files without a set. For a named set, give --set-taxon.</source>
        <translation>--species es el taxón de los archivos sin conjunto. Para un conjunto con nombre, use --set-taxon.</translation>
    </message>
    <message>
        <source>There are more than %1 sets, which is the limit.</source>
        <translation>Hay más de %1 conjuntos, que es el límite.</translation>
    </message>
    <message>
        <source>its rows have no column “%1”, so they cannot be split by it.</source>
        <translation>sus filas no tienen la columna «%1», así que no se pueden dividir por ella.</translation>
    </message>
    <message>
        <source>There is already a set “%1”. Choose another name.</source>
        <translation>Ya existe un conjunto «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>it holds no taxon constraint, taxonomy or union of taxa. If it is another release of the ontology, open it as that.</source>
        <translation>no contiene ninguna restricción de taxón, taxonomía ni unión de taxones. Si es otra versión de la ontología, ábralo como tal.</translation>
    </message>
    <message>
        <source>skipped, since it is not nine columns with an ID in the last.</source>
        <translation>se omite, pues no son nueve columnas con un ID en la última.</translation>
    </message>
    <message>
        <source>this is an office document, but not an .xlsx workbook. Save the sheet as that or as CSV.</source>
        <translation>es un documento de ofimática, pero no un libro .xlsx. Guarde la hoja en ese formato o como CSV.</translation>
    </message>
    <message>
        <source>this is XML with the root element “%1”, not RDF/XML, OWL/XML or MeSH. Use an OBO, OWL or SKOS release.</source>
        <translation>es XML con el elemento raíz «%1», no RDF/XML, OWL/XML ni MeSH. Use una versión en OBO, OWL o SKOS.</translation>
    </message>
    <message>
        <source>this is JSON-LD, which Termfield does not read. Download the Turtle or RDF/XML release instead, or convert it, as with “riot --output=turtle”.</source>
        <translation>es JSON-LD, que Termfield no lee. Descargue la versión en Turtle o RDF/XML, o conviértalo, por ejemplo con «riot --output=turtle».</translation>
    </message>
    <message>
        <source>none of its ids is a current term of the ontology. Its first is “%1”.</source>
        <translation>ninguno de sus identificadores es un término vigente de la ontología. El primero es «%1».</translation>
    </message>
    <message>
        <source>it lists no object.</source>
        <translation>no contiene ningún objeto.</translation>
    </message>
    <message>
        <source>this is not valid JSON, or it is cut off: %1.</source>
        <translation>no es JSON válido, o está truncado: %1.</translation>
    </message>
    <message>
        <source>an object without a name or an id is no term. Its children go to its parent.</source>
        <translation>un objeto sin nombre ni identificador no es un término. Sus hijos pasan a su padre.</translation>
    </message>
    <message>
        <source>the child “%1” is not among the terms.</source>
        <translation>el hijo «%1» no está entre los términos.</translation>
    </message>
    <message>
        <source>skipped, since a name in its path is missing.</source>
        <translation>se omite, pues falta un nombre en su ruta.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the other rows.</source>
        <translation>se omite, pues tiene más celdas que las demás filas.</translation>
    </message>
    <message>
        <source>its tree number is another heading&apos;s already, and is skipped.</source>
        <translation>su número de árbol ya es de otro encabezamiento, y se omite.</translation>
    </message>
    <message>
        <source>the term is skipped, since it has no id.</source>
        <translation>se omite el término, pues no tiene id.</translation>
    </message>
    <message>
        <source>skipped, since it is not a heading, a semicolon and a tree number.</source>
        <translation>se omite, pues no consta de un encabezamiento, un punto y coma y un número de árbol.</translation>
    </message>
    <message>
        <source>read in this way, no term has a parent among the others.</source>
        <translation>leído así, ningún término tiene un padre entre los demás.</translation>
    </message>
    <message>
        <source>Say which columns hold them with --columns child=COLUMN,parent=COLUMN.</source>
        <translation>Indique sus columnas con --columns child=COLUMNA,parent=COLUMNA.</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>esto no es XML válido: %1</translation>
    </message>
    <message>
        <source>no feature has the attribute Ontology_term, which is where GFF3 puts terms.</source>
        <translation>ningún elemento tiene el atributo Ontology_term, que es donde GFF3 pone los términos.</translation>
    </message>
    <message>
        <source>this is a matrix with a column for each term. Reshape it to a row for each object and its term.</source>
        <translation>esto es una matriz con una columna por término. Transfórmela para que cada fila tenga un objeto y su término.</translation>
    </message>
    <message>
        <source>these columns are not used: %1. To make one a level, head it as Level 1 is.</source>
        <translation>estas columnas no se usan: %1. Para que una sea un nivel, póngale un encabezado como «Level 1».</translation>
    </message>
    <message>
        <source>it is not clear which column holds the terms, and which their parents.</source>
        <translation>no está claro qué columna contiene los términos y cuál sus padres.</translation>
    </message>
    <message>
        <source>Say which with --columns child=COLUMN,parent=COLUMN.</source>
        <translation>Indíquelo con --columns child=COLUMNA,parent=COLUMNA.</translation>
    </message>
    <message>
        <source>no heading names the parents, so column %1 is read as the children and column %2 as their parents.</source>
        <translation>ningún encabezado designa a los padres, así que la columna %1 se lee como los hijos y la columna %2 como sus padres.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) are left out, since their marker in brackets is not known and could mean “antonym”. Remove a marker from the file to have its words read. The commonest: %1.</source>
        <translation>
            <numerusform>Se omite %Ln palabra, porque su marca entre paréntesis es desconocida y podría significar «antónimo». Quite la marca del archivo para que se lea. La marca: %1.</numerusform>
            <numerusform>Se omiten %Ln palabras, porque su marca entre paréntesis es desconocida y podría significar «antónimo». Quite una marca del archivo para que se lean sus palabras. Las más frecuentes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB. Save the sheet as CSV.</source>
        <translation>el libro ocupa más de %1 MB al descomprimirse. Guarde la hoja como CSV.</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are %2.</source>
        <translation>no hay ninguna columna «%1». Las columnas son %2.</translation>
    </message>
    <message>
        <source>the count “%1” is not a whole number from 0 up. Write it like 1234, or choose another count column.</source>
        <translation>el recuento «%1» no es un entero desde 0. Escríbalo como 1234 o elija otra columna de recuentos.</translation>
    </message>
    <message>
        <source>the sum of the rows above it, so skipped.</source>
        <translation>la suma de las filas anteriores; se omite.</translation>
    </message>
    <message>
        <source>the text is read from column %1, and its count from column %2.</source>
        <translation>el texto se lee de la columna %1, y su recuento de la columna %2.</translation>
    </message>
    <message>
        <source>the text is read from column %1, and each row counts once.</source>
        <translation>el texto se lee de la columna %1, y cada fila cuenta una vez.</translation>
    </message>
    <message>
        <source>this row has more cells than the others. Put a text with a separator in quotes.</source>
        <translation>esta fila tiene más celdas que las demás. Ponga entre comillas un texto con separador.</translation>
    </message>
    <message>
        <source>a row without text, so skipped.</source>
        <translation>una fila sin texto; se omite.</translation>
    </message>
    <message>
        <source>its encoding cannot hold “%1”. Convert the file to UTF-8.</source>
        <translation>su codificación no admite «%1». Convierta el archivo a UTF-8.</translation>
    </message>
    <message>
        <source>it has changed since the diff was made, so nothing was saved. Save again to see a new diff.</source>
        <translation>ha cambiado desde que se calcularon las diferencias, así que no se guardó nada. Guarde de nuevo para ver las diferencias actuales.</translation>
    </message>
    <message>
        <source>the counts add up to more than %L1 rows or 1 GB of text, the most that Termfield takes. Divide them all by one number and round up to whole numbers, or give the count column as “none”.</source>
        <translation>los recuentos suman más de %L1 filas o 1 GB de texto, el máximo que admite Termfield. Divídalos todos por un mismo número y redondee al entero superior, o indique «none» como columna de recuento.</translation>
    </message>
    <message>
        <source>these changes would leave no rule in it. Keep at least one.</source>
        <translation>estos cambios no dejarían ninguna regla. Conserve al menos una.</translation>
    </message>
    <message>
        <source>with these changes its columns would be misread. Give it a first row that names the columns “headword” and “synonym”.</source>
        <translation>con estos cambios sus columnas se leerían mal. Añada una primera fila que nombre las columnas «headword» y «synonym».</translation>
    </message>
    <message>
        <source>its first %L1 kB are only comments, so its format cannot be told. Remove them, or choose the format.</source>
        <translation>sus primeros %L1 kB son solo comentarios, así que no se puede reconocer su formato. Quítelos o elija el formato.</translation>
    </message>
    <message>
        <source>write each line as a heading, a semicolon and one tree number, as in “Breast;A01.236”.</source>
        <translation>escriba cada línea como un encabezamiento, un punto y coma y un solo número de árbol, como en «Breast;A01.236».</translation>
    </message>
    <message>
        <source>the columns %1 look like levels, but the others do not. Head the levels as Level 1, Level 2 and so on, or remove the other columns.</source>
        <translation>las columnas %1 parecen niveles, pero las demás no. Encabece los niveles como Level 1, Level 2, etc., o quite las demás columnas.</translation>
    </message>
    <message>
        <source>a “&gt;” needs a space on each side to part two names, as in “Tools &gt; Saws”.</source>
        <translation>un «&gt;» necesita un espacio a cada lado para separar dos nombres, como en «Herramientas &gt; Sierras».</translation>
    </message>
    <message>
        <source>it is nested more than %L1 levels deep, which no ontology needs.</source>
        <translation>tiene más de %L1 niveles de anidamiento, algo que ninguna ontología necesita.</translation>
    </message>
    <message>
        <source>the file ends in the middle, so it is cut off. Download or copy it again.</source>
        <translation>el archivo termina a medias, así que está truncado. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
        <source>the import of “%1” is not followed. Add a local copy of it with File → Add Imports, or with --import.</source>
        <translation>no se sigue la importación de «%1». Añada una copia local con Archivo → Añadir importaciones, o con --import.</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Colour scale</source>
        <translation>Escala de color</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Set “%1”: %2</source>
        <translation>Conjunto «%1»: %2</translation>
    </message>
</context>
<context>
    <name>LayoutDetector</name>
    <message>
        <source>no column holds terms of the ontology.</source>
        <translation>ninguna columna contiene términos de la ontología.</translation>
    </message>
    <message>
        <source>Name it with --columns term=COLUMN.</source>
        <translation>Indíquela con --columns term=COLUMN.</translation>
    </message>
    <message>
        <source>two columns hold terms of the ontology, so it is not clear which to count.</source>
        <translation>dos columnas contienen términos de la ontología, así que no está claro cuál contar.</translation>
    </message>
    <message>
        <source>its numbers are read as objects. If they are counts, head their column “count”.</source>
        <translation>sus números se leen como objetos. Si son recuentos, titule su columna «count».</translation>
    </message>
    <message>
        <source>each term has one row and a number, which could be a count or an object.</source>
        <translation>cada término tiene una fila y un número, que podría ser un recuento o un objeto.</translation>
    </message>
    <message>
        <source>its numbers are read as counts. If they are objects, head their column “object”.</source>
        <translation>sus números se leen como recuentos. Si son objetos, titule su columna «object».</translation>
    </message>
    <message>
        <source>this lists terms, but no object or count beside them.</source>
        <translation>aquí hay términos, pero sin ningún objeto ni recuento al lado.</translation>
    </message>
    <message>
        <source>column %1 is read as lists of objects.</source>
        <translation>la columna %1 se lee como listas de objetos.</translation>
    </message>
    <message>
        <source>counts do not show how many objects there are.</source>
        <translation>los recuentos no revelan cuántos objetos hay.</translation>
    </message>
    <message>
        <source>Give that number with --objects N, or on a line “# objects: N” above the table.</source>
        <translation>Indique ese número con --objects N, o en una línea «# objects: N» encima de la tabla.</translation>
    </message>
    <message>
        <source>these columns are not used: %1.</source>
        <translation>estas columnas no se usan: %1.</translation>
    </message>
    <message>
        <source>a table has one column of objects, or one of counts.</source>
        <translation>una tabla tiene una columna de objetos o una de recuentos.</translation>
    </message>
    <message>
        <source>Name only one in --columns.</source>
        <translation>Indique solo una en --columns.</translation>
    </message>
    <message>
        <source>For counts give --columns count=%1 and --objects N; for objects give --columns object=%1.</source>
        <translation>Para recuentos, indique --columns count=%1 y --objects N; para objetos, --columns object=%1.</translation>
    </message>
    <message>
        <source>Say which with --columns term=COLUMN, once for each that counts.</source>
        <translation>Indique cada una que cuente con --columns term=COLUMNA.</translation>
    </message>
    <message>
        <source>it is not clear which holds the objects, of the columns %1.</source>
        <translation>no está claro cuál de las columnas %1 contiene los objetos.</translation>
    </message>
    <message>
        <source>Say which with --columns object=COLUMN. For GMT, give --annotations-as gmt.</source>
        <translation>Indíquela con --columns object=COLUMNA. Para GMT, use --annotations-as gmt.</translation>
    </message>
    <message>
        <source>the column “%1” should hold the objects, but it is empty.</source>
        <translation>la columna «%1» debería contener los objetos, pero está vacía.</translation>
    </message>
    <message>
        <source>If another column holds them, name it with --columns object=COLUMN.</source>
        <translation>Si están en otra columna, indíquela con --columns object=COLUMNA.</translation>
    </message>
    <message>
        <source>several columns name genes or their products. The objects are those of “%1”.</source>
        <translation>varias columnas nombran genes o sus productos. Los objetos son los de «%1».</translation>
    </message>
    <message>
        <source>Say which with --columns object=COLUMN.</source>
        <translation>Indique cuál con --columns object=COLUMNA.</translation>
    </message>
    <message>
        <source>column %1 only repeats the terms or holds their ancestors, and is not counted.</source>
        <translation>la columna %1 solo repite los términos o contiene sus ancestros, y no se cuenta.</translation>
    </message>
</context>
<context>
    <name>LegendLayer</name>
    <message>
        <source>Not selected</source>
        <translation>Sin seleccionar</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>this is too large to be a lesson.</source>
        <translation>esto es demasiado grande para ser una lección.</translation>
    </message>
    <message>
        <source>in step %1, %2</source>
        <translation>en el paso %1, %2</translation>
    </message>
    <message>
        <source>“%1” is not known. These are: %2.</source>
        <translation>no se reconoce «%1». Se admiten: %2.</translation>
    </message>
    <message>
        <source>“%1” must be given, as text.</source>
        <translation>debe indicarse «%1», como texto.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>«%1» debe ser un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” must be an object of controls and their values.</source>
        <translation>«%1» debe ser un objeto con controles y sus valores.</translation>
    </message>
    <message>
        <source>“choices” must be a list of two or more.</source>
        <translation>«choices» debe ser una lista de dos o más elementos.</translation>
    </message>
    <message>
        <source>“answer” must be the number of a choice, from 1 to %1.</source>
        <translation>«answer» debe ser el número de una opción, del 1 al %1.</translation>
    </message>
    <message>
        <source>a lesson must be JSON, and here it is not: %1.</source>
        <translation>una lección debe ser JSON, y aquí no lo es: %1.</translation>
    </message>
    <message>
        <source>a lesson must begin with “format”: “termfield-lesson” and “version”: 1.</source>
        <translation>una lección debe empezar por &quot;format&quot;: &quot;termfield-lesson&quot; y &quot;version&quot;: 1.</translation>
    </message>
    <message>
        <source>this lesson needs a newer Termfield.</source>
        <translation>esta lección requiere un Termfield más reciente.</translation>
    </message>
    <message>
        <source>“steps” must be a list of one or more.</source>
        <translation>«steps» debe ser una lista de uno o más elementos.</translation>
    </message>
    <message>
        <source>“\%1” has only one backslash, which JSON takes for an escape, so it would be shown wrongly. In a formula, write “\\%1”. A symbol can also be typed as it is.</source>
        <translation>«\%1» solo tiene una barra invertida, que JSON toma por un escape, así que se mostraría mal. En una fórmula, escriba «\\%1». Un símbolo también se puede escribir tal cual.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>“%1” must be a list of some of these: %2.</source>
        <translation>«%1» debe ser una lista con algunos de estos valores: %2.</translation>
    </message>
    <message>
        <source>“planted” must be an object of term numbers and their fields.</source>
        <translation>«planted» debe ser un objeto con números de términos y sus campos.</translation>
    </message>
    <message>
        <source>“views” must name one or two views, and takes the place of “plot”.</source>
        <translation>«views» debe nombrar una o dos vistas, y sustituye a «plot».</translation>
    </message>
    <message>
        <source>only a step with a question can hide something.</source>
        <translation>solo un paso con pregunta puede ocultar algo.</translation>
    </message>
    <message>
        <source>LaTeX in “%1” is shown as it was typed, because %2</source>
        <translation>el LaTeX de «%1» se muestra tal como se escribió, porque %2</translation>
    </message>
    <message>
        <source>“%1” names term %2, but the tree&apos;s last term is %3.</source>
        <translation>«%1» nombra el término %2, pero el último término del árbol es el %3.</translation>
    </message>
</context>
<context>
    <name>LessonWriter</name>
    <message>
        <source>This lesson is too large for one file. Remove some steps, or plant fields on fewer terms. The project still keeps it.</source>
        <translation>Esta lección es demasiado grande para un archivo. Quite algunos pasos o ponga campos en menos términos. El proyecto la conserva.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Occupancy</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>Each row of the lattice is an object, and each column a term. A particle is an annotation. An object belongs to one leaf, and can carry only the terms on its path from the root. Those cells are open, and its others are grey.

Hover over a row to see its path. Click a cell to flip it, and watch the energy change.</source>
        <translation>Cada fila de la retícula es un objeto, y cada columna, un término. Una partícula es una anotación. Un objeto pertenece a una hoja y solo puede llevar los términos de su camino desde la raíz. Esas celdas están abiertas, y las demás son grises.

Pase el puntero sobre una fila para ver su camino. Haga clic en una celda para invertirla y observe cómo cambia la energía.</translation>
    </message>
    <message>
        <source>Particles do not feel each other, so each open cell is filled with a chance of its own, $p_t$. Now every field equals the chemical potential: a particle costs nothing and gains nothing.</source>
        <translation>Las partículas no interactúan entre sí, de modo que cada celda abierta se llena con su propia probabilidad, $p_t$. Ahora todos los campos son iguales al potencial químico: una partícula no cuesta ni aporta nada.</translation>
    </message>
    <message>
        <source>What share of the open cells is filled, in the long run?</source>
        <translation>A la larga, ¿qué parte de las celdas abiertas está llena?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A half</source>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Empty and full have the same energy, so they are equally likely. The running averages close in on $p_t = 1/2$.</source>
        <translation>Una celda vacía y una llena tienen la misma energía, así que son igual de probables. Los promedios acumulados se acercan a $p_t = 1/2$.</translation>
    </message>
    <message>
        <source>A term&apos;s count also depends on how many objects it applies to. That share, $N_t$, is 1 for the root and 1/7 for a leaf.</source>
        <translation>El recuento de un término depende también de a cuántos objetos se aplica. Esa proporción, $N_t$, es 1 para la raíz y 1/7 para una hoja.</translation>
    </message>
    <message>
        <source>With 21 objects, how often is the root used on average?</source>
        <translation>Con 21 objetos, ¿cuántas veces se usa la raíz en promedio?</translation>
    </message>
    <message>
        <source>1.5 times</source>
        <translation>1,5 veces</translation>
    </message>
    <message>
        <source>10.5 times</source>
        <translation>10,5 veces</translation>
    </message>
    <message>
        <source>21 times</source>
        <translation>21 veces</translation>
    </message>
    <message>
        <source>It applies to all 21, and half of them carry it. A leaf gets 1.5. Broad terms are used more although no annotator prefers them.</source>
        <translation>Se aplica a los 21, y la mitad la llevan. A una hoja le corresponden 1,5. Los términos amplios se usan más aunque ningún anotador los prefiera.</translation>
    </message>
    <message>
        <source>Fugacity</source>
        <translation>Fugacidad</translation>
    </message>
    <message>
        <source>The fugacity $z$ is how eager annotators are to use any term that applies. At $\lambda = 0$ it is the odds that an open cell is filled. It is 1 now.</source>
        <translation>La fugacidad $z$ es la propensión de los anotadores a usar cualquier término aplicable. Con $\lambda = 0$ es la razón (odds) entre celdas abiertas llenas y vacías. Ahora vale 1.</translation>
    </message>
    <message>
        <source>If $z$ is tripled, what does the occupancy of 1/2 become?</source>
        <translation>Si $z$ se triplica, ¿en qué se convierte la ocupación de 1/2?</translation>
    </message>
    <message>
        <source>It stays 1/2</source>
        <translation>Sigue en 1/2</translation>
    </message>
    <message>
        <source>3/4</source>
        <translation>3/4</translation>
    </message>
    <message>
        <source>3/2</source>
        <translation>3/2</translation>
    </message>
    <message>
        <source>The odds triple, from 1:1 to 3:1. A cell holds one particle at most, so the occupancy cannot follow $z$ in proportion.</source>
        <translation>La razón se triplica, de 1:1 a 3:1. En una celda cabe como máximo una partícula, así que la ocupación no puede ser proporcional a $z$.</translation>
    </message>
    <message>
        <source>Through the occupancies, $z$ sets the number of terms on an object, $\bar{n}$. Drag either slider, and the other follows.</source>
        <translation>A través de las ocupaciones, $z$ determina el número de términos de un objeto, $\bar{n}$. Arrastre uno de los dos deslizadores y el otro lo seguirá.</translation>
    </message>
    <message>
        <source>What does $\bar{n}$ do as $z$ grows without bound?</source>
        <translation>¿Qué hace $\bar{n}$ cuando $z$ crece sin límite?</translation>
    </message>
    <message>
        <source>It grows without bound too</source>
        <translation>También crece sin límite</translation>
    </message>
    <message>
        <source>It reaches 12, the number of terms</source>
        <translation>Llega a 12, el número de términos</translation>
    </message>
    <message>
        <source>It stops a little above 3</source>
        <translation>Se detiene algo por encima de 3</translation>
    </message>
    <message>
        <source>Only an object&apos;s own path is open to it. Five leaves have a path of 3 terms and two have 4, so the limit is 23/7.</source>
        <translation>Un objeto solo dispone de su propio camino. Cinco hojas tienen un camino de 3 términos y dos, de 4, así que el límite es 23/7.</translation>
    </message>
    <message>
        <source>The sign of λ</source>
        <translation>El signo de λ</translation>
    </message>
    <message>
        <source>A term that applies to few objects says much about them: its information is $-\log N_t$. The parameter $\lambda$ says whether annotators seek that information or shun the effort. At $\lambda = 0$ they do neither.</source>
        <translation>Un término que se aplica a pocos objetos dice mucho de ellos: su información es $-\log N_t$. El parámetro $\lambda$ indica si los anotadores buscan esa información o evitan el esfuerzo. Con $\lambda = 0$ no hacen ni lo uno ni lo otro.</translation>
    </message>
    <message>
        <source>At $\lambda = -1$, which cells are filled most often?</source>
        <translation>Con $\lambda = -1$, ¿qué celdas se llenan más a menudo?</translation>
    </message>
    <message>
        <source>The root&apos;s</source>
        <translation>Las de la raíz</translation>
    </message>
    <message>
        <source>The leaves&apos;</source>
        <translation>Las de las hojas</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Todas por igual</translation>
    </message>
    <message>
        <source>The root has $N_t = 1$ and stays at 1/2, while a leaf falls to 1/8. Annotators settle for general terms, which is why the paper treats a negative $\lambda$ as a warning.</source>
        <translation>La raíz tiene $N_t = 1$ y se queda en 1/2, mientras que una hoja baja a 1/8. Los anotadores se conforman con términos generales; por eso el artículo trata una $\lambda$ negativa como una advertencia.</translation>
    </message>
    <message>
        <source>Now turn the sign round, with $z$ as it is.</source>
        <translation>Ahora invierta el signo, sin cambiar $z$.</translation>
    </message>
    <message>
        <source>At $\lambda = 1$, is a leaf used more often than the root?</source>
        <translation>Con $\lambda = 1$, ¿se usa una hoja más a menudo que la raíz?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The paper ties the temperature to $\lambda$, and lets the sign decide which way the field points.</source>
        <translation>El artículo liga la temperatura a $\lambda$, y deja que el signo decida hacia dónde apunta el campo.</translation>
    </message>
    <message>
        <source>What does heating do to the difference between root and leaves?</source>
        <translation>¿Qué efecto tiene el calor en la diferencia entre la raíz y las hojas?</translation>
    </message>
    <message>
        <source>It widens it</source>
        <translation>La aumenta</translation>
    </message>
    <message>
        <source>It reverses it</source>
        <translation>La invierte</translation>
    </message>
    <message>
        <source>It washes it out</source>
        <translation>La difumina</translation>
    </message>
    <message>
        <source>Why Zipf&apos;s law appears</source>
        <translation>Por qué surge la ley de Zipf</translation>
    </message>
    <message>
        <source>At $\lambda = 0$ no term is preferred to another. This binary tree is small; in a deeper one, each layer has twice as many terms as the last, and each applies to half as many objects.</source>
        <translation>Con $\lambda = 0$ no se prefiere ningún término a otro. Este árbol binario es pequeño; en uno más profundo, cada capa tiene el doble de términos que la anterior, y cada uno se aplica a la mitad de objetos.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>No decrece</translation>
    </message>
    <message>
        <source>As 1/rank</source>
        <translation>Como 1/rango</translation>
    </message>
    <message>
        <source>Exponentially</source>
        <translation>Exponencialmente</translation>
    </message>
    <message>
        <source>That is Zipf&apos;s law, a slope of −1 on these axes. It comes from the shape of the tree alone. The steps are its layers.</source>
        <translation>Es la ley de Zipf, una pendiente de −1 en estos ejes. Surge solo de la forma del árbol. Los escalones son sus capas.</translation>
    </message>
    <message>
        <source>Real ontologies are not regular. In a Galton-Watson tree, each term has a random number of children.</source>
        <translation>Las ontologías reales no son regulares. En un árbol de Galton-Watson, cada término tiene un número aleatorio de hijos.</translation>
    </message>
    <message>
        <source>What does that randomness do to the staircase?</source>
        <translation>¿Qué efecto tiene ese azar en la escalera?</translation>
    </message>
    <message>
        <source>It smooths the steps and keeps the trend</source>
        <translation>La suaviza y conserva la tendencia</translation>
    </message>
    <message>
        <source>It destroys the law</source>
        <translation>Destruye la ley</translation>
    </message>
    <message>
        <source>Terms of one layer now differ in their leaves, which fills in the steps. Press Reseed for another tree.</source>
        <translation>Los términos de una capa difieren ahora en sus hojas, lo que rellena los escalones. Pulse «Otra semilla» para ver otro árbol.</translation>
    </message>
    <message>
        <source>While few cells are filled, the count is a power of $N_t$.</source>
        <translation>Mientras hay pocas celdas llenas, el recuento es una potencia de $N_t$.</translation>
    </message>
    <message>
        <source>What is the slope at $\lambda = 0.5$?</source>
        <translation>¿Cuál es la pendiente con $\lambda = 0.5$?</translation>
    </message>
    <message>
        <source>−1.5</source>
        <translation>−1,5</translation>
    </message>
    <message>
        <source>−1</source>
        <translation>−1</translation>
    </message>
    <message>
        <source>−0.5</source>
        <translation>−0,5</translation>
    </message>
    <message>
        <source>A taste for specific terms flattens the line. Real slopes near −1 therefore suggest a small $\lambda$.</source>
        <translation>El gusto por los términos específicos aplana la recta. Por eso, las pendientes reales cercanas a −1 sugieren una $\lambda$ pequeña.</translation>
    </message>
    <message>
        <source>Finding a planted Δv</source>
        <translation>Hallar un Δv implantado</translation>
    </message>
    <message>
        <source>Beyond the field that the tree explains, a term can have one of its own, $\Delta v_t$. So far none has, and the counts keep to their expected bands, 19 times in 20.</source>
        <translation>Además del campo explicado por el árbol, un término puede tener uno propio, $\Delta v_t$. De momento ninguno lo tiene, y los recuentos quedan dentro de sus bandas esperadas 19 de cada 20 veces.</translation>
    </message>
    <message>
        <source>Term 5 gets $\beta \Delta v = 1.5$. Where does its count go?</source>
        <translation>El término 5 recibe $\beta \Delta v = 1.5$. ¿Adónde va su recuento?</translation>
    </message>
    <message>
        <source>Above its band</source>
        <translation>Por encima de su banda</translation>
    </message>
    <message>
        <source>Below its band</source>
        <translation>Por debajo de su banda</translation>
    </message>
    <message>
        <source>It stays inside</source>
        <translation>Se queda dentro</translation>
    </message>
    <message>
        <source>A higher field makes a particle dearer, so positive means under-used. Drag the slider back, and see how small a field still shows.</source>
        <translation>Un campo más alto encarece la partícula, así que positivo significa infrautilizado. Arrastre el deslizador hacia atrás y vea hasta qué punto se nota un campo pequeño.</translation>
    </message>
    <message>
        <source>An editor sees only the counts, and works backwards. Next, the same field is planted on the whole subtree of term 5.</source>
        <translation>Quien edita la ontología solo ve los recuentos y razona a la inversa. Ahora se implanta el mismo campo en todo el subárbol del término 5.</translation>
    </message>
    <message>
        <source>Which gives the stronger evidence?</source>
        <translation>¿Qué da la evidencia más fuerte?</translation>
    </message>
    <message>
        <source>One of its leaves</source>
        <translation>Una de sus hojas</translation>
    </message>
    <message>
        <source>Its 7 terms together</source>
        <translation>Sus 7 términos juntos</translation>
    </message>
    <message>
        <source>A leaf has few objects and a wide band, but 7 low counts together are no accident. Press Analyse This Sample, and see whether Explore finds t5 without being told.</source>
        <translation>Una hoja tiene pocos objetos y una banda ancha, pero 7 recuentos bajos a la vez no son casualidad. Pulse «Analizar la muestra» y vea si Explorar encuentra t5 sin que se lo digan.</translation>
    </message>
    <message>
        <source>Why ontologies grow in steps</source>
        <translation>Por qué las ontologías crecen a saltos</translation>
    </message>
    <message>
        <source>What is the best depth for 100 times as many objects?</source>
        <translation>¿Cuál es la mejor profundidad para 100 veces más objetos?</translation>
    </message>
    <message>
        <source>Still 4</source>
        <translation>Sigue siendo 4</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>400</source>
        <translation>400</translation>
    </message>
    <message>
        <source>Each layer costs about twice as much as the last, so it waits for about twice the objects. Layers come whole, so the growth comes in steps.</source>
        <translation>Cada capa cuesta más o menos el doble que la anterior, así que espera a que haya más o menos el doble de objetos. Las capas llegan enteras, y por eso se crece a saltos.</translation>
    </message>
    <message>
        <source>At $\lambda = -1$, how steep is the staircase in the long run?</source>
        <translation>Con $\lambda = -1$, ¿qué pendiente tiene la escalera a la larga?</translation>
    </message>
    <message>
        <source>Twice as steep</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Half as steep</source>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Es plana</translation>
    </message>
    <message>
        <source>The leaves now grow only as the square root of the objects. The Optimal size workspace has all the sliders, and can place your own ontology on this plot.</source>
        <translation>Las hojas crecen ahora solo como la raíz cuadrada de los objetos. El área Tamaño óptimo tiene todos los deslizadores y puede situar su propia ontología en este gráfico.</translation>
    </message>
    <message>
        <source>Its cells are fuller, 7/8 against 1/2, but it has only 3 of them and the root has 21.</source>
        <translation>Sus celdas están más llenas, 7/8 frente a 1/2, pero solo tiene 3 y la raíz tiene 21.</translation>
    </message>
    <message>
        <source>A high temperature is a small $|\lambda|$. Lesson 7 cuts the tie, and sets $T$, $\mu$ and $v_t$ by hand.</source>
        <translation>Una temperatura alta es un $|\lambda|$ pequeño. La lección 7 corta ese vínculo y fija $T$, $\mu$ y $v_t$ a mano.</translation>
    </message>
    <message>
        <source>With six layers below the root, how does the count fall with rank?</source>
        <translation>Con seis capas bajo la raíz, ¿cómo cae el recuento con el rango?</translation>
    </message>
    <message>
        <source>With $\lambda &lt; 0$, annotators shun deep terms, so each new layer is used less than the last. The fugacity $z$ stays as it is, and the tree grows until a layer gains no more than it costs.</source>
        <translation>Con $\lambda &lt; 0$, los anotadores evitan los términos profundos, así que cada capa nueva se usa menos que la anterior. La fugacidad $z$ no cambia, y el árbol crece hasta que una capa no aporta más de lo que cuesta.</translation>
    </message>
    <message>
        <source>The Fermi function</source>
        <translation>La función de Fermi</translation>
    </message>
    <message>
        <source>A cell holds one particle or none, like a level that a fermion can fill. Here the tie to $\lambda$ is cut. A particle on term 1 costs $v = 2$ and earns the reward $\mu$, which is −3 now.</source>
        <translation>Una celda contiene una partícula o ninguna, como un nivel que puede ocupar un fermión. Aquí se ha cortado el vínculo con $\lambda$. Una partícula en el término 1 cuesta $v = 2$ y gana la recompensa $\mu$, que ahora es −3.</translation>
    </message>
    <message>
        <source>At which $\mu$ are half of its cells filled?</source>
        <translation>¿Con qué $\mu$ está llena la mitad de sus celdas?</translation>
    </message>
    <message>
        <source>−2</source>
        <translation>−2</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>At $\mu = v$ the reward just pays the cost. Drag $\mu$, and the measured point follows the Fermi function.</source>
        <translation>Con $\mu = v$ la recompensa paga justo el coste. Arrastre $\mu$, y el punto medido seguirá la función de Fermi.</translation>
    </message>
    <message>
        <source>Now $\mu = 3$, a little above the cost. The temperature is the only other energy in the formula.</source>
        <translation>Ahora $\mu = 3$, algo por encima del coste. La temperatura es la única otra energía de la fórmula.</translation>
    </message>
    <message>
        <source>What does cooling from $T = 1$ to 0.2 do to the curve?</source>
        <translation>¿Qué le pasa a la curva al enfriar de $T = 1$ a 0,2?</translation>
    </message>
    <message>
        <source>It moves to the right</source>
        <translation>Se desplaza a la derecha</translation>
    </message>
    <message>
        <source>It sharpens into a step</source>
        <translation>Se convierte en un escalón</translation>
    </message>
    <message>
        <source>It flattens</source>
        <translation>Se aplana</translation>
    </message>
    <message>
        <source>The step stays at $\mu = v$, and is about $4T$ wide. A cold annotator uses every term that pays, and no other.</source>
        <translation>El escalón sigue en $\mu = v$ y tiene una anchura de unos $4T$. Un anotador frío usa todos los términos que compensan, y ningún otro.</translation>
    </message>
    <message>
        <source>The term is nearly full, because each particle gains $\mu - v = 1$. Hold that gain, and heat the gas.</source>
        <translation>El término está casi lleno, porque cada partícula gana $\mu - v = 1$. Mantenga esa ganancia y caliente el gas.</translation>
    </message>
    <message>
        <source>Where does its occupancy go when it is very hot?</source>
        <translation>¿A qué tiende su ocupación cuando está muy caliente?</translation>
    </message>
    <message>
        <source>1/2</source>
        <translation>1/2</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Energies no longer matter, so full and empty are equally likely. Entropy has won.</source>
        <translation>Las energías ya no importan, así que lleno y vacío son igual de probables. Ha ganado la entropía.</translation>
    </message>
    <message>
        <source>Fluctuations</source>
        <translation>Fluctuaciones</translation>
    </message>
    <message>
        <source>A count never settles. The root has 21 open cells, and each is filled with chance 1/2, whatever the others do. So their variances add up.</source>
        <translation>Un recuento nunca se queda quieto. La raíz tiene 21 celdas abiertas, y cada una se llena con probabilidad 1/2, hagan lo que hagan las demás. Por eso sus varianzas se suman.</translation>
    </message>
    <message>
        <source>What is the variance of the root&apos;s count?</source>
        <translation>¿Cuál es la varianza del recuento de la raíz?</translation>
    </message>
    <message>
        <source>21/4</source>
        <translation>21/4</translation>
    </message>
    <message>
        <source>21/2</source>
        <translation>21/2</translation>
    </message>
    <message>
        <source>21</source>
        <translation>21</translation>
    </message>
    <message>
        <source>Each cell adds $p (1 - p) = 1/4$. A Poisson count with the same mean would have twice that variance.</source>
        <translation>Cada celda aporta $p (1 - p) = 1/4$. Un recuento de Poisson con la misma media tendría el doble de varianza.</translation>
    </message>
    <message>
        <source>The variance is also a response: it says how much the mean count rises with $\ln z$.</source>
        <translation>La varianza es también una respuesta: dice cuánto sube el recuento medio con $\ln z$.</translation>
    </message>
    <message>
        <source>At $z = 9$ the counts are higher. What does their variance do?</source>
        <translation>Con $z = 9$ los recuentos son mayores. ¿Qué hace su varianza?</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Sube</translation>
    </message>
    <message>
        <source>It stays</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>At $p = 0.9$ each cell adds only 0.09. A term that is nearly full can hardly fluctuate, or respond.</source>
        <translation>Con $p = 0.9$ cada celda aporta solo 0,09. Un término casi lleno apenas puede fluctuar ni responder.</translation>
    </message>
    <message>
        <source>The lattice is half full again. An editor cares how large the noise is beside the count itself.</source>
        <translation>La red vuelve a estar medio llena. A un editor le importa el tamaño del ruido frente al propio recuento.</translation>
    </message>
    <message>
        <source>What does $r$ do with four times as many objects?</source>
        <translation>¿Qué hace $r$ con cuatro veces más objetos?</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Se duplica</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Se reduce a la mitad</translation>
    </message>
    <message>
        <source>It falls to a quarter</source>
        <translation>Cae a la cuarta parte</translation>
    </message>
    <message>
        <source>Mean and variance both grow fourfold, so $r \propto 1 / \sqrt{|O|}$. That is why large data sets show small fields.</source>
        <translation>La media y la varianza se cuadruplican, así que $r \propto 1 / \sqrt{|O|}$. Por eso los conjuntos grandes revelan campos pequeños.</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Capacidad calorífica</translation>
    </message>
    <message>
        <source>Every open cell now has two levels: 0 when empty, and $\epsilon = v - \mu = 2$ when full. The gas is cold and empty. Its heat capacity is the energy that one more degree takes.</source>
        <translation>Cada celda abierta tiene ahora dos niveles: 0 si está vacía y $\epsilon = v - \mu = 2$ si está llena. El gas está frío y vacío. Su capacidad calorífica es la energía que cuesta un grado más.</translation>
    </message>
    <message>
        <source>What does $C$ do as the gas is heated?</source>
        <translation>¿Qué hace $C$ al calentar el gas?</translation>
    </message>
    <message>
        <source>It keeps rising</source>
        <translation>Sigue subiendo</translation>
    </message>
    <message>
        <source>It levels off</source>
        <translation>Se estabiliza</translation>
    </message>
    <message>
        <source>It peaks, and falls to 0</source>
        <translation>Alcanza un máximo y cae a 0</translation>
    </message>
    <message>
        <source>Cold cells cannot reach the upper level, and hot ones are half full already. This Schottky peak lies at $T \approx 0.42 \epsilon$.</source>
        <translation>Las celdas frías no alcanzan el nivel superior, y las calientes ya están medio llenas. Este pico de Schottky está en $T \approx 0.42 \epsilon$.</translation>
    </message>
    <message>
        <source>The 69 open cells are independent, so the partition sum is a product, and their heat capacities add up.</source>
        <translation>Las 69 celdas abiertas son independientes, así que la función de partición es un producto y sus capacidades caloríficas se suman.</translation>
    </message>
    <message>
        <source>What happens to the peak if $\epsilon$ is doubled?</source>
        <translation>¿Qué le pasa al pico si se duplica $\epsilon$?</translation>
    </message>
    <message>
        <source>It moves to twice the temperature</source>
        <translation>Se desplaza al doble de temperatura</translation>
    </message>
    <message>
        <source>It grows twice as high</source>
        <translation>Se hace el doble de alto</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas cosas</translation>
    </message>
    <message>
        <source>Only $\epsilon / T$ enters. The place of the peak measures the gap, and its height counts the cells.</source>
        <translation>Solo interviene $\epsilon / T$. La posición del pico mide la separación, y su altura cuenta las celdas.</translation>
    </message>
    <message>
        <source>What does the scatter of $\beta H$ do at $T = 20$?</source>
        <translation>¿Qué hace la dispersión de $\beta H$ con $T = 20$?</translation>
    </message>
    <message>
        <source>More cells flip, but each flip changes $\beta H$ by only 0.2. A small heat capacity and small fluctuations are the same fact.</source>
        <translation>Cambian más celdas, pero cada cambio altera $\beta H$ solo en 0,2. Una capacidad calorífica pequeña y unas fluctuaciones pequeñas son el mismo hecho.</translation>
    </message>
    <message>
        <source>Mis-annotation</source>
        <translation>Anotación errónea</translation>
    </message>
    <message>
        <source>Annotators make mistakes. A grey cell, whose term does not apply, has the field $h$, which was infinite so far. The open cells are half full, at $z = 1$.</source>
        <translation>Los anotadores cometen errores. Una celda gris, cuyo término no es aplicable, tiene el campo $h$, que hasta ahora era infinito. Las celdas abiertas están medio llenas, con $z = 1$.</translation>
    </message>
    <message>
        <source>At $\beta h = 2$, a grey cell is filled 12% of the time. What share of all annotations is then wrong?</source>
        <translation>Con $\beta h = 2$, una celda gris está llena el 12 % del tiempo. ¿Qué proporción de todas las anotaciones es entonces errónea?</translation>
    </message>
    <message>
        <source>About 5%</source>
        <translation>Cerca del 5 %</translation>
    </message>
    <message>
        <source>About 12%</source>
        <translation>Cerca del 12 %</translation>
    </message>
    <message>
        <source>About 40%</source>
        <translation>Cerca del 40 %</translation>
    </message>
    <message>
        <source>There are far more ways to be wrong: 183 grey cells against 69 open ones. They hold 22 particles, beside 34.5 right ones.</source>
        <translation>Hay muchas más formas de equivocarse: 183 celdas grises frente a 69 abiertas. Contienen 22 partículas, junto a 34,5 correctas.</translation>
    </message>
    <message>
        <source>Start without mistakes again. An editor sees only the counts, in which right and wrong annotations are added up.</source>
        <translation>Empiece de nuevo sin errores. Un editor solo ve los recuentos, en los que se suman las anotaciones correctas y las erróneas.</translation>
    </message>
    <message>
        <source>Whose counts rise most at $\beta h = 2$?</source>
        <translation>¿Qué recuentos suben más con $\beta h = 2$?</translation>
    </message>
    <message>
        <source>All by the same amount</source>
        <translation>Todos por igual</translation>
    </message>
    <message>
        <source>The root applies to everything, so it is never wrong. A leaf has 18 grey cells, and goes from 1.5 to 3.6. Mistakes look like a taste for specific terms.</source>
        <translation>La raíz se aplica a todo, así que nunca es errónea. Una hoja tiene 18 celdas grises y pasa de 1,5 a 3,6. Los errores parecen un gusto por los términos específicos.</translation>
    </message>
    <message>
        <source>This tree has 511 terms and 2,000 objects, and its counts follow Zipf&apos;s law. Now let one grey cell in 400 be filled.</source>
        <translation>Este árbol tiene 511 términos y 2000 objetos, y sus recuentos siguen la ley de Zipf. Deje ahora que se llene una de cada 400 celdas grises.</translation>
    </message>
    <message>
        <source>What happens to the tail of rare terms?</source>
        <translation>¿Qué le pasa a la cola de términos raros?</translation>
    </message>
    <message>
        <source>Nothing that can be seen</source>
        <translation>Nada que se vea</translation>
    </message>
    <message>
        <source>It falls more steeply</source>
        <translation>Cae con más pendiente</translation>
    </message>
    <message>
        <source>It comes to rest on a floor</source>
        <translation>Se detiene en un suelo</translation>
    </message>
    <message>
        <source>Every rare term gets about $|O| \, q = 5$ wrong annotations, and a leaf only about 1 right one.</source>
        <translation>Cada término raro recibe unas $|O| \, q = 5$ anotaciones erróneas, y una hoja solo alrededor de 1 correcta.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamiento</translation>
    </message>
    <message>
        <source>So far no particle has felt another. Now an object gains $J$ when it carries both a term and its parent. Without that, both are filled with the product of their chances.</source>
        <translation>Hasta ahora ninguna partícula notaba a otra. Ahora un objeto gana $J$ cuando lleva a la vez un término y su padre. Sin eso, ambos están llenos con el producto de sus probabilidades.</translation>
    </message>
    <message>
        <source>Less often</source>
        <translation>Con menos frecuencia</translation>
    </message>
    <message>
        <source>Just as often</source>
        <translation>Con la misma frecuencia</translation>
    </message>
    <message>
        <source>More often</source>
        <translation>Con más frecuencia</translation>
    </message>
    <message>
        <source>Each is filled more often, which lifts the product to the dotted line. The gap above it is their correlation. On a tree, the green values are still exact.</source>
        <translation>Cada uno se llena más a menudo, lo que eleva el producto hasta la línea de puntos. La distancia por encima es su correlación. En un árbol, los valores verdes siguen siendo exactos.</translation>
    </message>
    <message>
        <source>Which cells are fullest at $\beta J = 2$?</source>
        <translation>¿Qué celdas están más llenas con $\beta J = 2$?</translation>
    </message>
    <message>
        <source>Those in between</source>
        <translation>Las intermedias</translation>
    </message>
    <message>
        <source>They have two neighbours on the chain, and its ends only one. No $\lambda$ could make that pattern.</source>
        <translation>Tienen dos vecinas en la cadena, y los extremos solo una. Ningún $\lambda$ podría producir ese patrón.</translation>
    </message>
    <message>
        <source>What happens at $\beta J = -4$?</source>
        <translation>¿Qué pasa con $\beta J = -4$?</translation>
    </message>
    <message>
        <source>The lattice empties</source>
        <translation>La red se vacía</translation>
    </message>
    <message>
        <source>Terms are used, but hardly with their parent</source>
        <translation>Los términos se usan, pero casi nunca con su padre</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>No cambia nada</translation>
    </message>
    <message>
        <source>Particles avoid their neighbours, like hard spheres. The ends of the chain are now the fullest, since they block only one cell.</source>
        <translation>Las partículas evitan a sus vecinas, como esferas duras. Los extremos de la cadena son ahora los más llenos, pues solo bloquean una celda.</translation>
    </message>
    <message>
        <source>From the gas to real data</source>
        <translation>Del gas a los datos reales</translation>
    </message>
    <message>
        <source>This gas has a random tree and 5,000 objects. Each term&apos;s count will be a point. If only $\lambda$ and $z$ act, chance alone scatters the points around the line.</source>
        <translation>Este gas tiene un árbol aleatorio y 5000 objetos. El recuento de cada término será un punto. Si solo actúan $\lambda$ y $z$, únicamente el azar dispersa los puntos en torno a la línea.</translation>
    </message>
    <message>
        <source>How many terms lie outside the green band?</source>
        <translation>¿Cuántos términos quedan fuera de la banda verde?</translation>
    </message>
    <message>
        <source>About one in 20, or fewer</source>
        <translation>Uno de cada 20, o menos</translation>
    </message>
    <message>
        <source>About one in 4</source>
        <translation>Uno de cada 4</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>Más de la mitad</translation>
    </message>
    <message>
        <source>That is what a 95% band means. In this gas, a term far outside it would be a real discovery.</source>
        <translation>Eso significa una banda del 95 %. En este gas, un término muy alejado de ella sería un verdadero descubrimiento.</translation>
    </message>
    <message>
        <source>On the right is the Gene Ontology: 4,180 terms for the parts of a cell, used on 19,761 human genes. Its band is that of the best $\lambda$ and $z$.</source>
        <translation>A la derecha está la Gene Ontology: 4180 términos para las partes de una célula, usados en 19 761 genes humanos. Su banda es la de los mejores $\lambda$ y $z$.</translation>
    </message>
    <message>
        <source>How many real terms lie outside their band?</source>
        <translation>¿Cuántos términos reales quedan fuera de su banda?</translation>
    </message>
    <message>
        <source>Leaves with the same $N_t$ have counts from 0 to the thousands. If most terms are anomalies, the model is missing something.</source>
        <translation>Hojas con el mismo $N_t$ tienen recuentos desde 0 hasta miles. Si casi todos los términos son anomalías, al modelo le falta algo.</translation>
    </message>
    <message>
        <source>In the gas, terms with the same $N_t$ have nearly the same count. In the real data they do not. One of these three sliders closes that gap.</source>
        <translation>En el gas, los términos con el mismo $N_t$ tienen casi el mismo recuento. En los datos reales no. Uno de estos tres controles cierra esa brecha.</translation>
    </message>
    <message>
        <source>Which change makes the gas scatter like the real data?</source>
        <translation>¿Qué cambio hace que el gas se disperse como los datos reales?</translation>
    </message>
    <message>
        <source>More objects</source>
        <translation>Más objetos</translation>
    </message>
    <message>
        <source>Another $\lambda$</source>
        <translation>Otro $\lambda$</translation>
    </message>
    <message>
        <source>Random fields $\Delta v_t$, with spread $\sigma$</source>
        <translation>Campos aleatorios $\Delta v_t$, con dispersión $\sigma$</translation>
    </message>
    <message>
        <source>The other two move the band along with the points. Real terms differ in ways that the tree knows nothing of: some are much studied, and some hardly occur in humans.</source>
        <translation>Los otros dos mueven la banda junto con los puntos. Los términos reales difieren en cosas que el árbol desconoce: unos se estudian mucho y otros apenas se dan en humanos.</translation>
    </message>
    <message>
        <source>How many real terms lie outside the band with $\sigma$?</source>
        <translation>¿Cuántos términos reales quedan fuera de la banda con $\sigma$?</translation>
    </message>
    <message>
        <source>Ordinary differences are no longer anomalies. What still stands out is a whole subtree that leans one way, and those are the findings of Explore.</source>
        <translation>Las diferencias corrientes ya no son anomalías. Lo que aún destaca es un subárbol entero que se inclina hacia un lado, y esos son los hallazgos de Explorar.</translation>
    </message>
    <message>
        <source>Another layer gives every object one more term to use. But it must be built and kept, at a price $\omega$ for each unit of information, however few the objects. The best depth makes the cost minus the gain least. For 100 objects it is 4.</source>
        <translation>Otra capa da a cada objeto un término más que usar. Pero hay que construirla y mantenerla, a un precio $\omega$ por unidad de información, por pocos que sean los objetos. La mejor profundidad minimiza el costo menos la ganancia. Para 100 objetos es 4.</translation>
    </message>
    <message>
        <source>Switch the coupling off again. All terms have the same field, so they are equally full. An object&apos;s open cells form a chain, from the root to its leaf, and $p$ is a cell&apos;s chance given its neighbours.</source>
        <translation>Quite otra vez el acoplamiento. Todos los términos tienen el mismo campo, así que están igual de llenos. Las celdas abiertas de un objeto forman una cadena, de la raíz a su hoja, y $p$ es la probabilidad de una celda dadas sus vecinas.</translation>
    </message>
    <message>
        <source>Curators often leave out a parent once they have used its child, because it adds nothing. That is a negative coupling. For now it is 0, and most cells are full. $P_{10}$ is the chance of a parent without its child.</source>
        <translation>Los curadores suelen omitir un padre cuando ya han usado su hijo, porque no añade nada. Eso es un acoplamiento negativo. Por ahora es 0, y casi todas las celdas están llenas. $P_{10}$ es la probabilidad de un padre sin su hijo.</translation>
    </message>
    <message>
        <source>The heat capacity can be measured without heating anything. It comes from the scatter of the energy from sweep to sweep, on the left.</source>
        <translation>La capacidad calorífica puede medirse sin calentar nada. Sale de la dispersión de la energía de un barrido a otro, a la izquierda.</translation>
    </message>
    <message>
        <source>At $\beta J = 2$ each chance changes. Compared with the product of the new chances, how often are both filled?</source>
        <translation>Con $\beta J = 2$ cambia cada probabilidad. Frente al producto de las nuevas probabilidades, ¿con qué frecuencia están llenos ambos?</translation>
    </message>
    <message>
        <source>Fitted to the real counts, $\sigma$ is 2.7: one $\sigma$ is a factor of 15 in the odds that a term is used. This is Termfield&apos;s extension of the paper&apos;s model.</source>
        <translation>Ajustada a los recuentos reales, $\sigma$ vale 2,7: una $\sigma$ es un factor de 15 en la razón de probabilidades de que se use un término. Esta es la extensión que hace Termfield del modelo del artículo.</translation>
    </message>
</context>
<context>
    <name>LexicalOptions</name>
    <message>
        <source>How text weighs a pair; context by default</source>
        <translation>Cómo pondera el texto un par; context por defecto</translation>
    </message>
    <message>
        <source>An ontology&apos;s edges; is_a,part_of by default</source>
        <translation>Las aristas de una ontología; is_a,part_of por defecto</translation>
    </message>
    <message>
        <source>english by default</source>
        <translation>english por defecto</translation>
    </message>
    <message>
        <source>Stem thesauri and text; off by default</source>
        <translation>Reducir a raíces los tesauros y el texto; desactivado por defecto</translation>
    </message>
    <message>
        <source>Keep parts of speech apart; needs tagged text</source>
        <translation>Separar las categorías gramaticales; requiere texto etiquetado</translation>
    </message>
    <message>
        <source>Of depth_beta; 0.5 by default</source>
        <translation>De depth_beta; 0.5 por defecto</translation>
    </message>
    <message>
        <source>For intervals; 100 by default, 0 for none</source>
        <translation>Para los intervalos; 100 por defecto, 0 para omitirlos</translation>
    </message>
    <message>
        <source>Stop words are built in for %1. For another language, give a file with one to a line.</source>
        <translation>Hay palabras vacías integradas para %1. Para otro idioma, indique un archivo con una por línea.</translation>
    </message>
    <message>
        <source>a language with built-in stop words</source>
        <translation>un idioma con palabras vacías integradas</translation>
    </message>
    <message>
        <source>--beta takes from 1 to %1 numbers.</source>
        <translation>--beta admite de 1 a %1 números.</translation>
    </message>
    <message>
        <source>--beta 0,%1 is ambiguous. Write 0.%1 for one number, or 0.0,%1 for two.</source>
        <translation>--beta 0,%1 es ambiguo. Escriba 0.%1 para un número o 0.0,%1 para dos.</translation>
    </message>
</context>
<context>
    <name>LexicalReport</name>
    <message>
        <source>%1: a thesaurus, format %2</source>
        <translation>%1: un tesauro, formato %2</translation>
    </message>
    <message>
        <source>Headwords</source>
        <translation>Lemas</translation>
    </message>
    <message>
        <source>In the file, each with a synonym.</source>
        <translation>En el archivo, cada uno con algún sinónimo.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Ordered, without repeats and self-pairs.</source>
        <translation>Ordenados, sin repeticiones ni pares de una palabra consigo misma.</translation>
    </message>
    <message>
        <source>By part of speech</source>
        <translation>Por categoría gramatical</translation>
    </message>
    <message>
        <source>%1 headwords, %2 pairs</source>
        <translation>%1 lemas, %2 pares</translation>
    </message>
    <message>
        <source>%1: a corpus, format %2</source>
        <translation>%1: un corpus, formato %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>Archivos leídos</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Oraciones</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Distinct words</source>
        <translation>Palabras distintas</translation>
    </message>
    <message>
        <source>Fields read</source>
        <translation>Campos leídos</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Puntuados</translation>
    </message>
    <message>
        <source>Its terms with an edge, and its edges in both directions.</source>
        <translation>Sus términos con alguna arista, y sus aristas en ambos sentidos.</translation>
    </message>
    <message>
        <source>Entries that text cannot tell apart count once.</source>
        <translation>Las entradas que el texto no permite distinguir cuentan una vez.</translation>
    </message>
    <message>
        <source>Not scored: %1.</source>
        <translation>Sin puntuar: %1.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Frente a %1</translation>
    </message>
    <message>
        <source>Entropy: %1 bits.</source>
        <translation>Entropía: %1 bits.</translation>
    </message>
    <message>
        <source>Weighted Manhattan distances</source>
        <translation>Distancias Manhattan ponderadas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>“%1” %2×, “%3” %4×</source>
        <translation>apariciones de «%1»: %2; de «%3»: %4</translation>
    </message>
    <message>
        <source>%1, never in the same context</source>
        <translation>%1; nunca en el mismo contexto</translation>
    </message>
    <message>
        <source>Examples need a corpus of text.</source>
        <translation>Los ejemplos necesitan un corpus de texto.</translation>
    </message>
    <message>
        <source>A star marks the best, and a question mark a runner-up that chance could put first.</source>
        <translation>Un asterisco marca el mejor valor, y una interrogación, un segundo que el azar podría poner primero.</translation>
    </message>
</context>
<context>
    <name>LexicalStudies</name>
    <message>
        <source>At most %1 thesauri can be compared at once.</source>
        <translation>Se pueden comparar como máximo %1 tesauros a la vez.</translation>
    </message>
    <message>
        <source>“%1” is not an ontology, so it has no relations to score. Leave it out, or choose another estimator.</source>
        <translation>«%1» no es una ontología, así que no tiene relaciones que puntuar. Quítelo o elija otro estimador.</translation>
    </message>
    <message>
        <source>“%1” gives no parts of speech. Leave it out, or do not keep parts of speech apart.</source>
        <translation>«%1» no indica categorías gramaticales. Quítelo o no separe las categorías gramaticales.</translation>
    </message>
    <message>
        <source>“%1” is not tagged with parts of speech, as CoNLL-U and word_TAG are. Leave it out, or do not keep parts of speech apart.</source>
        <translation>«%1» no está etiquetado con categorías gramaticales, como CoNLL-U y word_TAG. Quítelo o no separe las categorías gramaticales.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) skipped, such as %1 (%2)</source>
        <translation>
            <numerusform>%Ln archivo omitido: %1 (%2)</numerusform>
            <numerusform>%Ln archivos omitidos, como %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a headword or pair that is not being scored.</source>
        <translation>
            <numerusform>%Ln fila nombra un lema o un par que no se está puntuando.</numerusform>
            <numerusform>%Ln filas nombran un lema o un par que no se está puntuando.</numerusform>
        </translation>
    </message>
    <message>
        <source>no headword of these thesauri occurs in it.</source>
        <translation>no aparece en él ningún lema de estos tesauros.</translation>
    </message>
    <message>
        <source>few synonyms share a context in it, so the ceiling of Breadth2 is low. Is it in the thesauri&apos;s language? If it is only small, the frequency estimator says more.</source>
        <translation>pocos sinónimos comparten contexto en él, así que el techo de Amplitud2 es bajo. ¿Está en el idioma de los tesauros? Si solo es pequeño, el estimador de frecuencia dice más.</translation>
    </message>
    <message>
        <source>its files have several formats, and words without tags count for nothing.</source>
        <translation>sus archivos tienen varios formatos, y las palabras sin etiqueta no cuentan.</translation>
    </message>
    <message>
        <source>much of it is not scored: %1. Turn stop words off if they matter here.</source>
        <translation>gran parte no se puntúa: %1. Desactive las palabras vacías si aquí importan.</translation>
    </message>
    <message>
        <source>it has no pair that can be scored in this way.</source>
        <translation>no tiene ningún par que pueda puntuarse de este modo.</translation>
    </message>
    <message>
        <source>GO definitions</source>
        <translation>Definiciones de GO</translation>
    </message>
    <message>
        <source>The thesauri of the example are WordNet 3.0 (© 2006 Princeton University, WordNet licence), Aiksaurus (Jared Davis, GPL) and Moby Thesaurus II (Grady Ward, public domain). Its corpora are Jane Austen&apos;s six novels and the State of the Union addresses (public domain), and the definitions of the Gene Ontology (CC BY 4.0).</source>
        <translation>Los tesauros del ejemplo son WordNet 3.0 (© 2006 Princeton University, licencia de WordNet), Aiksaurus (Jared Davis, GPL) y Moby Thesaurus II (Grady Ward, dominio público). Sus corpus son las seis novelas de Jane Austen y los discursos sobre el estado de la Unión (dominio público), y las definiciones de la Gene Ontology (CC BY 4.0).</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 MB, so this is not a file of rows.</source>
        <translation>la línea supera los %1 MB, así que esto no es un archivo de filas.</translation>
    </message>
    <message>
        <source>a file of this format can have at most %1 GB. Use the ontology&apos;s OBO or RDF/XML release.</source>
        <translation>un archivo de este formato puede tener %1 GB como máximo. Use la versión OBO o RDF/XML de la ontología.</translation>
    </message>
    <message>
        <source>there is binary data here, so the file is damaged or is not text.</source>
        <translation>aquí hay datos binarios, así que el archivo está dañado o no es texto.</translation>
    </message>
    <message>
        <source>not valid UTF-8, so the file is read as %1. If its letters look wrong, save it as UTF-8, or give --encoding.</source>
        <translation>no es UTF-8 válido, así que el archivo se lee como %1. Si sus letras se ven mal, guárdelo como UTF-8 o indique --encoding.</translation>
    </message>
    <message>
        <source>not valid UTF-8, unlike the rest of the file, so some letters are lost.</source>
        <translation>no es UTF-8 válido, a diferencia del resto del archivo, así que se pierden algunas letras.</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>«%1» no es un término vigente de la ontología.</translation>
    </message>
    <message>
        <source>this is a second ontology. Give one ontology, and any number of annotation files. If the one imports the other, add that with File → Add Imports, or with --import.</source>
        <translation>esta es una segunda ontología. Indique una sola ontología y cuantos archivos de anotaciones desee. Si una importa la otra, añada esa con Archivo → Añadir importaciones, o con --import.</translation>
    </message>
    <message>
        <source>this is not an ontology. If it holds annotations, open it together with their ontology. If it is a table of terms, head its columns “child” and “parent”.</source>
        <translation>esto no es una ontología. Si contiene anotaciones, ábralo junto con su ontología. Si es una tabla de términos, titule sus columnas «child» y «parent».</translation>
    </message>
    <message>
        <source>this is GPI, which only describes objects. Open it together with their GPAD file.</source>
        <translation>esto es GPI, que solo describe objetos. Ábralo junto con su archivo GPAD.</translation>
    </message>
    <message>
        <source>classes must be a table with an object and its leaf on each row.</source>
        <translation>las clases deben ser una tabla con un objeto y su hoja en cada fila.</translation>
    </message>
    <message>
        <source>%1 Keep only the column of objects and the column of leaves.</source>
        <translation>%1 Conserve solo la columna de objetos y la de hojas.</translation>
    </message>
</context>
<context>
    <name>ModelOptions</name>
    <message>
        <source>Every namespace by default</source>
        <translation>Por defecto, todos los espacios de nombres</translation>
    </message>
    <message>
        <source>Analyse only this term and its descendants</source>
        <translation>Analizar solo este término y sus descendientes</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>is_a,part_of por defecto</translation>
    </message>
    <message>
        <source>How leaves are weighted; uniform by default</source>
        <translation>Cómo se ponderan las hojas; uniform por defecto</translation>
    </message>
    <message>
        <source>random-field by default</source>
        <translation>random-field por defecto</translation>
    </message>
    <message>
        <source>The number of objects, unannotated ones included; needed with counts</source>
        <translation>El número de objetos, incluidos los no anotados; necesario con recuentos</translation>
    </message>
    <message>
        <source>Number of objects</source>
        <translation>Número de objetos</translation>
    </message>
    <message>
        <source>Give λ instead of fitting it</source>
        <translation>Fijar λ en vez de ajustarla</translation>
    </message>
    <message>
        <source>Give log z instead of fitting it</source>
        <translation>Fijar log z en vez de ajustarlo</translation>
    </message>
    <message>
        <source>Give σ instead of fitting it</source>
        <translation>Fijar σ en vez de ajustarla</translation>
    </message>
    <message>
        <source>The significance level; 0.05 by default</source>
        <translation>El nivel de significación; 0.05 por defecto</translation>
    </message>
    <message>
        <source>The price of complexity in βΩ*; 1 by default</source>
        <translation>El precio de la complejidad en βΩ*; 1 por defecto</translation>
    </message>
    <message>
        <source>Price of complexity</source>
        <translation>Precio de la complejidad</translation>
    </message>
    <message>
        <source>Fit the power law from this count up</source>
        <translation>Ajustar la ley de potencias a partir de este recuento</translation>
    </message>
    <message>
        <source>Least count of the power law</source>
        <translation>Recuento mínimo de la ley de potencias</translation>
    </message>
    <message>
        <source>Test the power law</source>
        <translation>Probar la ley de potencias</translation>
    </message>
    <message>
        <source>The children of each term; 2 by default</source>
        <translation>Los hijos de cada término; 2 por defecto</translation>
    </message>
    <message>
        <source>0 by default</source>
        <translation>0 por defecto</translation>
    </message>
    <message>
        <source>Terms per object; 25/7 by default</source>
        <translation>Términos por objeto; 25/7 por defecto</translation>
    </message>
    <message>
        <source>The price of complexity; 1 by default</source>
        <translation>El precio de la complejidad; 1 por defecto</translation>
    </message>
    <message>
        <source>Where n̄ sets z; 5 by default</source>
        <translation>Dónde n̄ fija z; 5 por defecto</translation>
    </message>
    <message>
        <source>What stays fixed as the depth varies; z by default</source>
        <translation>Lo que se mantiene fijo al variar la profundidad; z por defecto</translation>
    </message>
    <message>
        <source>Each object&apos;s leaf, for the classes prior</source>
        <translation>La hoja de cada objeto, para la distribución a priori classes</translation>
    </message>
    <message>
        <source>Give the results of this set, or of the pool</source>
        <translation>Dar los resultados de este conjunto, o de la unión (pool)</translation>
    </message>
    <message>
        <source>Allow for the age of terms; by default where a tenth are dated</source>
        <translation>Tener en cuenta la edad de los términos; por defecto, si un décimo tiene fecha</translation>
    </message>
    <message>
        <source>Allow for age</source>
        <translation>Ajustar por edad</translation>
    </message>
    <message>
        <source>What results call the objects; by default what their format says</source>
        <translation>Cómo llaman los resultados a los objetos; por defecto, lo que diga su formato</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>ModelPanels</name>
    <message>
        <source>The panel&apos;s settings</source>
        <translation>Los ajustes del panel</translation>
    </message>
    <message>
        <source>Branching, b</source>
        <translation>Ramificación, b</translation>
    </message>
    <message>
        <source>Depth, L</source>
        <translation>Profundidad, L</translation>
    </message>
    <message>
        <source>Terms per object, n̄</source>
        <translation>Términos por objeto, n̄</translation>
    </message>
    <message>
        <source>Values of c</source>
        <translation>Valores de c</translation>
    </message>
    <message>
        <source>Further values of λ</source>
        <translation>Otros valores de λ</translation>
    </message>
    <message>
        <source>The size of this ontology cannot be assessed.</source>
        <translation>No se puede evaluar el tamaño de esta ontología.</translation>
    </message>
    <message>
        <source>n̄ = %1 is held at every depth</source>
        <translation>n̄ = %1 se mantiene en cada profundidad</translation>
    </message>
    <message>
        <source>z is held, such that n̄ = %1 at depth %2</source>
        <translation>z se mantiene, de modo que n̄ = %1 en la profundidad %2</translation>
    </message>
    <message>
        <source>%1, with the Legendre term</source>
        <translation>%1, con el término de Legendre</translation>
    </message>
    <message>
        <source>Regular trees with %1; %2.</source>
        <translation>Árboles regulares con %1; %2.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Barridos</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Looking into it</source>
        <translation>En estudio</translation>
    </message>
    <message>
        <source>Artefact</source>
        <translation>Artefacto</translation>
    </message>
    <message>
        <source>As expected</source>
        <translation>Esperable</translation>
    </message>
    <message>
        <source>Ticket filed</source>
        <translation>Ticket abierto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Also marked as: %1</source>
        <translation>También marcado como: %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>A gap</source>
        <translation>Una laguna</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Descartado</translation>
    </message>
</context>
<context>
    <name>OboJsonParser</name>
    <message>
        <source>this is not valid JSON: %1.</source>
        <translation>esto no es JSON válido: %1.</translation>
    </message>
    <message>
        <source>nodes without an id are skipped.</source>
        <translation>se omiten los nodos sin id.</translation>
    </message>
    <message>
        <source>edges that lack sub, pred or obj are skipped.</source>
        <translation>se omiten las aristas a las que falta sub, pred u obj.</translation>
    </message>
    <message>
        <source>this JSON has no “graphs”, so it is not OBO Graphs. Use an OBO, OWL or SKOS release of the ontology.</source>
        <translation>este JSON no tiene «graphs», así que no es OBO Graphs. Use una versión de la ontología en OBO, OWL o SKOS.</translation>
    </message>
</context>
<context>
    <name>OboParser</name>
    <message>
        <source>a value is continued over too many lines.</source>
        <translation>un valor se prolonga a lo largo de demasiadas líneas.</translation>
    </message>
    <message>
        <source>skipped, since it is not of the form “tag: value”.</source>
        <translation>se omite, pues no tiene la forma «etiqueta: valor».</translation>
    </message>
    <message>
        <source>the last line has no line end, so the file may be cut off.</source>
        <translation>la última línea no tiene fin de línea, así que el archivo podría estar truncado.</translation>
    </message>
    <message>
        <source>the stanza is skipped, since its name has no closing bracket.</source>
        <translation>se omite el bloque, pues a su nombre le falta el corchete de cierre.</translation>
    </message>
    <message>
        <source>the term is skipped, since it has no id.</source>
        <translation>se omite el término, pues no tiene id.</translation>
    </message>
    <message>
        <source>skipped, since no [Term] line comes before this id.</source>
        <translation>se omite, pues ninguna línea [Term] precede a este id.</translation>
    </message>
    <message>
        <source>read as a new term, though no [Term] line comes before this id.</source>
        <translation>se lee como un término nuevo, aunque ninguna línea [Term] precede a este id.</translation>
    </message>
    <message>
        <source>skipped, since is_obsolete must be true or false.</source>
        <translation>se omite, pues is_obsolete debe ser true o false.</translation>
    </message>
    <message>
        <source>skipped, since it names no parent.</source>
        <translation>se omite, pues no indica ningún padre.</translation>
    </message>
</context>
<context>
    <name>OptimalSize</name>
    <message>
        <source>The numbers of objects</source>
        <translation>Los números de objetos</translation>
    </message>
    <message>
        <source>Or their natural logarithms</source>
        <translation>O sus logaritmos naturales</translation>
    </message>
    <message>
        <source>Further curves for the figures</source>
        <translation>Más curvas para las figuras</translation>
    </message>
    <message>
        <source>Give --objects or --log-objects.</source>
        <translation>Indique --objects o --log-objects.</translation>
    </message>
    <message>
        <source>Steps on the way</source>
        <translation>Escalones intermedios</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>at log |O| = %1, |O| = %2</source>
        <translation>en log |O| = %1; |O| = %2</translation>
    </message>
    <message>
        <source>Find the optimal depth of a regular tree for a number of objects</source>
        <translation>Hallar la profundidad óptima de un árbol regular para un número de objetos</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>It takes no value.</source>
        <translation>No admite ningún valor.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>Give a day that exists, written like 2024-01-31.</source>
        <translation>Indique un día que exista, escrito como 2024-01-31.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«%1» no es un número entre %2 y %3.</translation>
    </message>
</context>
<context>
    <name>OptionArguments</name>
    <message>
        <source>Read one input with an option of its own, as in --for a.tsv as=table</source>
        <translation>Leer una entrada con una opción propia, como en --for a.tsv as=table</translation>
    </message>
    <message>
        <source>Keep the commas in names; repeat an option to give several</source>
        <translation>Conservar las comas en los nombres; repita una opción para dar varios</translation>
    </message>
    <message>
        <source>--for: “%1” is not an input that has the option “%2”.</source>
        <translation>--for: «%1» no es una entrada que tenga la opción «%2».</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>By default the system&apos;s, but English for JSON and --out</source>
        <translation>Por defecto, el del sistema; pero inglés para JSON y --out</translation>
    </message>
    <message>
        <source>What to print; text by default</source>
        <translation>Qué imprimir; text por defecto</translation>
    </message>
    <message>
        <source>Also write the tables and summary.json to this folder</source>
        <translation>Escribir también las tablas y summary.json en esta carpeta</translation>
    </message>
    <message>
        <source>The formats of those tables; tsv by default</source>
        <translation>Los formatos de esas tablas; tsv por defecto</translation>
    </message>
    <message>
        <source>Also write the figures there</source>
        <translation>Escribir allí también las figuras</translation>
    </message>
    <message>
        <source>180 by default</source>
        <translation>180 por defecto</translation>
    </message>
    <message>
        <source>120 by default</source>
        <translation>120 por defecto</translation>
    </message>
    <message>
        <source>In figures; by default 9, or down to 6 in small ones</source>
        <translation>En las figuras; por defecto 9, o hasta 6 en las pequeñas</translation>
    </message>
    <message>
        <source>Of PNG figures; 300 by default</source>
        <translation>De las figuras PNG; 300 por defecto</translation>
    </message>
    <message>
        <source>Leave the titles off the figures</source>
        <translation>Omitir los títulos de las figuras</translation>
    </message>
    <message>
        <source>Draw the figures on a dark ground</source>
        <translation>Dibujar las figuras sobre fondo oscuro</translation>
    </message>
    <message>
        <source>For random numbers; 1 by default</source>
        <translation>Para los números aleatorios; 1 por defecto</translation>
    </message>
    <message>
        <source>One for each core by default. Results do not depend on it</source>
        <translation>Por defecto, uno por núcleo. No influye en los resultados</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>OriginTables</name>
    <message>
        <source>(none)</source>
        <translation>(sin dato)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Of all the rows here.</source>
        <translation>De todas estas filas.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Rows that the filters admit, duplicates included.</source>
        <translation>Filas que admiten los filtros, incluidas las duplicadas.</translation>
    </message>
    <message>
        <source>Distinct objects in those rows.</source>
        <translation>Objetos distintos en esas filas.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Distinct terms in those rows.</source>
        <translation>Términos distintos en esas filas.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directas</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term.</source>
        <translation>Los objetos anotados directamente con el término.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperadas</translation>
    </message>
    <message>
        <source>The direct count that the model expects.</source>
        <translation>El recuento directo que espera el modelo.</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>Aporte</translation>
    </message>
    <message>
        <source>The term&apos;s part of the subtree&apos;s test statistic. A negative one speaks against the finding.</source>
        <translation>La parte del término en el estadístico de prueba del subárbol. Si es negativa, contradice el hallazgo.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>In the annotation file.</source>
        <translation>En el archivo de anotaciones.</translation>
    </message>
    <message>
        <source>%1 %2 (%3%)</source>
        <translation>%1 %2 (%3&#xa0;%)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila.</numerusform>
            <numerusform>%Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The commonest: %2.</source>
        <translation>%1 Lo más frecuente: %2.</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frecuencia</translation>
    </message>
    <message>
        <source>onset</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modificador</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>extensión</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Usado como</translation>
    </message>
    <message>
        <source>The column of the row in which the term stands.</source>
        <translation>La columna de la fila en la que figura el término.</translation>
    </message>
    <message>
        <source>Annotation to</source>
        <translation>Anotación a</translation>
    </message>
    <message>
        <source>No row that the filters admit is annotated to it.</source>
        <translation>Ninguna fila admitida por los filtros está anotada a él.</translation>
    </message>
    <message numerus="yes">
        <source>Its terms qualify other annotations %Ln time(s): see Qualifying uses.</source>
        <translation>
            <numerusform>Sus términos califican otra anotación %Ln vez: véase Usos como calificador.</numerusform>
            <numerusform>Sus términos califican otras anotaciones %Ln veces: véase Usos como calificador.</numerusform>
        </translation>
    </message>
    <message>
        <source>With/from</source>
        <translation>With/from</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
</context>
<context>
    <name>OutputFolder</name>
    <message>
        <source>this is an input, and a result would replace it.</source>
        <translation>es una entrada, y un resultado la reemplazaría.</translation>
    </message>
    <message>
        <source>a result would replace it, but Termfield did not write it, or it has been edited since.</source>
        <translation>un resultado lo reemplazaría, pero no lo escribió Termfield, o se ha editado desde entonces.</translation>
    </message>
    <message>
        <source>Nothing was written. Give another folder with --out.</source>
        <translation>No se escribió nada. Indique otra carpeta con --out.</translation>
    </message>
    <message>
        <source>this earlier result cannot be removed: %1</source>
        <translation>este resultado anterior no se puede eliminar: %1</translation>
    </message>
    <message>
        <source>An earlier version&apos;s results are now in %1, in case you had edited them.</source>
        <translation>Los resultados de una versión anterior están ahora en %1, por si los había editado.</translation>
    </message>
    <message>
        <source>Removed these results of an earlier run: %1.</source>
        <translation>Se eliminaron estos resultados de una ejecución anterior: %1.</translation>
    </message>
</context>
<context>
    <name>OverlapFigures</name>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Shared pairs</source>
        <translation>Pares comunes</translation>
    </message>
    <message>
        <source>Shared headwords</source>
        <translation>Lemas comunes</translation>
    </message>
    <message>
        <source>Add a second thesaurus to see what they share.</source>
        <translation>Añada un segundo tesauro para ver qué comparten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the %1 largest of %2 combinations</source>
        <translation>las %1 mayores de %2 combinaciones</translation>
    </message>
    <message>
        <source>With a thesaurus and two corpora, this shows how differently they use synonyms.</source>
        <translation>Con un tesauro y dos corpus, aquí se ve cuánto difieren en el uso de sinónimos.</translation>
    </message>
    <message>
        <source>Neighbour-joining tree of the corpora</source>
        <translation>Árbol de unión de vecinos de los corpus</translation>
    </message>
    <message>
        <source>%1 distance</source>
        <translation>Distancia %1</translation>
    </message>
    <message>
        <source>%1 distances</source>
        <translation>Distancias (%1)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>It has %Ln term(s). Drop a file of annotations on this window to see how they are used.</source>
        <translation>
            <numerusform>Tiene %Ln término. Suelte un archivo de anotaciones en esta ventana para ver su uso.</numerusform>
            <numerusform>Tiene %Ln términos. Suelte un archivo de anotaciones en esta ventana para ver su uso.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of its %2 terms are in use, which is %3%.</source>
        <translation>%1 de sus %2 términos están en uso, es decir, el %3 %.</translation>
    </message>
    <message>
        <source>The annotations come in %1 sets: %2.</source>
        <translation>Las anotaciones forman %1 conjuntos: %2.</translation>
    </message>
    <message>
        <source>The annotations are of %1.</source>
        <translation>Las anotaciones son de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What stands out most in all sets together</source>
        <translation>Lo que más destaca en todos los conjuntos juntos</translation>
    </message>
    <message>
        <source>What stands out most</source>
        <translation>Lo que más destaca</translation>
    </message>
    <message>
        <source>Open the Data panel.</source>
        <translation>Abrir el panel Datos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>See what became of every row.</source>
        <translation>Ver qué fue de cada fila.</translation>
    </message>
    <message>
        <source>Findings in %1</source>
        <translation>Hallazgos en %1</translation>
    </message>
    <message>
        <source>Findings in all sets together</source>
        <translation>Hallazgos en todos juntos</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) below bear on these results.</source>
        <translation>
            <numerusform>%Ln aviso, más abajo, afecta a estos resultados.</numerusform>
            <numerusform>%Ln avisos, más abajo, afectan a estos resultados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwlStatements</name>
    <message>
        <source>the prefix of “%1” is not declared.</source>
        <translation>el prefijo de «%1» no está declarado.</translation>
    </message>
    <message>
        <source>it is read as SKOS, so its OWL classes (%L1) are not terms.</source>
        <translation>se lee como SKOS, así que sus clases OWL (%L1) no son términos.</translation>
    </message>
    <message>
        <source>it is read as OWL, so its SKOS concepts (%L1) are not terms.</source>
        <translation>se lee como OWL, así que sus conceptos SKOS (%L1) no son términos.</translation>
    </message>
</context>
<context>
    <name>PaperFigures</name>
    <message>
        <source>The top of the ontology</source>
        <translation>La parte alta de la ontología</translation>
    </message>
    <message>
        <source>Further children</source>
        <translation>Otros hijos</translation>
    </message>
    <message>
        <source>The tree, with a class for each leaf</source>
        <translation>El árbol, con una clase por hoja</translation>
    </message>
    <message>
        <source>Leaf descendants in a regular tree with b = %1 and L = %2 (eq. 12)</source>
        <translation>Hojas descendientes en un árbol regular con b = %1 y L = %2 (ec. 12)</translation>
    </message>
    <message>
        <source>Leaf descendants, x</source>
        <translation>Hojas descendientes, x</translation>
    </message>
    <message>
        <source>Share with LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Proporción con LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
</context>
<context>
    <name>ParentTableParser</name>
    <message>
        <source>this table has no rows.</source>
        <translation>esta tabla no tiene filas.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the header.</source>
        <translation>se omite, pues tiene más celdas que el encabezado.</translation>
    </message>
    <message>
        <source>skipped, since it is not a term with its parents.</source>
        <translation>se omite, pues no es un término con sus padres.</translation>
    </message>
</context>
<context>
    <name>PathTree</name>
    <message>
        <source>the path to a term is longer than %L1 bytes.</source>
        <translation>la ruta a un término tiene más de %L1 bytes.</translation>
    </message>
    <message>
        <source>an earlier row has the same path, but another id. They are two terms.</source>
        <translation>una fila anterior tiene la misma ruta, pero otro identificador. Son dos términos.</translation>
    </message>
    <message>
        <source>whole branches recur, so a name that stands in several places, as “%1” does, is one term.</source>
        <translation>se repiten ramas enteras, así que un nombre que aparece en varios lugares, como «%1», es un solo término.</translation>
    </message>
    <message>
        <source>a name that stands in several places, as “%1” does, is a different term in each. Give them one id if they are one term.</source>
        <translation>un nombre que aparece en varios lugares, como «%1», es un término distinto en cada uno. Si son uno solo, deles el mismo identificador.</translation>
    </message>
    <message>
        <source>the id “%1” is given both to “%2” and to “%3”.</source>
        <translation>el identificador «%1» se da tanto a «%2» como a «%3».</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in punctuation, and are two terms.</source>
        <translation>«%1» y «%2» solo difieren en la puntuación, y son dos términos.</translation>
    </message>
</context>
<context>
    <name>PlotData</name>
    <message>
        <source>There is no plot called “%1”.</source>
        <translation>No hay ningún gráfico llamado «%1».</translation>
    </message>
    <message>
        <source>This panel needs an ontology. Open one in Explore.</source>
        <translation>Este panel necesita una ontología. Abra una en Explorar.</translation>
    </message>
    <message>
        <source>There is no run called “%1”. Choose another for this panel.</source>
        <translation>No hay ninguna ejecución llamada «%1». Elija otra para este panel.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>As in the run</source>
        <translation>Como en la ejecución</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>There is no set called “%1”. Choose another for this panel.</source>
        <translation>No hay ningún conjunto llamado «%1». Elija otro para este panel.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Whichever is open in Explore</source>
        <translation>Lo que esté abierto en Explorar</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>El ejemplo</translation>
    </message>
    <message>
        <source>A project does not keep a simulated sample, so export the panels that show one before you close it.</source>
        <translation>Un proyecto no guarda una muestra simulada, así que exporte los paneles que la muestran antes de cerrarlo.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Espacio de nombres</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes to %1 when Termfield next starts.</source>
        <translation>El idioma cambiará a %1 cuando Termfield vuelva a iniciarse.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>&amp;Reiniciar ahora</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>$z$ held</source>
        <translation>$z$ fija</translation>
    </message>
    <message>
        <source>$\bar{n}$ held</source>
        <translation>$\bar{n}$ fija</translation>
    </message>
    <message>
        <source>Fig. 1: Zipf plot and the top of the ontology</source>
        <translation>Fig. 1: Gráfico de Zipf y parte alta de la ontología</translation>
    </message>
    <message>
        <source>Fig. 2: Tree and lattice</source>
        <translation>Fig. 2: Árbol y red</translation>
    </message>
    <message>
        <source>Fig. 3: Leaf descendants and use</source>
        <translation>Fig. 3: Hojas descendientes y uso</translation>
    </message>
    <message>
        <source>Fig. 4: Optimal depth and fixed effort</source>
        <translation>Fig. 4: Profundidad óptima y esfuerzo fijo</translation>
    </message>
    <message>
        <source>Fig. A.5: Error of the closed form</source>
        <translation>Fig. A.5: Error de la forma cerrada</translation>
    </message>
    <message>
        <source>One headword&apos;s substitutes</source>
        <translation>Los sustitutos de un lema</translation>
    </message>
    <message>
        <source>Measures over thesauri and corpora</source>
        <translation>Medidas por tesauro y corpus</translation>
    </message>
</context>
<context>
    <name>PreviewReport</name>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>log z</source>
        <translation>log z</translation>
    </message>
    <message>
        <source>σ</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>βΩ*</source>
        <translation>βΩ*</translation>
    </message>
    <message>
        <source>Rows that would move</source>
        <translation>Filas que se trasladarían</translation>
    </message>
    <message>
        <source>Rows that would need another term</source>
        <translation>Filas que necesitarían otro término</translation>
    </message>
    <message>
        <source>(no source)</source>
        <translation>(sin fuente)</translation>
    </message>
    <message>
        <source>The filters admit %1 of them.</source>
        <translation>Los filtros admiten %1 de ellas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) would have no annotation left here.</source>
        <translation>
            <numerusform>%Ln objeto se quedaría aquí sin anotaciones.</numerusform>
            <numerusform>%Ln objetos se quedarían aquí sin anotaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>orphaned</source>
        <translation>queda huérfano</translation>
    </message>
    <message>
        <source>loses its last is_a parent</source>
        <translation>pierde su último padre is_a</translation>
    </message>
    <message>
        <source>keeps another parent</source>
        <translation>conserva otro padre</translation>
    </message>
    <message>
        <source>moves up</source>
        <translation>sube de nivel</translation>
    </message>
    <message>
        <source>Children that stay</source>
        <translation>Hijos que permanecen</translation>
    </message>
    <message>
        <source>None, so no term is orphaned.</source>
        <translation>Ninguno, así que ningún término queda huérfano.</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Y %L1 más.</translation>
    </message>
    <message>
        <source>The fit, before and after</source>
        <translation>El ajuste, antes y después</translation>
    </message>
    <message>
        <source>A lower βΩ* is a better balance of information against complexity. It weighs only these annotations, and nothing of what the terms mean.</source>
        <translation>Un βΩ* menor indica un mejor equilibrio entre información y complejidad. Solo tiene en cuenta estas anotaciones, no el significado de los términos.</translation>
    </message>
    <message>
        <source>No term would be left.</source>
        <translation>No quedaría ningún término.</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>sin ajuste</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>If %1 were obsolete</source>
        <translation>Si %1 fuera obsoleto</translation>
    </message>
    <message>
        <source>This is only a preview: no file is changed.</source>
        <translation>Es solo una vista previa: no se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>If %1 were merged into “%2”</source>
        <translation>Si %1 se fusionara con «%2»</translation>
    </message>
    <message>
        <source>If the branch %1 were obsolete</source>
        <translation>Si la rama %1 fuera obsoleta</translation>
    </message>
    <message>
        <source>%1 of its %2 terms would go; any others have a parent outside it.</source>
        <translation>Términos que se eliminarían: %1 de %2; los demás, si los hay, tienen un padre fuera de la rama.</translation>
    </message>
    <message>
        <source>%1, of which %2 as a qualifier</source>
        <translation>%1, de ellas %2 como calificador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use terms under it that would stay.</source>
        <translation>
            <numerusform>%Ln fila usa un término inferior que se conservaría.</numerusform>
            <numerusform>%Ln filas usan términos inferiores que se conservarían.</numerusform>
        </translation>
    </message>
    <message>
        <source>a logical axiom names</source>
        <translation>un axioma lógico nombra</translation>
    </message>
    <message>
        <source>its definition quotes</source>
        <translation>su definición cita</translation>
    </message>
    <message>
        <source>obsolete, and replaced by</source>
        <translation>obsoleto, reemplazado por</translation>
    </message>
    <message>
        <source>Other terms that refer to it</source>
        <translation>Otros términos que se refieren a él</translation>
    </message>
    <message>
        <source>None in this ontology file.</source>
        <translation>Ninguno en este archivo de ontología.</translation>
    </message>
    <message>
        <source>Each of these would need an edit too.</source>
        <translation>Habría que editar también cada uno de ellos.</translation>
    </message>
    <message>
        <source>No row in these files uses a term that would go. Other files may have some.</source>
        <translation>Ninguna fila de estos archivos usa un término que desaparecería. Otros archivos pueden tener alguna.</translation>
    </message>
    <message>
        <source>What its annotations would imply</source>
        <translation>Lo que implicarían sus anotaciones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use the subtree that would move. None needs another term.</source>
        <translation>
            <numerusform>%Ln fila usa el subárbol que se movería. No necesita otro término.</numerusform>
            <numerusform>%Ln filas usan el subárbol que se movería. Ninguna necesita otro término.</numerusform>
        </translation>
    </message>
    <message>
        <source>no longer</source>
        <translation>ya no</translation>
    </message>
    <message>
        <source>newly</source>
        <translation>ahora sí</translation>
    </message>
    <message>
        <source>If %1 were replaced by “%2”</source>
        <translation>Si %1 se sustituyera por «%2»</translation>
    </message>
    <message>
        <source>If %1 were moved under “%2”</source>
        <translation>Si %1 se moviera bajo «%2»</translation>
    </message>
    <message>
        <source>If %1 and all its descendants were obsolete</source>
        <translation>Si %1 y todos sus descendientes fueran obsoletos</translation>
    </message>
    <message>
        <source>An edit touches every set, so its numbers are those of the pool.</source>
        <translation>Un cambio afecta a todos los conjuntos, así que sus cifras son las de su unión.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 has changed since the project was saved, so results may differ. Your notes are kept.</source>
        <translation>%1 ha cambiado desde que se guardó el proyecto, así que los resultados pueden diferir. Sus notas se conservan.</translation>
    </message>
</context>
<context>
    <name>ProjectFields</name>
    <message>
        <source>“%1” must be %2.</source>
        <translation>«%1» debe ser %2.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>una lista de textos</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero entre %1 y %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número entre %1 y %2</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>una lista de números entre %1 y %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>a date like 2024-01-31</source>
        <translation>una fecha como 2024-01-31</translation>
    </message>
    <message>
        <source>a name that Termfield knows</source>
        <translation>un nombre que Termfield conozca</translation>
    </message>
</context>
<context>
    <name>ProjectFormat</name>
    <message>
        <source>given</source>
        <translation>un valor no vacío</translation>
    </message>
    <message>
        <source>a list that starts with the ontology</source>
        <translation>una lista que empiece por la ontología</translation>
    </message>
    <message>
        <source>this is too large to be a project.</source>
        <translation>esto es demasiado grande para ser un proyecto.</translation>
    </message>
    <message>
        <source>the project is damaged: %1.</source>
        <translation>el proyecto está dañado: %1.</translation>
    </message>
    <message>
        <source>this is not a Termfield project.</source>
        <translation>esto no es un proyecto de Termfield.</translation>
    </message>
    <message>
        <source>a newer Termfield saved this project, in format %1; this one reads up to format %2. Update Termfield. The file is unchanged.</source>
        <translation>un Termfield más reciente guardó este proyecto, en el formato %1; este lee hasta el formato %2. Actualice Termfield. El archivo no se ha modificado.</translation>
    </message>
</context>
<context>
    <name>ProjectSections</name>
    <message>
        <source>Explore&apos;s files, filters, masks or options</source>
        <translation>Los archivos, filtros, máscaras u opciones de Explorar</translation>
    </message>
    <message>
        <source>The baseline of the comparison</source>
        <translation>La línea base de la comparación</translation>
    </message>
    <message>
        <source>The settings of Optimal size</source>
        <translation>La configuración de Tamaño óptimo</translation>
    </message>
    <message>
        <source>The settings of the Classroom</source>
        <translation>La configuración del Aula</translation>
    </message>
    <message>
        <source>The thesauri, the corpora or their options</source>
        <translation>Los tesauros, los corpus o sus opciones</translation>
    </message>
    <message>
        <source>The other runs</source>
        <translation>Las demás ejecuciones</translation>
    </message>
    <message>
        <source>The lessons, or the answers to them</source>
        <translation>Las lecciones, o sus respuestas</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Las figuras</translation>
    </message>
</context>
<context>
    <name>ProseWriter</name>
    <message>
        <source>%1 stands outside a formula.</source>
        <translation>%1 está fuera de una fórmula.</translation>
    </message>
    <message>
        <source>a $ is not closed.</source>
        <translation>hay un $ sin cerrar.</translation>
    </message>
</context>
<context>
    <name>Pruning</name>
    <message>
        <source>The fittest %1 of the %2 pairs in %3 (%4%) keep %5% of its Breadth2 for %6.</source>
        <translation>Los %1 más aptos de los %2 pares de %3 (%4&#xa0;%) conservan el %5&#xa0;% de su Amplitud2 para %6.</translation>
    </message>
    <message>
        <source>No pair of %1 occurs in %2, so there is nothing to prune by.</source>
        <translation>Ningún par de %1 aparece en %2, así que no hay criterio para podar.</translation>
    </message>
    <message>
        <source>Every rule expands: it keeps its own word.</source>
        <translation>Todas las reglas expanden: conservan su propia palabra.</translation>
    </message>
    <message>
        <source>all the corpora</source>
        <translation>todos los corpus</translation>
    </message>
    <message>
        <source>%1 Also kept, unscored: %2.</source>
        <translation>%1 También se conserva, sin puntuar: %2.</translation>
    </message>
    <message>
        <source>%1 A Solr rule loses whole entries only, so it can keep more.</source>
        <translation>%1 Una regla de Solr solo pierde entradas enteras, así que puede conservar más.</translation>
    </message>
    <message>
        <source>%1 At this size, rules that apply to the text can be cut.</source>
        <translation>%1 Con este tamaño pueden eliminarse reglas que se aplican al texto.</translation>
    </message>
</context>
<context>
    <name>PubMedReader</name>
    <message>
        <source>this is not sound XML: %1</source>
        <translation>esto no es XML válido: %1</translation>
    </message>
    <message>
        <source>the XML is cut off. Download or copy the file again.</source>
        <translation>el XML está truncado. Vuelva a descargar o copiar el archivo.</translation>
    </message>
</context>
<context>
    <name>RdfGraph</name>
    <message>
        <source>its class expressions are too tangled to unfold.</source>
        <translation>sus expresiones de clase son demasiado intrincadas para desplegarlas.</translation>
    </message>
</context>
<context>
    <name>RdfParser</name>
    <message>
        <source>syntax error</source>
        <translation>error de sintaxis</translation>
    </message>
    <message>
        <source>this is not valid %1: %2. Mend it there; if it is the last line, the file is cut off.</source>
        <translation>esto no es %1 válido: %2. Corríjalo ahí; si es la última línea, el archivo está truncado.</translation>
    </message>
    <message>
        <source>skipped, since it is not a valid triple.</source>
        <translation>se omite, pues no es una tripleta válida.</translation>
    </message>
</context>
<context>
    <name>ReadingArguments</name>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>A local copy of one of the ontology&apos;s imports; may be repeated</source>
        <translation>Una copia local de una de las importaciones de la ontología; puede repetirse</translation>
    </message>
    <message>
        <source>The format of the first file</source>
        <translation>El formato del primer archivo</translation>
    </message>
    <message>
        <source>The format of the others</source>
        <translation>El formato de los demás</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>damaged or cut off at byte %L1, or not a file of Aiksaurus. Copy words.dat and meanings.dat again.</source>
        <translation>está dañado o truncado en el byte %L1, o no es un archivo de Aiksaurus. Vuelva a copiar words.dat y meanings.dat.</translation>
    </message>
</context>
<context>
    <name>RejectedRow</name>
    <message>
        <source>malformed</source>
        <translation>mal formada</translation>
    </message>
    <message>
        <source>obsolete term</source>
        <translation>término obsoleto</translation>
    </message>
    <message>
        <source>unknown term</source>
        <translation>término desconocido</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>Malformed text</source>
        <translation>Texto mal formado</translation>
    </message>
</context>
<context>
    <name>ReportData</name>
    <message>
        <source>%1, the first %2 of %3</source>
        <translation>%1, primeros %2 resultados de %3</translation>
    </message>
    <message>
        <source>Status:</source>
        <translation>Estado:</translation>
    </message>
    <message>
        <source>How this was made, with Termfield %1</source>
        <translation>Cómo se obtuvo, con Termfield %1</translation>
    </message>
    <message>
        <source>%1 (p = %2). Terms in use: %4 of %3. Annotations: %5.</source>
        <translation>%1 (p = %2). Términos en uso: %4 de %3. Anotaciones: %5.</translation>
    </message>
    <message>
        <source>Terms that contribute most</source>
        <translation>Términos que más aportan</translation>
    </message>
    <message>
        <source>The rows</source>
        <translation>Las filas</translation>
    </message>
    <message>
        <source>the share of the ontology&apos;s leaves that lie under it</source>
        <translation>la proporción de las hojas de la ontología que quedan bajo él</translation>
    </message>
    <message>
        <source>leaf weights estimated from the annotations</source>
        <translation>pesos de las hojas estimados con las anotaciones</translation>
    </message>
    <message>
        <source>the known classes of the objects</source>
        <translation>las clases conocidas de los objetos</translation>
    </message>
    <message>
        <source>Terms had no fields of their own.</source>
        <translation>Los términos no tenían campos propios.</translation>
    </message>
    <message>
        <source>Each term had a normally distributed field of its own, which was integrated out.</source>
        <translation>Cada término tenía un campo propio con distribución normal, que se eliminó por integración.</translation>
    </message>
    <message>
        <source>Qualifying uses</source>
        <translation>Usos como calificador</translation>
    </message>
    <message>
        <source>Direct annotations were counted once for each object and term, without negated rows. The counts were fitted by maximum likelihood to the lattice-gas model of Hoyle and Brass [1], with the chance that a term applies taken from %1. %2 Each subtree was tested for a common shift in log-odds by a likelihood ratio test, at α = %3 divided by the number of terms. Findings were taken strongest first, and each one&apos;s shift was applied and the overall level was fitted again before the next was chosen. Masked terms stayed in the graph and left the fit. %5 The power law of the counts was fitted as in [2]. The random field and the subtree tests are additions of Termfield %4, and not part of [1].</source>
        <translation>Las anotaciones directas se contaron una vez por objeto y término, sin las filas negadas. El modelo de gas reticular de Hoyle y Brass [1] se ajustó a los recuentos por máxima verosimilitud, y la probabilidad de que un término sea aplicable se obtuvo a partir de %1. %2 En cada subárbol se evaluó un desplazamiento común en log-odds mediante una prueba de razón de verosimilitudes, con α = %3 dividido por el número de términos. Los hallazgos se tomaron del más fuerte al más débil; se aplicó el desplazamiento de cada uno y se reajustó el nivel general antes de elegir el siguiente. Los términos enmascarados permanecieron en el grafo y se excluyeron del ajuste. %5 La ley de potencias de los recuentos se ajustó como en [2]. El campo aleatorio y las pruebas de subárboles son aportaciones de Termfield %4 y no forman parte de [1].</translation>
    </message>
    <message>
        <source>Rows by set</source>
        <translation>Filas por conjunto</translation>
    </message>
    <message>
        <source>Each annotation set was fitted on its own, and so was their pool.</source>
        <translation>Cada conjunto de anotaciones se ajustó por separado, y también su unión.</translation>
    </message>
    <message>
        <source>Terms that taxon constraints rule out for a set were pruned from its graph.</source>
        <translation>Los términos que las restricciones taxonómicas descartan para un conjunto se podaron de su grafo.</translation>
    </message>
    <message>
        <source>The log-odds were adjusted for the age of terms.</source>
        <translation>Los log-odds se ajustaron por la edad de los términos.</translation>
    </message>
    <message>
        <source>Rows by %1</source>
        <translation>Filas por %1</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>%1: %2 of its %3 terms are used directly.</source>
        <translation>%1: %2 de sus %3 términos se usan directamente.</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>El primero es %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>The sets are %1. The findings are those of “%2”, and the worklist draws on all.</source>
        <translation>Los conjuntos son %1. Los hallazgos son los de «%2», y la lista de trabajo usa todos.</translation>
    </message>
    <message>
        <source>%1, against the baseline. %2</source>
        <translation>%1, frente a la línea base. %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Each list has its first %1 items, and all that have a decision or a note. Dismissed items are left out.</source>
        <translation>Cada lista muestra sus primeros %1 elementos y todos los que tienen una decisión o una nota. Se omiten los descartados.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Changes since the baseline: %1</source>
        <translation>Cambios desde la línea base: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Local findings</source>
        <translation>Hallazgos locales</translation>
    </message>
    <message>
        <source>Broad trends</source>
        <translation>Tendencias amplias</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>How this was made</source>
        <translation>Cómo se hizo</translation>
    </message>
    <message>
        <source>To make it again, but for the notes and the comparison:</source>
        <translation>Para repetirlo, salvo las notas y la comparación:</translation>
    </message>
    <message>
        <source>To make it again, but for the notes:</source>
        <translation>Para reproducirlo, salvo las notas:</translation>
    </message>
    <message>
        <source>The baseline:</source>
        <translation>La línea base:</translation>
    </message>
    <message>
        <source>How the ontology %1 is used</source>
        <translation>Cómo se usa la ontología %1</translation>
    </message>
</context>
<context>
    <name>Restrictions</name>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>masked: %1</source>
        <translation>máscara: %1</translation>
    </message>
    <message>
        <source>masked: the terms that GO bars from annotation</source>
        <translation>máscara: los términos que GO veta para anotar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>No row has the evidence code “%1”.</source>
        <translation>Ninguna fila tiene el código de evidencia «%1».</translation>
    </message>
    <message>
        <source>%1: no row has “%2”.</source>
        <translation>%1: ninguna fila tiene «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) have no date, and so do not pass the filter of dates.</source>
        <translation>
            <numerusform>%1 fila no tiene fecha, así que no pasa el filtro de fechas.</numerusform>
            <numerusform>%1 filas no tienen fecha, así que no pasan el filtro de fechas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: of its %2 entries, %3 match no annotated object. The first is “%4”.</source>
        <translation>%1: de sus %2 entradas, hay %3 sin ningún objeto anotado que coincida. La primera es «%4».</translation>
    </message>
    <message>
        <source>“%1” is not a current term of this ontology, so its filter or mask does nothing.</source>
        <translation>«%1» no es un término vigente de esta ontología, así que su filtro o máscara no tiene efecto.</translation>
    </message>
    <message>
        <source>This ontology has no subset “%1” to mask.</source>
        <translation>Esta ontología no tiene un subconjunto «%1» que enmascarar.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Calificador</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxón</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>the branch “%1”</source>
        <translation>la rama «%1»</translation>
    </message>
    <message>
        <source>the terms of %1</source>
        <translation>los términos de %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” (%2) is only in %3</source>
        <translation>«%1» (%2) solo se da en %3</translation>
    </message>
    <message>
        <source>“%1” (%2) is never in %3</source>
        <translation>«%1» (%2) nunca se da en %3</translation>
    </message>
    <message>
        <source>only the subtree “%1”</source>
        <translation>solo el subárbol «%1»</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln id(s) are not current terms, and mask nothing. The first is “%2”.</source>
        <translation>
            <numerusform>%1: %Ln identificador no es un término vigente y no enmascara nada. Es «%2».</numerusform>
            <numerusform>%1: %Ln identificadores no son términos vigentes y no enmascaran nada. El primero es «%2».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowSink</name>
    <message>
        <source>it names no taxon, so all of its rows are kept.</source>
        <translation>no indica ningún taxón, así que se conservan todas sus filas.</translation>
    </message>
    <message>
        <source>it holds the annotations of %L1 taxa.</source>
        <translation>contiene las anotaciones de %L1 taxones.</translation>
    </message>
    <message>
        <source>it has no row for the taxon %1.</source>
        <translation>no tiene ninguna fila del taxón %1.</translation>
    </message>
    <message>
        <source>Choose one with --taxon, or give --taxon all. Most rows belong to: %1.</source>
        <translation>Elija uno con --taxon, o indique --taxon all. La mayoría de las filas son de: %1.</translation>
    </message>
    <message>
        <source>kept without its date, which is not a day of the calendar written as YYYYMMDD or YYYY-MM-DD, nor a year.</source>
        <translation>se conserva sin su fecha, que no es un día del calendario escrito como AAAAMMDD o AAAA-MM-DD, ni un año.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Change the Filters</source>
        <translation>Cambiar los filtros</translation>
    </message>
    <message>
        <source>Change the Masks</source>
        <translation>Cambiar las máscaras</translation>
    </message>
    <message>
        <source>Change the Namespace</source>
        <translation>Cambiar el espacio de nombres</translation>
    </message>
    <message>
        <source>Change the Set</source>
        <translation>Cambiar el conjunto</translation>
    </message>
    <message>
        <source>Rename the Objects</source>
        <translation>Renombrar los objetos</translation>
    </message>
    <message>
        <source>Change the Root</source>
        <translation>Cambiar la raíz</translation>
    </message>
    <message>
        <source>Change the Model</source>
        <translation>Cambiar el modelo</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontología</translation>
    </message>
    <message>
        <source>Rename the Run “%1”</source>
        <translation>Renombrar la ejecución «%1»</translation>
    </message>
    <message>
        <source>Add the Run “%1”</source>
        <translation>Añadir la ejecución «%1»</translation>
    </message>
    <message>
        <source>Remove the Run “%1”</source>
        <translation>Quitar la ejecución «%1»</translation>
    </message>
    <message>
        <source>Show the Run “%1”</source>
        <translation>Mostrar la ejecución «%1»</translation>
    </message>
    <message>
        <source>Change the Baseline</source>
        <translation>Cambiar la línea base</translation>
    </message>
</context>
<context>
    <name>SampleNames</name>
    <message>
        <source>Classroom graph</source>
        <translation>Grafo del Aula</translation>
    </message>
    <message>
        <source>simulated annotations</source>
        <translation>anotaciones simuladas</translation>
    </message>
    <message>
        <source>simulated classes</source>
        <translation>clases simuladas</translation>
    </message>
</context>
<context>
    <name>ScoreFigures</name>
    <message>
        <source>None of the pairs occurs in %1.</source>
        <translation>Ninguno de los pares aparece en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 par</numerusform>
            <numerusform>%1 pares</numerusform>
        </translation>
    </message>
    <message>
        <source>Breadth against size: %1</source>
        <translation>Amplitud frente a tamaño: %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Breadth2</source>
        <translation>Amplitud2</translation>
    </message>
    <message>
        <source>the fittest thesaurus of each size</source>
        <translation>el tesauro más apto de cada tamaño</translation>
    </message>
    <message>
        <source>ceiling, %1</source>
        <translation>techo, %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>Precision against recall: %1</source>
        <translation>Precisión frente a exhaustividad: %1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>equal F1</source>
        <translation>igual F1</translation>
    </message>
    <message>
        <source>Pruning %1 for %2</source>
        <translation>Poda de %1 para %2</translation>
    </message>
    <message>
        <source>None of this thesaurus&apos;s pairs occurs, so none is fitter than another.</source>
        <translation>No aparece ningún par de este tesauro, así que ninguno es más apto que otro.</translation>
    </message>
    <message>
        <source>Pairs kept</source>
        <translation>Pares conservados</translation>
    </message>
    <message>
        <source>its fittest pairs</source>
        <translation>sus pares más aptos</translation>
    </message>
    <message>
        <source>dead weight</source>
        <translation>peso muerto</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>whole ontology</source>
        <translation>toda la ontología</translation>
    </message>
    <message>
        <source>The paper&apos;s model</source>
        <translation>Modelo del artículo</translation>
    </message>
    <message>
        <source>Random field</source>
        <translation>Campo aleatorio</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>sin uso</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>saturado</translation>
    </message>
    <message>
        <source>masked</source>
        <translation>enmascarado</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message numerus="yes">
        <source>none of its %1 term(s) is used</source>
        <translation>
            <numerusform>tiene %1 término, que no se usa</numerusform>
            <numerusform>no se usa ninguno de sus %1 términos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are used on every object possible</source>
        <translation>
            <numerusform>tiene %1 término, que se usa en todos los objetos posibles</numerusform>
            <numerusform>sus %1 términos se usan en todos los objetos posibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times less than expected</source>
        <translation>
            <numerusform>tiene %1 término, que suele usarse %2 veces menos de lo esperado</numerusform>
            <numerusform>sus %1 términos suelen usarse %2 veces menos de lo esperado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times more than expected</source>
        <translation>
            <numerusform>tiene %1 término, que suele usarse %2 veces más de lo esperado</numerusform>
            <numerusform>sus %1 términos suelen usarse %2 veces más de lo esperado</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No subtree stands out at α = %1: use is in line with the model.</source>
        <translation>Ningún subárbol destaca con α = %1: el uso concuerda con el modelo.</translation>
    </message>
    <message>
        <source>The list is cut at the %1 strongest findings; there are more.</source>
        <translation>La lista se limita a los %1 hallazgos más fuertes; hay más.</translation>
    </message>
    <message numerus="yes">
        <source>%1 subtree(s) stand out from the rest: places to look, not verdicts.</source>
        <translation>
            <numerusform>%1 subárbol destaca del resto: es una pista, no un veredicto.</numerusform>
            <numerusform>%1 subárboles destacan del resto: son pistas, no veredictos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is masked, so it is left out of the fit and the tests.</source>
        <translation>Está enmascarado, así que se excluye del ajuste y de las pruebas.</translation>
    </message>
    <message>
        <source>No object&apos;s class lies under it, so it is left out of the fit.</source>
        <translation>Ningún objeto tiene su clase bajo él, así que se excluye del ajuste.</translation>
    </message>
    <message>
        <source>For a term of this breadth the model expects about %1.</source>
        <translation>Para un término de esta amplitud, el modelo espera alrededor de %1.</translation>
    </message>
    <message>
        <source>That is unusual (p = %1), but not significant among the %2 terms tested.</source>
        <translation>Es inusual (p = %1), pero no significativo entre los %2 términos probados.</translation>
    </message>
    <message>
        <source>It is significantly over-used.</source>
        <translation>Está significativamente sobreutilizado.</translation>
    </message>
    <message>
        <source>It is significantly under-used.</source>
        <translation>Está significativamente infrautilizado.</translation>
    </message>
    <message>
        <source>It is saturated: the prior makes it apply to only %1 objects, so βΔv has no value.</source>
        <translation>Está saturado: a priori solo se aplica a %1 objetos, así que βΔv no tiene valor.</translation>
    </message>
    <message>
        <source>As a whole, its subtree does not stand out.</source>
        <translation>En conjunto, su subárbol no destaca.</translation>
    </message>
    <message>
        <source>As a subtree, %1. It is not among the strongest findings.</source>
        <translation>Como subárbol, %1. No está entre los hallazgos más fuertes.</translation>
    </message>
    <message>
        <source>%1 (given)</source>
        <translation>%1 (valor fijado)</translation>
    </message>
    <message>
        <source>λ = %1</source>
        <translation>λ = %1</translation>
    </message>
    <message>
        <source>log z = %1</source>
        <translation>log z = %1</translation>
    </message>
    <message>
        <source>σ = %1</source>
        <translation>σ = %1</translation>
    </message>
    <message>
        <source>%1, true %2</source>
        <translation>%1, valor verdadero %2</translation>
    </message>
    <message>
        <source>No fit: no annotation is counted on these terms.</source>
        <translation>Sin ajuste: no se cuenta ninguna anotación en estos términos.</translation>
    </message>
    <message>
        <source>No fit: fewer than %1 terms cannot determine the model. Give λ and log z to test against values of your own.</source>
        <translation>Sin ajuste: menos de %1 términos no bastan para determinar el modelo. Fije λ y log z para probar con sus propios valores.</translation>
    </message>
    <message>
        <source>No fit: every term has the same prior, so λ and z cannot be told apart. Give one of them.</source>
        <translation>Sin ajuste: todos los términos tienen la misma probabilidad a priori, así que λ y z no se pueden distinguir. Fije una de las dos.</translation>
    </message>
    <message>
        <source>No fit: these counts do not determine the parameters, because the likelihood keeps rising as one of them grows. Try the other model, or give λ and log z.</source>
        <translation>Sin ajuste: estos recuentos no determinan los parámetros, porque la verosimilitud no deja de aumentar al crecer uno de ellos. Pruebe el otro modelo, o fije λ y log z.</translation>
    </message>
    <message>
        <source>no direct use</source>
        <translation>sin uso directo</translation>
    </message>
    <message numerus="yes">
        <source>none of its %1 term(s) in the fit is annotated directly</source>
        <translation>
            <numerusform>su %1 término del ajuste no está anotado directamente</numerusform>
            <numerusform>ninguno de sus %1 términos del ajuste está anotado directamente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It qualifies other annotations %1 time(s), as a frequency, onset, modifier or extension.</source>
        <translation>
            <numerusform>Califica otra anotación %1 vez, como frecuencia, inicio, modificador o extensión.</numerusform>
            <numerusform>Califica otras anotaciones %1 veces, como frecuencia, inicio, modificador o extensión.</numerusform>
        </translation>
    </message>
    <message>
        <source>As a subtree, %1. The findings account for that.</source>
        <translation>Como subárbol: %1. Los hallazgos lo explican.</translation>
    </message>
    <message>
        <source>No fit: nearly every term&apos;s count is at most a parent&apos;s, so the counts seem to include the objects of descendants. The model is of direct annotations, which such totals do not reveal. Use direct counts or a table of objects. If these counts are direct, keep redundant annotations under Filters, or give --keep-redundant.</source>
        <translation>Sin ajuste: el recuento de casi todos los términos no supera el de un padre, así que los recuentos parecen incluir los objetos de los descendientes. El modelo es de anotaciones directas, que tales totales no revelan. Use recuentos directos o una tabla de objetos. Si estos recuentos son directos, conserve las anotaciones redundantes en Filtros, o indique --keep-redundant.</translation>
    </message>
    <message>
        <source>No fit: some of the annotation files are about genes and others about diseases, and the two cannot be counted together. Open one kind at a time.</source>
        <translation>Sin ajuste: unos archivos de anotaciones tratan de genes y otros de enfermedades, y no se pueden contar juntos. Abra un solo tipo cada vez.</translation>
    </message>
    <message>
        <source>Terms under it qualify other annotations.</source>
        <translation>Los términos inferiores califican otras anotaciones.</translation>
    </message>
    <message>
        <source>It does not apply to this species, since %1.</source>
        <translation>No se aplica a esta especie, ya que %1.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>como se espera</translation>
    </message>
    <message>
        <source>%1× less used</source>
        <translation>%1× menos uso</translation>
    </message>
    <message>
        <source>%1× more used</source>
        <translation>%1× más uso</translation>
    </message>
    <message>
        <source>Nothing is annotated directly to this term.</source>
        <translation>Nada está anotado directamente con este término.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are annotated directly to this term.</source>
        <translation>
            <numerusform>%1 tiene este término como anotación directa.</numerusform>
            <numerusform>%1 tienen este término como anotación directa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 within “%2”</source>
        <translation>%1 dentro de «%2»</translation>
    </message>
    <message>
        <source>whole vocabulary</source>
        <translation>todo el vocabulario</translation>
    </message>
    <message>
        <source>%1, beyond what stronger findings explain</source>
        <translation>%1, más allá de lo que explican los hallazgos más fuertes</translation>
    </message>
    <message>
        <source>This is one set without taxon constraints, so a branch may be unused only because it is about other organisms. Add other species as sets, or add constraints.</source>
        <translation>Este es un solo conjunto sin restricciones de taxón, así que una rama puede estar sin usar solo porque trata de otros organismos. Añada otras especies como conjuntos, o añada restricciones.</translation>
    </message>
    <message>
        <source>Single terms vary so widely that this count alone does not stand out.</source>
        <translation>Los términos sueltos varían tanto que este recuento, por sí solo, no destaca.</translation>
    </message>
    <message>
        <source>A finding at %1.</source>
        <translation>Un hallazgo en %1.</translation>
    </message>
    <message>
        <source>this term is used on every object possible</source>
        <translation>este término se usa en todos los objetos posibles</translation>
    </message>
    <message>
        <source>this term is not used</source>
        <translation>este término no se usa</translation>
    </message>
    <message>
        <source>this term is typically used %1 times less than expected</source>
        <translation>este término suele usarse %1 veces menos de lo esperado</translation>
    </message>
    <message>
        <source>this term is typically used %1 times more than expected</source>
        <translation>este término suele usarse %1 veces más de lo esperado</translation>
    </message>
</context>
<context>
    <name>SetFigures</name>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Branches against sets: what nobody uses, what only some use, and where one has a gap.</source>
        <translation>Ramas frente a conjuntos: lo que nadie usa, lo que solo usan algunos y dónde tiene uno una laguna.</translation>
    </message>
    <message>
        <source>Terms used in each set</source>
        <translation>Términos usados en cada conjunto</translation>
    </message>
    <message>
        <source>No set plainly lacks a branch of five or more terms.</source>
        <translation>A ningún conjunto le falta claramente una rama de cinco o más términos.</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>Usadas por %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>In brackets: all its terms</source>
        <translation>Entre paréntesis: todos sus términos</translation>
    </message>
    <message>
        <source>n/a: ruled out by a taxon constraint</source>
        <translation>n/a: descartada por una restricción taxonómica</translation>
    </message>
    <message>
        <source>This plot needs two or more sets. Add them in the Data panel.</source>
        <translation>Este gráfico necesita dos o más conjuntos. Añádalos en el panel Datos.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Uso:</translation>
    </message>
</context>
<context>
    <name>SetOptions</name>
    <message>
        <source>--set takes NAME=FILE, not “%1”.</source>
        <translation>--set espera NAME=FILE, no «%1».</translation>
    </message>
    <message>
        <source>Add a set, such as a species; a repeated name adds a file to it</source>
        <translation>Añadir un conjunto, como una especie; un nombre repetido le añade un archivo</translation>
    </message>
    <message>
        <source>The taxon of the files without a set; by default that of their rows</source>
        <translation>El taxón de los archivos sin conjunto; por defecto, el de sus filas</translation>
    </message>
    <message>
        <source>The taxon of a named set; by default that of its rows</source>
        <translation>El taxón de un conjunto con nombre; por defecto, el de sus filas</translation>
    </message>
    <message>
        <source>Taxon constraints, a taxonomy or unions of taxa; may be repeated</source>
        <translation>Restricciones taxonómicas, una taxonomía o uniones de taxones; se puede repetir</translation>
    </message>
    <message>
        <source>The name of the files without a set</source>
        <translation>El nombre de los archivos sin conjunto</translation>
    </message>
    <message>
        <source>Make a set of each taxon, source or value of another column in those files</source>
        <translation>Crear un conjunto por cada taxón, fuente o valor de otra columna de esos archivos</translation>
    </message>
</context>
<context>
    <name>SetTables</name>
    <message>
        <source>hardly any set</source>
        <translation>casi ninguno</translation>
    </message>
    <message>
        <source>some sets</source>
        <translation>algunos</translation>
    </message>
    <message>
        <source>all but one</source>
        <translation>todos menos uno</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n/a</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usada por</translation>
    </message>
    <message>
        <source>A set lacks a branch that it uses not at all, or over ten times less than expected.</source>
        <translation>A un conjunto le falta una rama si no la usa, o la usa más de diez veces menos de lo esperado.</translation>
    </message>
    <message>
        <source>The branch&apos;s terms that this set uses; n/a where a taxon constraint rules it out. The colour is its shift.</source>
        <translation>Los términos de la rama que usa este conjunto; n/a si una restricción taxonómica la descarta. El color es su desplazamiento.</translation>
    </message>
</context>
<context>
    <name>SheetFormat</name>
    <message>
        <source>a colour such as #007a5e</source>
        <translation>un color como #007a5e</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>una lista de %1 como máximo</translation>
    </message>
</context>
<context>
    <name>SheetScene</name>
    <message>
        <source>The texts leave little room for the plots. Use fewer columns, smaller text or a larger page.</source>
        <translation>Los textos dejan poco sitio a los gráficos. Use menos columnas, texto más pequeño o una página mayor.</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the usual one is used.</source>
        <translation>La fuente «%1» no está instalada, así que se usa la habitual.</translation>
    </message>
    <message>
        <source>The texts leave little room for the plots. Use fewer panels, smaller text or a larger page.</source>
        <translation>Los textos dejan poco sitio a los gráficos. Use menos paneles, texto más pequeño o una página mayor.</translation>
    </message>
    <message>
        <source>The panels need a height of %1 mm, which is more than a page has. Make the figure wider, or move some to another figure.</source>
        <translation>Los paneles necesitan una altura de %1 mm, más de la que tiene una página. Ensanche la figura o pase algunos a otra.</translation>
    </message>
    <message>
        <source>Panel %1: The legend hides a part of the plot. Move it, or widen the range of an axis.</source>
        <translation>Panel %1: La leyenda oculta parte del gráfico. Muévala o amplíe el intervalo de un eje.</translation>
    </message>
    <message>
        <source>Panel %1: The inset hides a part of the plot. Move it, or widen the range of an axis.</source>
        <translation>Panel %1: El recuadro oculta parte del gráfico. Muévalo o amplíe el intervalo de un eje.</translation>
    </message>
    <message>
        <source>The panels do not fit on the page. Make it larger, or move some to another figure.</source>
        <translation>Los paneles no caben en la página. Agrándela o pase algunos a otra figura.</translation>
    </message>
</context>
<context>
    <name>ShellCommand</name>
    <message>
        <source>No command reproduces this. %1</source>
        <translation>Ningún comando reproduce esto. %1</translation>
    </message>
    <message>
        <source>%1 has changed or gone since it was read.</source>
        <translation>%1 ha cambiado o desaparecido desde que se leyó.</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>Use this ontology&apos;s graph instead of a made-up tree</source>
        <translation>Usar el grafo de esta ontología en vez de un árbol inventado</translation>
    </message>
    <message>
        <source>Of that ontology</source>
        <translation>De esa ontología</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>is_a,part_of por defecto</translation>
    </message>
    <message>
        <source>regular by default</source>
        <translation>regular por defecto</translation>
    </message>
    <message>
        <source>Children of each term, or their mean; 2 by default</source>
        <translation>Los hijos de cada término, o su media; 2 por defecto</translation>
    </message>
    <message>
        <source>8 by default</source>
        <translation>8 por defecto</translation>
    </message>
    <message>
        <source>10,000 by default, or 21 for figure-2</source>
        <translation>10000 por defecto, o 21 para figure-2</translation>
    </message>
    <message>
        <source>0 by default</source>
        <translation>0 por defecto</translation>
    </message>
    <message>
        <source>-1 by default</source>
        <translation>-1 por defecto</translation>
    </message>
    <message>
        <source>Or the terms per object, which set z</source>
        <translation>O los términos por objeto, que fijan z</translation>
    </message>
    <message>
        <source>The spread of random fields; 0 by default</source>
        <translation>La dispersión de los campos aleatorios; 0 por defecto</translation>
    </message>
    <message>
        <source>Give a subtree this βΔv; positive means under-used. May be repeated</source>
        <translation>Dar este βΔv a un subárbol; positivo significa infrautilizado. Puede repetirse</translation>
    </message>
    <message>
        <source>βh, the field of cells that do not apply; infinite by default</source>
        <translation>βh, el campo de las celdas no aplicables; infinito por defecto</translation>
    </message>
    <message>
        <source>βJ, between a term and its parent; 0 by default</source>
        <translation>βJ, entre un término y su padre; 0 por defecto</translation>
    </message>
    <message>
        <source>1 by default, which is exact, or 100 with a coupling</source>
        <translation>1 por defecto, que es exacto, o 100 con acoplamiento</translation>
    </message>
    <message>
        <source>A regular tree needs a whole --branching.</source>
        <translation>Un árbol regular requiere un --branching entero.</translation>
    </message>
    <message>
        <source>That tree would have %1 terms, and the limit is %2.</source>
        <translation>Ese árbol tendría %1 términos, y el límite es %2.</translation>
    </message>
    <message>
        <source>Choose one of the ontology&apos;s namespaces with --namespace: %1.</source>
        <translation>Elija con --namespace uno de los espacios de nombres de la ontología: %1.</translation>
    </message>
    <message>
        <source>--plant needs an id and a shift, as in SIM:0000005=1.5, not “%1”.</source>
        <translation>--plant requiere un id y un desplazamiento, como en SIM:0000005=1.5, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a term of the graph, whose ids look like “%2”.</source>
        <translation>«%1» no es un término del grafo, cuyos id son como «%2».</translation>
    </message>
    <message>
        <source>On average only %1 terms apply to an object, so --nbar must be below that.</source>
        <translation>En promedio solo se aplican %1 términos a un objeto, así que --nbar debe ser menor.</translation>
    </message>
    <message>
        <source>That would make about %1 annotations, and the limit is %2.</source>
        <translation>Eso generaría unas %1 anotaciones, y el límite es %2.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>log z</source>
        <translation>log z</translation>
    </message>
    <message>
        <source>To fit it, run in that folder: termfield analyze ontology.obo annotations.tsv --classes classes.tsv</source>
        <translation>Para ajustarlo, ejecute en esa carpeta: termfield analyze ontology.obo annotations.tsv --classes classes.tsv</translation>
    </message>
    <message>
        <source>Draw annotations from the lattice gas, and write them with the truth</source>
        <translation>Generar anotaciones con el gas reticular y escribirlas junto con los valores verdaderos</translation>
    </message>
    <message>
        <source>That would draw about %1 cells, and the limit is %2. Each object would carry about %3 terms. Lower --objects, --sweeps, --depth or --coupling, or raise --mis-annotation.</source>
        <translation>Eso sortearía unas %1 celdas, y el límite es %2. Cada objeto llevaría unos %3 términos. Reduzca --objects, --sweeps, --depth o --coupling, o aumente --mis-annotation.</translation>
    </message>
    <message>
        <source>This will take about %1 s. Ctrl+C stops it, and nothing is written.</source>
        <translation>Esto tardará unos %1 s. Ctrl+C lo detiene, y no se escribe nada.</translation>
    </message>
</context>
<context>
    <name>SizeFigures</name>
    <message>
        <source>Terms on an object (eq. 24)</source>
        <translation>Términos de un objeto (ec. 24)</translation>
    </message>
    <message>
        <source>Terms per object, n̄</source>
        <translation>Términos por objeto, n̄</translation>
    </message>
    <message>
        <source>Information on an object (eq. 25)</source>
        <translation>Información de un objeto (ec. 25)</translation>
    </message>
    <message>
        <source>Information per object, I</source>
        <translation>Información por objeto, I</translation>
    </message>
    <message>
        <source>Optimal depth over λ and the number of objects</source>
        <translation>Profundidad óptima según λ y el número de objetos</translation>
    </message>
    <message>
        <source>Drawing the map…</source>
        <translation>Dibujando el mapa…</translation>
    </message>
    <message>
        <source>Objects, log |O|</source>
        <translation>Objetos, log |O|</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>Present setting: L&lt;sub&gt;opt&lt;/sub&gt; = %1</source>
        <translation>Valores actuales: L&lt;sub&gt;opt&lt;/sub&gt; = %1</translation>
    </message>
    <message>
        <source>Optimal depth %1</source>
        <translation>Profundidad óptima %1</translation>
    </message>
    <message>
        <source>Leaves: %1</source>
        <translation>Hojas: %1</translation>
    </message>
    <message>
        <source>The λ that holds n̄ and I as the tree grows</source>
        <translation>La λ que mantiene n̄ e I al crecer el árbol</translation>
    </message>
    <message>
        <source>c = %1</source>
        <translation>c = %1</translation>
    </message>
    <message>
        <source>%1: no λ gives that</source>
        <translation>%1: ninguna λ lo logra</translation>
    </message>
    <message>
        <source>Error of eq. 27, with z held</source>
        <translation>Error de la ec. 27, con z fija</translation>
    </message>
    <message>
        <source>Error of eq. 27, with n̄ held</source>
        <translation>Error de la ec. 27, con n̄ fijo</translation>
    </message>
    <message>
        <source>Relative error of the free energy</source>
        <translation>Error relativo de la energía libre</translation>
    </message>
    <message>
        <source>At λ = 0 the formula is exact.</source>
        <translation>En λ = 0 la fórmula es exacta.</translation>
    </message>
    <message>
        <source>Error of eq. 27 within its bounds</source>
        <translation>Error de la ec. 27 entre sus cotas</translation>
    </message>
    <message>
        <source>Bounds of eq. A.3</source>
        <translation>Cotas de la ec. A.3</translation>
    </message>
    <message>
        <source>Optimal depth</source>
        <translation>Profundidad óptima</translation>
    </message>
    <message>
        <source>Optimal depth, L&lt;sub&gt;opt&lt;/sub&gt;</source>
        <translation>Profundidad óptima, L&lt;sub&gt;opt&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>From depth %1 to %2</source>
        <translation>De la profundidad %1 a la %2</translation>
    </message>
    <message>
        <source>at %1 objects, log |O| = %2</source>
        <translation>con %1 objetos, log |O| = %2</translation>
    </message>
    <message>
        <source>|O| = %1</source>
        <translation>|O| = %1</translation>
    </message>
    <message>
        <source>Gain against cost</source>
        <translation>Ganancia frente a costo</translation>
    </message>
    <message>
        <source>βΩ* + |O| n̄ log z, from its minimum</source>
        <translation>βΩ* + |O| n̄ log z, desde su mínimo</translation>
    </message>
    <message>
        <source>βΩ*, from its minimum</source>
        <translation>βΩ*, desde su mínimo</translation>
    </message>
    <message>
        <source>Free energy</source>
        <translation>Energía libre</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Complejidad</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Layers of the optimal tree</source>
        <translation>Capas del árbol óptimo</translation>
    </message>
    <message>
        <source>Layer, l (0 is the root)</source>
        <translation>Capa, l (0 es la raíz)</translation>
    </message>
    <message>
        <source>Occupancy, p</source>
        <translation>Ocupación, p</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>The real graph, cut at each depth: %1</source>
        <translation>El grafo real, cortado a cada profundidad: %1</translation>
    </message>
    <message>
        <source>Depth of the cut</source>
        <translation>Profundidad del corte</translation>
    </message>
    <message>
        <source>βΩ* (eq. 22)</source>
        <translation>βΩ* (ec. 22)</translation>
    </message>
    <message>
        <source>ω = %1</source>
        <translation>ω = %1</translation>
    </message>
    <message>
        <source>Cut at depth %1</source>
        <translation>Corte a la profundidad %1</translation>
    </message>
    <message>
        <source>Terms: %1
βΩ* = %2</source>
        <translation>Términos: %1
βΩ* = %2</translation>
    </message>
    <message>
        <source>Depth of the tree, L</source>
        <translation>Profundidad del árbol, L</translation>
    </message>
    <message>
        <source>λ = %1</source>
        <translation>λ = %1</translation>
    </message>
    <message>
        <source>L&lt;sub&gt;opt&lt;/sub&gt;, with every fifth marked:</source>
        <translation>L&lt;sub&gt;opt&lt;/sub&gt;, una de cada cinco resaltada:</translation>
    </message>
    <message>
        <source>&lt;i&gt;I&lt;/i&gt; is &lt;i&gt;c&lt;/i&gt; times its value at λ = 0 and L = %1, with n̄ = %2. A curve has a gap where no λ fits.</source>
        <translation>&lt;i&gt;I&lt;/i&gt; es &lt;i&gt;c&lt;/i&gt; veces su valor con λ = 0 y L = %1, con n̄ = %2. Una curva tiene un hueco donde no encaja ningún λ.</translation>
    </message>
    <message>
        <source>Exact free energy</source>
        <translation>Energía libre exacta</translation>
    </message>
    <message>
        <source>Trend for λ = %1: L&lt;sub&gt;opt&lt;/sub&gt; log b ~ %2 log |O|</source>
        <translation>Tendencia para λ = %1: L&lt;sub&gt;opt&lt;/sub&gt; log b ~ %2 log |O|</translation>
    </message>
</context>
<context>
    <name>SizeReport</name>
    <message>
        <source>At |O| = %1 the optimal depth is %2: leaves %3, n̄ = %4, I = %5, log z = %6.</source>
        <translation>Con |O| = %1, la profundidad óptima es %2: hojas %3; n̄ = %4; I = %5; log z = %6.</translation>
    </message>
    <message>
        <source>With n̄ held, the optimal depth never grows.</source>
        <translation>Con n̄ fijo, la profundidad óptima nunca crece.</translation>
    </message>
    <message>
        <source>For λ ≥ 0, L log b grows as log |O|: leaves keep pace with the objects.</source>
        <translation>Para λ ≥ 0, L log b crece como log |O|: las hojas siguen el ritmo de los objetos.</translation>
    </message>
    <message>
        <source>For λ &lt; 0, L log b grows as log |O| / (1 − λ): leaves grow as |O| to the power %1.</source>
        <translation>Para λ &lt; 0, L log b crece como log |O| / (1 − λ): las hojas crecen como |O| elevado a %1.</translation>
    </message>
    <message>
        <source>The line is flat because a new layer only spreads the same n̄ terms more thinly, which never lowers βΩ*. The paper&apos;s eq. 34 predicts growth for λ &lt; 0, through a slip of sign in its Appendix B. Either of the other two modes grows.</source>
        <translation>La línea es plana porque una capa nueva solo diluye más los mismos n̄ términos, lo que nunca reduce βΩ*. La ec. 34 del artículo predice crecimiento para λ &lt; 0, por un error de signo en su apéndice B. En los otros dos modos sí crece.</translation>
    </message>
    <message>
        <source>At the reference depth %1 an object has only %2 terms to choose from, so n̄ must be below %2. Raise the reference depth for a larger n̄.</source>
        <translation>A la profundidad de referencia %1, un objeto solo tiene %2 términos entre los que elegir, así que n̄ debe ser menor que %2. Aumente la profundidad de referencia para un n̄ mayor.</translation>
    </message>
    <message>
        <source>b = %1, λ = %2, n̄ = %3, ω = %4, reference depth %5, hold %6.</source>
        <translation>b = %1; λ = %2; n̄ = %3; ω = %4; profundidad de referencia %5; se mantiene %6.</translation>
    </message>
    <message>
        <source>As a regular tree: %1</source>
        <translation>Como árbol regular: %1</translation>
    </message>
    <message>
        <source>Depth, L</source>
        <translation>Profundidad, L</translation>
    </message>
    <message>
        <source>The mean depth of the leaves.</source>
        <translation>La profundidad media de las hojas.</translation>
    </message>
    <message>
        <source>Branching, b</source>
        <translation>Ramificación, b</translation>
    </message>
    <message>
        <source>Gives its %1 leaves.</source>
        <translation>Da sus %1 hojas.</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>From the fit.</source>
        <translation>Según el ajuste.</translation>
    </message>
    <message>
        <source>n̄</source>
        <translation>n̄</translation>
    </message>
    <message>
        <source>From the fitted z.</source>
        <translation>Según la z ajustada.</translation>
    </message>
    <message>
        <source>As observed.</source>
        <translation>Según lo observado.</translation>
    </message>
    <message>
        <source>Objects, |O|</source>
        <translation>Objetos, |O|</translation>
    </message>
    <message>
        <source>Objects carry %1 terms each, from several branches. That is more than one path of this tree holds, so the fitted z is used instead.</source>
        <translation>Cada objeto lleva %1 términos, de varias ramas. Es más de lo que cabe en un camino de este árbol, así que se usa en su lugar la z ajustada.</translation>
    </message>
    <message>
        <source>Is it the right size?</source>
        <translation>¿Tiene el tamaño adecuado?</translation>
    </message>
    <message>
        <source>That depends on ω, the price of complexity, which the data cannot tell. </source>
        <translation>Depende de ω, el precio de la complejidad, que los datos no revelan. </translation>
    </message>
    <message>
        <source>The present depth is the optimum for ω from %1 to %2. At a lower price a deeper tree would pay, and at a higher one a shallower tree.</source>
        <translation>La profundidad actual es la óptima para ω entre %1 y %2. A un precio menor convendría un árbol más profundo, y a uno mayor, uno menos profundo.</translation>
    </message>
    <message>
        <source>No ω makes the present depth the optimum: the staircase jumps over it.</source>
        <translation>Ningún ω hace óptima la profundidad actual: la escalera se la salta.</translation>
    </message>
    <message>
        <source>If it suits today&apos;s objects, then</source>
        <translation>Si es adecuada para los objetos de hoy, entonces</translation>
    </message>
    <message>
        <source>This is the scaling law of eq. 44, which needs no ω.</source>
        <translation>Es la ley de escala de la ec. 44, que no necesita ω.</translation>
    </message>
    <message>
        <source>%1 times as many suit</source>
        <translation>Para %1 veces más objetos</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 hojas</translation>
    </message>
    <message>
        <source>Cutting the real graph</source>
        <translation>Corte del grafo real</translation>
    </message>
    <message>
        <source>At ω = %1, βΩ* is least with the graph cut at depth %2 of %3, which keeps %4 of its %5 terms. This weighs the leaves of each cut alike.</source>
        <translation>Con ω = %1, βΩ* es mínimo con el grafo cortado a la profundidad %2 de %3, lo que conserva %4 de sus %5 términos. Las hojas de cada corte pesan lo mismo.</translation>
    </message>
    <message numerus="yes">
        <source>For %1 object(s), the best regular tree has a depth of %2.</source>
        <translation>
            <numerusform>Para %1 objeto, el mejor árbol regular tiene profundidad %2.</numerusform>
            <numerusform>Para %1 objetos, el mejor árbol regular tiene profundidad %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceDialogs</name>
    <message>
        <source>How to Read It</source>
        <translation>Cómo leerlo</translation>
    </message>
    <message>
        <source>Tell from the content</source>
        <translation>Deducir del contenido</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>For tables and figures.</source>
        <translation>Para tablas y figuras.</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>Choose one if the content misleads.</source>
        <translation>Elija uno si el contenido induce a error.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Also read &amp;looser synonyms</source>
        <translation>Leer también sinónimos &amp;aproximados</translation>
    </message>
    <message>
        <source>The generic, similar and related terms of MyThes, and the broad and narrow synonyms of an ontology.</source>
        <translation>Los términos genéricos, similares y relacionados de MyThes, y los sinónimos más amplios y más específicos de una ontología.</translation>
    </message>
    <message>
        <source>&amp;Expand Solr lists</source>
        <translation>&amp;Expandir las listas de Solr</translation>
    </message>
    <message>
        <source>Then “a, b, c” gives every pair. Otherwise b and c each map to a.</source>
        <translation>Así, «a, b, c» da todos los pares. Si no, b y c se asocian a «a».</translation>
    </message>
    <message>
        <source>&amp;Keep files like:</source>
        <translation>&amp;Conservar archivos como:</translation>
    </message>
    <message>
        <source>In folders and archives. Without a pattern, all that looks like running text is kept.</source>
        <translation>En carpetas y archivos comprimidos. Sin un patrón, se conserva todo lo que parece texto corrido.</translation>
    </message>
    <message>
        <source>for example *.txt, chapter*</source>
        <translation>por ejemplo *.txt, chapter*</translation>
    </message>
    <message>
        <source>&amp;JSON fields:</source>
        <translation>Campos &amp;JSON:</translation>
    </message>
    <message>
        <source>With none chosen, those that hold sentences are read.</source>
        <translation>Si no se elige ninguno, se leen los que contienen oraciones.</translation>
    </message>
    <message>
        <source>&amp;Text column:</source>
        <translation>Columna de &amp;texto:</translation>
    </message>
    <message>
        <source>Of a table: its heading, or its number from 1.</source>
        <translation>De una tabla: su encabezado, o su número desde 1.</translation>
    </message>
    <message>
        <source>&amp;Count column:</source>
        <translation>Columna de &amp;recuentos:</translation>
    </message>
    <message>
        <source>How often each row counts. With “none”, each counts once.</source>
        <translation>Cuántas veces cuenta cada fila. Con «none», cada una cuenta una vez.</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>Of a workbook: its name, or its number from 1.</source>
        <translation>De un libro: su nombre, o su número desde 1.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The rest appears with the answer.</source>
        <translation>El resto aparece con la respuesta.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
</context>
<context>
    <name>StudyReport</name>
    <message>
        <source>Fitted: %1</source>
        <translation>Ajuste: %1</translation>
    </message>
    <message>
        <source>The true values of this simulation</source>
        <translation>Los valores verdaderos de esta simulación</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>log z</source>
        <translation>log z</translation>
    </message>
    <message>
        <source>σ</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>βΔv of the subtree of %1</source>
        <translation>βΔv del subárbol de %1</translation>
    </message>
    <message>
        <source>βΔv of %1</source>
        <translation>βΔv de %1</translation>
    </message>
    <message>
        <source>Its count gives no finite estimate.</source>
        <translation>Su recuento no da una estimación finita.</translation>
    </message>
    <message>
        <source>The sample has mis-annotation or a coupling. The fitted model knows of neither, so it can miss the true values.</source>
        <translation>La muestra tiene anotaciones erróneas o acoplamiento. El modelo ajustado no contempla ninguna de las dos cosas, así que puede no dar con los valores verdaderos.</translation>
    </message>
    <message>
        <source>The fit does not know of the planted fields, so they widen σ and can pull λ and z aside.</source>
        <translation>El ajuste desconoce los campos implantados, por lo que estos aumentan σ y pueden desviar λ y z.</translation>
    </message>
    <message>
        <source>The fit takes each term&apos;s share from the objects&apos; classes. With few objects for each leaf that is noisy, and λ and z can be off by more than their intervals.</source>
        <translation>El ajuste toma la proporción de cada término de las clases de los objetos. Con pocos objetos por hoja hay mucho ruido, y λ y z pueden desviarse más de lo que indican sus intervalos.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Raíces</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Terms used</source>
        <translation>Términos usados</translation>
    </message>
    <message>
        <source>Terms saturated</source>
        <translation>Términos saturados</translation>
    </message>
    <message>
        <source>Used on at least as many objects as the prior makes them apply to.</source>
        <translation>Usados en al menos tantos objetos como aquellos a los que se aplican a priori.</translation>
    </message>
    <message>
        <source>Terms masked</source>
        <translation>Términos enmascarados</translation>
    </message>
    <message>
        <source>In the graph, but not in the fit or the tests.</source>
        <translation>Están en el grafo, pero no en el ajuste ni en las pruebas.</translation>
    </message>
    <message>
        <source>Fit: %1</source>
        <translation>Ajuste: %1</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones. Brackets hold 95% intervals.</source>
        <translation>Por encima de 0, los anotadores prefieren términos específicos; por debajo, generales. Entre corchetes, los intervalos del 95&#xa0;%.</translation>
    </message>
    <message>
        <source>The fugacity: how readily any applicable term is used.</source>
        <translation>La fugacidad: la facilidad con que se usa cualquier término aplicable.</translation>
    </message>
    <message>
        <source>The ordinary spread of the terms&apos; own fields, in log-odds.</source>
        <translation>La dispersión ordinaria de los campos propios de los términos, en log-odds.</translation>
    </message>
    <message>
        <source>The random field is Termfield&apos;s extension of the model of Hoyle and Brass. Their model is the case σ = 0, under which ordinary differences between terms count as significant.</source>
        <translation>El campo aleatorio es la extensión que hace Termfield del modelo de Hoyle y Brass. El modelo de estos es el caso σ = 0, en el que las diferencias ordinarias entre términos cuentan como significativas.</translation>
    </message>
    <message>
        <source>Against σ = 0</source>
        <translation>Frente a σ = 0</translation>
    </message>
    <message>
        <source>%1 (p = %2)</source>
        <translation>%1 (p = %2)</translation>
    </message>
    <message>
        <source>Twice the gain in log-likelihood over the paper&apos;s model.</source>
        <translation>El doble de la ganancia en log-verosimilitud sobre el modelo del artículo.</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-verosimilitud</translation>
    </message>
    <message>
        <source>Significant terms</source>
        <translation>Términos significativos</translation>
    </message>
    <message>
        <source>One by one, at a false discovery rate of %1.</source>
        <translation>Uno a uno, con una tasa de falsos descubrimientos de %1.</translation>
    </message>
    <message>
        <source>Three estimates of λ</source>
        <translation>Tres estimaciones de λ</translation>
    </message>
    <message>
        <source>Uses every term, the unused ones too, and lets no single term dominate.</source>
        <translation>Usa todos los términos, también los no usados, y no deja que ninguno domine.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>The paper&apos;s quick estimate: 1 minus the slope of log count on log prior.</source>
        <translation>La estimación rápida del artículo: 1 menos la pendiente del log del recuento frente al log de la probabilidad a priori.</translation>
    </message>
    <message>
        <source>The binomial likelihood, with no spread between terms.</source>
        <translation>La verosimilitud binomial, sin dispersión entre términos.</translation>
    </message>
    <message>
        <source>Estimate of λ</source>
        <translation>Estimación de λ</translation>
    </message>
    <message>
        <source>power law is better</source>
        <translation>es mejor la ley de potencias</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>no concluyente</translation>
    </message>
    <message>
        <source>Distribution of counts</source>
        <translation>Distribución de los recuentos</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>r de Pearson</translation>
    </message>
    <message>
        <source>Of log count and log leaf descendants, over used terms; p = %1.</source>
        <translation>Entre los logaritmos del recuento y de las hojas descendientes, en los términos usados; p = %1.</translation>
    </message>
    <message>
        <source>Density exponent</source>
        <translation>Exponente de densidad</translation>
    </message>
    <message>
        <source>Of the power law fitted to the %1 counts from %2 up. The model predicts 1 + 1/(1 − λ).</source>
        <translation>De la ley de potencias ajustada a los %1 recuentos de %2 en adelante. El modelo predice 1 + 1/(1 − λ).</translation>
    </message>
    <message>
        <source>Slope against rank</source>
        <translation>Pendiente frente al rango</translation>
    </message>
    <message>
        <source>The same law as Zipf wrote it. The model predicts −(1 − λ).</source>
        <translation>La misma ley, tal como la escribió Zipf. El modelo predice −(1 − λ).</translation>
    </message>
    <message>
        <source>Largest gap, KS</source>
        <translation>Distancia máxima, KS</translation>
    </message>
    <message>
        <source>Between the cumulative distributions of the data and the law.</source>
        <translation>Entre las distribuciones acumuladas de los datos y de la ley.</translation>
    </message>
    <message>
        <source>Against lognormal</source>
        <translation>Frente a la lognormal</translation>
    </message>
    <message>
        <source>lognormal is better</source>
        <translation>es mejor la lognormal</translation>
    </message>
    <message>
        <source>Vuong&apos;s test, on the same counts.</source>
        <translation>Prueba de Vuong, con los mismos recuentos.</translation>
    </message>
    <message>
        <source>Against exponential</source>
        <translation>Frente a la exponencial</translation>
    </message>
    <message>
        <source>exponential is better</source>
        <translation>es mejor la exponencial</translation>
    </message>
    <message>
        <source>The law rests on only %1 counts, which is too few to rely on.</source>
        <translation>La ley se basa en solo %1 recuentos, demasiado pocos para confiar en ella.</translation>
    </message>
    <message>
        <source>Bootstrap p</source>
        <translation>p del bootstrap</translation>
    </message>
    <message>
        <source>From %1 replicates. Below 0.1, the power law is rejected.</source>
        <translation>Con %1 réplicas. Por debajo de 0,1 se rechaza la ley de potencias.</translation>
    </message>
    <message>
        <source>Derived figures, in natural logarithms</source>
        <translation>Cifras derivadas, en logaritmos naturales</translation>
    </message>
    <message>
        <source>Information content</source>
        <translation>Contenido de información</translation>
    </message>
    <message>
        <source>Of the ontology: minus the log prior, summed over its terms.</source>
        <translation>De la ontología: menos el log de la probabilidad a priori, sumado sobre sus términos.</translation>
    </message>
    <message>
        <source>Terms per object</source>
        <translation>Términos por objeto</translation>
    </message>
    <message>
        <source>The observed n̄.</source>
        <translation>El n̄ observado.</translation>
    </message>
    <message>
        <source>Information per object</source>
        <translation>Información por objeto</translation>
    </message>
    <message>
        <source>The information content of an object&apos;s terms, on average.</source>
        <translation>El contenido de información de los términos de un objeto, en promedio.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropía</translation>
    </message>
    <message>
        <source>Equation 14.</source>
        <translation>Ecuación 14.</translation>
    </message>
    <message>
        <source>Free energy, βF*</source>
        <translation>Energía libre, βF*</translation>
    </message>
    <message>
        <source>Equation 19.</source>
        <translation>Ecuación 19.</translation>
    </message>
    <message>
        <source>Potential, βΩ*</source>
        <translation>Potencial, βΩ*</translation>
    </message>
    <message>
        <source>Equation 22, with ω = %1.</source>
        <translation>Ecuación 22, con ω = %1.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>The results below are those of “%1”. Choose another set or the pool with --show-set.</source>
        <translation>Los resultados siguientes son los de «%1». Elija otro conjunto o la unión (pool) con --show-set.</translation>
    </message>
    <message>
        <source>no single taxon</source>
        <translation>sin taxón único</translation>
    </message>
    <message>
        <source>Terms inapplicable</source>
        <translation>Términos no aplicables</translation>
    </message>
    <message>
        <source>Ruled out by taxon constraints. %1 leaves are left.</source>
        <translation>Descartados por restricciones taxonómicas. Quedan %1 hojas.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>The rise in log-odds with log(1 + years). Above 0, older terms are used more.</source>
        <translation>El aumento de los log-odds con log(1 + años). Por encima de 0, los términos antiguos se usan más.</translation>
    </message>
    <message>
        <source>The log-odds of terms without a date, against those of the newest terms.</source>
        <translation>Los log-odds de los términos sin fecha, frente a los de los más recientes.</translation>
    </message>
    <message>
        <source>%1, |O|</source>
        <translation>%1, |O|</translation>
    </message>
    <message>
        <source>These differ on real data. The slope ignores unused terms, and a few very large counts decide the fit of the paper&apos;s model.</source>
        <translation>Con datos reales difieren. La pendiente ignora los términos sin usar, y unos pocos recuentos muy grandes deciden el ajuste del modelo del artículo.</translation>
    </message>
</context>
<context>
    <name>SuggestionTables</name>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Used alike</source>
        <translation>Uso parecido</translation>
    </message>
    <message>
        <source>Used alike, no entry</source>
        <translation>Uso parecido, sin entrada</translation>
    </message>
    <message>
        <source>Spelling variant</source>
        <translation>Variante ortográfica</translation>
    </message>
    <message>
        <source>Misspelling</source>
        <translation>Errata</translation>
    </message>
    <message>
        <source>Abbreviation</source>
        <translation>Abreviatura</translation>
    </message>
    <message>
        <source>Their contexts have a cosine of %1.</source>
        <translation>Sus contextos tienen un coseno de %1.</translation>
    </message>
    <message>
        <source>Their listed synonyms overlap by %1%.</source>
        <translation>Sus sinónimos registrados coinciden en un %1 %.</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Lema</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Sinónimo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Puntuación %1.</translation>
    </message>
</context>
<context>
    <name>TableRows</name>
    <message>
        <source>a quote is opened here and not closed.</source>
        <translation>aquí se abren comillas que no se cierran.</translation>
    </message>
    <message>
        <source>a quoted cell runs over several lines, which are read as one row.</source>
        <translation>una celda entre comillas abarca varias líneas, que se leen como una sola fila.</translation>
    </message>
</context>
<context>
    <name>TermHtml</name>
    <message>
        <source>Definition</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Hijos</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>and %L1 more, in the tree</source>
        <translation>y %L1 más, en el árbol</translation>
    </message>
    <message>
        <source>Its subtree, tested on its own</source>
        <translation>Su subárbol, probado por separado</translation>
    </message>
    <message>
        <source>with its subtree</source>
        <translation>con su subárbol</translation>
    </message>
    <message>
        <source>the term alone</source>
        <translation>solo el término</translation>
    </message>
    <message>
        <source>inapplicable</source>
        <translation>no aplica</translation>
    </message>
    <message>
        <source>Annotations in each set</source>
        <translation>Anotaciones en cada conjunto</translation>
    </message>
    <message>
        <source>Its terms in each set</source>
        <translation>Sus términos en cada conjunto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Most cited papers</source>
        <translation>Artículos más citados</translation>
    </message>
    <message>
        <source>This term in numbers</source>
        <translation>Este término en cifras</translation>
    </message>
    <message>
        <source>In all sets together</source>
        <translation>En todos los conjuntos juntos</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Leaf descendants</source>
        <translation>Hojas descendientes</translation>
    </message>
</context>
<context>
    <name>TermTableParser</name>
    <message>
        <source>several terms have this name, so it is not counted. Use the id.</source>
        <translation>varios términos tienen este nombre, así que no se cuenta. Use el id.</translation>
    </message>
    <message>
        <source>the count “%1” is not plainly a whole number. Save the counts as digits only.</source>
        <translation>el recuento «%1» no es claramente un número entero. Guarde los recuentos solo con dígitos.</translation>
    </message>
    <message>
        <source>skipped, since it is not one term with a whole number.</source>
        <translation>se omite, pues no es un término con un número entero.</translation>
    </message>
    <message>
        <source>the count %L1 is more than the %L2 objects that there are. Count distinct objects, or correct their number.</source>
        <translation>el recuento %L1 supera los %L2 objetos que hay. Cuente objetos distintos o corrija su número.</translation>
    </message>
    <message>
        <source>this term has had a row before. The counts are added, which is right only if they are of different objects.</source>
        <translation>este término ya tenía una fila. Los recuentos se suman, lo que solo es correcto si son de objetos distintos.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the other rows.</source>
        <translation>se omite, pues tiene más celdas que las demás filas.</translation>
    </message>
    <message>
        <source>skipped, since the object or the term is missing.</source>
        <translation>se omite, pues falta el objeto o el término.</translation>
    </message>
    <message>
        <source>the object has no term, so there is nothing to count.</source>
        <translation>el objeto no tiene ningún término, así que no hay nada que contar.</translation>
    </message>
    <message>
        <source>a placeholder such as NA in the list is not an object.</source>
        <translation>un marcador como NA en la lista no es un objeto.</translation>
    </message>
    <message>
        <source>column %1 has a term of its own here, but none in the first rows. Name each column of terms that counts with --columns term=COLUMN.</source>
        <translation>la columna %1 tiene aquí un término propio, pero ninguno en las primeras filas. Indique cada columna de términos que cuente con --columns term=COLUMN.</translation>
    </message>
</context>
<context>
    <name>TextSource</name>
    <message>
        <source>“%1” is no encoding that Termfield knows. Use a name such as windows-1251 or Shift_JIS.</source>
        <translation>«%1» no es una codificación que Termfield conozca. Use un nombre como windows-1251 o Shift_JIS.</translation>
    </message>
</context>
<context>
    <name>ThesauriArguments</name>
    <message>
        <source>A thesaurus, or an ontology for its synonyms. Formats: %1</source>
        <translation>Un tesauro, o una ontología por sus sinónimos. Formatos: %1</translation>
    </message>
    <message>
        <source>An ontology, for its terms and edges</source>
        <translation>Una ontología, por sus términos y aristas</translation>
    </message>
    <message>
        <source>A file, folder or archive; +PATH joins the one before. Formats: %1</source>
        <translation>Un archivo, una carpeta o un archivo comprimido; +PATH se une al anterior. Formatos: %1</translation>
    </message>
    <message>
        <source>Use the built-in thesauri and corpora</source>
        <translation>Usar los tesauros y corpus incluidos</translation>
    </message>
    <message>
        <source>Give at least one --thesaurus or --ontology and one --corpus, or else --example.</source>
        <translation>Indique al menos un --thesaurus o una --ontology y un --corpus, o bien --example.</translation>
    </message>
</context>
<context>
    <name>ThesauriPanel</name>
    <message>
        <source>“%1” is not open in Thesauri. Choose another for this panel.</source>
        <translation>«%1» no está abierto en Tesauros. Elija otro para este panel.</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Thesaurus</source>
        <translation>Tesauro</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>This panel needs a thesaurus. Add one in Thesauri.</source>
        <translation>Este panel necesita un tesauro. Añada uno en Tesauros.</translation>
    </message>
    <message>
        <source>No thesaurus has the headword “%1”.</source>
        <translation>Ningún tesauro tiene la entrada «%1».</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Lema</translation>
    </message>
    <message>
        <source>The most different</source>
        <translation>El más distinto</translation>
    </message>
    <message>
        <source>No headword has a synonym in every corpus. Add this panel from the Headwords tab of Thesauri.</source>
        <translation>Ningún lema tiene un sinónimo en todos los corpus. Añada este panel desde la pestaña Lemas de Tesauros.</translation>
    </message>
    <message>
        <source>Error bars are 95% intervals from %1 resamples of each corpus.</source>
        <translation>Las barras de error son intervalos del 95 % a partir de %1 remuestreos de cada corpus.</translation>
    </message>
    <message>
        <source>Thesauri: %1. Corpora: %2. Weights of the pairs: %3.</source>
        <translation>Tesauros: %1. Corpus: %2. Pesos de los pares: %3.</translation>
    </message>
    <message>
        <source>Stop words are left out of the thesauri.</source>
        <translation>Las palabras vacías se excluyen de los tesauros.</translation>
    </message>
    <message>
        <source>Words are reduced to their stems.</source>
        <translation>Las palabras se reducen a sus raíces.</translation>
    </message>
</context>
<context>
    <name>ThesaurusLabels</name>
    <message>
        <source>Breadth2</source>
        <translation>Amplitud2</translation>
    </message>
    <message>
        <source>How much of the text&apos;s use of synonyms the thesaurus covers: each of its pairs counts by how frequent the headword is and how likely the synonym. Larger thesauri tend to win. It cannot pass the corpus&apos;s ceiling.</source>
        <translation>Qué parte del uso de sinónimos del texto cubre el tesauro: cada par cuenta según la frecuencia del lema y la probabilidad del sinónimo. Suelen ganar los tesauros más grandes. No puede superar el techo del corpus.</translation>
    </message>
    <message>
        <source>Depth2</source>
        <translation>Profundidad2</translation>
    </message>
    <message>
        <source>Breadth2 for each pair of the thesaurus, whether the pair occurs or not. A small thesaurus of well-chosen pairs wins.</source>
        <translation>Amplitud2 por cada par del tesauro, aparezca o no. Gana un tesauro pequeño de pares bien elegidos.</translation>
    </message>
    <message>
        <source>Depth β</source>
        <translation>Profundidad β</translation>
    </message>
    <message>
        <source>Breadth2 to the power 2 − β, divided by the number of pairs to the power β. At β = 0 only coverage counts, at 1 it is Depth2, and at 2 only smallness counts.</source>
        <translation>Amplitud2 elevada a 2 − β, dividida por el número de pares elevado a β. Con β = 0 solo cuenta la cobertura, con 1 es Profundidad2 y con 2 solo cuenta ser pequeño.</translation>
    </message>
    <message>
        <source>Breadth2 loss</source>
        <translation>Pérdida de Amplitud2</translation>
    </message>
    <message>
        <source>How much more Breadth2 the fittest thesaurus with as many pairs has, chosen from all the thesauri here. Lower is better, but a tiny thesaurus has little to lose.</source>
        <translation>Cuánta más Amplitud2 tiene el tesauro más apto con igual número de pares, elegidos de entre todos estos tesauros. Menos es mejor, pero un tesauro diminuto tiene poco que perder.</translation>
    </message>
    <message>
        <source>Depth2 loss</source>
        <translation>Pérdida de Profundidad2</translation>
    </message>
    <message>
        <source>The Breadth2 loss for each pair of the thesaurus. Lower is better.</source>
        <translation>La pérdida de Amplitud2 por cada par del tesauro. Menos es mejor.</translation>
    </message>
    <message>
        <source>Joint breadth loss</source>
        <translation>Pérdida conjunta de ampl.</translation>
    </message>
    <message>
        <source>The Breadth2 loss against the fittest thesaurus with as many pairs and also no more headwords. Lower is better.</source>
        <translation>La pérdida de Amplitud2 frente al tesauro más apto con igual número de pares y, además, sin más lemas. Menos es mejor.</translation>
    </message>
    <message>
        <source>Joint depth loss</source>
        <translation>Pérdida conjunta de prof.</translation>
    </message>
    <message>
        <source>The joint breadth loss for each pair of the thesaurus. Lower is better.</source>
        <translation>La pérdida conjunta de amplitud por cada par del tesauro. Menos es mejor.</translation>
    </message>
    <message>
        <source>Breadth1</source>
        <translation>Amplitud1</translation>
    </message>
    <message>
        <source>Of all mentions of headwords in the text, the share for which this thesaurus has an entry, whatever synonyms it gives.</source>
        <translation>De todas las menciones de lemas en el texto, la proporción para la que este tesauro tiene una entrada, dé los sinónimos que dé.</translation>
    </message>
    <message>
        <source>Depth1</source>
        <translation>Profundidad1</translation>
    </message>
    <message>
        <source>Breadth1 for each headword of the thesaurus.</source>
        <translation>Amplitud1 por cada lema del tesauro.</translation>
    </message>
    <message>
        <source>Breadth1 loss</source>
        <translation>Pérdida de Amplitud1</translation>
    </message>
    <message>
        <source>How much more Breadth1 as many of the most frequent headwords have. Lower is better.</source>
        <translation>Cuánta más Amplitud1 tiene igual número de los lemas más frecuentes. Menos es mejor.</translation>
    </message>
    <message>
        <source>Depth1 loss</source>
        <translation>Pérdida de Profundidad1</translation>
    </message>
    <message>
        <source>The Breadth1 loss for each headword of the thesaurus. Lower is better.</source>
        <translation>La pérdida de Amplitud1 por cada lema del tesauro. Menos es mejor.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The share of the thesaurus&apos;s pairs that occur in the text.</source>
        <translation>La proporción de los pares del tesauro que aparecen en el texto.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Of the pairs that occur in the text, the share that the thesaurus lists. Rare and common pairs count alike.</source>
        <translation>De los pares que aparecen en el texto, la proporción que recoge el tesauro. Los pares raros y los comunes cuentan igual.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Of the pairs of all the thesauri, the share that this one gets right: it lists the pair and it occurs, or neither.</source>
        <translation>De los pares de todos los tesauros, la proporción en que este acierta: recoge el par y el par aparece, o ninguna de las dos cosas.</translation>
    </message>
    <message>
        <source>Fallout</source>
        <translation>Falsos positivos</translation>
    </message>
    <message>
        <source>Of the pairs that do not occur in the text, the share that the thesaurus lists. Lower is better.</source>
        <translation>De los pares que no aparecen en el texto, la proporción que recoge el tesauro. Menos es mejor.</translation>
    </message>
    <message>
        <source>F0.5</source>
        <translation>F0.5</translation>
    </message>
    <message>
        <source>A mean of precision and recall in which precision matters twice as much.</source>
        <translation>Una media de precisión y exhaustividad en la que la precisión importa el doble.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>La media armónica de precisión y exhaustividad.</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>A mean of precision and recall in which recall matters twice as much.</source>
        <translation>Una media de precisión y exhaustividad en la que la exhaustividad importa el doble.</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>The sum of the differences between the synonyms&apos; probabilities. Every headword counts alike, so a larger corpus lies further from the others.</source>
        <translation>La suma de las diferencias entre las probabilidades de los sinónimos. Todos los lemas cuentan igual, así que un corpus mayor queda más lejos de los demás.</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclidiana</translation>
    </message>
    <message>
        <source>For each headword, the root of the summed squares of those differences.</source>
        <translation>Para cada lema, la raíz de la suma de los cuadrados de esas diferencias.</translation>
    </message>
    <message>
        <source>Weighted Manhattan</source>
        <translation>Manhattan ponderada</translation>
    </message>
    <message>
        <source>Manhattan, with each probability multiplied by its headword&apos;s frequency, so that common words count most.</source>
        <translation>Manhattan, con cada probabilidad multiplicada por la frecuencia de su lema, para que las palabras comunes cuenten más.</translation>
    </message>
    <message>
        <source>Weighted Euclidean</source>
        <translation>Euclidiana ponderada</translation>
    </message>
    <message>
        <source>Euclidean, with each probability multiplied by its headword&apos;s frequency.</source>
        <translation>Euclidiana, con cada probabilidad multiplicada por la frecuencia de su lema.</translation>
    </message>
    <message>
        <source>Shared contexts</source>
        <translation>Contextos comunes</translation>
    </message>
    <message>
        <source>A synonym counts as far as it fills the same gaps between two words as its headword.</source>
        <translation>Un sinónimo cuenta en la medida en que ocupa los mismos huecos entre dos palabras que su lema.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>A synonym counts as often as it occurs anywhere. For small corpora.</source>
        <translation>Un sinónimo cuenta tantas veces como aparece en cualquier lugar. Para corpus pequeños.</translation>
    </message>
    <message>
        <source>Ontology relations</source>
        <translation>Relaciones ontológicas</translation>
    </message>
    <message>
        <source>For ontologies only: their terms and edges are scored instead of their synonyms. An edge counts by the sentences that mention both ends.</source>
        <translation>Solo para ontologías: se puntúan sus términos y aristas en vez de sus sinónimos. Una arista cuenta según las oraciones que mencionan sus dos extremos.</translation>
    </message>
    <message>
        <source>Depth, β = %1</source>
        <translation>Profundidad, β = %1</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>None of the pairs occurs in it.</source>
        <translation>Ninguno de los pares aparece en él.</translation>
    </message>
    <message>
        <source>Of the pairs in %1, %2% occur. Add a rival: a thesaurus alone is its own yardstick, so its Breadth2 is just the ceiling.</source>
        <translation>De los pares de %1, aparece el %2&#xa0;%. Añada un rival: un tesauro solo se mide consigo mismo, así que su Amplitud2 es justo el techo.</translation>
    </message>
    <message>
        <source>%1, though not clearly</source>
        <translation>%1, aunque no claramente</translation>
    </message>
    <message>
        <source>Broadest: %1 (%2, under a ceiling of %3). Deepest, or best for its size: %4 (which covers %5).</source>
        <translation>El más amplio: %1 (%2, con un techo de %3). El más profundo, o el mejor para su tamaño: %4 (que cubre %5).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) with a stop word, or with the same words twice, such as “%1” → “%2”</source>
        <translation>
            <numerusform>%Ln par con una palabra vacía, o con las mismas palabras dos veces, como «%1» → «%2»</numerusform>
            <numerusform>%Ln pares con una palabra vacía, o con las mismas palabras dos veces, como «%1» → «%2»</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores depend on the line-up: each thesaurus is measured against the pairs of all of them, so adding or removing one changes the others&apos; scores.</source>
        <translation>Las puntuaciones dependen del conjunto comparado: cada tesauro se mide frente a los pares de todos, así que añadir o quitar uno cambia las de los demás.</translation>
    </message>
    <message>
        <source>No intervals.</source>
        <translation>Sin intervalos.</translation>
    </message>
    <message>
        <source>95% intervals from %L1 resamples of %L2 passages, since it has too few documents. They are narrower than documents would give.</source>
        <translation>Intervalos del 95&#xa0;% con %L1 remuestreos de %L2 pasajes, pues tiene muy pocos documentos. Son más estrechos de lo que serían con documentos.</translation>
    </message>
    <message>
        <source>95% intervals from %L1 resamples of its %L2 documents.</source>
        <translation>Intervalos del 95&#xa0;% con %L1 remuestreos de sus %L2 documentos.</translation>
    </message>
    <message>
        <source>Termfield %1. Thesauri: %2. Corpora: %3. Estimator: %4. Stop words: %5. Stemming: %6.</source>
        <translation>Termfield %1. Tesauros: %2. Corpus: %3. Estimador: %4. Palabras vacías: %5. Reducción a raíces: %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
</context>
<context>
    <name>ThesaurusReview</name>
    <message>
        <source>There are no new suggestions. They need text with words that recur.</source>
        <translation>No hay sugerencias nuevas. Necesitan texto con palabras que se repitan.</translation>
    </message>
    <message>
        <source>Never applies</source>
        <translation>Nunca se aplica</translation>
    </message>
    <message>
        <source>Only the words that it leads to occur.</source>
        <translation>Solo aparecen las palabras a las que lleva.</translation>
    </message>
    <message>
        <source>None of its words occurs.</source>
        <translation>No aparece ninguna de sus palabras.</translation>
    </message>
    <message>
        <source>Line %1.</source>
        <translation>Línea %1.</translation>
    </message>
    <message>
        <source>The %1 least used are listed.</source>
        <translation>Se muestran las %1 menos usadas.</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugerencia</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) on this thesaurus, kept in the project.</source>
        <translation>
            <numerusform>%Ln decisión sobre este tesauro, guardada en el proyecto.</numerusform>
            <numerusform>%Ln decisiones sobre este tesauro, guardadas en el proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>To remove</source>
        <translation>Por eliminar</translation>
    </message>
    <message>
        <source>To add</source>
        <translation>Por añadir</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegida</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Left context</source>
        <translation>Contexto izquierdo</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Palabra clave</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>Contexto derecho</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>The mentions with the same two words on each side.</source>
        <translation>Las menciones con las mismas dos palabras a cada lado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to consider, the likeliest first. Accept or Protect adds one.</source>
        <translation>
            <numerusform>%Ln par por considerar. Aceptar o Proteger lo añade.</numerusform>
            <numerusform>%Ln pares por considerar, primero los más probables. Aceptar o Proteger añade uno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text never uses %Ln rule(s). Accept removes one.</source>
        <translation>
            <numerusform>El texto nunca usa %Ln regla. Aceptar la elimina.</numerusform>
            <numerusform>El texto nunca usa %Ln reglas. Aceptar elimina una.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the thesaurus</source>
        <translation>En el tesauro</translation>
    </message>
    <message>
        <source>Reopen takes the decision back.</source>
        <translation>Reabrir retira la decisión.</translation>
    </message>
    <message>
        <source>To add, protected</source>
        <translation>Por añadir, protegida</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1 (%2, línea %3)</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is not in the ontology: %2.</source>
        <translation>
            <numerusform>%1 fila no se cuenta, pues el término no está en la ontología: %2.</numerusform>
            <numerusform>%1 filas no se cuentan, pues el término no está en la ontología: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is obsolete and has no single replacement: %2.</source>
        <translation>
            <numerusform>%1 fila no se cuenta, pues el término es obsoleto y no tiene un sustituto único: %2.</numerusform>
            <numerusform>%1 filas no se cuentan, pues el término es obsoleto y no tiene un sustituto único: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than 5% of the rows have an unknown or obsolete term. The ontology and the annotations are probably of different releases.</source>
        <translation>Más del 5&#xa0;% de las filas tienen un término desconocido u obsoleto. Es probable que la ontología y las anotaciones sean de versiones distintas.</translation>
    </message>
    <message>
        <source>λ is below zero over its whole interval: annotators favour general terms, so the ontology may be more detailed than they can use (section 5.5 of Hoyle and Brass).</source>
        <translation>λ es negativa en todo su intervalo: los anotadores prefieren términos generales, así que la ontología podría tener más detalle del que pueden aprovechar (sección 5.5 de Hoyle y Brass).</translation>
    </message>
    <message numerus="yes">
        <source>%1 annotation(s) do not fit the classes: the object has no class, or its class is not under the term. They are counted all the same.</source>
        <translation>
            <numerusform>%1 anotación no concuerda con las clases: el objeto no tiene clase, o su clase no está bajo el término. Aun así se cuenta.</numerusform>
            <numerusform>%1 anotaciones no concuerdan con las clases: el objeto no tiene clase, o su clase no está bajo el término. Aun así se cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>These terms are masked, yet annotations use them: %1.</source>
        <translation>Estos términos están enmascarados, pero hay anotaciones que los usan: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (línea %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 edge(s) are dropped, since the parent is undeclared or obsolete: %2.</source>
        <translation>
            <numerusform>Se descarta %1 arista, pues el padre no está declarado o es obsoleto: %2.</numerusform>
            <numerusform>Se descartan %1 aristas, pues el padre no está declarado o es obsoleto: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 form a cycle, which is broken by dropping %2.</source>
        <translation>%1 forman un ciclo, que se rompe descartando %2.</translation>
    </message>
    <message>
        <source>%1 cycles are broken in all.</source>
        <translation>En total se rompen %1 ciclos.</translation>
    </message>
    <message>
        <source>No current term is in the namespace “%1”. The ontology has: %2.</source>
        <translation>No hay ningún término vigente en el espacio de nombres «%1». La ontología tiene: %2.</translation>
    </message>
    <message>
        <source>The ontology has no relation “%1”. It has: %2.</source>
        <translation>La ontología no tiene la relación «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>«%1» no es un término vigente de la ontología.</translation>
    </message>
    <message>
        <source>The root “%1” is not in the chosen namespace.</source>
        <translation>La raíz «%1» no está en el espacio de nombres elegido.</translation>
    </message>
    <message>
        <source>The number of objects cannot be below the %1 that are annotated.</source>
        <translation>El número de objetos no puede ser menor que el de los anotados, %1.</translation>
    </message>
    <message>
        <source>The classes prior needs a table of objects and their leaves.</source>
        <translation>La distribución a priori por clases requiere una tabla de objetos y sus hojas.</translation>
    </message>
    <message>
        <source>This prior needs each object&apos;s terms, which counts do not give. Use the uniform prior.</source>
        <translation>Esta distribución a priori requiere los términos de cada objeto, que los recuentos no dan. Use la uniforme.</translation>
    </message>
    <message>
        <source>the class of “%1” has children, but a class must be a leaf.</source>
        <translation>la clase de «%1» tiene hijos, pero una clase debe ser una hoja.</translation>
    </message>
    <message>
        <source>“%1” is given a second class, but an object has only one.</source>
        <translation>a «%1» se le asigna una segunda clase, pero un objeto solo tiene una.</translation>
    </message>
    <message>
        <source>the graph is too deep or too tangled to analyse: the limit is %L1 pairs of a term and its ancestor. Choose fewer relations or a lower root.</source>
        <translation>el grafo es demasiado profundo o intrincado para analizarlo: el límite es de %L1 pares de término y ancestro. Elija menos relaciones o una raíz más baja.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message numerus="yes">
        <source>these annotations seem to include the ancestors of their terms, and the model is of direct annotations. So only each object&apos;s most specific terms are counted, which leaves out %1 row(s). To count them, keep redundant annotations under Filters, or give --keep-redundant.</source>
        <translation>
            <numerusform>estas anotaciones parecen incluir los ancestros de sus términos, y el modelo es de anotaciones directas. Por eso solo cuentan los términos más específicos de cada objeto, lo que excluye %1 fila. Para contarla, conserve las anotaciones redundantes en Filtros, o indique --keep-redundant.</numerusform>
            <numerusform>estas anotaciones parecen incluir los ancestros de sus términos, y el modelo es de anotaciones directas. Por eso solo cuentan los términos más específicos de cada objeto, lo que excluye %1 filas. Para contarlas, conserve las anotaciones redundantes en Filtros, o indique --keep-redundant.</numerusform>
        </translation>
    </message>
    <message>
        <source>these annotations seem to include the ancestors of their terms, and are fitted as they are. If a tool added those ancestors, the findings mean nothing.</source>
        <translation>estas anotaciones parecen incluir los ancestros de sus términos y se ajustan tal como están. Si una herramienta añadió esos ancestros, los hallazgos no significan nada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 taxon constraint(s) are on ids that are no current terms of this ontology, and are not used.</source>
        <translation>
            <numerusform>%1 restricción taxonómica es de un id que no es un término vigente de esta ontología, y no se usa.</numerusform>
            <numerusform>%1 restricciones taxonómicas son de ids que no son términos vigentes de esta ontología, y no se usan.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no taxon constraint on any term of this ontology.</source>
        <translation>Ningún término de esta ontología tiene una restricción taxonómica.</translation>
    </message>
    <message>
        <source>No taxonomy here has %1, so no constraint applies to the set “%2”. Add a taxonomy that has it, as one more file of constraints.</source>
        <translation>Ninguna taxonomía contiene %1, así que no se aplica ninguna restricción al conjunto «%2». Añada una que lo contenga, como otro archivo de restricciones.</translation>
    </message>
    <message>
        <source>The taxonomy lacks these taxa, so constraints on them decide nothing: %1.</source>
        <translation>La taxonomía no tiene estos taxones, así que sus restricciones no deciden nada: %1.</translation>
    </message>
    <message>
        <source>Annotations to these terms break a taxon constraint: %1.</source>
        <translation>Las anotaciones con estos términos incumplen una restricción taxonómica: %1.</translation>
    </message>
    <message>
        <source>There is no set “%1”. The sets are: %2.</source>
        <translation>No hay ningún conjunto «%1». Los conjuntos son: %2.</translation>
    </message>
    <message>
        <source>The set “%1” has no single taxon, so no constraint applies to it. Give one in the Data panel, or with --species or --set-taxon.</source>
        <translation>El conjunto «%1» no tiene un único taxón, así que no se le aplica ninguna restricción. Indique uno en el panel Datos, o con --species o --set-taxon.</translation>
    </message>
    <message>
        <source>This needs rows that were left out when the files were opened. Open the files again, with wider filters or with none.</source>
        <translation>Esto necesita filas que se omitieron al abrir los archivos. Ábralos de nuevo, con filtros más amplios o sin ellos.</translation>
    </message>
</context>
<context>
    <name>WorkbenchArguments</name>
    <message>
        <source>Looking further</source>
        <translation>Para profundizar</translation>
    </message>
    <message>
        <source>Retest each finding without IEA, and without its largest source</source>
        <translation>Volver a probar cada hallazgo sin IEA y sin su fuente principal</translation>
    </message>
    <message>
        <source>Group a subtree&apos;s rows by evidence, source and reference</source>
        <translation>Agrupar las filas de un subárbol por evidencia, fuente y referencia</translation>
    </message>
    <message>
        <source>Preview obsoleting this term alone</source>
        <translation>Ver el efecto de declarar obsoleto solo este término</translation>
    </message>
    <message>
        <source>Preview obsoleting this branch</source>
        <translation>Ver el efecto de declarar obsoleta esta rama</translation>
    </message>
    <message>
        <source>Preview merging this term into its parent</source>
        <translation>Ver el efecto de fusionar este término con su padre</translation>
    </message>
    <message>
        <source>The term “%1” lies outside the chosen namespace or root.</source>
        <translation>El término «%1» queda fuera del espacio de nombres o de la raíz elegidos.</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origen de %1</translation>
    </message>
    <message>
        <source>Give --merge ID=PARENT. The parents of %1 are: %2.</source>
        <translation>Indique --merge ID=PARENT. Los padres de %1 son: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The lists</source>
        <translation>Las listas</translation>
    </message>
    <message>
        <source>Add --out DIR to get them as tables, or --format json.</source>
        <translation>Añada --out DIR para obtenerlas como tablas, o --format json.</translation>
    </message>
    <message>
        <source>Give the worklist: suspect annotations, missing constraints, branches to retire</source>
        <translation>Dar la lista de tareas: anotaciones sospechosas, restricciones ausentes, ramas para retirar</translation>
    </message>
    <message>
        <source>List every row that is unknown, obsolete or malformed</source>
        <translation>Listar todas las filas desconocidas, obsoletas o mal formadas</translation>
    </message>
    <message>
        <source>Preview obsoleting this term and all its descendants</source>
        <translation>Previsualizar que este término y todos sus descendientes queden obsoletos</translation>
    </message>
    <message>
        <source>Preview replacing this term by any other</source>
        <translation>Previsualizar la sustitución de este término por cualquier otro</translation>
    </message>
    <message>
        <source>Preview moving this term to another parent</source>
        <translation>Previsualizar el traslado de este término a otro padre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Give --move ID=PARENT, where the parent is in the same namespace and not under the term.</source>
        <translation>Use --move ID=PARENT, con un padre del mismo espacio de nombres que no esté bajo el término.</translation>
    </message>
    <message>
        <source>Give --replace ID=TERM, with another term of the same namespace.</source>
        <translation>Use --replace ID=TERM, con otro término del mismo espacio de nombres.</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>In all sets</source>
        <translation>En todos los conjuntos</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The workbook cannot be made: %1 Export the table as TSV instead.</source>
        <translation>No se puede crear el libro: %1 Exporte la tabla como TSV.</translation>
    </message>
</context>
<context>
    <name>WorkbookReader</name>
    <message>
        <source>the workbook is damaged. Save it again from a spreadsheet program.</source>
        <translation>el libro está dañado. Guárdelo de nuevo desde un programa de hojas de cálculo.</translation>
    </message>
    <message>
        <source>the workbook has no sheet with cells.</source>
        <translation>el libro no tiene ninguna hoja con celdas.</translation>
    </message>
    <message>
        <source>the workbook has several sheets.</source>
        <translation>el libro tiene varias hojas.</translation>
    </message>
    <message>
        <source>the workbook has no sheet “%1”.</source>
        <translation>el libro no tiene la hoja «%1».</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or save it as a file of its own: %1.</source>
        <translation>Elija una con --sheet, o guárdela en un archivo propio: %1.</translation>
    </message>
    <message>
        <source>the sheet gives more than %1 MB of text. Save it as CSV.</source>
        <translation>la hoja da más de %1 MB de texto. Guárdela como CSV.</translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Your decision.</source>
        <translation>Su decisión.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directas</translation>
    </message>
    <message>
        <source>The objects of that set that are annotated directly to the term.</source>
        <translation>Los objetos de ese conjunto anotados directamente con el término.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Data: the Gene Ontology and its human annotations (2022), by the Gene Ontology Consortium, CC BY 4.0.</source>
        <translation>Datos: la Gene Ontology y sus anotaciones humanas (2022), del Gene Ontology Consortium, CC BY 4.0.</translation>
    </message>
    <message>
        <source>This gas is too large to be run for a worksheet, so its points are incomplete.</source>
        <translation>Este gas es demasiado grande para simularlo en una hoja de ejercicios, así que sus puntos están incompletos.</translation>
    </message>
    <message>
        <source>Sketch what you expect.</source>
        <translation>Dibuje lo que espera.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Predict:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Prediga:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Step %1.</source>
        <translation>Paso %1.</translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation>No hay pregunta.</translation>
    </message>
</context>
<context>
    <name>WriteReport</name>
    <message>
        <source>Take the files, options and notes from a project</source>
        <translation>Tomar de un proyecto los archivos, las opciones y las notas</translation>
    </message>
    <message>
        <source>Ends in .html, .pdf or .md; by default report.html in the folder of --out</source>
        <translation>Termina en .html, .pdf o .md; por defecto, report.html en la carpeta de --out</translation>
    </message>
    <message>
        <source>this project has no ontology to report on.</source>
        <translation>este proyecto no tiene ninguna ontología sobre la que informar.</translation>
    </message>
    <message>
        <source>Give --output, with a file that ends in .html, .pdf or .md.</source>
        <translation>Indique --output, con un archivo que termine en .html, .pdf o .md.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Write the findings, figures and methods as one HTML page or PDF</source>
        <translation>Escribir los hallazgos, las figuras y los métodos en una página HTML o un PDF</translation>
    </message>
</context>
<context>
    <name>WriteWorksheet</name>
    <message>
        <source>Lesson files, or the numbers of built-in lessons</source>
        <translation>Archivos de lecciones, o los números de las lecciones incluidas</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>El PDF que se escribirá</translation>
    </message>
    <message>
        <source>Write the answer key instead of the questions</source>
        <translation>Escribir las soluciones en lugar de las preguntas</translation>
    </message>
    <message>
        <source>--output must end in .pdf.</source>
        <translation>--output debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>The built-in lessons have the numbers 1 to %1.</source>
        <translation>Las lecciones incluidas tienen los números del 1 al %1.</translation>
    </message>
    <message>
        <source>Write lessons of the Classroom as a worksheet, or its answer key</source>
        <translation>Escribir lecciones del Aula como hoja de ejercicios, o sus soluciones</translation>
    </message>
</context>
<context>
    <name>XmlText</name>
    <message>
        <source>its encoding is %1, which Termfield does not read. Save it as UTF-8.</source>
        <translation>su codificación es %1, que Termfield no lee. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>its entities expand to more than %1 times the size of the file.</source>
        <translation>sus entidades se expanden a más de %1 veces el tamaño del archivo.</translation>
    </message>
    <message>
        <source>the entity “%1” is not declared before its use. No other file is read for it.</source>
        <translation>la entidad «%1» no se declara antes de usarse. No se lee ningún otro archivo para buscarla.</translation>
    </message>
    <message>
        <source>an entity or another declaration is longer than %L1 bytes.</source>
        <translation>una entidad u otra declaración supera los %L1 bytes.</translation>
    </message>
    <message>
        <source>an element has more than %L1 attributes.</source>
        <translation>un elemento tiene más de %L1 atributos.</translation>
    </message>
    <message>
        <source>it declares default values for attributes, which Termfield does not apply. Save it again from an ontology editor.</source>
        <translation>declara valores por defecto para atributos, que Termfield no aplica. Vuelva a guardarlo desde un editor de ontologías.</translation>
    </message>
    <message>
        <source>this entity stands for another file or for markup. Termfield reads no other file, and expands only plain text. Save the ontology again from its editor.</source>
        <translation>esta entidad representa otro archivo o marcado. Termfield no lee otros archivos y solo expande texto sin formato. Vuelva a guardar la ontología desde su editor.</translation>
    </message>
    <message>
        <source>the entity “%1” expands to more than %L2 bytes.</source>
        <translation>la entidad «%1» se expande a más de %L2 bytes.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open the window on. “termfield --help” lists the commands, which need none.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana. «termfield --help» lista los comandos, que no la necesitan.</translation>
    </message>
</context>
<context>
    <name>termfield::CheckMenuButton</name>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
</context>
<context>
    <name>termfield::ClassroomDocument</name>
    <message>
        <source>A lesson cannot hold the ontology that is open in Explore. Choose one of the trees.</source>
        <translation>Una lección no puede guardar la ontología abierta en Explorar. Elija uno de los árboles.</translation>
    </message>
    <message>
        <source>A lesson cannot hold this gas: its “%1” would be %2, and must lie between %3 and %4.</source>
        <translation>Una lección no puede contener este gas: su «%1» sería %2, y debe estar entre %3 y %4.</translation>
    </message>
</context>
<context>
    <name>termfield::ClassroomWorkspace</name>
    <message>
        <source>&amp;Step</source>
        <translation>Pa&amp;so</translation>
    </message>
    <message>
        <source>Pause, and complete one sweep: every cell is drawn anew.</source>
        <translation>Pausar y completar un barrido: se sortea de nuevo cada celda.</translation>
    </message>
    <message>
        <source>&amp;Reseed</source>
        <translation>&amp;Otra semilla</translation>
    </message>
    <message>
        <source>Start again from an empty lattice, with other random numbers.</source>
        <translation>Empezar de nuevo con la retícula vacía y otros números aleatorios.</translation>
    </message>
    <message>
        <source>Send the present particles to Explore as annotations, in place of what is open there, and compare the fit with the true values.</source>
        <translation>Enviar las partículas actuales a Explorar como anotaciones, en lugar de lo que haya abierto allí, y comparar el ajuste con los valores verdaderos.</translation>
    </message>
    <message>
        <source>H is the energy of the lattice (eq. 4). βH is what decides how likely a state is.</source>
        <translation>H es la energía de la retícula (ec. 4). βH es lo que determina la probabilidad de un estado.</translation>
    </message>
    <message>
        <source>Flipped: βH changed by %1.</source>
        <translation>Celda invertida: βH cambió en %1.</translation>
    </message>
    <message>
        <source>That cell is forbidden while h is ∞.</source>
        <translation>Esa celda está prohibida mientras h sea ∞.</translation>
    </message>
    <message>
        <source>βH = %1, H = %2</source>
        <translation>βH = %1; H = %2</translation>
    </message>
    <message>
        <source>βH = %1</source>
        <translation>βH = %1</translation>
    </message>
    <message>
        <source>Sweep %L1.</source>
        <translation>Barrido %L1.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pausa&amp;r</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Inicia&amp;r</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Return to the beginning of this step, or outside a lesson to Fig. 2.</source>
        <translation>Volver al principio de este paso o, fuera de una lección, a la fig. 2.</translation>
    </message>
    <message>
        <source>This sample has %1 annotations, and the limit is %2. Use fewer objects, or a higher barrier h.</source>
        <translation>Esta muestra tiene %1 anotaciones, y el límite es %2. Use menos objetos o una barrera h más alta.</translation>
    </message>
    <message>
        <source>Analyse This Sample</source>
        <translation>Analizar la muestra</translation>
    </message>
</context>
<context>
    <name>termfield::ColumnDialog</name>
    <message>
        <source>Choose the Columns</source>
        <translation>Elegir las columnas</translation>
    </message>
    <message>
        <source>Terms with objects or counts</source>
        <translation>Términos con objetos o recuentos</translation>
    </message>
    <message>
        <source>A term, a description and its objects (GMT)</source>
        <translation>Un término, una descripción y sus objetos (GMT)</translation>
    </message>
    <message>
        <source>Terms with their parents (an ontology)</source>
        <translation>Términos con sus padres (una ontología)</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>&amp;Number of objects</source>
        <translation>&amp;Número de objetos</translation>
    </message>
    <message>
        <source>|O|: how many objects the counts were taken over.</source>
        <translation>|O|: sobre cuántos objetos se hicieron los recuentos.</translation>
    </message>
    <message>
        <source>&amp;Rows hold</source>
        <translation>Las &amp;filas contienen</translation>
    </message>
    <message>
        <source>What kind of table this is.</source>
        <translation>Qué tipo de tabla es.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Qualifier, NOT</source>
        <translation>Calificador, NOT</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxón</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>Obsolete</source>
        <translation>Obsoleto</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Espacio de nombres</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Only one column can be “%1”.</source>
        <translation>Solo una columna puede ser «%1».</translation>
    </message>
    <message>
        <source>Choose the column of terms, and that of their parents.</source>
        <translation>Elija la columna de los términos y la de sus padres.</translation>
    </message>
    <message>
        <source>Choose the column of terms, and one of either objects or counts.</source>
        <translation>Elija la columna de los términos, y una de objetos o de recuentos.</translation>
    </message>
    <message>
        <source>Give the number of objects.</source>
        <translation>Indique el número de objetos.</translation>
    </message>
    <message>
        <source>Several columns are set to “Term”, and all of them will be counted.</source>
        <translation>Hay varias columnas marcadas como «Término», y se contarán todas.</translation>
    </message>
</context>
<context>
    <name>termfield::ComparePage</name>
    <message>
        <source>Pin This as the Baseline</source>
        <translation>Fijar como línea base</translation>
    </message>
    <message>
        <source>Then change the filters, or open other files, and see what differs.</source>
        <translation>Después cambie los filtros o abra otros archivos, y vea qué difiere.</translation>
    </message>
    <message>
        <source>Open a Baseline…</source>
        <translation>Abrir línea base…</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Give It the Present Filters and Masks</source>
        <translation>Aplicarle los filtros y máscaras actuales</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Qué comparar</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Open the Files to Compare With</source>
        <translation>Abrir los archivos con los que comparar</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Edits of the ontology</source>
        <translation>Cambios de la ontología</translation>
    </message>
    <message>
        <source>Hit rate of the candidates</source>
        <translation>Aciertos de los candidatos</translation>
    </message>
    <message>
        <source>An earlier release or another set: an ontology, annotations, or both. What you do not give is taken from what is open.</source>
        <translation>Una versión anterior u otro conjunto: una ontología, anotaciones o ambas. Lo que no indique se toma de lo que está abierto.</translation>
    </message>
    <message>
        <source>Is it new? Compare with another release, set or filter.</source>
        <translation>¿Es nuevo? Compare con otra versión, conjunto o filtro.</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Baseline: %1, on %2. Its filters and masks: %3.</source>
        <translation>Línea base: %1, sobre %2. Sus filtros y máscaras: %3.</translation>
    </message>
</context>
<context>
    <name>termfield::CorporaPage</name>
    <message>
        <source>Distance:</source>
        <translation>Distancia:</translation>
    </message>
    <message>
        <source>Corpora lie close together if they choose the same synonyms for the same headwords.</source>
        <translation>Los corpus quedan cerca si eligen los mismos sinónimos para los mismos lemas.</translation>
    </message>
    <message>
        <source>Each corpus.</source>
        <translation>Cada corpus.</translation>
    </message>
    <message>
        <source>Every two corpora.</source>
        <translation>Cada pareja de corpus.</translation>
    </message>
</context>
<context>
    <name>termfield::DataPanel</name>
    <message>
        <source>Annotation files</source>
        <translation>Archivos de anotaciones</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Dividir por</translation>
    </message>
    <message>
        <source>Call them</source>
        <translation>Llamarlos</translation>
    </message>
    <message>
        <source>Taxon constraints</source>
        <translation>Restricciones taxonómicas</translation>
    </message>
    <message>
        <source>What Was Read</source>
        <translation>Qué se ha leído</translation>
    </message>
    <message>
        <source>What became of every row, with the means to read a file in another way.</source>
        <translation>Qué fue de cada fila, y cómo leer un archivo de otra manera.</translation>
    </message>
    <message>
        <source>Open Another Release of the Ontology</source>
        <translation>Abrir otra versión de la ontología</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontología</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxón</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>As the files say</source>
        <translation>Según los archivos</translation>
    </message>
    <message>
        <source>Makes a set of each value in that column of the first set&apos;s files.</source>
        <translation>Crea un conjunto por cada valor de esa columna en los archivos del primer conjunto.</translation>
    </message>
    <message>
        <source>Objects are</source>
        <translation>Los objetos son</translation>
    </message>
    <message>
        <source>What the annotated things are called in the results.</source>
        <translation>Cómo se llaman en los resultados las cosas anotadas.</translation>
    </message>
    <message>
        <source>Add Annotation Files, Each as a Set</source>
        <translation>Añadir archivos de anotaciones, cada uno como un conjunto</translation>
    </message>
    <message>
        <source>First select a file.</source>
        <translation>Seleccione primero un archivo.</translation>
    </message>
    <message>
        <source>Annotation sets</source>
        <translation>Conjuntos de anotaciones</translation>
    </message>
    <message>
        <source>Remove the Selected File</source>
        <translation>Quitar el archivo seleccionado</translation>
    </message>
    <message>
        <source>Add Taxon Constraints or a Taxonomy</source>
        <translation>Añadir restricciones taxonómicas o una taxonomía</translation>
    </message>
    <message>
        <source>Add the constraints, a taxonomy and any unions of taxa. Those inside the ontology are used without being added.</source>
        <translation>Añada las restricciones, una taxonomía y las uniones de taxones. Las que están en la ontología se usan sin añadirlas.</translation>
    </message>
    <message>
        <source>(split)</source>
        <translation>(dividido)</translation>
    </message>
    <message>
        <source>An NCBI Taxonomy number, such as 9606. Leave it empty if the rows name the taxon.</source>
        <translation>Un número de NCBI Taxonomy, como 9606. Déjelo vacío si las filas indican el taxón.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Drop files here to add them. Double-click a cell to change it; files with the same name are one set.</source>
        <translation>Suelte archivos aquí para añadirlos. Haga doble clic en una celda para cambiarla; los archivos con el mismo nombre son un conjunto.</translation>
    </message>
</context>
<context>
    <name>termfield::DiffDialog</name>
    <message>
        <source>Termfield cannot edit a thesaurus in this format. It can save these changes as a table.</source>
        <translation>Termfield no puede editar un tesauro en este formato. Puede guardar estos cambios como tabla.</translation>
    </message>
    <message>
        <source>%1 is compressed, a workbook or read-only. Its text can be saved as a copy with these changes.</source>
        <translation>%1 está comprimido, es un libro o es de solo lectura. Su texto puede guardarse como copia con estos cambios.</translation>
    </message>
    <message>
        <source>Save the Changes</source>
        <translation>Guardar los cambios</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Save the Table…</source>
        <translation>Guardar la tabla…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Not removed, because the file no longer has such a rule: %1. You can reopen the decision under Decided.</source>
        <translation>No se elimina, porque el archivo ya no tiene tal regla: %1. Puede reabrir la decisión en Decididas.</translation>
    </message>
    <message>
        <source>The new content looks like another format. When you add it anew, choose the format “%1”, or put “%1:” before its path on the command line.</source>
        <translation>El nuevo contenido parece de otro formato. Cuando lo añada de nuevo, elija el formato «%1» o anteponga «%1:» a su ruta en la línea de órdenes.</translation>
    </message>
    <message>
        <source>The marked lines of %1 will change. All the rest stays as it is.</source>
        <translation>Las líneas marcadas de %1 cambiarán. Todo lo demás queda como está.</translation>
    </message>
</context>
<context>
    <name>termfield::DockArea</name>
    <message>
        <source>&amp;Move Panels</source>
        <translation>&amp;Mover los paneles</translation>
    </message>
    <message>
        <source>Give each panel a title bar, by which it can be dragged, floated or closed.</source>
        <translation>Da a cada panel una barra de título con la que se puede arrastrar, desacoplar o cerrar.</translation>
    </message>
</context>
<context>
    <name>termfield::ExploreToolBar</name>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>The annotation set whose findings and plots are shown. The worklist draws on all.</source>
        <translation>El conjunto cuyos hallazgos y gráficos se muestran. La lista de tareas usa todos.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Espacio de nombres</translation>
    </message>
    <message>
        <source>The part of the ontology that is analysed.</source>
        <translation>La parte de la ontología que se analiza.</translation>
    </message>
    <message>
        <source>Mas&amp;ks</source>
        <translation>Má&amp;scaras</translation>
    </message>
    <message>
        <source>Terms that are unused on purpose stay in the graph, but leave the fit and the tests.</source>
        <translation>Los términos que no se usan a propósito siguen en el grafo, pero salen del ajuste y de las pruebas.</translation>
    </message>
    <message>
        <source>Fi&amp;lters</source>
        <translation>Fi&amp;ltros</translation>
    </message>
    <message>
        <source>Choose the rows that count.</source>
        <translation>Elegir las filas que cuentan.</translation>
    </message>
    <message>
        <source>D&amp;ata</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>Add, name and remove sets of annotations.</source>
        <translation>Añadir, nombrar y quitar conjuntos de anotaciones.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>Relations, prior, model, significance level and the fit.</source>
        <translation>Relaciones, prior, modelo, nivel de significación y el ajuste.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Open, close or move the panels.</source>
        <translation>Abrir, cerrar o mover los paneles.</translation>
    </message>
    <message>
        <source>All sets together</source>
        <translation>Todos juntos</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(sin dato)</translation>
    </message>
    <message>
        <source>Whole vocabulary</source>
        <translation>Todo el vocabulario</translation>
    </message>
</context>
<context>
    <name>termfield::ExploreWorkspace</name>
    <message>
        <source>Open Files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>Nothing is open. Drop an ontology and its annotations on this window.</source>
        <translation>No hay nada abierto. Suelte en esta ventana una ontología y sus anotaciones.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportar informe</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>A ticket for each finding, in Markdown</source>
        <translation>Un ticket por hallazgo, en Markdown</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Escribiendo el informe…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Open an Ontology and Huge Annotations</source>
        <translation>Abrir una ontología y anotaciones enormes</translation>
    </message>
</context>
<context>
    <name>termfield::ExportDialog</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Include the title</source>
        <translation>&amp;Incluir el título</translation>
    </message>
    <message>
        <source>On a &amp;dark ground</source>
        <translation>Sobre fondo &amp;oscuro</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source> DPI</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Resolución</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Sharp at any size</source>
        <translation>Nítida a cualquier tamaño</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figura está en el portapapeles.</translation>
    </message>
    <message>
        <source>Show the s&amp;election</source>
        <translation>Mostrar la s&amp;elección</translation>
    </message>
    <message>
        <source>A journal&apos;s column is about 85 mm wide, and its page 180 mm. To edit the figure, or to combine it with others, use Add to Figure instead.</source>
        <translation>La columna de una revista mide unos 85 mm, y su página 180 mm. Para editar la figura o combinarla con otras, use Añadir a la figura.</translation>
    </message>
</context>
<context>
    <name>termfield::FiguresDocument</name>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>Dibujando la figura…</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Añadir figura</translation>
    </message>
    <message>
        <source>Delete Figure</source>
        <translation>Eliminar figura</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Añadir panel</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Quitar panel</translation>
    </message>
    <message>
        <source>Move Panel</source>
        <translation>Mover panel</translation>
    </message>
</context>
<context>
    <name>termfield::FiguresWorkspace</name>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Draft of the caption</source>
        <translation>Borrador del pie de figura</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save the figure as SVG, PDF or PNG.</source>
        <translation>Guardar la figura como SVG, PDF o PNG.</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Copiar figura</translation>
    </message>
    <message>
        <source>Panel&apos;s Data…</source>
        <translation>Datos del panel…</translation>
    </message>
    <message>
        <source>Save the numbers of the chosen panel as a table.</source>
        <translation>Guardar como tabla los números del panel elegido.</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Quitar panel</translation>
    </message>
    <message>
        <source>Delete Figure</source>
        <translation>Eliminar figura</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Copy Caption</source>
        <translation>Copiar el pie</translation>
    </message>
    <message>
        <source>Copy this draft, to finish it in your paper.</source>
        <translation>Copiar este borrador para terminarlo en su artículo.</translation>
    </message>
    <message>
        <source>Empty Figure</source>
        <translation>Figura vacía</translation>
    </message>
    <message>
        <source>Copy of This Figure</source>
        <translation>Copia de esta figura</translation>
    </message>
    <message>
        <source>From Hoyle and Brass:</source>
        <translation>De Hoyle y Brass:</translation>
    </message>
    <message>
        <source>No figure yet</source>
        <translation>Aún no hay ninguna figura</translation>
    </message>
    <message>
        <source>New Figure</source>
        <translation>Nueva figura</translation>
    </message>
    <message>
        <source>Choose Add to Figure in the menu of any plot, in any workspace. Or start from one of the paper&apos;s figures, under New Figure.</source>
        <translation>Elija Añadir a la figura en el menú de cualquier gráfico, en cualquier espacio de trabajo. O parta de una figura del artículo, en Nueva figura.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>The figure was not drawn. Choose it again to retry.</source>
        <translation>La figura no se dibujó. Elíjala de nuevo para reintentarlo.</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automático: %1</translation>
    </message>
    <message>
        <source>The figure is still being drawn.</source>
        <translation>La figura aún se está dibujando.</translation>
    </message>
    <message>
        <source>Export the Panel&apos;s Data</source>
        <translation>Exportar los datos del panel</translation>
    </message>
    <message>
        <source>Tab-separated values</source>
        <translation>Valores separados por tabulaciones</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valores separados por comas</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>After Yao and others, from Thesauri:</source>
        <translation>Según Yao y otros, desde Tesauros:</translation>
    </message>
</context>
<context>
    <name>termfield::FilterDialog</name>
    <message>
        <source>Drop annotations that a more specific one makes &amp;redundant</source>
        <translation>Descartar las anotaciones que otra más específica hace &amp;redundantes</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>Evidencia:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Only This</source>
        <translation>Solo esto</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Only Listed &amp;Objects…</source>
        <translation>Solo &amp;objetos de una lista…</translation>
    </message>
    <message>
        <source>A file with an id or a symbol on each line.</source>
        <translation>Un archivo con un id o un símbolo en cada línea.</translation>
    </message>
    <message>
        <source>Open a List of Objects</source>
        <translation>Abrir una lista de objetos</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Refitting…</source>
        <translation>Reajustando…</translation>
    </message>
    <message>
        <source>&amp;Keep redundant annotations, even if all ancestors are included</source>
        <translation>Co&amp;nservar las anotaciones redundantes, aunque se incluyan todos los ancestros</translation>
    </message>
</context>
<context>
    <name>termfield::FindingsPage</name>
    <message>
        <source>Findings need annotations: drop a file on the window.</source>
        <translation>Los hallazgos necesitan anotaciones: suelte un archivo en la ventana.</translation>
    </message>
    <message>
        <source>The worklist may still have items to review.</source>
        <translation>Aun así, puede haber tareas por revisar.</translation>
    </message>
</context>
<context>
    <name>termfield::FitnessPage</name>
    <message>
        <source>Corpus:</source>
        <translation>Corpus:</translation>
    </message>
    <message>
        <source>The closer a thesaurus lies to the curve, the better it has chosen its pairs for this text.</source>
        <translation>Cuanto más cerca de la curva está un tesauro, mejor ha elegido sus pares para este texto.</translation>
    </message>
</context>
<context>
    <name>termfield::GasControls</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Ontology and objects</source>
        <translation>Ontología y objetos</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>The tree of Fig. 2</source>
        <translation>El árbol de la fig. 2</translation>
    </message>
    <message>
        <source>Regular tree</source>
        <translation>Árbol regular</translation>
    </message>
    <message>
        <source>Galton-Watson tree</source>
        <translation>Árbol de Galton-Watson</translation>
    </message>
    <message>
        <source>The ontology open in Explore</source>
        <translation>La ontología de Explorar</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Free field</source>
        <translation>Campo libre</translation>
    </message>
    <message>
        <source>Cut the tie between λ and the temperature, and set T, μ and each term&apos;s field v directly.</source>
        <translation>Desligar λ de la temperatura y fijar directamente T, μ y el campo v de cada término.</translation>
    </message>
    <message>
        <source>One term&apos;s own field</source>
        <translation>Campo propio de un término</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Borrar todos</translation>
    </message>
    <message>
        <source>Remove every term&apos;s own field.</source>
        <translation>Quitar el campo propio de todos los términos.</translation>
    </message>
    <message>
        <source>With its subtree</source>
        <translation>Con su subárbol</translation>
    </message>
    <message>
        <source>The slider then acts on all terms under it too.</source>
        <translation>El deslizador actúa entonces también sobre todos los términos bajo él.</translation>
    </message>
    <message>
        <source>Beyond the ideal gas</source>
        <translation>Más allá del gas ideal</translation>
    </message>
    <message>
        <source>Chosen in the tree: %1</source>
        <translation>Elegido en el árbol: %1</translation>
    </message>
    <message>
        <source>β = 1/T = %1; λ and z follow.</source>
        <translation>β = 1/T = %1; λ y z se derivan.</translation>
    </message>
    <message>
        <source>Tied: β = 1/T = |λ| = %1. %2</source>
        <translation>Ligadas: β = 1/T = |λ| = %1. %2</translation>
    </message>
    <message>
        <source>n̄ is held as λ moves.</source>
        <translation>n̄ se mantiene al variar λ.</translation>
    </message>
    <message>
        <source>z is held as λ moves.</source>
        <translation>z se mantiene al variar λ.</translation>
    </message>
</context>
<context>
    <name>termfield::GasSliders</name>
    <message>
        <source>Children b</source>
        <translation>Hijos b</translation>
    </message>
    <message>
        <source>The children of each term; in a Galton-Watson tree, their mean.</source>
        <translation>Los hijos de cada término; en un árbol de Galton-Watson, su media.</translation>
    </message>
    <message>
        <source>Depth L</source>
        <translation>Profundidad L</translation>
    </message>
    <message>
        <source>The depth of the tree. It stops where the tree would pass 10,000 terms.</source>
        <translation>La profundidad del árbol. Se detiene donde el árbol superaría los 10&#xa0;000 términos.</translation>
    </message>
    <message>
        <source>Objects |O|</source>
        <translation>Objetos |O|</translation>
    </message>
    <message>
        <source>The number of objects.</source>
        <translation>El número de objetos.</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Especificidad λ</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Por encima de 0, los anotadores prefieren términos específicos; por debajo, generales.</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>Temperatura T</translation>
    </message>
    <message>
        <source>The temperature. The higher it is, the less the fields matter.</source>
        <translation>La temperatura. Cuanto más alta, menos importan los campos.</translation>
    </message>
    <message>
        <source>Reward μ</source>
        <translation>Premio μ</translation>
    </message>
    <message>
        <source>The chemical potential: the reward for any annotation.</source>
        <translation>El potencial químico: la recompensa por cualquier anotación.</translation>
    </message>
    <message>
        <source>Fugacity log z</source>
        <translation>Fugacidad log z</translation>
    </message>
    <message>
        <source>The fugacity z is how readily any applicable term is used. Move it, and it is held while λ moves.</source>
        <translation>La fugacidad z es la facilidad con que se usa cualquier término aplicable. Si la mueve, se mantiene fija al variar λ.</translation>
    </message>
    <message>
        <source>Terms each n̄</source>
        <translation>Términos c/u n̄</translation>
    </message>
    <message>
        <source>The mean number of terms on an object, from λ and z. Move it, and it is held while λ moves.</source>
        <translation>El número medio de términos por objeto, según λ y z. Si lo mueve, se mantiene fijo al variar λ.</translation>
    </message>
    <message>
        <source>Spread σ</source>
        <translation>Dispersión σ</translation>
    </message>
    <message>
        <source>Gives every term a random βΔv with this standard deviation.</source>
        <translation>Da a cada término un βΔv aleatorio con esta desviación típica.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The chosen term, by its column. A click in the tree chooses it too.</source>
        <translation>El término elegido, por su columna. Un clic en el árbol también lo elige.</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Campo %1</translation>
    </message>
    <message>
        <source>The chosen term&apos;s field. A higher one makes it under-used.</source>
        <translation>El campo del término elegido. Uno más alto hace que se infrautilice.</translation>
    </message>
    <message>
        <source>Barrier %1</source>
        <translation>Barrera %1</translation>
    </message>
    <message>
        <source>Mis-annotation: the field of a cell whose term does not apply. At ∞ such cells stay empty.</source>
        <translation>Anotación errónea: el campo de una celda cuyo término no se aplica. Con ∞, esas celdas quedan vacías.</translation>
    </message>
    <message>
        <source>Coupling %1</source>
        <translation>Acoplamiento %1</translation>
    </message>
    <message>
        <source>The coupling between a term and its parent on one object. Above 0 they attract, below 0 they exclude each other.</source>
        <translation>El acoplamiento entre un término y su padre en un mismo objeto. Por encima de 0 se atraen; por debajo, se excluyen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Sweeps in a second. A sweep draws every cell anew.</source>
        <translation>Barridos por segundo. Un barrido sortea de nuevo cada celda.</translation>
    </message>
</context>
<context>
    <name>termfield::GasView</name>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
</context>
<context>
    <name>termfield::HandoutMenu</name>
    <message>
        <source>Hand On</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Save a worksheet, your answers or an animation.</source>
        <translation>Guardar una hoja de ejercicios, sus respuestas o una animación.</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Answer Key…</source>
        <translation>Soluciones…</translation>
    </message>
    <message>
        <source>My Answers and Notes…</source>
        <translation>Mis respuestas y notas…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Animation of the Two Chosen Views…</source>
        <translation>Animación de las dos vistas elegidas…</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Cancelado. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Your name, for the top of the file:</source>
        <translation>Su nombre, para el encabezado del archivo:</translation>
    </message>
    <message>
        <source>Name: %1
Date: %2</source>
        <translation>Nombre: %1
Fecha: %2</translation>
    </message>
</context>
<context>
    <name>termfield::HeadwordPage</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation>Escriba una palabra y pulse Intro</translation>
    </message>
    <message>
        <source>Headword:</source>
        <translation>Lema:</translation>
    </message>
    <message>
        <source>Any headword of these thesauri.</source>
        <translation>Cualquier lema de estos tesauros.</translation>
    </message>
    <message>
        <source>List by:</source>
        <translation>Listar por:</translation>
    </message>
    <message>
        <source>How the difference between corpora is measured.</source>
        <translation>Cómo se mide la diferencia entre los corpus.</translation>
    </message>
    <message>
        <source>Least mentions:</source>
        <translation>Menciones mín.:</translation>
    </message>
    <message>
        <source>The list keeps headwords with so many mentions in every corpus, since rare ones differ by chance.</source>
        <translation>La lista conserva los lemas con al menos estas menciones en cada corpus, pues los raros difieren por azar.</translation>
    </message>
    <message>
        <source>Add a second corpus to see where they differ.</source>
        <translation>Añada un segundo corpus para ver en qué difieren.</translation>
    </message>
    <message>
        <source>Where the corpora differ most.</source>
        <translation>Donde más difieren los corpus.</translation>
    </message>
    <message>
        <source>Type a headword above to see its synonyms.</source>
        <translation>Escriba arriba un lema para ver sus sinónimos.</translation>
    </message>
    <message>
        <source>“%1” is not a headword of these thesauri, or it is a stop word.</source>
        <translation>«%1» no es un lema de estos tesauros, o es una palabra vacía.</translation>
    </message>
    <message>
        <source>Synonyms of “%1”.</source>
        <translation>Sinónimos de «%1».</translation>
    </message>
    <message>
        <source>No headword has enough mentions and a synonym in every corpus.</source>
        <translation>Ningún lema tiene suficientes menciones y un sinónimo en cada corpus.</translation>
    </message>
</context>
<context>
    <name>termfield::ImprovePage</name>
    <message>
        <source>Thesaurus:</source>
        <translation>Tesauro:</translation>
    </message>
    <message>
        <source>The one to improve. Its file is never changed.</source>
        <translation>El que se va a mejorar. Su archivo nunca se modifica.</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>Para:</translation>
    </message>
    <message>
        <source>The text that it should suit. For all corpora, their weights are averaged.</source>
        <translation>El texto al que debe adecuarse. Con todos los corpus, se promedian sus pesos.</translation>
    </message>
    <message>
        <source>Double-click a row to see its headword in use.</source>
        <translation>Doble clic en una fila para ver su lema en uso.</translation>
    </message>
    <message>
        <source>Pairs to keep</source>
        <translation>Pares que conservar</translation>
    </message>
    <message>
        <source>Save Pruned…</source>
        <translation>Guardar podado…</translation>
    </message>
    <message>
        <source>As a table of pairs, or as a Solr synonym file.</source>
        <translation>Como tabla de pares o como archivo de sinónimos de Solr.</translation>
    </message>
    <message>
        <source>Fittest Corpus…</source>
        <translation>Corpus más apto…</translation>
    </message>
    <message>
        <source>Save nonsense text that suits this thesaurus perfectly.</source>
        <translation>Guardar un texto sin sentido hecho a la medida de este tesauro.</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>Todos los corpus</translation>
    </message>
    <message>
        <source>Weighing its pairs…</source>
        <translation>Ponderando sus pares…</translation>
    </message>
    <message>
        <source>It lacks %1 pairs that occur. The heaviest %2:</source>
        <translation>Le faltan %1 pares que aparecen. Los %2 de más peso:</translation>
    </message>
    <message>
        <source>Pairs that occur and that it lacks: %1.</source>
        <translation>Pares que aparecen y le faltan: %1.</translation>
    </message>
    <message>
        <source>Pairs, tab-separated</source>
        <translation>Pares, separados por tabulaciones</translation>
    </message>
    <message>
        <source>Pairs, comma-separated</source>
        <translation>Pares, separados por comas</translation>
    </message>
    <message>
        <source>Solr or Elasticsearch synonyms</source>
        <translation>Sinónimos de Solr o Elasticsearch</translation>
    </message>
    <message>
        <source>Save the Pruned Thesaurus</source>
        <translation>Guardar el tesauro podado</translation>
    </message>
    <message>
        <source>Save a Fittest Corpus</source>
        <translation>Guardar el corpus más apto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Dead weight, or its pairs that never occur: %1 of %2.</source>
        <translation>Peso muerto, o sus pares que no aparecen nunca: %1 de %2.</translation>
    </message>
    <message>
        <source>The heaviest pairs are kept, and the other scored pairs cut, unless you have protected them in Review.</source>
        <translation>Se conservan los pares de más peso y se cortan los demás pares puntuados, salvo que los haya protegido en Revisión.</translation>
    </message>
    <message>
        <source>These pairs come from other thesauri. Add one, or see the suggestions in Review.</source>
        <translation>Estos pares proceden de otros tesauros. Añada uno, o vea las sugerencias en Revisión.</translation>
    </message>
</context>
<context>
    <name>termfield::InputPage</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Choose again which columns of a table, or which species, to read.</source>
        <translation>Volver a elegir qué columnas de una tabla, o qué especie, se leen.</translation>
    </message>
    <message>
        <source>Add Imports…</source>
        <translation>Añadir importaciones…</translation>
    </message>
    <message>
        <source>Read local copies of the ontology&apos;s imports into it. Nothing is ever downloaded.</source>
        <translation>Incorporar a la ontología copias locales de sus importaciones. Nunca se descarga nada.</translation>
    </message>
    <message>
        <source>Remove Imports</source>
        <translation>Quitar importaciones</translation>
    </message>
    <message>
        <source>Read the ontology&apos;s own file alone again.</source>
        <translation>Volver a leer solo el archivo de la ontología.</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Simulated data come from no file, so nothing can be imported.</source>
        <translation>Los datos simulados no proceden de ningún archivo, así que no se puede importar nada.</translation>
    </message>
    <message>
        <source>Add Local Copies of the Ontology&apos;s Imports</source>
        <translation>Añadir copias locales de las importaciones de la ontología</translation>
    </message>
    <message>
        <source>Rejected Rows…</source>
        <translation>Filas rechazadas…</translation>
    </message>
    <message>
        <source>Every row with an unknown or obsolete term, and every malformed one.</source>
        <translation>Todas las filas con un término desconocido u obsoleto, y todas las mal formadas.</translation>
    </message>
    <message>
        <source>Rejected Rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) could not be counted.</source>
        <translation>
            <numerusform>No se pudo contar %Ln fila.</numerusform>
            <numerusform>No se pudieron contar %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read It Differently…</source>
        <translation>Leer de otro modo…</translation>
    </message>
</context>
<context>
    <name>termfield::InputsPanel</name>
    <message>
        <source>reading…</source>
        <translation>leyendo…</translation>
    </message>
    <message>
        <source>Keep parts of speech apart</source>
        <translation>Separar categorías gramaticales</translation>
    </message>
    <message>
        <source>Thesauri</source>
        <translation>Tesauros</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Thesaurus or Ontology &amp;Files…</source>
        <translation>&amp;Archivos de tesauro u ontología…</translation>
    </message>
    <message>
        <source>Add Thesauri</source>
        <translation>Añadir tesauros</translation>
    </message>
    <message>
        <source>WordNet or Aiksaurus F&amp;older…</source>
        <translation>&amp;Carpeta de WordNet o Aiksaurus…</translation>
    </message>
    <message>
        <source>Add a Thesaurus</source>
        <translation>Añadir un tesauro</translation>
    </message>
    <message>
        <source>A File, &amp;with Options…</source>
        <translation>Un archivo, con &amp;opciones…</translation>
    </message>
    <message>
        <source>Installed on this computer:</source>
        <translation>Instalados en este equipo:</translation>
    </message>
    <message>
        <source>Built in:</source>
        <translation>Incluidos:</translation>
    </message>
    <message>
        <source>&amp;Files or Archives, as One Corpus…</source>
        <translation>&amp;Archivos (sueltos o comprimidos), como un corpus…</translation>
    </message>
    <message>
        <source>Add a Corpus</source>
        <translation>Añadir un corpus</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Carpeta…</translation>
    </message>
    <message>
        <source>Files, &amp;with Options…</source>
        <translation>Archivos, con &amp;opciones…</translation>
    </message>
    <message>
        <source>A Folder, with O&amp;ptions…</source>
        <translation>Una carpeta, con o&amp;pciones…</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>None</source>
        <comment>stop words</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>None</source>
        <comment>stemming</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Weigh by:</source>
        <translation>Ponderar:</translation>
    </message>
    <message>
        <source>How the text gives each synonym its probability. These estimators are Termfield&apos;s own.</source>
        <translation>Cómo da el texto su probabilidad a cada sinónimo. Estos estimadores son propios de Termfield.</translation>
    </message>
    <message>
        <source>Stop words:</source>
        <translation>Pal. vacías:</translation>
    </message>
    <message>
        <source>Words that are taken out of the thesauri, and stay in the text as context. Without them the heaviest pairs are like in → Indiana.</source>
        <translation>Palabras vacías: se quitan de los tesauros y quedan en el texto como contexto. Si no se usan, los pares de más peso son del tipo in → Indiana.</translation>
    </message>
    <message>
        <source>Stemming:</source>
        <translation>Raíces:</translation>
    </message>
    <message>
        <source>Treat “run”, “runs” and “running” as one word, in thesauri and text.</source>
        <translation>Tratar «cantar», «canta» y «cantando» como una sola palabra, en los tesauros y en el texto.</translation>
    </message>
    <message>
        <source>Score the noun “run” and the verb apart. Every corpus must be tagged, and every thesaurus must give parts of speech.</source>
        <translation>Puntuar por separado el sustantivo «poder» y el verbo. Todos los corpus deben estar etiquetados, y todos los tesauros deben indicar categorías gramaticales.</translation>
    </message>
    <message>
        <source>Open Stop Words, One to a Line</source>
        <translation>Abrir palabras vacías, una por línea</translation>
    </message>
    <message>
        <source>a table of probabilities</source>
        <translation>una tabla de probabilidades</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s), read as %1</source>
        <translation>
            <numerusform>%Ln par, leído como %1</numerusform>
            <numerusform>%Ln pares, leído como %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s), read as %1</source>
        <translation>
            <numerusform>%Ln palabra, leído como %1</numerusform>
            <numerusform>%Ln palabras, leído como %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::Inspector</name>
    <message>
        <source>Selected term</source>
        <translation>Término seleccionado</translation>
    </message>
    <message>
        <source>Selected terms</source>
        <translation>Términos seleccionados</translation>
    </message>
    <message>
        <source>%L1 terms are selected. Click one to look into it.</source>
        <translation>Hay %L1 términos seleccionados. Haga clic en uno para examinarlo.</translation>
    </message>
    <message>
        <source>Click an item of the list, a term in the tree or a point in a plot, and it is explained here.</source>
        <translation>Haga clic en un elemento de la lista, un término del árbol o un punto de un gráfico, y se explicará aquí.</translation>
    </message>
    <message>
        <source>In the list, the arrow keys go from item to item. A accepts, D dismisses, N writes a note and T copies a ticket.</source>
        <translation>En la lista, las flechas pasan de un elemento a otro. A acepta, D descarta, N escribe una nota y T copia un ticket.</translation>
    </message>
    <message>
        <source>Broad terms apply to more objects, so they should be used more. Termfield fits that trend, and finds the subtrees that depart from it.</source>
        <translation>Los términos amplios se aplican a más objetos, así que deberían usarse más. Termfield ajusta esa tendencia y encuentra los subárboles que se apartan de ella.</translation>
    </message>
    <message>
        <source>In a plot, the wheel zooms, dragging pans, Shift and dragging selects many, and the key 0 resets.</source>
        <translation>En un gráfico, la rueda hace zoom, arrastrar desplaza la vista, arrastrar con Mayús selecciona varios y la tecla 0 restablece.</translation>
    </message>
    <message>
        <source>No term is selected</source>
        <translation>Ningún término seleccionado</translation>
    </message>
</context>
<context>
    <name>termfield::KeptRowsDialog</name>
    <message>
        <source>Keep Only Some Rows</source>
        <translation>Conservar solo algunas filas</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>por ejemplo, %1</translation>
    </message>
    <message>
        <source>Only these taxa:</source>
        <translation>Solo estos taxones:</translation>
    </message>
    <message>
        <source>Only this evidence:</source>
        <translation>Solo esta evidencia:</translation>
    </message>
    <message>
        <source>Not this evidence:</source>
        <translation>Sin esta evidencia:</translation>
    </message>
    <message>
        <source>Only these sources:</source>
        <translation>Solo estas fuentes:</translation>
    </message>
    <message>
        <source>From this day on:</source>
        <translation>Desde este día:</translation>
    </message>
    <message>
        <source>Up to this day:</source>
        <translation>Hasta este día:</translation>
    </message>
    <message>
        <source>A file with an id or a symbol on each line.</source>
        <translation>Un archivo con un id o un símbolo en cada línea.</translation>
    </message>
    <message>
        <source>Open a List of Objects</source>
        <translation>Abrir una lista de objetos</translation>
    </message>
    <message>
        <source>Only these objects:</source>
        <translation>Solo estos objetos:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Other rows are counted, but take no memory. You can narrow these filters later. To widen them, or to preview an edit, you may have to open the files again.</source>
        <translation>Las demás filas se cuentan, pero no ocupan memoria. Podrá restringir estos filtros más tarde. Para ampliarlos, o para ver la vista previa de un cambio, quizá tenga que abrir los archivos de nuevo.</translation>
    </message>
    <message>
        <source>Fill in at least one field.</source>
        <translation>Rellene al menos un campo.</translation>
    </message>
    <message>
        <source>“%1” is not a taxon. Give NCBI Taxonomy numbers, with commas between them.</source>
        <translation>«%1» no es un taxón. Indique números de NCBI Taxonomy, separados por comas.</translation>
    </message>
</context>
<context>
    <name>termfield::LabelForm</name>
    <message>
        <source>Label a term by its name or id</source>
        <translation>Etiquetar un término por su nombre o id</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Double-click a point to label it, and drag a label to move it.</source>
        <translation>Haga doble clic en un punto para etiquetarlo, y arrastre una etiqueta para moverla.</translation>
    </message>
    <message>
        <source>Label the leading terms where there is room</source>
        <translation>Etiquetar los términos principales si caben</translation>
    </message>
    <message>
        <source>Reset the Labels</source>
        <translation>Restablecer las etiquetas</translation>
    </message>
    <message>
        <source>Show or Hide a Label</source>
        <translation>Mostrar u ocultar una etiqueta</translation>
    </message>
    <message>
        <source>“%1” has no point in this panel.</source>
        <translation>«%1» no tiene ningún punto en este panel.</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>Añadir una etiqueta</translation>
    </message>
</context>
<context>
    <name>termfield::LayerForm</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Show or Hide a Layer</source>
        <translation>Mostrar u ocultar una capa</translation>
    </message>
    <message>
        <source>In the legend</source>
        <translation>En la leyenda</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Discontinua</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>De puntos</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Raya y punto</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Raya y dos puntos</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Triangle up</source>
        <translation>Triángulo hacia arriba</translation>
    </message>
    <message>
        <source>Triangle down</source>
        <translation>Triángulo hacia abajo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Reset This Layer</source>
        <translation>Restablecer esta capa</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>termfield::LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>El título de la lección</translation>
    </message>
    <message>
        <source>The step&apos;s text, with formulas between dollar signs</source>
        <translation>El texto del paso, con fórmulas entre signos de dólar</translation>
    </message>
    <message>
        <source>An equation in LaTeX, if you like</source>
        <translation>Una ecuación en LaTeX, si quiere</translation>
    </message>
    <message>
        <source>A question, if you like</source>
        <translation>Una pregunta, si quiere</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>Las opciones, una por línea</translation>
    </message>
    <message>
        <source>The explanation that follows the answer</source>
        <translation>La explicación que sigue a la respuesta</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Close the editor. The lesson stays in the list, and in the project.</source>
        <translation>Cerrar el editor. La lección sigue en la lista y en el proyecto.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Write a lesson of your own.</source>
        <translation>Escribir una lección propia.</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Type the text of this step.</source>
        <translation>Escriba el texto de este paso.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>Edit This Lesson</source>
        <translation>Editar esta lección</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Add This as a Step</source>
        <translation>Añadir esto como paso</translation>
    </message>
    <message>
        <source>Add a step after this one, with the controls and the two views as they are now.</source>
        <translation>Añadir un paso tras este, con los controles y las dos vistas como están ahora.</translation>
    </message>
    <message>
        <source>Use as Start</source>
        <translation>Usar como inicio</translation>
    </message>
    <message>
        <source>This step begins with the controls and the two views as they are now. For one large view, choose the same one twice.</source>
        <translation>Este paso empieza con los controles y las dos vistas como están ahora. Para una sola vista grande, elija dos veces la misma.</translation>
    </message>
    <message>
        <source>Use as Outcome</source>
        <translation>Usar como resultado</translation>
    </message>
    <message>
        <source>Once the question is answered, the controls go to where they are now.</source>
        <translation>Una vez respondida la pregunta, los controles van a donde están ahora.</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Retrasar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Hide curves</source>
        <translation>Ocultar curvas</translation>
    </message>
    <message>
        <source>Until the question is answered.</source>
        <translation>Hasta que se responda la pregunta.</translation>
    </message>
    <message>
        <source>Hide points</source>
        <translation>Ocultar puntos</translation>
    </message>
    <message>
        <source>Nothing is hidden in the first of two views.</source>
        <translation>No se oculta nada en la primera de dos vistas.</translation>
    </message>
    <message>
        <source>Hold axes</source>
        <translation>Fijar los ejes</translation>
    </message>
    <message>
        <source>The axes take in both the start and the outcome.</source>
        <translation>Los ejes abarcan tanto el inicio como el resultado.</translation>
    </message>
    <message>
        <source>Keep a ghost</source>
        <translation>Dejar una sombra</translation>
    </message>
    <message>
        <source>The earlier curve stays, in grey.</source>
        <translation>La curva anterior se queda, en gris.</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>Opción correcta</translation>
    </message>
    <message>
        <source>Its line among the choices, from 1.</source>
        <translation>Su línea entre las opciones, desde 1.</translation>
    </message>
    <message>
        <source>Sliders on the projector</source>
        <translation>Controles en el proyector</translation>
    </message>
    <message>
        <source>The step now begins like this.</source>
        <translation>Ahora el paso empieza así.</translation>
    </message>
    <message>
        <source>The answer now leads here. Reset All returns to the start.</source>
        <translation>Ahora la respuesta lleva aquí. Restablecer todo vuelve al inicio.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>Una lección necesita al menos un paso.</translation>
    </message>
    <message>
        <source>Remove step %1?</source>
        <translation>¿Quitar el paso %1?</translation>
    </message>
    <message>
        <source>The panel on the right is the preview. Its Back and Next choose the step.</source>
        <translation>El panel de la derecha es la vista previa. Sus botones Atrás y Siguiente eligen el paso.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Remove This Lesson…</source>
        <translation>Quitar esta lección…</translation>
    </message>
    <message>
        <source>Remove “%1” from the list and the project, with its answers and notes? No file is deleted.</source>
        <translation>¿Quitar «%1» de la lista y del proyecto, con sus respuestas y notas? No se borra ningún archivo.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Move or remove this step.</source>
        <translation>Mover o quitar este paso.</translation>
    </message>
    <message>
        <source>Hide on the right only</source>
        <translation>Ocultar solo a la derecha</translation>
    </message>
</context>
<context>
    <name>termfield::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>No lesson</source>
        <translation>Sin lección</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Abrir archivo de lección…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>This is the paper&apos;s Fig. 2, alive. Each row of the lattice is an object, each column a term, and each particle an annotation.&lt;br&gt;&lt;br&gt;Move the sliders as you like, or let the short lessons lead the way.</source>
        <translation>Esta es la fig. 2 del artículo, en movimiento. Cada fila de la retícula es un objeto; cada columna, un término, y cada partícula, una anotación.&lt;br&gt;&lt;br&gt;Mueva los deslizadores a su gusto, o déjese guiar por las breves lecciones.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Predict:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Prediga:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Próxima lección</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Your notes on this step</source>
        <translation>Sus notas sobre este paso</translation>
    </message>
    <message>
        <source>Page Up does the same.</source>
        <translation>Re Pág hace lo mismo.</translation>
    </message>
    <message>
        <source>Page Down shows the answer, and then goes on.</source>
        <translation>Av Pág muestra la respuesta y luego continúa.</translation>
    </message>
    <message>
        <source>Your first answer, %1, is the one that is recorded.</source>
        <translation>Queda registrada su primera respuesta, %1.</translation>
    </message>
</context>
<context>
    <name>termfield::LessonPlayer</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not quite. The answer is:&lt;/b&gt; %1.</source>
        <translation>&lt;b&gt;No exactamente. La respuesta es:&lt;/b&gt; %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The answer is:&lt;/b&gt; %1.</source>
        <translation>&lt;b&gt;La respuesta es:&lt;/b&gt; %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Right.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Correcto.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Answer: %1 (right)</source>
        <translation>Respuesta: %1 (correcta)</translation>
    </message>
    <message>
        <source>Answer: %1 (wrong)</source>
        <translation>Respuesta: %1 (incorrecta)</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Aciertos al primer intento: %1 de %2</translation>
    </message>
    <message>
        <source>Step %1.</source>
        <translation>Paso %1.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>The answer or the next step was shown first, so this does not count.</source>
        <translation>Antes se mostró la respuesta o el paso siguiente, así que no cuenta.</translation>
    </message>
</context>
<context>
    <name>termfield::MainWindow</name>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Presentación</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Optimal size</source>
        <translation>Tamaño óptimo</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Thesauri</source>
        <translation>Tesauros</translation>
    </message>
    <message>
        <source>Enlarge text and lines for a projector (F5)</source>
        <translation>Agrandar el texto y las líneas para un proyector (F5)</translation>
    </message>
    <message>
        <source>Gene Ontology, human (example)</source>
        <translation>Gene Ontology, humano (ejemplo)</translation>
    </message>
    <message>
        <source>%1[*] – Termfield</source>
        <translation>%1[*] – Termfield</translation>
    </message>
    <message>
        <source>Open a project on its own, without other files.</source>
        <translation>Abra el proyecto solo, sin otros archivos.</translation>
    </message>
    <message>
        <source>Add Thesauri or Text</source>
        <translation>Añadir tesauros o texto</translation>
    </message>
    <message>
        <source>Open a Project, or an Ontology and Annotations</source>
        <translation>Abrir un proyecto, o una ontología y anotaciones</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
        <source>Add &amp;Imports…</source>
        <translation>Añadir &amp;importaciones…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar proyecto &amp;como…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Exportar &amp;figura…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>Exportar &amp;tabla…</translation>
    </message>
    <message>
        <source>Export &amp;Report…</source>
        <translation>Exportar info&amp;rme…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>&amp;Copiar figura</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Copiar como co&amp;mando</translation>
    </message>
    <message>
        <source>Copied the command that reproduces this view.</source>
        <translation>Se copió el comando que reproduce esta vista.</translation>
    </message>
    <message>
        <source>&amp;Find Term</source>
        <translation>&amp;Buscar término</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Term</source>
        <translation>&amp;Término</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Vaciar esta lista</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Reset Plot</source>
        <translation>&amp;Restablecer gráfico</translation>
    </message>
    <message>
        <source>Plot&apos;s &amp;Data as Table</source>
        <translation>&amp;Datos del gráfico como tabla</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>Restablecer &amp;la disposición</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>Te&amp;clado</translation>
    </message>
    <message>
        <source>&amp;About Termfield</source>
        <translation>&amp;Acerca de Termfield</translation>
    </message>
    <message>
        <source>Checking the files…</source>
        <translation>Comprobando los archivos…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Cancelado. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Re&amp;sumen</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>&amp;Hallazgos</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>Lista de tra&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Maximise Plot</source>
        <translation>&amp;Maximizar el gráfico</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Add to Figure</source>
        <translation>&amp;Añadir a la figura</translation>
    </message>
    <message>
        <source>Open Hu&amp;ge Files…</source>
        <translation>Abrir archivos enor&amp;mes…</translation>
    </message>
</context>
<context>
    <name>termfield::ManualWindow</name>
    <message>
        <source>Termfield Manual (in English)</source>
        <translation>Manual de Termfield (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>No page has this.</source>
        <translation>No aparece en ninguna página.</translation>
    </message>
</context>
<context>
    <name>termfield::MaskMenu</name>
    <message>
        <source>&amp;Branches That Qualify Annotations</source>
        <translation>&amp;Ramas que califican anotaciones</translation>
    </message>
    <message>
        <source>Terms That GO &amp;Bars from Annotation</source>
        <translation>Términos que &amp;GO veta para anotar</translation>
    </message>
    <message>
        <source>A &amp;Scheme or Collection</source>
        <translation>Un &amp;esquema o una colección</translation>
    </message>
    <message>
        <source>A &amp;Subset</source>
        <translation>Un &amp;subconjunto</translation>
    </message>
    <message>
        <source>A &amp;List of Terms…</source>
        <translation>Una &amp;lista de términos…</translation>
    </message>
    <message>
        <source>Open a List of Terms to Mask</source>
        <translation>Abrir una lista de términos que enmascarar</translation>
    </message>
    <message>
        <source>To mask a branch, right-click it</source>
        <translation>Para enmascarar una rama, haga clic derecho en ella</translation>
    </message>
</context>
<context>
    <name>termfield::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>termfield::ModelPanel</name>
    <message>
        <source>λ: above 0 annotators favour specific terms, below 0 general ones.
z: how readily any applicable term is used.
σ: the ordinary spread of the terms&apos; own fields.
Brackets hold 95% intervals.</source>
        <translation>λ: por encima de 0 se prefieren los términos específicos, y por debajo, los generales.
z: con qué facilidad se usa un término aplicable.
σ: la dispersión habitual de los campos propios de los términos.
Los corchetes contienen intervalos del 95 %.</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>El ajuste</translation>
    </message>
    <message>
        <source>The Fit in Detail</source>
        <translation>El ajuste en detalle</translation>
    </message>
    <message>
        <source>The estimates of λ, the distribution of counts and the power law.</source>
        <translation>Las estimaciones de λ, la distribución de los recuentos y la ley de potencias.</translation>
    </message>
    <message>
        <source>How it is made</source>
        <translation>Cómo se hace</translation>
    </message>
    <message>
        <source>Give instead of fitting</source>
        <translation>Fijar en vez de ajustar</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Clases…</translation>
    </message>
    <message>
        <source>&amp;Root</source>
        <translation>&amp;Raíz</translation>
    </message>
    <message>
        <source>Analyse one subtree as if it were the whole ontology. Select a term, and it is offered here.</source>
        <translation>Analizar un subárbol como si fuera toda la ontología. Seleccione un término y se ofrecerá aquí.</translation>
    </message>
    <message>
        <source>Relation&amp;s</source>
        <translation>Rela&amp;ciones</translation>
    </message>
    <message>
        <source>The relations that make a term the child of another. Those that are ticked at first are safe for grouping; others change the meaning.</source>
        <translation>Las relaciones que hacen a un término hijo de otro. Las marcadas al principio sirven para agrupar; las demás cambian el significado.</translation>
    </message>
    <message>
        <source>&amp;Prior</source>
        <translation>&amp;Prior</translation>
    </message>
    <message>
        <source>How likely each term is to apply to an object.

Uniform: all leaves weigh the same. Is use in line with the ontology&apos;s shape?

Annotations: leaves weigh what the annotations suggest. Given what the objects are, is the depth of annotation as expected?

Classes: a table gives each object&apos;s true leaf, as in the paper&apos;s equation 1.</source>
        <translation>La probabilidad de que cada término se aplique a un objeto.

Uniforme: todas las hojas pesan lo mismo. ¿Concuerda el uso con la forma de la ontología?

Anotaciones: las hojas pesan lo que sugieren las anotaciones. Dado lo que son los objetos, ¿es la profundidad de anotación la esperada?

Clases: una tabla da la hoja verdadera de cada objeto, como en la ecuación 1 del artículo.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Random field: every term has a field of its own, and only what exceeds their ordinary spread stands out. This is Termfield&apos;s extension.

The paper&apos;s model allows no such spread, so on real data it calls most terms significant.</source>
        <translation>Campo aleatorio: cada término tiene un campo propio, y solo destaca lo que excede su dispersión ordinaria. Es la extensión de Termfield.

El modelo del artículo no admite esa dispersión, así que con datos reales considera significativos la mayoría de los términos.</translation>
    </message>
    <message>
        <source>Significance α</source>
        <translation>Significación α</translation>
    </message>
    <message>
        <source>The significance level: the chance of any false finding, and the share of significant terms that may be false.</source>
        <translation>El nivel de significación: la probabilidad de que haya algún hallazgo falso, y la proporción de términos significativos que pueden ser falsos.</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Especificidad λ</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Por encima de 0, los anotadores prefieren términos específicos; por debajo, generales.</translation>
    </message>
    <message>
        <source>Fugacity log z</source>
        <translation>Fugacidad log z</translation>
    </message>
    <message>
        <source>z says how readily any applicable term is used.</source>
        <translation>z indica con qué facilidad se usa un término aplicable.</translation>
    </message>
    <message>
        <source>Spread σ</source>
        <translation>Dispersión σ</translation>
    </message>
    <message>
        <source>The ordinary spread of the terms&apos; own fields.</source>
        <translation>La dispersión habitual de los campos propios de los términos.</translation>
    </message>
    <message>
        <source>Open a Table of Objects and Their Leaves</source>
        <translation>Abrir una tabla de objetos y sus hojas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln término</numerusform>
            <numerusform>%Ln términos</numerusform>
        </translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>Select a term to offer it here</source>
        <translation>Seleccione un término para verlo aquí</translation>
    </message>
</context>
<context>
    <name>termfield::NoteEditor</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Your verdict on this term. It is saved with the project.</source>
        <translation>Su veredicto sobre este término. Se guarda con el proyecto.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Trace it, mask it, try an edit, or copy it for a ticket.</source>
        <translation>Rastréelo, enmascárelo, pruebe un cambio o cópielo para un ticket.</translation>
    </message>
    <message>
        <source>Your note on this term</source>
        <translation>Su nota sobre este término</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, «%2»</translation>
    </message>
    <message>
        <source>On the worklist: %1</source>
        <translation>En las tareas: %1</translation>
    </message>
</context>
<context>
    <name>termfield::OptionForm</name>
    <message>
        <source>not set</source>
        <translation>sin fijar</translation>
    </message>
</context>
<context>
    <name>termfield::OriginPage</name>
    <message>
        <source>With its subtree</source>
        <translation>Con su subárbol</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Terms that contribute most</source>
        <translation>Términos que más aportan</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Leave This Out, and Refit</source>
        <translation>Excluir esto y reajustar</translation>
    </message>
    <message>
        <source>Keep Only This, and Refit</source>
        <translation>Conservar solo esto y reajustar</translation>
    </message>
    <message>
        <source>Select a finding or a term to see where its annotations come from.</source>
        <translation>Seleccione un hallazgo o un término para ver de dónde vienen sus anotaciones.</translation>
    </message>
    <message>
        <source>Right-click one to leave it out.</source>
        <translation>Clic derecho en un valor para excluirlo.</translation>
    </message>
    <message>
        <source>Qualifying uses</source>
        <translation>Usos como calificador</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
</context>
<context>
    <name>termfield::OverlapsPage</name>
    <message>
        <source>Pairs in common.</source>
        <translation>Pares en común.</translation>
    </message>
    <message>
        <source>Headwords in common.</source>
        <translation>Lemas en común.</translation>
    </message>
</context>
<context>
    <name>termfield::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Looking through every namespace and set…</source>
        <translation>Examinando todos los espacios de nombres y conjuntos…</translation>
    </message>
    <message>
        <source>There is no overview of every namespace. Review shows the one that is chosen.</source>
        <translation>No hay un resumen de todos los espacios de nombres. La revisión muestra el elegido.</translation>
    </message>
</context>
<context>
    <name>termfield::PageForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename Figure</source>
        <translation>Renombrar figura</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Letters (a), (b)</source>
        <translation>Letras (a), (b)</translation>
    </message>
    <message>
        <source>Panels whose axes have the same title and scale get one range, and label it once.</source>
        <translation>Los paneles cuyos ejes tienen el mismo título y escala reciben un solo intervalo, y lo rotulan una vez.</translation>
    </message>
    <message>
        <source>Share the horizontal axis</source>
        <translation>Compartir el eje horizontal</translation>
    </message>
    <message>
        <source>Share the vertical axis</source>
        <translation>Compartir el eje vertical</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Single column, 85 mm</source>
        <translation>Una columna, 85 mm</translation>
    </message>
    <message>
        <source>Double column, 180 mm</source>
        <translation>Dos columnas, 180 mm</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Anchura (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Altura (mm)</translation>
    </message>
    <message>
        <source>PNG (DPI)</source>
        <translation>PNG (PPP)</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Use a Style</source>
        <translation>Usar un estilo</translation>
    </message>
    <message>
        <source>Take over a ready style, or keep this one for other figures.</source>
        <translation>Adoptar un estilo ya hecho, o guardar este para otras figuras.</translation>
    </message>
    <message>
        <source>Arial, or one like it</source>
        <translation>Arial, o una parecida</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalada</translation>
    </message>
    <message>
        <source>Text (pt)</source>
        <translation>Texto (pt)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Minor ticks</source>
        <translation>Marcas secundarias</translation>
    </message>
    <message>
        <source>Greyscale, with dashes and markers</source>
        <translation>Escala de grises, con trazos y marcadores</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Greyscale Print</source>
        <translation>Impresión en grises</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Keep This Style…</source>
        <translation>Guardar este estilo…</translation>
    </message>
    <message>
        <source>Keep This Style</source>
        <translation>Guardar este estilo</translation>
    </message>
    <message>
        <source>Its name, under which every project will offer it:</source>
        <translation>El nombre con el que lo ofrecerán todos los proyectos:</translation>
    </message>
    <message>
        <source>My Style</source>
        <translation>Mi estilo</translation>
    </message>
</context>
<context>
    <name>termfield::PanelForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmico</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Debajo</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>In one column</source>
        <translation>En una columna</translation>
    </message>
    <message>
        <source>Across the whole row</source>
        <translation>En toda la fila</translation>
    </message>
    <message>
        <source>Inset in the panel before</source>
        <translation>Recuadro en el panel anterior</translation>
    </message>
    <message>
        <source>Show the selection</source>
        <translation>Mostrar la selección</translation>
    </message>
    <message>
        <source>Rings the term that was selected, or the place of the sliders, when the panel was added.</source>
        <translation>Rodea el término que estaba seleccionado, o la posición de los controles, cuando se añadió el panel.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>termfield::Plot</name>
    <message>
        <source>Reset View</source>
        <translation>Restablecer vista</translation>
    </message>
    <message>
        <source>Zoom to Selection</source>
        <translation>Ampliar selección</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Copiar figura</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Exportar figura…</translation>
    </message>
    <message>
        <source>Show Data as Table</source>
        <translation>Mostrar los datos como tabla</translation>
    </message>
    <message>
        <source>T shows the data as a table. Plus and minus zoom, and the arrow keys pan.</source>
        <translation>T muestra los datos como tabla. Más y menos cambian el zoom, y las flechas desplazan.</translation>
    </message>
    <message>
        <source>%L1 coincide here</source>
        <translation>Aquí coinciden %L1</translation>
    </message>
    <message>
        <source>and %L1 more: click to list them all</source>
        <translation>y %L1 más: haga clic para verlos todos</translation>
    </message>
    <message>
        <source>Figure menu</source>
        <translation>Menú de la figura</translation>
    </message>
    <message>
        <source>Enter on a row does what a click on its point does.</source>
        <translation>Intro en una fila equivale a un clic en su punto.</translation>
    </message>
    <message>
        <source>Data of “%1”</source>
        <translation>Datos de «%1»</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Maximizar</translation>
    </message>
    <message>
        <source>Maximise, export or copy this figure</source>
        <translation>Maximizar, exportar o copiar esta figura</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Back to the other views (Esc).</source>
        <translation>Volver a las demás vistas (Esc).</translation>
    </message>
    <message>
        <source>Add to Figure</source>
        <translation>Añadir a la figura</translation>
    </message>
</context>
<context>
    <name>termfield::PlotTabs</name>
    <message>
        <source>Box Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Drag to select many terms, instead of panning. Holding Shift does the same.</source>
        <translation>Arrastre para seleccionar varios términos, en vez de desplazar la vista. Mantener pulsada Mayús hace lo mismo.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Show the whole plot (0). The wheel zooms, and dragging pans.</source>
        <translation>Mostrar todo el gráfico (0). La rueda hace zoom y arrastrar desplaza la vista.</translation>
    </message>
    <message>
        <source>Fill the plot with the selection (Z).</source>
        <translation>Llenar el gráfico con la selección (Z).</translation>
    </message>
    <message>
        <source>See the Compare panel.</source>
        <translation>Vea el panel Comparar.</translation>
    </message>
    <message>
        <source>Fill the window with the plot (M).</source>
        <translation>Llenar la ventana con el gráfico (M).</translation>
    </message>
</context>
<context>
    <name>termfield::ProjectDialogs</name>
    <message>
        <source>Saved %1, without the simulated annotations, which come from no file.</source>
        <translation>Se guardó %1, sin las anotaciones simuladas, que no proceden de ningún archivo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>project</source>
        <translation>proyecto</translation>
    </message>
    <message>
        <source>Termfield projects</source>
        <translation>Proyectos de Termfield</translation>
    </message>
    <message>
        <source>Save the project first?</source>
        <translation>¿Desea guardar antes el proyecto?</translation>
    </message>
    <message>
        <source>It has files, filters, masks or notes that are not saved.</source>
        <translation>Tiene archivos, filtros, máscaras o notas sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>An input of this project is not where it was:
%1</source>
        <translation>Un archivo de entrada de este proyecto ya no está donde estaba:
%1</translation>
    </message>
    <message>
        <source>In all, %1 are missing. Find this one, and the others are looked for beside it.</source>
        <translation>En total faltan %1. Localice este, y los demás se buscarán junto a él.</translation>
    </message>
    <message>
        <source>Your notes are kept whichever you choose.</source>
        <translation>Sus notas se conservan, elija lo que elija.</translation>
    </message>
    <message>
        <source>Find the &amp;File…</source>
        <translation>Buscar el &amp;archivo…</translation>
    </message>
    <message>
        <source>It Is a F&amp;older…</source>
        <translation>Es una &amp;carpeta…</translation>
    </message>
    <message>
        <source>Open &amp;Without It</source>
        <translation>Abrir &amp;sin él</translation>
    </message>
    <message>
        <source>Termfield ended with unsaved work. Recover it?</source>
        <translation>Termfield se cerró con trabajo sin guardar. ¿Desea recuperarlo?</translation>
    </message>
    <message>
        <source>%1, as it was on %2.</source>
        <translation>%1, tal como estaba el %2.</translation>
    </message>
    <message>
        <source>An unsaved project</source>
        <translation>Un proyecto sin guardar</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>%1 has changed on disk and cannot be read, so its notes cannot be merged with yours.</source>
        <translation>%1 ha cambiado en el disco y no se puede leer, así que sus notas no se pueden combinar con las suyas.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Reemplazarlo</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and now differs from this window in:</source>
        <translation>%1 ha cambiado en el disco y ahora difiere de esta ventana en:</translation>
    </message>
    <message>
        <source>Which of these settings should it keep? The notes of both are kept either way.</source>
        <translation>¿Qué configuración debe conservar? Las notas de ambos se conservan en cualquier caso.</translation>
    </message>
    <message>
        <source>Keep This &amp;Window&apos;s</source>
        <translation>La de esta &amp;ventana</translation>
    </message>
    <message>
        <source>Keep the &amp;File&apos;s</source>
        <translation>La del &amp;archivo</translation>
    </message>
    <message>
        <source>Merged the notes that were saved there meanwhile. %1</source>
        <translation>Se combinaron las notas guardadas allí entretanto. %1</translation>
    </message>
    <message>
        <source>These notes were also changed in the file, and now hold both versions: %1.</source>
        <translation>Estas notas también cambiaron en el archivo y ahora contienen ambas versiones: %1.</translation>
    </message>
</context>
<context>
    <name>termfield::ProjectDocument</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>El trabajo sin guardar se perdería en un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>Abriendo el proyecto…</translation>
    </message>
    <message>
        <source>The filters and masks of the earlier data no longer apply: %1.</source>
        <translation>Los filtros y las máscaras de los datos anteriores ya no se aplican: %1.</translation>
    </message>
    <message>
        <source>So the root is reset.</source>
        <translation>Por eso se restablece la raíz.</translation>
    </message>
    <message>
        <source>So the namespace is reset.</source>
        <translation>Por eso se restablece el espacio de nombres.</translation>
    </message>
    <message>
        <source>So that relation is left out.</source>
        <translation>Por eso se omite esa relación.</translation>
    </message>
    <message>
        <source>So the relations are reset.</source>
        <translation>Por eso se restablecen las relaciones.</translation>
    </message>
    <message>
        <source>So the number of objects is reset.</source>
        <translation>Por eso se restablece el número de objetos.</translation>
    </message>
    <message>
        <source>So the prior is reset.</source>
        <translation>Por eso se restablece la distribución a priori.</translation>
    </message>
    <message>
        <source>So the first set is shown.</source>
        <translation>Por eso se muestra el primer conjunto.</translation>
    </message>
    <message>
        <source>Run “%1”: %2</source>
        <translation>Ejecución «%1»: %2</translation>
    </message>
    <message>
        <source>So the filters are reset.</source>
        <translation>Por eso se restablecen los filtros.</translation>
    </message>
</context>
<context>
    <name>termfield::RestrictionBar</name>
    <message>
        <source>This one term has much of the annotation. Leave out its direct rows, and fit again.</source>
        <translation>Este término concentra gran parte de las anotaciones. Excluya sus filas directas y vuelva a ajustar.</translation>
    </message>
    <message>
        <source>Click to lift: %1</source>
        <translation>Haga clic para quitar: %1</translation>
    </message>
    <message>
        <source>Leave Out “%1”</source>
        <translation>Excluir «%1»</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>The run that is shown, and to which your changes go.</source>
        <translation>La ejecución que se muestra, y a la que van sus cambios.</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Ejecución: %1</translation>
    </message>
</context>
<context>
    <name>termfield::ResultPage</name>
    <message>
        <source>This table needs two or more sets. Add them in the Data panel.</source>
        <translation>Esta tabla necesita dos o más conjuntos. Añádalos en el panel Datos.</translation>
    </message>
    <message>
        <source>Branches that some set lacks, with the number of their terms that each set uses.</source>
        <translation>Ramas que faltan en algún conjunto, con el número de sus términos que usa cada uno.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s).</source>
        <translation>
            <numerusform>%Ln término.</numerusform>
            <numerusform>%Ln términos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every term with its descendants, tested on its own.</source>
        <translation>Cada término con sus descendientes, probado por separado.</translation>
    </message>
    <message>
        <source>Your notes and decisions will be listed here.</source>
        <translation>Aquí aparecerán sus notas y decisiones.</translation>
    </message>
    <message>
        <source>Your notes, in all namespaces. Double-click one to go to its term.</source>
        <translation>Sus notas, de todos los espacios de nombres. Haga doble clic en una para ir a su término.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Test the Power Law</source>
        <translation>Probar la ley de potencias</translation>
    </message>
    <message>
        <source>Draw %L1 data sets from the fitted power law, and count how many fit it worse than these counts do.</source>
        <translation>Generar %L1 conjuntos de datos con la ley de potencias ajustada, y contar cuántos se le ajustan peor que estos recuentos.</translation>
    </message>
    <message>
        <source>The model, the distribution of counts, and what follows from them.</source>
        <translation>El modelo, la distribución de los recuentos y lo que se deriva de ellos.</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>Bootstrap</translation>
    </message>
</context>
<context>
    <name>termfield::ReviewArea</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Branches by set</source>
        <translation>Ramas por conjunto</translation>
    </message>
    <message>
        <source>Subtrees</source>
        <translation>Subárboles</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Only &amp;branches with findings</source>
        <translation>Solo ramas con &amp;hallazgos</translation>
    </message>
    <message>
        <source>Keep the findings, what is under them, and the paths to them.</source>
        <translation>Conservar los hallazgos, lo que hay bajo ellos y los caminos que llevan a ellos.</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Hallazgos (%L1)</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Notas (%L1)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
</context>
<context>
    <name>termfield::ReviewPage</name>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Agree, and go on to the next. What is accepted can be exported.</source>
        <translation>Aceptar y pasar al siguiente. Lo aceptado se puede exportar.</translation>
    </message>
    <message>
        <source>A Gap</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>The branch applies to this set, which lacks annotations to it.</source>
        <translation>La rama se aplica a este conjunto, al que le faltan anotaciones en ella.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Set it aside, also in later releases of the data.</source>
        <translation>Apartarlo, también en versiones posteriores de los datos.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Write a note on what is selected.</source>
        <translation>Escribir una nota sobre lo seleccionado.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Copy one ticket in Markdown for what is selected.</source>
        <translation>Copiar un ticket en Markdown de lo seleccionado.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Take the decision back.</source>
        <translation>Anular la decisión.</translation>
    </message>
    <message>
        <source>Export Accepted…</source>
        <translation>Exportar aceptados…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Reopen, preview an edit, or export what you have accepted.</source>
        <translation>Reabrir, previsualizar un cambio o exportar lo aceptado.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Su nota</translation>
    </message>
    <message>
        <source>Add this to each note</source>
        <translation>Añadir esto a cada nota</translation>
    </message>
    <message>
        <source>Nothing is accepted yet. Select an item, and press Accept.</source>
        <translation>Aún no hay nada aceptado. Elija un elemento y pulse Aceptar.</translation>
    </message>
    <message>
        <source>Export Accepted Items</source>
        <translation>Exportar los elementos aceptados</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valores separados por comas</translation>
    </message>
    <message>
        <source>ROBOT template</source>
        <translation>Plantilla de ROBOT</translation>
    </message>
    <message>
        <source>KGCL commands</source>
        <translation>Comandos KGCL</translation>
    </message>
    <message>
        <source>The workbook gives the other reasons.</source>
        <translation>El libro da los demás motivos.</translation>
    </message>
</context>
<context>
    <name>termfield::RuleReviewPage</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Dead rules</source>
        <translation>Reglas muertas</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decididas</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Shows a diff, and then writes the accepted changes to the file.</source>
        <translation>Muestra las diferencias y luego escribe en el archivo los cambios aceptados.</translation>
    </message>
    <message>
        <source>Thesaurus:</source>
        <translation>Tesauro:</translation>
    </message>
    <message>
        <source>The one to review.</source>
        <translation>El que se revisa.</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>Para:</translation>
    </message>
    <message>
        <source>The text that suggestions come from. A rule is dead only if it is so in every corpus.</source>
        <translation>El texto del que salen las sugerencias. Una regla solo está muerta si lo está en todos los corpus.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Add the suggestion, or remove the dead rule, when the changes are saved.</source>
        <translation>Añadir la sugerencia, o eliminar la regla muerta, al guardar los cambios.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Leave the thesaurus as it is, and do not propose this again.</source>
        <translation>Dejar el tesauro como está y no volver a proponer esto.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Proteger</translation>
    </message>
    <message>
        <source>Keep or add the rule, and never let pruning cut it.</source>
        <translation>Conservar o añadir la regla, sin que la poda la corte nunca.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Take the decision back.</source>
        <translation>Anular la decisión.</translation>
    </message>
    <message>
        <source>The review is about synonyms. Weigh by contexts or by frequency.</source>
        <translation>La revisión trata de sinónimos. Pondere por contextos o por frecuencia.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln Change(s)…</source>
        <translation>
            <numerusform>Guardar %Ln cambio…</numerusform>
            <numerusform>Guardar %Ln cambios…</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Changes…</source>
        <translation>Guardar cambios…</translation>
    </message>
    <message>
        <source>Select one item to see its words in the text.</source>
        <translation>Seleccione un elemento para ver sus palabras en el texto.</translation>
    </message>
    <message>
        <source>Neighbours that they share are marked.</source>
        <translation>Los vecinos que comparten están marcados.</translation>
    </message>
    <message>
        <source>The text has no line to show.</source>
        <translation>El texto no tiene ninguna línea que mostrar.</translation>
    </message>
    <message>
        <source>The thesaurus already has these changes.</source>
        <translation>El tesauro ya tiene estos cambios.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>termfield::RunComparison</name>
    <message>
        <source>The baseline cannot be analysed in this way. %1</source>
        <translation>La línea base no se puede analizar de este modo. %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Línea base: %1</translation>
    </message>
</context>
<context>
    <name>termfield::RunsPage</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show the selected run, and make further changes to it.</source>
        <translation>Mostrar la ejecución seleccionada y aplicarle los próximos cambios.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Make the selected run the baseline of the one that is shown.</source>
        <translation>Usar la ejecución seleccionada como línea base de la que se muestra.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Rename the selected run.</source>
        <translation>Renombrar la ejecución seleccionada.</translation>
    </message>
    <message>
        <source>Rename the Run</source>
        <translation>Renombrar la ejecución</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the selected run. Its files and your notes stay.</source>
        <translation>Quitar la ejecución seleccionada. Sus archivos y las notas se conservan.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Another run has this name.</source>
        <translation>Otra ejecución tiene este nombre.</translation>
    </message>
    <message>
        <source>Your changes of filters, masks and model go to the run that is shown.</source>
        <translation>Sus cambios de filtros, máscaras y modelo van a la ejecución que se muestra.</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>Nueva ejecución…</translation>
    </message>
    <message>
        <source>Go on with a named copy of this run. The present one stays as it is.</source>
        <translation>Seguir con una copia con nombre de esta ejecución. La actual queda como está.</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Nueva ejecución</translation>
    </message>
    <message>
        <source>Start a new run to try other filters, and to compare it with this one.</source>
        <translation>Empiece una ejecución nueva para probar otros filtros y compararla con esta.</translation>
    </message>
</context>
<context>
    <name>termfield::ScoresPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now add a thesaurus, on the left.</source>
        <translation>Ahora añada un tesauro, a la izquierda.</translation>
    </message>
    <message>
        <source>Now add a corpus, on the left: some text of your field.</source>
        <translation>Ahora añada un corpus, a la izquierda: algún texto de su área.</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Todas las medidas</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>The size penalties of Depth β: one or more numbers from 0 to 2, with spaces between them.</source>
        <translation>Las penalizaciones por tamaño de la profundidad β: uno o más números de 0 a 2, separados por espacios.</translation>
    </message>
    <message>
        <source>Also show the measures of headwords, precision and recall.</source>
        <translation>Mostrar también las medidas de los lemas, la precisión y la exhaustividad.</translation>
    </message>
    <message>
        <source>Show each score with its 95% interval.</source>
        <translation>Mostrar cada puntuación con su intervalo del 95 %.</translation>
    </message>
    <message>
        <source>Give up to %1 numbers from 0 to 2, with spaces between them.</source>
        <translation>Indique hasta %1 números de 0 a 2, separados por espacios.</translation>
    </message>
    <message>
        <source>Bold is the best, and italic is too close to tell. For a loss, less is better.</source>
        <translation>En negrita, el mejor; en cursiva, uno indistinguible de él. En las pérdidas, menos es mejor.</translation>
    </message>
</context>
<context>
    <name>termfield::SearchBox</name>
    <message>
        <source>Search by id, name or synonym</source>
        <translation>Buscar id, nombre o sinónimo</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>%1, found as “%2”</source>
        <translation>%1, encontrado como «%2»</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>%1 (outside the root)</source>
        <translation>%1 (fuera de la raíz)</translation>
    </message>
    <message>
        <source>No current term has this in its id, name or synonyms.</source>
        <translation>Ningún término vigente contiene esto en su id, nombre o sinónimos.</translation>
    </message>
    <message>
        <source>The best %L1 of %L2 matches. Add a word to narrow them.</source>
        <translation>Las %L1 mejores de %L2 coincidencias. Añada una palabra para acotarlas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es). Enter or the arrow keys reveal one.</source>
        <translation>
            <numerusform>%Ln coincidencia. Intro o las flechas la muestran.</numerusform>
            <numerusform>%Ln coincidencias. Intro o las flechas muestran una.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::Session</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln Note(s)</source>
        <translation>
            <numerusform>Cambiar %Ln nota</numerusform>
            <numerusform>Cambiar %Ln notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the Note on “%1”</source>
        <translation>Editar la nota sobre «%1»</translation>
    </message>
    <message>
        <source>Mark “%1” as “%2”</source>
        <translation>Marcar «%1» como «%2»</translation>
    </message>
</context>
<context>
    <name>termfield::SheetCanvas</name>
    <message>
        <source>Preview of the figure</source>
        <translation>Vista previa de la figura</translation>
    </message>
    <message>
        <source>The arrow keys choose a panel, and move it with Ctrl. Delete removes it.</source>
        <translation>Las flechas eligen un panel, y lo mueven con Ctrl. Supr lo quita.</translation>
    </message>
    <message>
        <source>Move a Label</source>
        <translation>Mover una etiqueta</translation>
    </message>
    <message>
        <source>Move an Inset</source>
        <translation>Mover un recuadro</translation>
    </message>
    <message>
        <source>Move the Legend</source>
        <translation>Mover la leyenda</translation>
    </message>
    <message>
        <source>Show or Hide a Label</source>
        <translation>Mostrar u ocultar una etiqueta</translation>
    </message>
</context>
<context>
    <name>termfield::SheetDialog</name>
    <message>
        <source>Choose a Sheet</source>
        <translation>Elegir una hoja</translation>
    </message>
</context>
<context>
    <name>termfield::SheetForm</name>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message numerus="yes">
        <source>This takes at most %n number(s).</source>
        <translation>
            <numerusform>Admite como máximo %n número.</numerusform>
            <numerusform>Admite como máximo %n números.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no number from %2 to %3.</source>
        <translation>«%1» no es un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Put formulas between dollar signs, as in $f_t$ or $\lambda^2$, and italic words as in $\textit{H. sapiens}$. A single space leaves the text out.</source>
        <translation>Ponga las fórmulas entre signos de dólar, como en $f_t$ o $\lambda^2$, y las palabras en cursiva como en $\textit{H. sapiens}$. Un solo espacio omite el texto.</translation>
    </message>
</context>
<context>
    <name>termfield::SizeControls</name>
    <message>
        <source>&amp;Pin This λ</source>
        <translation>&amp;Fijar esta λ</translation>
    </message>
    <message>
        <source>Keep the curve of this λ, to compare it with others.</source>
        <translation>Conservar la curva de esta λ para compararla con otras.</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Quitar todas</translation>
    </message>
    <message>
        <source>Remove the pinned curves.</source>
        <translation>Quitar las curvas fijadas.</translation>
    </message>
    <message>
        <source>&amp;Use My Data</source>
        <translation>Usar &amp;mis datos</translation>
    </message>
    <message>
        <source>Take λ, n̄, the number of objects and the shape from Explore, and assess that ontology&apos;s size.</source>
        <translation>Tomar de Explorar λ, n̄, el número de objetos y la forma, y evaluar el tamaño de esa ontología.</translation>
    </message>
    <message>
        <source>Your ontology</source>
        <translation>Su ontología</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Por encima de 0, los anotadores prefieren términos específicos; por debajo, generales.</translation>
    </message>
    <message>
        <source>The mean number of terms on an object.</source>
        <translation>El número medio de términos por objeto.</translation>
    </message>
    <message>
        <source>Tree and data</source>
        <translation>Árbol y datos</translation>
    </message>
    <message>
        <source>The children of each term. It need not be whole.</source>
        <translation>Los hijos de cada término. No tiene que ser un número entero.</translation>
    </message>
    <message>
        <source>The price of complexity: what each unit of the ontology&apos;s information content costs.</source>
        <translation>El precio de la complejidad: lo que cuesta cada unidad del contenido de información de la ontología.</translation>
    </message>
    <message>
        <source>The number of objects to be annotated. You can type 1e9.</source>
        <translation>El número de objetos por anotar. Puede escribir 1e9.</translation>
    </message>
    <message>
        <source>At depth</source>
        <translation>Prof. ref.</translation>
    </message>
    <message>
        <source>The reference depth: z is set so that a tree this deep has the chosen n̄.</source>
        <translation>La profundidad de referencia: z se fija de modo que un árbol de esta profundidad tenga el n̄ elegido.</translation>
    </message>
    <message>
        <source>While the depth varies, hold</source>
        <translation>Al variar la profundidad, fijar</translation>
    </message>
    <message>
        <source>z, the readiness to annotate</source>
        <translation>z, la propensión a anotar</translation>
    </message>
    <message>
        <source>z is set once, at the reference depth. This is the paper&apos;s Fig. 4a.</source>
        <translation>z se fija una vez, a la profundidad de referencia. Es la fig. 4a del artículo.</translation>
    </message>
    <message>
        <source>n̄, as in the paper</source>
        <translation>n̄, como en el artículo</translation>
    </message>
    <message>
        <source>z is solved again at each depth, and βΩ* is minimised, as in the paper&apos;s section 5.3.</source>
        <translation>z se recalcula a cada profundidad y se minimiza βΩ*, como en la sección 5.3 del artículo.</translation>
    </message>
    <message>
        <source>n̄, with its own potential</source>
        <translation>n̄, con su propio potencial</translation>
    </message>
    <message>
        <source>The same, but minimising βΩ* + |O| n̄ log z, the potential for a fixed number of particles. This is Termfield&apos;s addition.</source>
        <translation>Lo mismo, pero minimizando βΩ* + |O| n̄ log z, el potencial para un número fijo de partículas. Es una aportación de Termfield.</translation>
    </message>
    <message>
        <source>The paper&apos;s figures</source>
        <translation>Figuras del artículo</translation>
    </message>
    <message>
        <source>Fig. 4a</source>
        <translation>Fig. 4a</translation>
    </message>
    <message>
        <source>The optimal depth against the number of objects.</source>
        <translation>La profundidad óptima frente al número de objetos.</translation>
    </message>
    <message>
        <source>Fig. 4b</source>
        <translation>Fig. 4b</translation>
    </message>
    <message>
        <source>The λ that holds the effort per object fixed.</source>
        <translation>La λ que mantiene fijo el esfuerzo por objeto.</translation>
    </message>
    <message>
        <source>Fig. A.5a</source>
        <translation>Fig. A.5a</translation>
    </message>
    <message>
        <source>The error of the closed form, with n̄ held.</source>
        <translation>El error de la forma cerrada, con n̄ fijo.</translation>
    </message>
    <message>
        <source>Fig. A.5b</source>
        <translation>Fig. A.5b</translation>
    </message>
    <message>
        <source>The error of the closed form, with z held.</source>
        <translation>El error de la forma cerrada, con z fija.</translation>
    </message>
    <message>
        <source>The paper does not state b or ω. These use 2 and 1.</source>
        <translation>El artículo no indica b ni ω. Aquí se usan 2 y 1.</translation>
    </message>
    <message>
        <source>First open an ontology with annotations in Explore.</source>
        <translation>Abra primero en Explorar una ontología con anotaciones.</translation>
    </message>
    <message>
        <source>Explore has: %1</source>
        <translation>En Explorar: %1</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Especificidad λ</translation>
    </message>
    <message>
        <source>Terms each n̄</source>
        <translation>Términos c/u n̄</translation>
    </message>
    <message>
        <source>Children b</source>
        <translation>Hijos b</translation>
    </message>
    <message>
        <source>Price ω</source>
        <translation>Precio ω</translation>
    </message>
    <message>
        <source>Objects |O|</source>
        <translation>Objetos |O|</translation>
    </message>
</context>
<context>
    <name>termfield::SizeDocument</name>
    <message>
        <source>Assessing…</source>
        <translation>Evaluando…</translation>
    </message>
    <message>
        <source>This graph is too flat, too narrow or too deep to stand for a regular tree.</source>
        <translation>Este grafo es demasiado plano, estrecho o profundo para tratarlo como un árbol regular.</translation>
    </message>
</context>
<context>
    <name>termfield::SizeWorkspace</name>
    <message>
        <source>My data</source>
        <translation>Mis datos</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>n̄ and I</source>
        <translation>n̄ e I</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Fixed effort</source>
        <translation>Esfuerzo fijo</translation>
    </message>
    <message>
        <source>Approximation</source>
        <translation>Aproximación</translation>
    </message>
    <message>
        <source>Hold z</source>
        <translation>Fijar z</translation>
    </message>
    <message>
        <source>Use n̄&apos;s Own Potential</source>
        <translation>Usar el potencial de n̄</translation>
    </message>
    <message>
        <source>Press Use My Data to see your ontology cut at each depth.</source>
        <translation>Pulse «Usar mis datos» para ver su ontología cortada a cada profundidad.</translation>
    </message>
    <message>
        <source>Does your ontology suit its amount of data?</source>
        <translation>¿Es adecuada su ontología para su cantidad de datos?</translation>
    </message>
    <message>
        <source>Open it with its annotations in Explore, and then press Use My Data on the left.</source>
        <translation>Ábrala con sus anotaciones en Explorar y luego pulse «Usar mis datos», a la izquierda.</translation>
    </message>
    <message>
        <source>Only the window assesses the size of your own ontology.</source>
        <translation>Solo la ventana evalúa el tamaño de su propia ontología.</translation>
    </message>
</context>
<context>
    <name>termfield::StartPage</name>
    <message>
        <source>Termfield</source>
        <translation>Termfield</translation>
    </message>
    <message>
        <source>Does an ontology fit the way it is used? See which of its subtrees are used far more, or far less, than their place in it leads one to expect.</source>
        <translation>¿Se adecua una ontología al uso que se le da? Vea cuáles de sus subárboles se usan mucho más, o mucho menos, de lo que cabe esperar por su lugar en ella.</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>Open Your Own Files…</source>
        <translation>Abrir sus archivos…</translation>
    </message>
    <message>
        <source>An ontology in OBO, OWL, JSON or SKOS, and annotations such as GAF or a table. You can also drop them anywhere on this window.</source>
        <translation>Una ontología en OBO, OWL, JSON o SKOS, y anotaciones como GAF o una tabla. También puede soltarlas en cualquier parte de esta ventana.</translation>
    </message>
    <message>
        <source>Learn the Model</source>
        <translation>Conocer el modelo</translation>
    </message>
    <message>
        <source>Score Thesauri</source>
        <translation>Puntuar tesauros</translation>
    </message>
    <message>
        <source>See which thesaurus fits your text, what it lacks, and what can be cut.</source>
        <translation>Vea qué tesauro se adecua a su texto, qué le falta y qué le sobra.</translation>
    </message>
    <message>
        <source>Recent projects and files</source>
        <translation>Proyectos y archivos recientes</translation>
    </message>
    <message>
        <source>The Gene Ontology, as it is used for human genes and in Swiss-Prot.</source>
        <translation>La Gene Ontology, tal como se usa para los genes humanos y en Swiss-Prot.</translation>
    </message>
    <message>
        <source>Find the Best Depth</source>
        <translation>Hallar la mejor profundidad</translation>
    </message>
    <message>
        <source>See how deep an ontology should be for the number of things that it describes.</source>
        <translation>Vea qué profundidad conviene a una ontología según cuántas cosas describe.</translation>
    </message>
    <message>
        <source>Watch annotations come and go like a gas, in short lessons.</source>
        <translation>Vea las anotaciones ir y venir como un gas, en lecciones breves.</translation>
    </message>
</context>
<context>
    <name>termfield::TablePage</name>
    <message>
        <source>Only the selection</source>
        <translation>Solo la selección</translation>
    </message>
    <message>
        <source>Keep the selected terms, or the subtree of a single selected term.</source>
        <translation>Conservar los términos seleccionados o, si solo hay uno, su subárbol.</translation>
    </message>
</context>
<context>
    <name>termfield::TablePanel</name>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Filtrar filas</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Copiar filas</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>Arranging the rows…</source>
        <translation>Ordenando las filas…</translation>
    </message>
    <message>
        <source>The filters keep %L1 of %L2 rows.</source>
        <translation>Los filtros conservan %L1 de %L2 filas.</translation>
    </message>
    <message>
        <source>There is nothing in this table to export.</source>
        <translation>No hay nada que exportar en esta tabla.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Tab-separated values</source>
        <translation>Valores separados por tabulaciones</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valores separados por comas</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>Save these rows as TSV, CSV, a workbook, Markdown or LaTeX.</source>
        <translation>Guardar estas filas como TSV, CSV, libro de cálculo, Markdown o LaTeX.</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Abrir en el navegador</translation>
    </message>
    <message>
        <source>Show All Columns</source>
        <translation>Mostrar todas las columnas</translation>
    </message>
    <message>
        <source>Show the list as a table, with all its columns. A click on a heading sorts it.</source>
        <translation>Mostrar la lista como tabla, con todas sus columnas. Un clic en un encabezado la ordena.</translation>
    </message>
</context>
<context>
    <name>termfield::TaxonDialog</name>
    <message>
        <source>Choose a Taxon</source>
        <translation>Elegir un taxón</translation>
    </message>
    <message>
        <source>NCBI taxon</source>
        <translation>Taxón del NCBI</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Todas juntas</translation>
    </message>
    <message>
        <source>Find a number or a name</source>
        <translation>Buscar un número o un nombre</translation>
    </message>
</context>
<context>
    <name>termfield::TermActions</name>
    <message>
        <source>What If?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>What If It Were Mer&amp;ged Into</source>
        <translation>Y si se &amp;fusionara con</translation>
    </message>
    <message>
        <source>&amp;Where Does It Come From?</source>
        <translation>¿De &amp;dónde viene?</translation>
    </message>
    <message>
        <source>Copy for a &amp;Ticket</source>
        <translation>Copiar para un &amp;ticket</translation>
    </message>
    <message>
        <source>As Markdown, with its evidence, your note, and how it was made.</source>
        <translation>En Markdown, con su evidencia, la nota que usted escribió y cómo se obtuvo.</translation>
    </message>
    <message>
        <source>Mask This &amp;Branch</source>
        <translation>Enmascarar esta &amp;rama</translation>
    </message>
    <message>
        <source>It does not apply here: its terms leave the fit and the tests.</source>
        <translation>Aquí no se aplica: sus términos salen del ajuste y de las pruebas.</translation>
    </message>
    <message>
        <source>&amp;Mask This Term Alone</source>
        <translation>En&amp;mascarar solo este término</translation>
    </message>
    <message>
        <source>It is unused on purpose: it leaves the fit and the tests.</source>
        <translation>No se usa a propósito: sale del ajuste y de las pruebas.</translation>
    </message>
    <message>
        <source>&amp;Leave Out Its Direct Rows</source>
        <translation>E&amp;xcluir sus filas directas</translation>
    </message>
    <message>
        <source>They are not counted, and the term leaves the fit.</source>
        <translation>No se cuentan, y el término sale del ajuste.</translation>
    </message>
    <message>
        <source>&amp;Analyse Only This Subtree</source>
        <translation>&amp;Analizar solo este subárbol</translation>
    </message>
    <message>
        <source>As if it were the whole ontology.</source>
        <translation>Como si fuera toda la ontología.</translation>
    </message>
    <message>
        <source>What If the Branch Were &amp;Obsolete?</source>
        <translation>¿Y si la rama fuera &amp;obsoleta?</translation>
    </message>
    <message>
        <source>A preview. No file is changed.</source>
        <translation>Una vista previa. No se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>What If the T&amp;erm Alone Were Obsolete?</source>
        <translation>¿Y si &amp;solo el término fuera obsoleto?</translation>
    </message>
    <message>
        <source>Writing the ticket…</source>
        <translation>Escribiendo el ticket…</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>What If All Its &amp;Descendants Went Too?</source>
        <translation>¿Y si también lo fueran todos sus d&amp;escendientes?</translation>
    </message>
    <message>
        <source>What If It Were &amp;Replaced by…</source>
        <translation>Y si se s&amp;ustituyera por…</translation>
    </message>
    <message>
        <source>The term that takes its annotations:</source>
        <translation>El término que recibe sus anotaciones:</translation>
    </message>
    <message>
        <source>What If It Were Mo&amp;ved Under…</source>
        <translation>Y si se mo&amp;viera bajo…</translation>
    </message>
    <message>
        <source>Its new parent:</source>
        <translation>Su nuevo padre:</translation>
    </message>
    <message>
        <source>Part of a name, or an id</source>
        <translation>Parte de un nombre, o un id</translation>
    </message>
    <message>
        <source>“%1” cannot take that place. Choose one of the terms that are offered as you type.</source>
        <translation>«%1» no puede ocupar ese lugar. Elija uno de los términos que se ofrecen al escribir.</translation>
    </message>
    <message>
        <source>The rows behind it, and who made them.</source>
        <translation>Las filas que hay detrás, y quién las hizo.</translation>
    </message>
    <message>
        <source>Copied a ticket in Markdown. Paste it into your tracker.</source>
        <translation>Se ha copiado un ticket en Markdown. Péguelo en su gestor de incidencias.</translation>
    </message>
</context>
<context>
    <name>termfield::TermTree</name>
    <message>
        <source>Ontology</source>
        <translation>Ontología</translation>
    </message>
    <message>
        <source>Copy Id and Name</source>
        <translation>Copiar id y nombre</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Contraer todo</translation>
    </message>
    <message>
        <source>Show All Columns</source>
        <translation>Mostrar todas las columnas</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriDocument</name>
    <message>
        <source>Scanning the text…</source>
        <translation>Examinando el texto…</translation>
    </message>
    <message numerus="yes">
        <source>Decide on %Ln Rule(s)</source>
        <translation>
            <numerusform>Decidir sobre %Ln regla</numerusform>
            <numerusform>Decidir sobre %Ln reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide on “%1”</source>
        <translation>Decidir sobre «%1»</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriPage</name>
    <message>
        <source>This needs a thesaurus and a corpus. Add them on the left.</source>
        <translation>Hacen falta un tesauro y un corpus. Añádalos a la izquierda.</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriWorkspace</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Solapamientos</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Headwords</source>
        <translation>Lemas</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Which thesaurus fits your text, what does it lack, and what can be cut?

Add some thesauri and some text on the left, or drop them here. A thesaurus can be WordNet, MyThes, Moby, Aiksaurus, OpenThesaurus, a Solr synonym file, a table of pairs or an ontology. A corpus is files, a folder or an archive of text.</source>
        <translation>¿Qué tesauro se adecua a su texto, qué le falta y qué le sobra?

Añada algunos tesauros y algo de texto a la izquierda, o suéltelos aquí. Un tesauro puede ser WordNet, MyThes, Moby, Aiksaurus, OpenThesaurus, un archivo de sinónimos de Solr, una tabla de pares o una ontología. Un corpus consta de archivos de texto: sueltos, en una carpeta o comprimidos.</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message numerus="yes">
        <source>Input (%Ln note(s))</source>
        <translation>
            <numerusform>Entrada (%Ln nota)</numerusform>
            <numerusform>Entrada (%Ln notas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
</context>
<context>
    <name>termfield::WarningBar</name>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
</context>
<context>
    <name>termfield::WorklistPage</name>
    <message>
        <source>Kind of candidate</source>
        <translation>Tipo de candidato</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Select an item to see what stands behind it.</source>
        <translation>Elija un elemento para ver qué hay detrás.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) are selected.</source>
        <translation>
            <numerusform>Hay %Ln elemento elegido.</numerusform>
            <numerusform>Hay %Ln elementos elegidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Dismissed Items</source>
        <translation>Mostrar los descartados</translation>
    </message>
    <message>
        <source>This list needs two or more sets. Add them in the Data panel.</source>
        <translation>Esta lista necesita dos o más conjuntos. Añádalos en el panel Datos.</translation>
    </message>
    <message>
        <source>%1 Your note: %2</source>
        <translation>%1 Su nota: %2</translation>
    </message>
    <message>
        <source>Copied a ticket in Markdown. Paste it into your tracker.</source>
        <translation>Se ha copiado un ticket en Markdown. Péguelo en su gestor de incidencias.</translation>
    </message>
</context>
</TS>
