<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>&lt;b&gt;Termfield %1&lt;/b&gt; shows whether an ontology fits the way it is used. It is free software under the GNU General Public License, version 3, and never uses the network.</source>
        <translation>&lt;b&gt;Termfield %1&lt;/b&gt; zeigt, ob eine Ontologie zu ihrer Nutzung passt. Es ist freie Software unter der GNU General Public License, Version 3, und greift nie auf das Netzwerk zu.</translation>
    </message>
    <message>
        <source>The papers</source>
        <translation>Die Artikel</translation>
    </message>
    <message>
        <source>The model is that of D. C. Hoyle and A. Brass, &lt;i&gt;Statistical mechanics of ontology based annotations&lt;/i&gt;, Physica A (2016), doi:10.1016/j.physa.2015.09.020. The random field and the subtree tests are Termfield&apos;s additions.</source>
        <translation>Das Modell stammt aus D. C. Hoyle und A. Brass, &lt;i&gt;Statistical mechanics of ontology based annotations&lt;/i&gt;, Physica A (2016), doi:10.1016/j.physa.2015.09.020. Das Zufallsfeld und die Teilbaumtests sind Ergänzungen von Termfield.</translation>
    </message>
    <message>
        <source>Breadth and depth are those of L. Yao and others, &lt;i&gt;Benchmarking Ontologies: Bigger or Better?&lt;/i&gt;, PLoS Computational Biology 7(1): e1001055 (2011). The estimators are Termfield&apos;s.</source>
        <translation>Breite und Tiefe stammen aus L. Yao u. a., &lt;i&gt;Benchmarking Ontologies: Bigger or Better?&lt;/i&gt;, PLoS Computational Biology 7(1): e1001055 (2011). Die Schätzer stammen von Termfield.</translation>
    </message>
    <message>
        <source>The example data</source>
        <translation>Die Beispieldaten</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Evidence codes are derived from the Evidence &amp;amp; Conclusion Ontology (CC0).</source>
        <translation>Die Evidenzcodes sind aus der Evidence &amp;amp; Conclusion Ontology (CC0) abgeleitet.</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>German and Spanish are model-translated: a language model wrote them, and no native speaker has checked them.</source>
        <translation>Deutsch und Spanisch sind modellübersetzt: Ein Sprachmodell hat sie geschrieben, und kein Muttersprachler hat sie geprüft.</translation>
    </message>
    <message>
        <source>About Termfield</source>
        <translation>Über Termfield</translation>
    </message>
</context>
<context>
    <name>AcceptedEdits</name>
    <message>
        <source>It is no longer a term of its own.</source>
        <translation>Er ist kein eigener Begriff mehr.</translation>
    </message>
    <message>
        <source>Its set has no taxon.</source>
        <translation>Sein Datensatz hat kein Taxon.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxon</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Terms to obsolete</source>
        <translation>Obsolet zu machende Begriffe</translation>
    </message>
    <message>
        <source>Why there is no command</source>
        <translation>Warum es keinen Befehl gibt</translation>
    </message>
    <message>
        <source>The branch is in use now, or in rows that the filters leave out.</source>
        <translation>Der Zweig wird jetzt verwendet, oder in Zeilen, die die Filter auslassen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>%1 (p = %2).</source>
        <translation>%1 (p = %2).</translation>
    </message>
    <message>
        <source>The present data and options do not list it.</source>
        <translation>Mit den jetzigen Daten und Optionen steht es nicht in der Liste.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>ROBOT and KGCL need ids of the form PREFIX:id.</source>
        <translation>ROBOT und KGCL brauchen IDs der Form PRÄFIX:id.</translation>
    </message>
    <message>
        <source>No edit is written for “%1”. %2</source>
        <translation>Für „%1“ wird keine Änderung geschrieben. %2</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot express %Ln accepted item(s). The workbook and the CSV have them all.</source>
        <translation>
            <numerusform>Dieses Format kann %Ln angenommenen Eintrag nicht ausdrücken. Die Arbeitsmappe und die CSV-Datei enthalten alle.</numerusform>
            <numerusform>Dieses Format kann %Ln angenommene Einträge nicht ausdrücken. Die Arbeitsmappe und die CSV-Datei enthalten alle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisArguments</name>
    <message>
        <source>An ontology and its annotations, in any order</source>
        <translation>Eine Ontologie und ihre Annotationen, in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source>Use the built-in GO and human annotations</source>
        <translation>Die mitgelieferte GO mit den humanen Annotationen verwenden</translation>
    </message>
    <message>
        <source>--prior classes needs --classes.</source>
        <translation>--prior classes erfordert --classes.</translation>
    </message>
    <message>
        <source>--classes is used only by --prior classes.</source>
        <translation>--classes wird nur von --prior classes verwendet.</translation>
    </message>
    <message>
        <source>--objects cannot be given with --classes, whose table sets that number.</source>
        <translation>--objects ist mit --classes nicht möglich, da dessen Tabelle diese Zahl festlegt.</translation>
    </message>
    <message>
        <source>--sigma cannot be given with --model paper, in which σ is 0.</source>
        <translation>--sigma ist mit --model paper nicht möglich, da σ dort 0 ist.</translation>
    </message>
    <message>
        <source>Give an ontology and at least one annotation file, or --example. “termfield inspect” describes an ontology alone.</source>
        <translation>Geben Sie eine Ontologie und mindestens eine Annotationsdatei an, oder --example. „termfield inspect“ beschreibt eine Ontologie allein.</translation>
    </message>
    <message>
        <source>--columns is for tables, but these files have fixed columns. Add --annotations-as table to read them as tables.</source>
        <translation>--columns gilt für Tabellen, doch diese Dateien haben feste Spalten. Mit --annotations-as table werden sie als Tabellen gelesen.</translation>
    </message>
    <message>
        <source>Filters and masks</source>
        <translation>Filter und Masken</translation>
    </message>
    <message>
        <source>Give one list of terms: --mask FILE replaces the default masks, and --mask-list adds to them.</source>
        <translation>Geben Sie nur eine Begriffsliste an: --mask FILE ersetzt die Standardmasken, --mask-list ergänzt sie.</translation>
    </message>
    <message>
        <source>--since is later than --until.</source>
        <translation>--since liegt nach --until.</translation>
    </message>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>„%1“ ist kein aktueller Begriff der Ontologie.</translation>
    </message>
    <message>
        <source>The ontology has no subset “%1”.</source>
        <translation>Die Ontologie hat keine Teilmenge „%1“.</translation>
    </message>
    <message>
        <source>Sets and taxa</source>
        <translation>Datensätze und Taxa</translation>
    </message>
</context>
<context>
    <name>AnalysisTables</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The term&apos;s identifier.</source>
        <translation>Die Kennung des Begriffs.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>Der Name des Begriffs.</translation>
    </message>
    <message>
        <source>βΔv</source>
        <translation>βΔv</translation>
    </message>
    <message>
        <source>The shift in log-odds that best explains the counts of the whole subtree. Positive means under-used, negative over-used.</source>
        <translation>Die Verschiebung der Log-Odds, die die Häufigkeiten des ganzen Teilbaums am besten erklärt. Positiv heißt unternutzt, negativ übernutzt.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>The chance of a shift this large if the subtree were ordinary. A finding needs p below α divided by the number of terms.</source>
        <translation>Die Wahrscheinlichkeit einer so großen Verschiebung bei einem gewöhnlichen Teilbaum. Für einen Befund muss p kleiner sein als α geteilt durch die Zahl der Begriffe.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>The term and its distinct descendants, less masked ones.</source>
        <translation>Der Begriff und seine verschiedenen Nachfahren, ohne die maskierten.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>How many of those terms have a direct annotation.</source>
        <translation>Wie viele dieser Begriffe eine direkte Annotation haben.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Findings are taken strongest first.</source>
        <translation>Die Befunde werden der Stärke nach gewählt, der stärkste zuerst.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>A subtree that is used more or less than its place in the ontology leads one to expect.</source>
        <translation>Ein Teilbaum, der mehr oder weniger genutzt wird, als seine Lage in der Ontologie erwarten lässt.</translation>
    </message>
    <message>
        <source>LD</source>
        <translation>LD</translation>
    </message>
    <message>
        <source>Leaf descendants: the distinct leaves under the term. A leaf has 1.</source>
        <translation>Blattnachfahren: die verschiedenen Blätter unter dem Begriff. Ein Blatt hat 1.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term. This is the count that is fitted.</source>
        <translation>Die direkt mit dem Begriff annotierten Objekte. An diese Häufigkeit wird das Modell angepasst.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The propagated count: objects annotated to the term or to any term under it.</source>
        <translation>Die propagierte Häufigkeit: Objekte, die mit dem Begriff oder einem Begriff darunter annotiert sind.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The direct count that the model expects. Under the random field it is a typical count, not the mean.</source>
        <translation>Die direkte Häufigkeit, die das Modell erwartet. Beim Zufallsfeld ist sie ein typischer Wert, nicht der Mittelwert.</translation>
    </message>
    <message>
        <source>Shrunken field</source>
        <translation>Geschrumpftes Feld</translation>
    </message>
    <message>
        <source>The term&apos;s field, drawn towards 0 where its count says little. Every term has one, so it serves for colour and ranking. Positive means under-used.</source>
        <translation>Das Feld des Begriffs, zur 0 hin gezogen, wo seine Häufigkeit wenig aussagt. Jeder Begriff hat eines, daher dient es für Farbe und Rangfolge. Positiv heißt unternutzt.</translation>
    </message>
    <message>
        <source>The chance of a count this far from the expected, two-sided.</source>
        <translation>Die Wahrscheinlichkeit einer Häufigkeit, die so weit von der erwarteten abweicht (zweiseitig).</translation>
    </message>
    <message>
        <source>q</source>
        <translation>q</translation>
    </message>
    <message>
        <source>Significance: p adjusted for testing every term (Benjamini-Hochberg). The term is significant if q is at most α.</source>
        <translation>Signifikanz: p, korrigiert für das Testen aller Begriffe (Benjamini-Hochberg). Der Begriff ist signifikant, wenn q höchstens α ist.</translation>
    </message>
    <message>
        <source>Prior N</source>
        <translation>Prior N</translation>
    </message>
    <message>
        <source>The chance that the term applies to an object (equation 2).</source>
        <translation>Die Wahrscheinlichkeit, dass der Begriff auf ein Objekt zutrifft (Gleichung 2).</translation>
    </message>
    <message>
        <source>Δv</source>
        <translation>Δv</translation>
    </message>
    <message>
        <source>βΔv divided by |λ|. It grows without bound as λ nears 0.</source>
        <translation>βΔv geteilt durch |λ|. Es wächst unbeschränkt, wenn λ gegen 0 geht.</translation>
    </message>
    <message>
        <source>Δv if significant</source>
        <translation>Δv, falls signifikant</translation>
    </message>
    <message>
        <source>Equation 20: Δv for a significant term, and otherwise 0.</source>
        <translation>Gleichung 20: Δv bei einem signifikanten Begriff, sonst 0.</translation>
    </message>
    <message>
        <source>Estimated v</source>
        <translation>Geschätztes v</translation>
    </message>
    <message>
        <source>The whole field that the count implies (equation 11).</source>
        <translation>Das gesamte Feld, das aus der Häufigkeit folgt (Gleichung 11).</translation>
    </message>
    <message>
        <source>Intrinsic v</source>
        <translation>Intrinsisches v</translation>
    </message>
    <message>
        <source>The part of the field that the ontology&apos;s shape explains (equation 17).</source>
        <translation>Der Teil des Feldes, den die Form der Ontologie erklärt (Gleichung 17).</translation>
    </message>
    <message>
        <source>Direct annotations, summed over those terms. A few very large counts can dominate this sum, while the test is about the typical term.</source>
        <translation>Direkte Annotationen, über diese Begriffe summiert. Wenige sehr große Häufigkeiten können die Summe beherrschen, während der Test dem typischen Begriff gilt.</translation>
    </message>
    <message>
        <source>The term&apos;s own field, in log-odds: positive means under-used, negative over-used. It has no value for a term without direct use, or for a saturated one, which is used on at least as many objects as it should apply to. The colour is the shrunken field.</source>
        <translation>Das eigene Feld des Begriffs in Log-Odds: Positiv heißt unternutzt, negativ übernutzt. Es hat keinen Wert bei einem Begriff ohne direkte Nutzung oder einem gesättigten, dessen Häufigkeit mindestens die Zahl der Objekte erreicht, auf die er zutreffen sollte. Die Farbe zeigt das geschrumpfte Feld.</translation>
    </message>
    <message>
        <source>inapplicable</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>How much the subtree&apos;s typical term is used, against what the model expects.</source>
        <translation>Wie stark der typische Begriff des Teilbaums genutzt wird, gemessen an der Erwartung des Modells.</translation>
    </message>
    <message>
        <source>The term&apos;s direct count, against what the model expects.</source>
        <translation>Die direkte Anzahl des Begriffs, gemessen an der Erwartung des Modells.</translation>
    </message>
</context>
<context>
    <name>Analyze</name>
    <message>
        <source>Give this term&apos;s numbers; may be repeated</source>
        <translation>Die Zahlen dieses Begriffs ausgeben; mehrfach möglich</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 (p = %2)</source>
        <translation>%1 (p = %2)</translation>
    </message>
    <message>
        <source>Fit the model, and list the subtrees that are over- or under-used</source>
        <translation>Das Modell anpassen und die über- oder unternutzten Teilbäume auflisten</translation>
    </message>
    <message>
        <source>Broad trends</source>
        <translation>Breite Trends</translation>
    </message>
    <message>
        <source>These are background: they are too large to act on.</source>
        <translation>Sie sind Hintergrund: zu groß, um danach zu handeln.</translation>
    </message>
    <message>
        <source>One species</source>
        <translation>Nur eine Art</translation>
    </message>
</context>
<context>
    <name>AnnotationLoader</name>
    <message>
        <source>none of this file&apos;s terms is in the ontology. Its first is “%1”, and the ontology&apos;s ids look like “%2”. Open the ontology that these annotations were made with.</source>
        <translation>kein Begriff dieser Datei steht in der Ontologie. Der erste ist „%1“, die IDs der Ontologie haben die Form „%2“. Öffnen Sie die Ontologie, mit der diese Annotationen erstellt wurden.</translation>
    </message>
    <message>
        <source>there is no usable annotation in it.</source>
        <translation>enthält keine verwendbare Annotation.</translation>
    </message>
</context>
<context>
    <name>ByteSource</name>
    <message>
        <source>the compressed data is damaged or cut off. Download or copy the file again.</source>
        <translation>die komprimierten Daten sind beschädigt oder abgeschnitten. Laden Sie die Datei erneut herunter oder kopieren Sie sie neu.</translation>
    </message>
    <message>
        <source>this is an office document. Save it as plain text.</source>
        <translation>dies ist ein Office-Dokument. Speichern Sie es als reinen Text.</translation>
    </message>
    <message>
        <source>this is a folder. Choose a file in it.</source>
        <translation>dies ist ein Ordner. Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, as no real data does. If you trust it, unpack it and open the result.</source>
        <translation>die Datei wächst beim Entpacken auf mehr als das %1-Fache, was bei echten Daten nicht vorkommt. Wenn Sie ihr vertrauen, entpacken Sie sie und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this archive holds more than one file. Unpack it, and open the file that you want.</source>
        <translation>dieses Archiv enthält mehrere Dateien. Entpacken Sie es und öffnen Sie die gewünschte Datei.</translation>
    </message>
    <message>
        <source>this archive is protected by a password. Unpack it, and open the result.</source>
        <translation>dieses Archiv ist durch ein Passwort geschützt. Entpacken Sie es und öffnen Sie das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>CandidateList</name>
    <message>
        <source>Chains of only children</source>
        <translation>Unverzweigte Ketten</translation>
    </message>
    <message>
        <source>Chains that might be shorter: %1.</source>
        <translation>Ketten, die kürzer sein könnten: %1.</translation>
    </message>
    <message>
        <source>Used though masked</source>
        <translation>Trotz Maske genutzt</translation>
    </message>
    <message>
        <source>Violations, or masked terms that annotations use: %1.</source>
        <translation>Verstöße, also in Annotationen genutzte maskierte Begriffe: %1.</translation>
    </message>
    <message>
        <source>Masked terms that annotations use</source>
        <translation>In Annotationen genutzte maskierte Begriffe</translation>
    </message>
    <message>
        <source>Suspect annotations</source>
        <translation>Verdächtige Annotationen</translation>
    </message>
    <message>
        <source>Missing constraints or gaps</source>
        <translation>Fehlende Regeln oder Lücken</translation>
    </message>
    <message>
        <source>Branches to retire</source>
        <translation>Entbehrliche Zweige</translation>
    </message>
    <message>
        <source>Retire these? Terms and branches that no set uses: %1.</source>
        <translation>Entbehrlich? Begriffe und Zweige, die kein Datensatz verwendet: %1.</translation>
    </message>
    <message>
        <source>Leaves to split</source>
        <translation>Aufzuteilende Blätter</translation>
    </message>
    <message>
        <source>Are these mistakes? Terms that a set uses in a branch that it hardly uses: %1.</source>
        <translation>Sind das Fehler? Begriffe, die ein Datensatz in einem sonst kaum genutzten Zweig nutzt: %1.</translation>
    </message>
    <message>
        <source>Is a constraint missing, or are annotations? Branches that only other sets use: %1.</source>
        <translation>Fehlt eine Beschränkung, oder fehlen Annotationen? Zweige, die nur andere Datensätze nutzen: %1.</translation>
    </message>
    <message>
        <source>Do these need children? Leaves with at least ten annotations, and three times as many as expected: %1.</source>
        <translation>Brauchen sie Unterbegriffe? Blätter mit mindestens zehn Annotationen und dreimal so vielen wie erwartet: %1.</translation>
    </message>
</context>
<context>
    <name>CandidateTables</name>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Why it has this place in the list.</source>
        <translation>Warum der Eintrag an dieser Stelle steht.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>The annotation set that the item is about.</source>
        <translation>Der Datensatz, um den es geht.</translation>
    </message>
    <message numerus="yes">
        <source>No set uses any of its %1 term(s).</source>
        <translation>
            <numerusform>Kein Datensatz verwendet seinen %1 Begriff.</numerusform>
            <numerusform>Kein Datensatz verwendet einen seiner %1 Begriffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model expects %1 annotations.</source>
        <translation>Das Modell erwartet %1 Annotationen.</translation>
    </message>
    <message>
        <source>Its neighbourhood is used %1 times less than expected.</source>
        <translation>Seine Umgebung wird %1-mal seltener verwendet als erwartet.</translation>
    </message>
    <message>
        <source>Its neighbourhood is in ordinary use.</source>
        <translation>Seine Umgebung wird normal verwendet.</translation>
    </message>
    <message>
        <source>Its newest term dates from %1.</source>
        <translation>Sein neuester Begriff stammt vom %1.</translation>
    </message>
    <message>
        <source>It breaks a taxon constraint: %1.</source>
        <translation>Verstößt gegen eine Taxonregel: %1.</translation>
    </message>
    <message>
        <source>This set uses only %1 of the %2 terms of “%3”.</source>
        <translation>Dieser Datensatz verwendet nur %1 der %2 Begriffe von „%3“.</translation>
    </message>
    <message>
        <source>Other sets use %1 of them.</source>
        <translation>Andere Datensätze verwenden %1 davon.</translation>
    </message>
    <message>
        <source>The objects of that set that are annotated directly to the term.</source>
        <translation>Die Objekte dieses Datensatzes, die direkt mit dem Begriff annotiert sind.</translation>
    </message>
    <message numerus="yes">
        <source>This set uses none of its %1 term(s).</source>
        <translation>
            <numerusform>Dieser Datensatz verwendet seinen %1 Begriff nicht.</numerusform>
            <numerusform>Dieser Datensatz verwendet keinen seiner %1 Begriffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other sets use %1 of them: %2.</source>
        <translation>Andere Datensätze verwenden %1 davon: %2.</translation>
    </message>
    <message>
        <source>No taxon constraint rules it out.</source>
        <translation>Keine Taxonregel schließt ihn aus.</translation>
    </message>
    <message>
        <source>No taxon constraint is in force for this set.</source>
        <translation>Für diesen Datensatz gilt keine Taxonregel.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The terms in the chain.</source>
        <translation>Die Begriffe in der Kette.</translation>
    </message>
    <message>
        <source>Each of these is an only child, with its direct annotations: %1.</source>
        <translation>Jeder davon ist ein Einzelkind, hier mit seinen direkten Annotationen: %1.</translation>
    </message>
    <message>
        <source>It is masked by %1.</source>
        <translation>Maskiert durch %1.</translation>
    </message>
    <message>
        <source>That is under the present filters.</source>
        <translation>Das gilt unter den jetzigen Filtern.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have this term.</source>
        <translation>
            <numerusform>%1 hat diesen Begriff.</numerusform>
            <numerusform>%1 haben diesen Begriff.</numerusform>
        </translation>
    </message>
    <message>
        <source>It dates from %1.</source>
        <translation>Er stammt vom %1.</translation>
    </message>
    <message>
        <source>It has no children, yet %1 are annotated to it.</source>
        <translation>Er hat keine Kinder, doch %1 sind mit ihm annotiert.</translation>
    </message>
    <message>
        <source>It is never used.</source>
        <translation>Er wird nie verwendet.</translation>
    </message>
    <message>
        <source>The model expects %1 annotations in all sets together.</source>
        <translation>Das Modell erwartet %1 Annotationen in allen Datensätzen zusammen.</translation>
    </message>
</context>
<context>
    <name>ColumnRows</name>
    <message>
        <source>taken as a title or header, not as data.</source>
        <translation>als Titel oder Kopfzeile gelesen, nicht als Daten.</translation>
    </message>
    <message>
        <source>the last row is short and has no line end, so the file may be cut off.</source>
        <translation>die letzte Zeile ist kurz und hat kein Zeilenende; die Datei ist womöglich abgeschnitten.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Add --help to see the options.</source>
        <translation>Mit --help sehen Sie die Optionen.</translation>
    </message>
    <message>
        <source>Shows whether an ontology fits the way it is used. Without a command, it opens the window.</source>
        <translation>Zeigt, ob eine Ontologie zu ihrer Nutzung passt. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Print this help and exit</source>
        <translation>Diese Hilfe ausgeben und beenden</translation>
    </message>
    <message>
        <source>Files to open in the window</source>
        <translation>Dateien, die im Fenster geöffnet werden</translation>
    </message>
    <message>
        <source>Open the built-in example in the window</source>
        <translation>Das mitgelieferte Beispiel im Fenster öffnen</translation>
    </message>
    <message>
        <source>The command must come first.</source>
        <translation>Der Befehl muss an erster Stelle stehen.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>Its list of objects is no longer what the file “%1” holds.</source>
        <translation>Die Objektliste entspricht nicht mehr dem Inhalt der Datei „%1“.</translation>
    </message>
    <message>
        <source>Its list of masked terms is no longer what the file “%1” holds.</source>
        <translation>Die Liste maskierter Begriffe entspricht nicht mehr dem Inhalt der Datei „%1“.</translation>
    </message>
    <message>
        <source>A command would take one of its evidence values for a group of GO&apos;s codes.</source>
        <translation>Ein Befehl würde einen der Evidenzwerte für eine Gruppe von GO-Codes halten.</translation>
    </message>
    <message>
        <source>Its first date is later than its last, which a command refuses.</source>
        <translation>Das erste Datum liegt nach dem letzten, was ein Befehl ablehnt.</translation>
    </message>
    <message>
        <source>Without annotations, a command describes only the whole ontology, by at least one relation.</source>
        <translation>Ohne Annotationen beschreibt ein Befehl nur die ganze Ontologie, mit mindestens einer Relation.</translation>
    </message>
    <message>
        <source>The command for it needs annotations.</source>
        <translation>Der Befehl dafür braucht Annotationen.</translation>
    </message>
    <message>
        <source>Its sides have different numbers of objects, and a command gives one to both.</source>
        <translation>Die Seiten haben verschiedene Objektzahlen, und ein Befehl gibt beiden dieselbe.</translation>
    </message>
    <message>
        <source>Its sides have different classes, and a command gives the same to both.</source>
        <translation>Die Seiten haben verschiedene Klassen, und ein Befehl gibt beiden dieselben.</translation>
    </message>
    <message>
        <source>Its sides hold two versions of the file “%1”.</source>
        <translation>Die Seiten enthalten zwei Fassungen der Datei „%1“.</translation>
    </message>
    <message>
        <source>Its ontologies have different imports, and a command gives the same to both.</source>
        <translation>Die Ontologien haben verschiedene Importe, und ein Befehl gibt beiden dieselben.</translation>
    </message>
</context>
<context>
    <name>CommandWriter</name>
    <message>
        <source>%1 cannot name an empty value.</source>
        <translation>%1 kann keinen leeren Wert nennen.</translation>
    </message>
    <message>
        <source>“%1” holds a control character.</source>
        <translation>„%1“ enthält ein Steuerzeichen.</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>An ontology and its annotations</source>
        <translation>Eine Ontologie und ihre Annotationen</translation>
    </message>
    <message>
        <source>An ontology, annotations or both; the rest is as before</source>
        <translation>Eine Ontologie, Annotationen oder beides; der Rest bleibt wie vorher</translation>
    </message>
    <message>
        <source>%1: signal %2 → %3 (ontology %4, annotations %5) %6</source>
        <translation>%1: Signal %2 → %3 (Ontologie %4, Annotationen %5) %6</translation>
    </message>
    <message>
        <source>--before needs an ontology and at least one annotation file.</source>
        <translation>--before erfordert eine Ontologie und mindestens eine Annotationsdatei.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Both sides are the same. Give --after, or a filter for one side.</source>
        <translation>Beide Seiten sind gleich. Geben Sie --after oder einen Filter für eine Seite an.</translation>
    </message>
    <message>
        <source>%1 has no counterpart before, so all its findings count as new.</source>
        <translation>%1 hat vorher kein Gegenstück, daher gelten alle Befunde darin als neu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) are new.</source>
        <translation>
            <numerusform>%Ln Befund ist neu.</numerusform>
            <numerusform>%Ln Befunde sind neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show which findings differ between two releases, species or filters</source>
        <translation>Zeigen, welche Befunde sich zwischen zwei Versionen, Arten oder Filtern unterscheiden</translation>
    </message>
    <message>
        <source>Exit with status 3 if a finding is new, or with 1 if that cannot be tested</source>
        <translation>Mit Status 3 beenden, wenn ein Befund neu ist, oder mit 1, wenn sich das nicht prüfen lässt</translation>
    </message>
    <message>
        <source>The later side does not have this namespace.</source>
        <translation>Die spätere Seite hat diesen Namensraum nicht.</translation>
    </message>
    <message>
        <source>The later side could not be tested for new findings.</source>
        <translation>Die spätere Seite konnte nicht auf neue Befunde geprüft werden.</translation>
    </message>
    <message>
        <source>Every filter, mask and set, and --taxon, can be given for one side: --before-exclude-evidence IEA, --after-taxon 10090.</source>
        <translation>Alle Filter, Masken und Datensätze sowie --taxon lassen sich für eine Seite angeben: --before-exclude-evidence IEA, --after-taxon 10090.</translation>
    </message>
    <message>
        <source>What became of the earlier candidates</source>
        <translation>Was aus den früheren Kandidaten wurde</translation>
    </message>
    <message>
        <source>%1 of %2; by chance %3</source>
        <translation>%1 von %2; zufällig %3</translation>
    </message>
</context>
<context>
    <name>CompareThesauri</name>
    <message>
        <source>Also give this headword&apos;s synonyms</source>
        <translation>Auch die Synonyme dieses Stichworts ausgeben</translation>
    </message>
    <message>
        <source>By default manhattan between headwords, and weighted_manhattan in figures</source>
        <translation>Standard: manhattan zwischen Stichwörtern, weighted_manhattan in Abbildungen</translation>
    </message>
    <message>
        <source>Mentions that such a headword needs in every corpus; 20 by default</source>
        <translation>Nennungen, die ein solches Stichwort in jedem Korpus braucht; Standard: 20</translation>
    </message>
    <message>
        <source>Cut each thesaurus to its fittest pairs</source>
        <translation>Jeden Thesaurus auf seine passendsten Paare kürzen</translation>
    </message>
    <message>
        <source>And to at most so many headwords</source>
        <translation>Und auf höchstens so viele Stichwörter</translation>
    </message>
    <message>
        <source>Write nonsense text that suits each thesaurus</source>
        <translation>Zu jedem Thesaurus passenden Nonsenstext schreiben</translation>
    </message>
    <message>
        <source>“%1” is not a headword of these thesauri, or it is a stop word.</source>
        <translation>„%1“ ist kein Stichwort dieser Thesauri, oder es ist ein Stoppwort.</translation>
    </message>
    <message>
        <source>The likeliest synonyms of “%1”, by corpus</source>
        <translation>Die wahrscheinlichsten Synonyme von „%1“, nach Korpus</translation>
    </message>
    <message>
        <source>Pruning %1</source>
        <translation>Kürzung von %1</translation>
    </message>
    <message>
        <source>Score thesauri or ontologies against text, and compare corpora</source>
        <translation>Thesauri oder Ontologien anhand von Text bewerten und Korpora vergleichen</translation>
    </message>
    <message>
        <source>Suggest so many new pairs for each thesaurus and corpus</source>
        <translation>So viele neue Paare je Thesaurus und Korpus vorschlagen</translation>
    </message>
    <message>
        <source>Suggestions for %1 from %2</source>
        <translation>Vorschläge für %1 aus %2</translation>
    </message>
    <message>
        <source>None. They need text with words that recur.</source>
        <translation>Keine. Sie brauchen Text mit wiederkehrenden Wörtern.</translation>
    </message>
    <message>
        <source>Suggestions are synonyms, so they need another estimator than relations.</source>
        <translation>Vorschläge sind Synonyme und brauchen daher einen anderen Schätzer als relations.</translation>
    </message>
</context>
<context>
    <name>ComparisonTables</name>
    <message>
        <source>%1: %2 headwords and %3 pairs are scored.</source>
        <translation>%1: Bewertet werden %2 Stichwörter und %3 Paare.</translation>
    </message>
    <message>
        <source>The search for the fittest is not exact here. The loss is at most %L1.</source>
        <translation>Die Suche nach dem passendsten Thesaurus ist hier nicht exakt. Der Verlust beträgt höchstens %L1.</translation>
    </message>
    <message>
        <source>Other text of this kind could swap this rank with the next.</source>
        <translation>Anderer Text dieser Art könnte diesen Rang mit dem nächsten vertauschen.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Click a row to have its measure explained.</source>
        <translation>Klicken Sie auf eine Zeile, um ihr Maß erklärt zu bekommen.</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>The text that is scored against.</source>
        <translation>Der Text, anhand dessen bewertet wird.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Name %1</translation>
    </message>
    <message>
        <source>A thesaurus.</source>
        <translation>Ein Thesaurus.</translation>
    </message>
    <message>
        <source>The pairs that are in %1.</source>
        <translation>Die Paare, die in %1 stehen.</translation>
    </message>
    <message>
        <source>The headwords that are in %1.</source>
        <translation>Die Stichwörter, die in %1 stehen.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Files, abstracts or other records.</source>
        <translation>Dateien, Abstracts oder andere Datensätze.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>All words of the text, stop words included.</source>
        <translation>Alle Wörter des Textes, auch die Stoppwörter.</translation>
    </message>
    <message>
        <source>Pairs that occur</source>
        <translation>Belegte Paare</translation>
    </message>
    <message>
        <source>Of the pairs of all the thesauri.</source>
        <translation>Von den Paaren aller Thesauri.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The Breadth2 of all the thesauri together. It is below 1 because some headwords occur without any of their synonyms.</source>
        <translation>Die Breite2 aller Thesauri zusammen. Sie liegt unter 1, weil manche Stichwörter ohne eines ihrer Synonyme vorkommen.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>In bits: how evenly the text spreads over the synonyms of a headword. A richer or more ambiguous language has more.</source>
        <translation>In Bit: wie gleichmäßig sich der Text auf die Synonyme eines Stichworts verteilt. Eine reichere oder mehrdeutigere Sprache hat mehr.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Summed over every two corpora. %1</source>
        <translation>Summiert über je zwei Korpora. %1</translation>
    </message>
    <message>
        <source>The likeliest synonym in %1.</source>
        <translation>Das wahrscheinlichste Synonym in %1.</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonym</translation>
    </message>
    <message>
        <source>The probability of this synonym, among the headword&apos;s, in %1.</source>
        <translation>Die Wahrscheinlichkeit dieses Synonyms unter denen des Stichworts, in %1.</translation>
    </message>
    <message>
        <source>Whether %1 lists this synonym.</source>
        <translation>Ob %1 dieses Synonym aufführt.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>The Breadth2 that adding this pair would gain.</source>
        <translation>Der Gewinn an Breite2, den dieses Paar brächte.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Of this synonym among the headword&apos;s.</source>
        <translation>Dieses Synonyms unter denen des Stichworts.</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Enthalten in</translation>
    </message>
    <message>
        <source>The thesauri that have this pair.</source>
        <translation>Die Thesauri, die dieses Paar enthalten.</translation>
    </message>
    <message>
        <source>Dead pairs</source>
        <translation>Tote Paare</translation>
    </message>
    <message>
        <source>Its pairs that do not occur, and so add size but no breadth.</source>
        <translation>Seine Paare, die nicht vorkommen und so zur Größe beitragen, aber nicht zur Breite.</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Its pairs in this thesaurus.</source>
        <translation>Seine Paare in diesem Thesaurus.</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>How often the headword itself occurs.</source>
        <translation>Wie oft das Stichwort selbst vorkommt.</translation>
    </message>
    <message>
        <source>%1, rank %2 of %3</source>
        <translation>%1, Rang %2 von %3</translation>
    </message>
    <message>
        <source>The order of the thesauri changes between the corpora.</source>
        <translation>Die Reihenfolge der Thesauri wechselt zwischen den Korpora.</translation>
    </message>
</context>
<context>
    <name>ComposedSheet</name>
    <message>
        <source>Panel %1: %2</source>
        <translation>Teilbild %1: %2</translation>
    </message>
    <message>
        <source>“%1” is shown as it was typed, because %2</source>
        <translation>„%1“ erscheint wie eingegeben. Der Grund: %2</translation>
    </message>
    <message numerus="yes">
        <source>A logarithmic axis has no place for %1 value(s) at or below zero.</source>
        <translation>
            <numerusform>Eine logarithmische Achse hat keinen Platz für %1 Wert bei oder unter null.</numerusform>
            <numerusform>Eine logarithmische Achse hat keinen Platz für %1 Werte bei oder unter null.</numerusform>
        </translation>
    </message>
    <message>
        <source>The typed range is not used. It must rise, and be above zero on a logarithmic axis.</source>
        <translation>Der eingegebene Bereich wird nicht verwendet. Er muss steigen und auf einer logarithmischen Achse über null liegen.</translation>
    </message>
    <message>
        <source>The figure has no panels.</source>
        <translation>Die Abbildung hat keine Teilbilder.</translation>
    </message>
    <message>
        <source>Inset:</source>
        <translation>Einschub:</translation>
    </message>
    <message>
        <source>Drawn with Termfield %1.</source>
        <translation>Gezeichnet mit Termfield %1.</translation>
    </message>
    <message>
        <source>No horizontal axis is shared, because no two panels have the same label and scale on it.</source>
        <translation>Keine waagerechte Achse wird geteilt, weil keine zwei Teilbilder dort dieselbe Beschriftung und Skala haben.</translation>
    </message>
    <message>
        <source>No vertical axis is shared, because no two panels have the same label and scale on it.</source>
        <translation>Keine senkrechte Achse wird geteilt, weil keine zwei Teilbilder dort dieselbe Beschriftung und Skala haben.</translation>
    </message>
    <message>
        <source>Parameters as in (%1).</source>
        <translation>Parameter wie in (%1).</translation>
    </message>
    <message>
        <source>Data as in (%1).</source>
        <translation>Daten wie in (%1).</translation>
    </message>
    <message>
        <source>%1, as labelled</source>
        <translation>%1, wie beschriftet</translation>
    </message>
</context>
<context>
    <name>CorpusLoader</name>
    <message>
        <source>the folder cannot be read.</source>
        <translation>der Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>a hidden folder, a link or a special file.</source>
        <translation>ein versteckter Ordner, eine Verknüpfung oder eine Spezialdatei.</translation>
    </message>
    <message>
        <source>archives are packed into each other too deeply.</source>
        <translation>die Archive sind zu tief ineinander verschachtelt.</translation>
    </message>
    <message>
        <source>its name does not match the pattern.</source>
        <translation>der Name passt nicht zum Muster.</translation>
    </message>
    <message>
        <source>a list, not running text.</source>
        <translation>eine Liste, kein Fließtext.</translation>
    </message>
    <message>
        <source>a table of probabilities, which is a corpus of its own.</source>
        <translation>eine Wahrscheinlichkeitstabelle, die ein eigenes Korpus ist.</translation>
    </message>
    <message>
        <source>it has no JSON with text, so the choice of fields does nothing.</source>
        <translation>enthält kein JSON mit Text, daher ist die Wahl der Felder wirkungslos.</translation>
    </message>
    <message>
        <source>no text stands under the field “%1”. These have some: %2.</source>
        <translation>im Feld „%1“ steht kein Text. Diese enthalten Text: %2.</translation>
    </message>
    <message>
        <source>the fields that were read are %1, chosen among %2.</source>
        <translation>gelesene Felder: %1; zur Wahl standen: %2.</translation>
    </message>
    <message>
        <source>%L1 more notes like these.</source>
        <translation>weitere Hinweise dieser Art: %L1.</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>übersprungen: %1</translation>
    </message>
    <message>
        <source>there is no text to score in it.</source>
        <translation>enthält keinen Text für die Bewertung.</translation>
    </message>
    <message>
        <source>A pattern keeps such files: add the corpus with options, or give --include.</source>
        <translation>Mit einem Muster bleiben solche Dateien erhalten: Fügen Sie das Korpus mit Optionen hinzu oder geben Sie --include an.</translation>
    </message>
    <message>
        <source>a result that Termfield wrote.</source>
        <translation>ein Ergebnis, das Termfield geschrieben hat.</translation>
    </message>
    <message>
        <source>this looks like a table or a list, so each line is read as a document. The format “text” reads it as running text.</source>
        <translation>dies sieht wie eine Tabelle oder Liste aus, daher wird jede Zeile als Dokument gelesen. Das Format „text“ liest es als Fließtext.</translation>
    </message>
    <message>
        <source>it is not read as a table, so the choice of columns does nothing.</source>
        <translation>es wird nicht als Tabelle gelesen, daher bewirkt die Wahl der Spalten nichts.</translation>
    </message>
</context>
<context>
    <name>CurationFigures</name>
    <message>
        <source>other relations</source>
        <translation>andere Relationen</translation>
    </message>
    <message>
        <source>Select a term to see its ancestors and children.</source>
        <translation>Wählen Sie einen Begriff aus, um seine Vorfahren und Unterbegriffe zu sehen.</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Umgebung von %1</translation>
    </message>
    <message>
        <source>not shown: ancestors %1, children %2</source>
        <translation>nicht gezeigt: Vorfahren %1, Unterbegriffe %2</translation>
    </message>
    <message>
        <source>No term has a field in both analyses.</source>
        <translation>Kein Begriff hat in beiden Analysen ein Feld.</translation>
    </message>
    <message>
        <source>little change</source>
        <translation>wenig Änderung</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>The selected term&apos;s nearest ancestors and its children. Click one to go there.</source>
        <translation>Die nächsten Vorfahren und die Unterbegriffe des ausgewählten Begriffs. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Each term&apos;s use now, against its use in the baseline. Both come from the shrunken field.</source>
        <translation>Die jetzige Nutzung jedes Begriffs gegen die in der Vergleichsbasis. Beide stammen aus dem geschrumpften Feld.</translation>
    </message>
    <message>
        <source>Use against use: %1</source>
        <translation>Nutzung gegen Nutzung: %1</translation>
    </message>
    <message>
        <source>same use</source>
        <translation>gleiche Nutzung</translation>
    </message>
    <message>
        <source>Use in the baseline, as a multiple of the expected</source>
        <translation>Nutzung in der Vergleichsbasis, als Vielfaches des Erwarteten</translation>
    </message>
    <message>
        <source>Use now</source>
        <translation>Nutzung jetzt</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Krankheit</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Publikation</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Diseases</source>
        <translation>Krankheiten</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Publikationen</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 Objekt</numerusform>
            <numerusform>%1 Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gene(s)</source>
        <translation>
            <numerusform>%1 Gen</numerusform>
            <numerusform>%1 Gene</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 disease(s)</source>
        <translation>
            <numerusform>%1 Krankheit</numerusform>
            <numerusform>%1 Krankheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paper(s)</source>
        <translation>
            <numerusform>%1 Publikation</numerusform>
            <numerusform>%1 Publikationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 product(s)</source>
        <translation>
            <numerusform>%1 Produkt</numerusform>
            <numerusform>%1 Produkte</numerusform>
        </translation>
    </message>
    <message>
        <source>broader</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>part of</source>
        <translation>Teil von</translation>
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
        <translation>ID</translation>
    </message>
    <message>
        <source>In the later ontology, if the term is still there.</source>
        <translation>In der späteren Ontologie, falls es den Begriff noch gibt.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>Der Name des Begriffs.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>By ontology</source>
        <translation>Durch Ontologie</translation>
    </message>
    <message>
        <source>The part of the change that comes from putting the earlier annotations on the later ontology.</source>
        <translation>Der Teil der Änderung, der entsteht, wenn die früheren Annotationen auf die spätere Ontologie gelegt werden.</translation>
    </message>
    <message>
        <source>By annotations</source>
        <translation>Durch Annotationen</translation>
    </message>
    <message>
        <source>The rest: what then changing the annotations, filters and masks adds.</source>
        <translation>Der Rest: was danach der Wechsel der Annotationen, Filter und Masken hinzufügt.</translation>
    </message>
    <message>
        <source>a new term</source>
        <translation>ein neuer Begriff</translation>
    </message>
    <message>
        <source>the term is gone</source>
        <translation>der Begriff ist entfallen</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>zusammengeführt aus %1</translation>
    </message>
    <message>
        <source>masked now</source>
        <translation>jetzt maskiert</translation>
    </message>
    <message>
        <source>appeared</source>
        <translation>aufgetreten</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>gekippt</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>shifted</source>
        <translation>verlagert</translation>
    </message>
    <message>
        <source>stayed</source>
        <translation>geblieben</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Shifted: the subtree is significant on both sides, but on one an overlapping finding took its place.</source>
        <translation>Verlagert: Der Teilbaum ist auf beiden Seiten signifikant, doch auf einer ist ein überlappender Befund an seine Stelle getreten.</translation>
    </message>
    <message>
        <source>The subtree&apos;s signal in standard errors: positive for under-use, negative for over-use.</source>
        <translation>Das Signal des Teilbaums in Standardfehlern: positiv bei Unternutzung, negativ bei Übernutzung.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>What became of the term itself.</source>
        <translation>Was aus dem Begriff selbst geworden ist.</translation>
    </message>
    <message>
        <source>Direct before</source>
        <translation>Direkt vorher</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term.</source>
        <translation>Die direkt mit dem Begriff annotierten Objekte.</translation>
    </message>
    <message>
        <source>Direct after</source>
        <translation>Direkt nachher</translation>
    </message>
    <message>
        <source>The term&apos;s shrunken field: positive for under-use.</source>
        <translation>Das geschrumpfte Feld des Begriffs: positiv bei Unternutzung.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Findings: %1 appeared, %2 reversed, %3 vanished, %4 shifted, %5 stayed.</source>
        <translation>Befunde: %1 aufgetreten, %2 gekippt, %3 verschwunden, %4 verlagert, %5 geblieben.</translation>
    </message>
    <message>
        <source>Terms: %1 new, %2 gone, %3 merged.</source>
        <translation>Begriffe: %1 neu, %2 entfallen, %3 zusammengeführt.</translation>
    </message>
    <message>
        <source>only crept over the threshold</source>
        <translation>nur knapp über die Schwelle gerückt</translation>
    </message>
    <message>
        <source>used more now</source>
        <translation>jetzt mehr genutzt</translation>
    </message>
    <message>
        <source>used less now</source>
        <translation>jetzt weniger genutzt</translation>
    </message>
    <message>
        <source>expectation changed</source>
        <translation>Erwartung geändert</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>What moved the field most. A term&apos;s count can stay the same while the ontology or the other terms change what is expected of it.</source>
        <translation>Was das Feld am stärksten bewegt hat. Die Häufigkeit eines Begriffs kann gleich bleiben, während die Ontologie oder die anderen Begriffe ändern, was von ihm erwartet wird.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that appeared or reversed, %Ln only crept over the threshold.</source>
        <translation>
            <numerusform>Von den aufgetretenen oder gekippten ist %Ln nur knapp über die Schwelle gerückt.</numerusform>
            <numerusform>Von den aufgetretenen oder gekippten sind %Ln nur knapp über die Schwelle gerückt.</numerusform>
        </translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>zusammengeführt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>came into this scope</source>
        <translation>kam in diesen Bereich</translation>
    </message>
    <message>
        <source>left this scope</source>
        <translation>verließ diesen Bereich</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>%1 moved in.</source>
        <translation>%1 kam hinein.</translation>
    </message>
    <message>
        <source>%1 moved out.</source>
        <translation>%1 ging hinaus.</translation>
    </message>
    <message>
        <source>Other terms %1: %2.</source>
        <translation>Weitere Begriffe (%1): %2.</translation>
    </message>
    <message>
        <source>Edits behind it</source>
        <translation>Änderungen dahinter</translation>
    </message>
    <message>
        <source>The edits of the ontology that brought terms into the subtree, or took them out.</source>
        <translation>Die Änderungen der Ontologie, die Begriffe in den Teilbaum brachten oder aus ihm entfernten.</translation>
    </message>
    <message>
        <source>A term that has another set of parents has moved.</source>
        <translation>Ein Begriff mit anderen Eltern gilt als verschoben.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Its earlier name, or the parents that it lost and gained.</source>
        <translation>Sein früherer Name oder die Eltern, die er verlor und gewann.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Earlier candidates</source>
        <translation>Frühere Kandidaten</translation>
    </message>
    <message>
        <source>The first 500 terms of the unused branches, and the first 50 heavily used leaves.</source>
        <translation>Die ersten 500 Begriffe der ungenutzten Zweige und die ersten 50 stark genutzten Blätter.</translation>
    </message>
    <message>
        <source>Unused terms that were retired or merged</source>
        <translation>Ungenutzte Begriffe, die entfernt oder zusammengeführt wurden</translation>
    </message>
    <message>
        <source>Heavily used leaves that were given children</source>
        <translation>Stark genutzte Blätter, die Kinder bekamen</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>The share of hits among the candidates.</source>
        <translation>Der Anteil der Treffer unter den Kandidaten.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The same share among all terms, or all leaves.</source>
        <translation>Derselbe Anteil unter allen Begriffen oder allen Blättern.</translation>
    </message>
    <message>
        <source>%1 were renamed and %2 moved.</source>
        <translation>%1 wurden umbenannt und %2 verschoben.</translation>
    </message>
    <message>
        <source>This compares different sets: “%1” before, and “%2” after.</source>
        <translation>Hier werden verschiedene Datensätze verglichen: vorher „%1“, nachher „%2“.</translation>
    </message>
</context>
<context>
    <name>DistributionFigures</name>
    <message>
        <source>Zipf plot</source>
        <translation>Zipf-Diagramm</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Direct annotations, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Direkte Annotationen, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message numerus="yes">
        <source>%1 used term(s)</source>
        <translation>
            <numerusform>%1 genutzter Begriff</numerusform>
            <numerusform>%1 genutzte Begriffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Power law for f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: slope against rank %2</source>
        <translation>Potenzgesetz für f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: Steigung gegen den Rang %2</translation>
    </message>
    <message>
        <source>Cumulative distribution of counts</source>
        <translation>Kumulierte Verteilung der Häufigkeiten</translation>
    </message>
    <message>
        <source>Direct annotations, x</source>
        <translation>Direkte Annotationen, x</translation>
    </message>
    <message>
        <source>Share of used terms with f&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Anteil genutzter Begriffe mit f&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
    <message>
        <source>Power law for f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: density exponent %2</source>
        <translation>Potenzgesetz für f&lt;sub&gt;t&lt;/sub&gt; ≥ %1: Dichteexponent %2</translation>
    </message>
    <message>
        <source>Distribution of leaf descendants</source>
        <translation>Verteilung der Blattnachfahren</translation>
    </message>
    <message>
        <source>Leaf descendants, x</source>
        <translation>Blattnachfahren, x</translation>
    </message>
    <message>
        <source>Share with LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Anteil mit LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
    <message numerus="yes">
        <source>%1 term(s) with children</source>
        <translation>
            <numerusform>%1 Begriff mit Unterbegriffen</numerusform>
            <numerusform>%1 Begriffe mit Unterbegriffen</numerusform>
        </translation>
    </message>
    <message>
        <source>No term has children here. Choose more relations, or a higher root.</source>
        <translation>Hier hat kein Begriff Unterbegriffe. Wählen Sie mehr Relationen oder eine höhere Wurzel.</translation>
    </message>
    <message>
        <source>Power law for LD&lt;sub&gt;t&lt;/sub&gt; ≥ %1: cumulative slope %2</source>
        <translation>Potenzgesetz für LD&lt;sub&gt;t&lt;/sub&gt; ≥ %1: kumulierte Steigung %2</translation>
    </message>
    <message>
        <source>Regular tree with as many leaves: b = %1, L = %2 (eq. 12)</source>
        <translation>Regulärer Baum gleicher Blattzahl: b = %1, L = %2 (Gl. 12)</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>Each used term&apos;s count against its rank, with the fitted power law.</source>
        <translation>Die Häufigkeit jedes genutzten Begriffs gegen seinen Rang, mit dem angepassten Potenzgesetz.</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>The share of used terms with at least a given count, with the fitted power law.</source>
        <translation>Der Anteil genutzter Begriffe mit mindestens einer gegebenen Häufigkeit, mit dem angepassten Potenzgesetz.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>How leaf descendants (LD) are distributed, beside a regular tree.</source>
        <translation>Die Verteilung der Blattnachfahren (LD), neben der eines regulären Baums.</translation>
    </message>
</context>
<context>
    <name>DotFigures</name>
    <message>
        <source>Synonyms of “%1”</source>
        <translation>Synonyme von „%1“</translation>
    </message>
    <message>
        <source>No synonym of “%1” stands in for it in these corpora.</source>
        <translation>Kein Synonym von „%1“ steht in diesen Korpora an dessen Stelle.</translation>
    </message>
    <message>
        <source>Probability as a substitute for “%1”</source>
        <translation>Wahrscheinlichkeit als Ersatz für „%1“</translation>
    </message>
    <message>
        <source>Listed by %1</source>
        <translation>Enthalten in %1</translation>
    </message>
</context>
<context>
    <name>DrawFigure</name>
    <message>
        <source>Take the figure and its data from a project</source>
        <translation>Die Abbildung und ihre Daten aus einem Projekt nehmen</translation>
    </message>
    <message>
        <source>Which of its figures, if it has several</source>
        <translation>Welche seiner Abbildungen, falls es mehrere hat</translation>
    </message>
    <message>
        <source>Ends in .svg, .pdf or .png</source>
        <translation>Endet auf .svg, .pdf oder .png</translation>
    </message>
    <message>
        <source>Use the style for greyscale print</source>
        <translation>Den Stil für Graustufendruck verwenden</translation>
    </message>
    <message>
        <source>85 for one column; 180 for a preset</source>
        <translation>85 für eine Spalte; 180 bei einer Vorlage</translation>
    </message>
    <message>
        <source>For a preset, what its panels need</source>
        <translation>Bei einer Vorlage so viel, wie ihre Teilbilder brauchen</translation>
    </message>
    <message>
        <source>8 for a preset</source>
        <translation>8 bei einer Vorlage</translation>
    </message>
    <message>
        <source>Of a PNG file; 600 for a preset</source>
        <translation>Einer PNG-Datei; 600 bei einer Vorlage</translation>
    </message>
    <message>
        <source>Also write each panel&apos;s data and the caption to this folder</source>
        <translation>Auch die Daten jedes Teilbilds und die Bildunterschrift in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>this project has no figures.</source>
        <translation>dieses Projekt hat keine Abbildungen.</translation>
    </message>
    <message>
        <source>Give --name with one of the project&apos;s figures: %1.</source>
        <translation>Geben Sie mit --name eine Abbildung des Projekts an: %1.</translation>
    </message>
    <message>
        <source>Give --output, with a file that ends in .svg, .pdf or .png.</source>
        <translation>Geben Sie mit --output eine Datei an, die auf .svg, .pdf oder .png endet.</translation>
    </message>
    <message>
        <source>Give --preset or --project.</source>
        <translation>Geben Sie --preset oder --project an.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Draw a figure for a paper, from a preset or a project</source>
        <translation>Eine Abbildung für einen Artikel zeichnen, aus einer Vorlage oder einem Projekt</translation>
    </message>
    <message>
        <source>A figure of the papers, on the given files or else the example</source>
        <translation>Eine Abbildung der Artikel, mit den angegebenen Dateien oder sonst dem Beispiel</translation>
    </message>
    <message>
        <source>The preset %1 shows no ontology, so it has no use for %2.</source>
        <translation>Die Vorlage %1 zeigt keine Ontologie und kann daher mit %2 nichts anfangen.</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>The example is the Gene Ontology with its human annotations (2022), by the Gene Ontology Consortium, CC BY 4.0, exported from Bioconductor. Beside them stand the counts of all species in Swiss-Prot (2014), by the UniProt Consortium, CC BY 4.0.</source>
        <translation>Das Beispiel ist die Gene Ontology mit ihren Annotationen für den Menschen (2022), vom Gene Ontology Consortium, CC BY 4.0, exportiert aus Bioconductor. Daneben stehen die Anzahlen aller Arten in Swiss-Prot (2014), vom UniProt Consortium, CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>ExploreFigures</name>
    <message>
        <source>Leaf descendants: %1</source>
        <translation>Blattnachfahren: %1</translation>
    </message>
    <message>
        <source>Direct annotations: %1</source>
        <translation>Direkte Annotationen: %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>This plot needs annotations. Drop a GAF file or a table of objects and terms on the window, or choose File → Open.</source>
        <translation>Dieses Diagramm braucht Annotationen. Ziehen Sie eine GAF-Datei oder eine Tabelle mit Objekten und Begriffen auf das Fenster oder wählen Sie Datei → Öffnen.</translation>
    </message>
    <message>
        <source>No annotation is counted on these terms. Try another namespace or root, or leave out less evidence.</source>
        <translation>Für diese Begriffe wird keine Annotation gezählt. Wählen Sie einen anderen Namensraum oder eine andere Wurzel, oder lassen Sie weniger Evidenzcodes aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This term: %1</source>
        <translation>Dieser Begriff: %1</translation>
    </message>
    <message>
        <source>Its subtree: %1, with %2 of %3 terms in use (p = %4)</source>
        <translation>Sein Teilbaum: %1, mit %2 von %3 Begriffen in Gebrauch (p = %4)</translation>
    </message>
</context>
<context>
    <name>ExplorePanel</name>
    <message>
        <source>Baseline: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>n = %1 terms</source>
        <translation>n = %1 Begriffe</translation>
    </message>
    <message>
        <source>%1, of which %2 are used, in %3 annotations of %4 objects</source>
        <translation>%1, davon %2 genutzt, in %3 Annotationen von %4 Objekten</translation>
    </message>
    <message>
        <source>%1. Fit, with 95% intervals: %2</source>
        <translation>%1. Anpassung, mit 95-%-Intervallen: %2</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1 (Version %2)</translation>
    </message>
    <message>
        <source>Data: %1. Filters and masks: %2.</source>
        <translation>Daten: %1. Filter und Masken: %2.</translation>
    </message>
    <message>
        <source>Set “%1”: %2</source>
        <translation>Datensatz „%1“: %2</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>This panel needs a baseline. Choose one of the runs.</source>
        <translation>Dieses Teilbild braucht eine Basis. Wählen Sie einen der Läufe.</translation>
    </message>
    <message>
        <source>A run cannot be its own baseline. Choose another for this panel.</source>
        <translation>Ein Lauf kann nicht seine eigene Basis sein. Wählen Sie für dieses Teilbild einen anderen.</translation>
    </message>
    <message>
        <source>Baseline: %1. Its filters and masks: %2.</source>
        <translation>Basis: %1. Ihre Filter und Masken: %2.</translation>
    </message>
</context>
<context>
    <name>ExportRecord</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Filters and masks</source>
        <translation>Filter und Masken</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1, %2 prior, α = %3</source>
        <translation>%1, Prior %2, α = %3</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Befehl: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>Datensatz „%1“</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Taxonregeln</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Kovariaten</translation>
    </message>
</context>
<context>
    <name>FailureText</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>Termfield failed unexpectedly: %1</source>
        <translation>In Termfield ist ein unerwarteter Fehler aufgetreten: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFigures</name>
    <message>
        <source>Expected (λ = %1), with 95% band</source>
        <translation>Erwartet (λ = %1), mit 95-%-Band</translation>
    </message>
    <message>
        <source>Significantly over-used</source>
        <translation>Signifikant übernutzt</translation>
    </message>
    <message>
        <source>Significantly under-used</source>
        <translation>Signifikant unternutzt</translation>
    </message>
    <message>
        <source>Use against breadth</source>
        <translation>Nutzung gegen Breite</translation>
    </message>
    <message>
        <source>Leaf descendants, LD&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Blattnachfahren, LD&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Leaf descendants, weighted by the prior</source>
        <translation>Blattnachfahren, mit dem Prior gewichtet</translation>
    </message>
    <message>
        <source>Direct annotations, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Direkte Annotationen, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Used terms: r = %1, p = %2</source>
        <translation>Genutzte Begriffe: r = %1, p = %2</translation>
    </message>
    <message>
        <source>Subtree tests</source>
        <translation>Teilbaumtests</translation>
    </message>
    <message>
        <source>Significance, −log&lt;sub&gt;10&lt;/sub&gt; p</source>
        <translation>Signifikanz, −log&lt;sub&gt;10&lt;/sub&gt; p</translation>
    </message>
    <message>
        <source>Finding, over-used</source>
        <translation>Befund, übernutzt</translation>
    </message>
    <message>
        <source>Finding, under-used</source>
        <translation>Befund, unternutzt</translation>
    </message>
    <message>
        <source>Other subtrees, each tested alone</source>
        <translation>Andere Teilbäume, einzeln getestet</translation>
    </message>
    <message>
        <source>Threshold, p = %1 / %2</source>
        <translation>Schwelle, p = %1 / %2</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Each term&apos;s direct annotations against its leaf descendants, with what the model expects.</source>
        <translation>Die direkten Annotationen jedes Begriffs gegen seine Blattnachfahren, mit der Erwartung des Modells.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Each subtree&apos;s significance against the size of its over- or under-use.</source>
        <translation>Die Signifikanz jedes Teilbaums gegen das Ausmaß seiner Über- oder Unternutzung.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Nutzung:</translation>
    </message>
    <message>
        <source>Use of the subtree, as a multiple of the expected</source>
        <translation>Nutzung des Teilbaums, als Vielfaches des Erwarteten</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>There is not enough memory for an image this large. Lower the resolution.</source>
        <translation>Für ein so großes Bild reicht der Arbeitsspeicher nicht aus. Verringern Sie die Auflösung.</translation>
    </message>
    <message>
        <source>The image could not be encoded as PNG.</source>
        <translation>Das Bild konnte nicht als PNG kodiert werden.</translation>
    </message>
    <message>
        <source>%1× less</source>
        <translation>%1× weniger</translation>
    </message>
    <message>
        <source>%1× more</source>
        <translation>%1× mehr</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linie %1</translation>
    </message>
    <message>
        <source>Edge of the band</source>
        <translation>Rand des Bandes</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1, other end</source>
        <translation>%1, anderes Ende</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ist schon vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert&#xa0;…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is one of this window&apos;s inputs. Choose another name.</source>
        <translation>Es wurde nichts gespeichert, weil %1 eine Eingabe dieses Fensters ist. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is the same file as %2, one of this window&apos;s inputs. Choose another name.</source>
        <translation>Es wurde nichts gespeichert, weil %1 dieselbe Datei ist wie %2, eine Eingabe dieses Fensters. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 and %2 exist. Replace them?</source>
        <translation>%1 und %2 sind vorhanden. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>FileNotes</name>
    <message>
        <source>there are further problems.</source>
        <translation>es gibt weitere Probleme.</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 und %L2 weitere</translation>
    </message>
    <message>
        <source>%1, lines %2: %3</source>
        <translation>%1, Zeilen %2: %3</translation>
    </message>
</context>
<context>
    <name>FilterChoices</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All but ND, which means “no data”.</source>
        <translation>Alle außer ND, das „keine Daten“ bedeutet.</translation>
    </message>
    <message>
        <source>Not Electronic</source>
        <translation>Nicht elektronisch</translation>
    </message>
    <message>
        <source>All but IEA and ND.</source>
        <translation>Alle außer IEA und ND.</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>Experimentell</translation>
    </message>
    <message>
        <source>High-throughput</source>
        <translation>Hochdurchsatz</translation>
    </message>
    <message>
        <source>Phylogenetic</source>
        <translation>Phylogenetisch</translation>
    </message>
    <message>
        <source>Computational</source>
        <translation>Rechnerisch</translation>
    </message>
    <message>
        <source>Electronic</source>
        <translation>Elektronisch</translation>
    </message>
    <message>
        <source>Only %1.</source>
        <translation>Nur %1.</translation>
    </message>
</context>
<context>
    <name>FilterOptions</name>
    <message>
        <source>Codes, or experimental, high-throughput, phylogenetic, computational, electronic</source>
        <translation>Codes oder experimental, high-throughput, phylogenetic, computational, electronic</translation>
    </message>
    <message>
        <source>Keep only these</source>
        <translation>Nur diese behalten</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Leave these out, besides ND</source>
        <translation>Diese auslassen, zusätzlich zu ND</translation>
    </message>
    <message>
        <source>Leave these out</source>
        <translation>Diese auslassen</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Count rows with the evidence ND</source>
        <translation>Zeilen mit der Evidenz ND mitzählen</translation>
    </message>
    <message>
        <source>Keep rows from this day on</source>
        <translation>Zeilen ab diesem Tag behalten</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Keep rows up to this day</source>
        <translation>Zeilen bis zu diesem Tag behalten</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Keep the objects of this list</source>
        <translation>Die Objekte dieser Liste behalten</translation>
    </message>
    <message>
        <source>only the objects of %1</source>
        <translation>nur die Objekte aus %1</translation>
    </message>
    <message>
        <source>Leave out these terms&apos; direct rows</source>
        <translation>Die direkten Zeilen dieser Begriffe auslassen</translation>
    </message>
    <message>
        <source>without the direct rows of “%1”</source>
        <translation>ohne die direkten Zeilen von „%1“</translation>
    </message>
    <message>
        <source>Drop what a more specific annotation implies</source>
        <translation>Verwerfen, was aus einer spezifischeren Annotation folgt</translation>
    </message>
    <message>
        <source>without redundant annotations</source>
        <translation>ohne redundante Annotationen</translation>
    </message>
    <message>
        <source>Fit annotations as they are, even if they include all ancestors</source>
        <translation>Annotationen unverändert anpassen, auch wenn sie alle Vorfahren enthalten</translation>
    </message>
    <message>
        <source>with redundant annotations</source>
        <translation>mit redundanten Annotationen</translation>
    </message>
    <message>
        <source>Terms to leave out of the fit and the tests</source>
        <translation>Begriffe, die bei Anpassung und Tests ausgelassen werden</translation>
    </message>
    <message>
        <source>Also mask the terms of this list</source>
        <translation>Auch die Begriffe dieser Liste maskieren</translation>
    </message>
    <message>
        <source>Also mask these subsets</source>
        <translation>Auch diese Teilmengen maskieren</translation>
    </message>
    <message>
        <source>Also mask these terms and their descendants</source>
        <translation>Auch diese Begriffe samt Nachfahren maskieren</translation>
    </message>
    <message>
        <source>Also mask these terms alone</source>
        <translation>Auch diese Begriffe maskieren, ohne Nachfahren</translation>
    </message>
    <message>
        <source>“%1” is not of the form COLUMN=VALUE.</source>
        <translation>„%1“ hat nicht die Form SPALTE=WERT.</translation>
    </message>
    <message>
        <source>Keep rows with this value in a further column of a table</source>
        <translation>Zeilen mit diesem Wert in einer weiteren Spalte einer Tabelle behalten</translation>
    </message>
    <message>
        <source>Leave out rows with this value there</source>
        <translation>Zeilen mit diesem Wert dort auslassen</translation>
    </message>
</context>
<context>
    <name>FindingChecks</name>
    <message>
        <source>No IEA</source>
        <translation>Ohne IEA</translation>
    </message>
    <message>
        <source>Whether the finding survives a refit without electronic annotations.</source>
        <translation>Ob der Befund nach einer Neuanpassung ohne elektronische Annotationen bestehen bleibt.</translation>
    </message>
    <message>
        <source>electronic annotations</source>
        <translation>elektronische Annotationen</translation>
    </message>
    <message>
        <source>without electronic annotations</source>
        <translation>ohne elektronische Annotationen</translation>
    </message>
    <message>
        <source>No top source</source>
        <translation>Ohne Top-Quelle</translation>
    </message>
    <message>
        <source>Whether it survives a refit without the source that has the most rows in it.</source>
        <translation>Ob er nach einer Neuanpassung ohne die Quelle mit den meisten seiner Zeilen bestehen bleibt.</translation>
    </message>
    <message>
        <source>its largest source, %1, which has %2% of its rows</source>
        <translation>seine größte Quelle (%1, mit %2&#xa0;% seiner Zeilen)</translation>
    </message>
    <message>
        <source>without the source of most of its rows</source>
        <translation>ohne die Quelle mit den meisten seiner Zeilen</translation>
    </message>
    <message>
        <source>without its largest source</source>
        <translation>ohne seine größte Quelle</translation>
    </message>
    <message>
        <source>It has no source to leave out.</source>
        <translation>Er hat keine Quelle, die sich auslassen ließe.</translation>
    </message>
    <message>
        <source>survives</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>It survives without %1 (p = %2).</source>
        <translation>Ohne %1 bleibt er bestehen (p = %2).</translation>
    </message>
    <message>
        <source>fades</source>
        <translation>schwindet</translation>
    </message>
    <message>
        <source>It is no longer significant without %1 (p = %2).</source>
        <translation>Ohne %1 ist er nicht mehr signifikant (p = %2).</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>kippt</translation>
    </message>
    <message>
        <source>It reverses without %1 (p = %2).</source>
        <translation>Ohne %1 kippt er in die Gegenrichtung (p = %2).</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>keine Anpassung</translation>
    </message>
    <message>
        <source>Without %1, too little is left to fit.</source>
        <translation>Ohne %1 bleibt zu wenig für eine Anpassung.</translation>
    </message>
    <message>
        <source>No count changes without %1.</source>
        <translation>Ohne %1 ändert sich keine Häufigkeit.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 say whether a finding survives a refit %2. A dash means that there was nothing to leave out.</source>
        <translation>%1 geben an, ob ein Befund nach einer Neuanpassung %2 bestehen bleibt. Ein Strich bedeutet, dass es nichts auszulassen gab.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 bzw. %2</translation>
    </message>
    <message>
        <source>Each finding was tested again after a refit %1.</source>
        <translation>Jeder Befund wurde nach einer Neuanpassung %1 erneut getestet.</translation>
    </message>
    <message>
        <source>%1, and after one %2</source>
        <translation>%1 und nach einer %2</translation>
    </message>
</context>
<context>
    <name>FindingTables</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>not in this ontology</source>
        <translation>nicht in dieser Ontologie</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>zusammengeführt mit %1</translation>
    </message>
    <message>
        <source>outside this scope</source>
        <translation>außerhalb dieses Bereichs</translation>
    </message>
    <message>
        <source>a finding</source>
        <translation>ein Befund</translation>
    </message>
    <message>
        <source>not a finding</source>
        <translation>kein Befund</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The term&apos;s identifier.</source>
        <translation>Die Kennung des Begriffs.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>The term&apos;s name.</source>
        <translation>Der Name des Begriffs.</translation>
    </message>
    <message>
        <source>Your own verdict.</source>
        <translation>Ihr eigenes Urteil.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>What the term is in the present analysis.</source>
        <translation>Was der Begriff in der aktuellen Analyse ist.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Use is ordinary in %1.</source>
        <translation>In %1 wird er normal verwendet.</translation>
    </message>
    <message>
        <source>It is young: most of its terms date from %1 or later.</source>
        <translation>Er ist jung: Die meisten seiner Begriffe stammen von %1 oder später.</translation>
    </message>
    <message>
        <source>%1% of its rows rest on %2.</source>
        <translation>%1 % seiner Zeilen beruhen auf %2.</translation>
    </message>
    <message>
        <source>Why it may be so</source>
        <translation>Mögliche Ursache</translation>
    </message>
    <message>
        <source>Other sets use it, its terms are young, or its rows rest on one source.</source>
        <translation>Andere Datensätze verwenden ihn, seine Begriffe sind jung, oder seine Zeilen beruhen auf einer Quelle.</translation>
    </message>
    <message>
        <source>Broad trend, %1</source>
        <translation>Breiter Trend, %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>A broad trend over %Ln term(s)</source>
        <translation>
            <numerusform>Ein breiter Trend über %Ln Begriff</numerusform>
            <numerusform>Ein breiter Trend über %Ln Begriffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln Begriff</numerusform>
            <numerusform>%Ln Begriffe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormulaParser</name>
    <message>
        <source>a group is closed that was not opened</source>
        <translation>eine nicht geöffnete Gruppe wird geschlossen</translation>
    </message>
    <message>
        <source>%1 at the end of the formula.</source>
        <translation>%1 (am Ende der Formel).</translation>
    </message>
    <message>
        <source>%1 before “%2”.</source>
        <translation>%1 (vor „%2“).</translation>
    </message>
    <message>
        <source>something is missing</source>
        <translation>etwas fehlt</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>die Verschachtelung ist zu tief</translation>
    </message>
    <message>
        <source>a } is missing</source>
        <translation>eine } fehlt</translation>
    </message>
    <message>
        <source>a \right is missing</source>
        <translation>ein \right fehlt</translation>
    </message>
    <message>
        <source>a second subscript or superscript needs braces</source>
        <translation>ein zweiter Index oder Exponent braucht geschweifte Klammern</translation>
    </message>
    <message>
        <source>\%1 is not known.</source>
        <translation>\%1 ist nicht bekannt.</translation>
    </message>
</context>
<context>
    <name>FunctionalParser</name>
    <message>
        <source>this is not valid in OWL&apos;s functional syntax: “%1”.</source>
        <translation>dies ist in der funktionalen Syntax von OWL ungültig: „%1“.</translation>
    </message>
</context>
<context>
    <name>GasFigures</name>
    <message>
        <source>Exact %1</source>
        <translation>%1, exakt</translation>
    </message>
    <message>
        <source>%1 if J were 0</source>
        <translation>%1, wenn J = 0 wäre</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Share of cells filled</source>
        <translation>Anteil besetzter Zellen</translation>
    </message>
    <message>
        <source>Average %1, theory %2</source>
        <translation>Mittel %1, Theorie %2</translation>
    </message>
    <message>
        <source>Running average</source>
        <translation>Laufendes Mittel</translation>
    </message>
    <message>
        <source>p&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>p&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Häufigkeiten</translation>
    </message>
    <message>
        <source>Now %1, average %2, theory %3
Band: %4 to %5</source>
        <translation>Jetzt %1, Mittel %2, Theorie %3
Band: %4 bis %5</translation>
    </message>
    <message>
        <source>Count, f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Häufigkeit, f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>C&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>C&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>95% band from λ and z alone</source>
        <translation>95-%-Band allein aus λ und z</translation>
    </message>
    <message>
        <source>Zipf plot</source>
        <translation>Zipf-Diagramm</translation>
    </message>
    <message>
        <source>No term is ever used. Raise z.</source>
        <translation>Kein Begriff wird je genutzt. Erhöhen Sie z.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Slope −(1 − λ) = %1</source>
        <translation>Steigung −(1 − λ) = %1</translation>
    </message>
    <message>
        <source>This graph is too flat or too narrow to stand for a regular tree.</source>
        <translation>Dieser Graph ist zu flach oder zu schmal, um als regulärer Baum zu gelten.</translation>
    </message>
    <message>
        <source>This tree</source>
        <translation>Dieser Baum</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Durchläufe</translation>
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
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>S (eq. 14)</source>
        <translation>S (Gl. 14)</translation>
    </message>
    <message>
        <source>From the averages</source>
        <translation>Aus den Mittelwerten</translation>
    </message>
    <message>
        <source>Upper bound, from the averages</source>
        <translation>Obere Schranke, aus den Mittelwerten</translation>
    </message>
    <message>
        <source>Simulated: %1 terms, %2 objects, λ = %3, log z = %4, βh = %5, βJ = %6, seed %7, sweep %8.</source>
        <translation>Simuliert: %1 Begriffe, %2 Objekte, λ = %3, log z = %4, βh = %5, βJ = %6, Startwert %7, Durchlauf %8.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Term (the top %1 of %2)</source>
        <translation>Begriff (die obersten %1 von %2)</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>Der Baum</translation>
    </message>
    <message>
        <source>The top of the graph</source>
        <translation>Der obere Teil des Graphen</translation>
    </message>
    <message>
        <source>The path of object %1</source>
        <translation>Der Pfad von Objekt %1</translation>
    </message>
    <message>
        <source>N = %1, p = %2, βΔv = %3
Click to give it a field.</source>
        <translation>N = %1, p = %2, βΔv = %3
Klicken Sie, um ihm ein Feld zu geben.</translation>
    </message>
    <message>
        <source>The lattice</source>
        <translation>Das Gitter</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>%1 of %2 objects</source>
        <translation>%1 von %2 Objekten</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>Trifft nicht zu</translation>
    </message>
    <message>
        <source>Mis-annotation</source>
        <translation>Fehlannotation</translation>
    </message>
    <message>
        <source>Object %1, %2</source>
        <translation>Objekt %1, %2</translation>
    </message>
    <message>
        <source>A click flips it, which changes βH by %1.</source>
        <translation>Ein Klick schaltet die Zelle um und ändert βH um %1.</translation>
    </message>
    <message>
        <source>The term is not on this object&apos;s path.</source>
        <translation>Der Begriff liegt nicht auf dem Pfad dieses Objekts.</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Fluctuations</source>
        <translation>Fluktuationen</translation>
    </message>
    <message>
        <source>Parent and child</source>
        <translation>Ober- und Unterbegriff</translation>
    </message>
    <message>
        <source>Occupancy against μ</source>
        <translation>Besetzung gegen μ</translation>
    </message>
    <message>
        <source>Occupancy against T</source>
        <translation>Besetzung gegen T</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Wärmekapazität</translation>
    </message>
    <message>
        <source>All terms of the gas</source>
        <translation>Alle Begriffe des Gases</translation>
    </message>
    <message>
        <source>Real GO data, without σ</source>
        <translation>Echte GO-Daten, ohne σ</translation>
    </message>
    <message>
        <source>Real GO data, with σ</source>
        <translation>Echte GO-Daten, mit σ</translation>
    </message>
    <message>
        <source>Var f&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Var f&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Variance of the count</source>
        <translation>Varianz der Häufigkeit</translation>
    </message>
    <message>
        <source>P(both)</source>
        <translation>P(beide)</translation>
    </message>
    <message>
        <source>Share with both term and parent</source>
        <translation>Anteil mit Begriff und Oberbegriff</translation>
    </message>
    <message>
        <source>If they were independent</source>
        <translation>Wären sie unabhängig</translation>
    </message>
    <message>
        <source>Optimal depth, with z held as the tree grows</source>
        <translation>Optimale Tiefe, bei festem z im wachsenden Baum</translation>
    </message>
    <message>
        <source>At λ = 0 the temperature is infinite. Move λ, or tick Free field.</source>
        <translation>Bei λ = 0 ist die Temperatur unendlich. Verstellen Sie λ, oder wählen Sie Freies Feld.</translation>
    </message>
    <message>
        <source>Reward μ, at T = %1</source>
        <translation>Belohnung μ, bei T = %1</translation>
    </message>
    <message>
        <source>Temperature T, with μ held</source>
        <translation>Temperatur T, bei festem μ</translation>
    </message>
    <message>
        <source>Heat capacity C</source>
        <translation>Wärmekapazität C</translation>
    </message>
    <message>
        <source>Occupancy of %1</source>
        <translation>Besetzung von %1</translation>
    </message>
    <message>
        <source>Measured variance of βH</source>
        <translation>Gemessene Varianz von βH</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Share of objects, N&lt;sub&gt;t&lt;/sub&gt;</source>
        <translation>Anteil der Objekte, N&lt;sub&gt;t&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>95% band with σ = %1</source>
        <translation>95-%-Band mit σ = %1</translation>
    </message>
    <message>
        <source>%1 of %2 terms outside</source>
        <translation>%1 von %2 Begriffen außerhalb</translation>
    </message>
    <message>
        <source>Reading the Gene Ontology…</source>
        <translation>Die Gene Ontology wird gelesen…</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The animation could not be encoded as GIF.</source>
        <translation>Die Animation ließ sich nicht als GIF kodieren.</translation>
    </message>
</context>
<context>
    <name>IcicleFigures</name>
    <message>
        <source>Icicle</source>
        <translation>Icicle</translation>
    </message>
    <message>
        <source>The whole ontology, coloured by the use of each subtree. Double-click a term to zoom into it.</source>
        <translation>Die ganze Ontologie, gefärbt nach der Nutzung jedes Teilbaums. Ein Doppelklick zoomt in einen Begriff.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Nutzung:</translation>
    </message>
    <message>
        <source>Finding, under-used</source>
        <translation>Befund, unternutzt</translation>
    </message>
    <message>
        <source>Finding, over-used</source>
        <translation>Befund, übernutzt</translation>
    </message>
    <message>
        <source>Terms, each under its most specific parent</source>
        <translation>Begriffe, je unter ihrem spezifischsten Oberbegriff</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The hierarchy by use</source>
        <translation>Die Hierarchie nach Nutzung</translation>
    </message>
    <message>
        <source>The hierarchy</source>
        <translation>Die Hierarchie</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Of another taxon, or by the filters: %1.</source>
        <translation>Wegen eines anderen Taxons oder durch die Filter: %1.</translation>
    </message>
    <message>
        <source>By the filters: %1.</source>
        <translation>Durch die Filter: %1.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Terms with their counts.</source>
        <translation>Begriffe mit ihren Häufigkeiten.</translation>
    </message>
    <message>
        <source>Distinct pairs of object and term.</source>
        <translation>Verschiedene Paare aus Objekt und Begriff.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>The same pair again, often with other evidence.</source>
        <translation>Dasselbe Paar noch einmal, oft mit anderer Evidenz.</translation>
    </message>
    <message>
        <source>Negated</source>
        <translation>Negiert</translation>
    </message>
    <message>
        <source>With the qualifier NOT, or stated to be absent.</source>
        <translation>Mit dem Qualifikator NOT oder als nicht vorhanden angegeben.</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Obsolete term</source>
        <translation>Obsolet</translation>
    </message>
    <message>
        <source>The term has no single replacement.</source>
        <translation>Der Begriff hat keinen eindeutigen Ersatz.</translation>
    </message>
    <message>
        <source>Unknown term</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The ontology lacks the id.</source>
        <translation>Die ID fehlt in der Ontologie.</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>The row could not be understood.</source>
        <translation>Die Zeile war nicht zu deuten.</translation>
    </message>
    <message>
        <source>Remapped</source>
        <translation>Umgeleitet</translation>
    </message>
    <message>
        <source>Among the above: a secondary id or a replacement was followed.</source>
        <translation>Unter den obigen: Eine sekundäre ID oder ein Ersatz wurde aufgelöst.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 in Spalte %2</translation>
    </message>
    <message>
        <source>taxon %1</source>
        <translation>Taxon %1</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Annotation rows, over all namespaces</source>
        <translation>Annotationszeilen, über alle Namensräume</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>The first rows of each kind</source>
        <translation>Die ersten Zeilen jeder Art</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>Datensatz „%1“</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Taxonregeln</translation>
    </message>
    <message>
        <source>Rows: %1. For the report, see What Was Read under Data.</source>
        <translation>Zeilen: %1. Den Bericht zeigt „Was gelesen wurde“ unter Daten.</translation>
    </message>
</context>
<context>
    <name>InputOptions</name>
    <message>
        <source>--columns takes ROLE=COLUMN, not “%1”. The roles are: %2.</source>
        <translation>--columns erwartet ROLE=COLUMN, nicht „%1“. Die Rollen sind: %2.</translation>
    </message>
    <message>
        <source>Such as windows-1250 or Shift_JIS; detected by default</source>
        <translation>Etwa windows-1250 oder Shift_JIS; standardmäßig erkannt</translation>
    </message>
    <message>
        <source>What a table&apos;s columns hold, by number or heading, as in object=1,term=3</source>
        <translation>Inhalt der Tabellenspalten, nach Nummer oder Überschrift, etwa object=1,term=3</translation>
    </message>
    <message>
        <source>Read only this species&apos; rows, such as 9606</source>
        <translation>Nur die Zeilen dieser Art lesen, etwa 9606</translation>
    </message>
    <message>
        <source>Also read generic, similar, broad and narrow terms</source>
        <translation>Auch Oberbegriffe sowie ähnliche, weitere und engere Begriffe lesen</translation>
    </message>
    <message>
        <source>Map a Solr list to its first word only</source>
        <translation>Eine Solr-Liste nur auf ihr erstes Wort abbilden</translation>
    </message>
    <message>
        <source>Of folders and archives, keep the files like &apos;*.txt&apos;</source>
        <translation>Aus Ordnern und Archiven nur Dateien wie &apos;*.txt&apos; behalten</translation>
    </message>
    <message>
        <source>Of JSON; by default those with sentences</source>
        <translation>Bei JSON; Standard: die Felder mit Sätzen</translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation>Das Blatt einer Arbeitsmappe, die mehrere hat</translation>
    </message>
    <message>
        <source>Of a corpus that is a table; detected by default</source>
        <translation>Eines Korpus, das eine Tabelle ist; wird sonst erkannt</translation>
    </message>
    <message>
        <source>How often each of its rows counts</source>
        <translation>Wie oft jede seiner Zeilen zählt</translation>
    </message>
</context>
<context>
    <name>Inspect</name>
    <message>
        <source>An ontology, annotations, a thesaurus or a corpus</source>
        <translation>Eine Ontologie, Annotationen, ein Thesaurus oder ein Korpus</translation>
    </message>
    <message>
        <source>Read it as this format, instead of detecting one</source>
        <translation>In diesem Format lesen, statt es zu erkennen</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>Standard: is_a,part_of</translation>
    </message>
    <message>
        <source>%1: an ontology, format %2</source>
        <translation>%1: eine Ontologie, Format %2</translation>
    </message>
    <message>
        <source>Obsolete terms</source>
        <translation>Obsolete Begriffe</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namensräume</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>%1: annotations, format %2</source>
        <translation>%1: Annotationen, Format %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Negated</source>
        <translation>Negiert</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>nicht benannt</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Rows by evidence</source>
        <translation>Zeilen nach Evidenz</translation>
    </message>
    <message>
        <source>Rows by taxon</source>
        <translation>Zeilen nach Taxon</translation>
    </message>
    <message>
        <source>Say what a file is, and what it holds</source>
        <translation>Angeben, was eine Datei ist und was sie enthält</translation>
    </message>
</context>
<context>
    <name>Io</name>
    <message>
        <source>counts cannot be combined with objects, since some may be among the counted. Open one kind at a time.</source>
        <translation>Häufigkeiten lassen sich nicht mit Objekten kombinieren, da manche schon mitgezählt sein könnten. Öffnen Sie jeweils nur eines von beiden.</translation>
    </message>
    <message>
        <source>skipped, since it ends before column 7; GAF has 15 or 17 columns, separated by tabs.</source>
        <translation>übersprungen, da die Zeile vor Spalte 7 endet; GAF hat 15 oder 17 durch Tabulatoren getrennte Spalten.</translation>
    </message>
    <message>
        <source>skipped, since the object (columns 1 and 2) is missing.</source>
        <translation>übersprungen, da das Objekt (Spalten 1 und 2) fehlt.</translation>
    </message>
    <message>
        <source>skipped, since the term (column 5) is missing.</source>
        <translation>übersprungen, da der Begriff (Spalte 5) fehlt.</translation>
    </message>
    <message>
        <source>skipped, since it does not start with a taxon, a gene, a term, its evidence and a qualifier.</source>
        <translation>übersprungen, da die Zeile nicht mit Taxon, Gen, Begriff, Evidenz und Qualifikator beginnt.</translation>
    </message>
    <message>
        <source>skipped, since it is not a term, a description and objects.</source>
        <translation>übersprungen, da die Zeile nicht aus Begriff, Beschreibung und Objekten besteht.</translation>
    </message>
    <message>
        <source>skipped, since it ends before column 6; GPAD has 12 columns, separated by tabs.</source>
        <translation>übersprungen, da die Zeile vor Spalte 6 endet; GPAD hat 12 durch Tabulatoren getrennte Spalten.</translation>
    </message>
    <message>
        <source>skipped, since the object or the term is missing.</source>
        <translation>übersprungen, da das Objekt oder der Begriff fehlt.</translation>
    </message>
    <message>
        <source>skipped, since column 2 must be empty or NOT.</source>
        <translation>übersprungen, da Spalte 2 leer oder NOT sein muss.</translation>
    </message>
    <message>
        <source>“%1” has no GO evidence code, so filters know it by this id.</source>
        <translation>„%1“ hat keinen GO-Evidenzcode und erscheint in Filtern daher unter dieser ID.</translation>
    </message>
    <message>
        <source>skipped, since the object or its taxon is missing.</source>
        <translation>übersprungen, da das Objekt oder sein Taxon fehlt.</translation>
    </message>
    <message>
        <source>taken as a title or header, not as data.</source>
        <translation>als Titel oder Kopfzeile gelesen, nicht als Daten.</translation>
    </message>
    <message>
        <source>this is not an ontology, an annotation format that Termfield knows, or a table with a term on each row: “%1”.</source>
        <translation>dies ist weder eine Ontologie noch ein Annotationsformat, das Termfield kennt, noch eine Tabelle mit einem Begriff je Zeile: „%1“.</translation>
    </message>
    <message>
        <source>objects such as “%1” and “%2” differ only in case or spacing, and are counted apart.</source>
        <translation>Objekte wie „%1“ und „%2“ unterscheiden sich nur in Großschreibung oder Leerzeichen und werden getrennt gezählt.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>die Datei ist leer.</translation>
    </message>
    <message>
        <source>this is not plain text. Save or convert it as text.</source>
        <translation>dies ist kein reiner Text. Speichern Sie die Datei als Text oder wandeln Sie sie um.</translation>
    </message>
    <message>
        <source>this is a web page, or XML other than PubMed&apos;s. Save or convert it as text.</source>
        <translation>dies ist eine Webseite oder anderes XML als das von PubMed. Speichern Sie die Datei als Text oder wandeln Sie sie um.</translation>
    </message>
    <message>
        <source>a hidden file.</source>
        <translation>eine versteckte Datei.</translation>
    </message>
    <message>
        <source>a README, a licence or the like.</source>
        <translation>eine README, eine Lizenz oder Ähnliches.</translation>
    </message>
    <message>
        <source>a table or a program.</source>
        <translation>eine Tabelle oder ein Programm.</translation>
    </message>
    <message>
        <source>not sound JSON, so skipped.</source>
        <translation>kein gültiges JSON, daher übersprungen.</translation>
    </message>
    <message>
        <source>the JSON is damaged, cut off or nested too deeply here.</source>
        <translation>das JSON ist hier beschädigt, abgeschnitten oder zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 up. Write it like 1234.5, without marks between the thousands.</source>
        <translation>„%1“ ist keine Zahl ab 0. Schreiben Sie sie in der Form 1234.5, ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>this is not an ontology, so it has no definitions.</source>
        <translation>dies ist keine Ontologie und enthält daher keine Definitionen.</translation>
    </message>
    <message>
        <source>a table of probabilities needs a first row that names the columns “headword”, “synonym”, “f” and “p”.</source>
        <translation>eine Wahrscheinlichkeitstabelle braucht eine erste Zeile mit den Spaltennamen „headword“, „synonym“, „f“ und „p“.</translation>
    </message>
    <message>
        <source>the headword or its f is missing, so skipped.</source>
        <translation>das Stichwort oder sein f fehlt, daher übersprungen.</translation>
    </message>
    <message>
        <source>“%1” has another f than in an earlier row. A headword has one frequency.</source>
        <translation>„%1“ hat ein anderes f als in einer früheren Zeile. Ein Stichwort hat nur eine Häufigkeit.</translation>
    </message>
    <message>
        <source>repeats an earlier pair, so skipped.</source>
        <translation>wiederholt ein früheres Paar, daher übersprungen.</translation>
    </message>
    <message>
        <source>neither text nor an annotation of PubTator, so skipped.</source>
        <translation>weder Text noch eine PubTator-Annotation, daher übersprungen.</translation>
    </message>
    <message>
        <source>not the ten columns of CoNLL-U, so skipped.</source>
        <translation>nicht die zehn Spalten von CoNLL-U, daher übersprungen.</translation>
    </message>
    <message>
        <source>a word without a tag, so kept without a part of speech.</source>
        <translation>ein Wort ohne Tag, daher ohne Wortart übernommen.</translation>
    </message>
    <message>
        <source>its objects have other kinds of id than those of %1, so all count as different objects. That is right only if they are different objects of one kind, such as the genes of two species. Otherwise open only one of the files.</source>
        <translation>ihre Objekte haben andere Arten von IDs als die von %1, daher zählen alle als verschiedene Objekte. Das stimmt nur, wenn es verschiedene Objekte einer Art sind, etwa die Gene zweier Spezies. Öffnen Sie sonst nur eine der Dateien.</translation>
    </message>
    <message>
        <source>it is the same as %1, which counts once.</source>
        <translation>sie ist dieselbe wie %1, die einmal zählt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln id(s) count as objects of their own, since it is not plain which object they stand for. For example, “%1” may be “%2”.</source>
        <translation>
            <numerusform>%Ln ID zählt als eigenes Objekt, da unklar ist, für welches Objekt sie steht: „%1“ könnte „%2“ sein.</numerusform>
            <numerusform>%Ln IDs zählen als eigene Objekte, da unklar ist, für welches Objekt sie stehen. Zum Beispiel könnte „%1“ „%2“ sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are written in two ways, and count once. For example, “%1” is “%2”.</source>
        <translation>
            <numerusform>%Ln Objekt ist auf zwei Arten geschrieben und zählt einmal: „%1“ ist „%2“.</numerusform>
            <numerusform>%Ln Objekte sind auf zwei Arten geschrieben und zählen je einmal. Zum Beispiel ist „%1“ dasselbe wie „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is empty. Download, copy or export it again.</source>
        <translation>die Datei ist leer. Bitte erneut herunterladen, kopieren oder exportieren.</translation>
    </message>
    <message>
        <source>this is a binary file, not text. Export its content as plain text.</source>
        <translation>dies ist eine Binärdatei, kein Text. Exportieren Sie den Inhalt als reinen Text.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself. Run “git lfs pull”, or download the raw file.</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Führen Sie „git lfs pull“ aus oder laden Sie die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>this is a web page (HTML), not a data file. Download the raw file instead of the page that shows it.</source>
        <translation>dies ist eine Webseite (HTML), keine Datendatei. Laden Sie die Rohdatei herunter, nicht die Seite, die sie anzeigt.</translation>
    </message>
    <message>
        <source>this is OWL in Manchester syntax, which Termfield does not read. Save it as RDF/XML or Turtle.</source>
        <translation>dies ist OWL in Manchester-Syntax, die Termfield nicht liest. Speichern Sie es als RDF/XML oder Turtle.</translation>
    </message>
    <message>
        <source>this is a Termfield project. Open it in the window, or give it to “report --project”.</source>
        <translation>dies ist ein Termfield-Projekt. Öffnen Sie es im Fenster, oder übergeben Sie es an „report --project“.</translation>
    </message>
    <message>
        <source>there is no [Term] stanza with an id, so this is not an OBO ontology or it is cut off.</source>
        <translation>es gibt keinen Abschnitt [Term] mit einer id; dies ist also keine OBO-Ontologie, oder sie ist abgeschnitten.</translation>
    </message>
    <message>
        <source>this is not WordNet&apos;s folder, which holds data.noun.</source>
        <translation>dies ist nicht der WordNet-Ordner, der data.noun enthält.</translation>
    </message>
    <message>
        <source>skipped, since it is not a row of this dump.</source>
        <translation>übersprungen, da keine Zeile dieses Dumps.</translation>
    </message>
    <message>
        <source>every term is obsolete.</source>
        <translation>alle Begriffe sind obsolet.</translation>
    </message>
    <message>
        <source>it declares no class or concept, so it is not an ontology, or it only imports one.</source>
        <translation>die Datei deklariert weder Klassen noch Konzepte; sie ist also keine Ontologie oder importiert nur eine.</translation>
    </message>
    <message>
        <source>this is not an ontology, so it cannot be imported.</source>
        <translation>dies ist keine Ontologie und kann daher nicht importiert werden.</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this folder cannot be made. Check the path and your permission to write there.</source>
        <translation>dieser Ordner kann nicht angelegt werden. Prüfen Sie den Pfad und Ihre Schreibrechte.</translation>
    </message>
    <message>
        <source>not a noun, verb, adjective or adverb, so kept without a part of speech.</source>
        <translation>kein Substantiv, Verb, Adjektiv oder Adverb, daher ohne Wortart übernommen.</translation>
    </message>
    <message>
        <source>a quote is not closed, so the row is skipped.</source>
        <translation>ein Anführungszeichen ist nicht geschlossen, daher wird die Zeile übersprungen.</translation>
    </message>
    <message>
        <source>more cells than the other rows have, so skipped.</source>
        <translation>mehr Zellen als in den übrigen Zeilen, daher übersprungen.</translation>
    </message>
    <message>
        <source>this is not a table of pairs. Give it a first row that names the columns “headword” and “synonym”.</source>
        <translation>dies ist keine Paartabelle. Ergänzen Sie eine erste Zeile mit den Spaltennamen „headword“ und „synonym“.</translation>
    </message>
    <message>
        <source>the headword or the synonym is missing, so skipped.</source>
        <translation>das Stichwort oder das Synonym fehlt, daher übersprungen.</translation>
    </message>
    <message>
        <source>a thesaurus in a folder is WordNet, with data.noun and its kin, or Aiksaurus, with words.dat and meanings.dat. For any other, choose the file.</source>
        <translation>ein Thesaurus in einem Ordner ist WordNet (data.noun und zugehörige Dateien) oder Aiksaurus (words.dat und meanings.dat). Wählen Sie bei allen anderen die Datei.</translation>
    </message>
    <message>
        <source>this is the index of a MyThes thesaurus. Choose the .dat file beside it.</source>
        <translation>dies ist der Index eines MyThes-Thesaurus. Wählen Sie die .dat-Datei daneben.</translation>
    </message>
    <message>
        <source>this is not a thesaurus in a format that Termfield reads. The simplest is a table with the columns “headword” and “synonym”. Running text is added as a corpus.</source>
        <translation>dies ist kein Thesaurus in einem Format, das Termfield liest. Das einfachste ist eine Tabelle mit den Spalten „headword“ und „synonym“. Fließtext wird als Korpus hinzugefügt.</translation>
    </message>
    <message>
        <source>read as “%1”, but it could also be “%2”, which gives other pairs. If so, choose that format; on the command line, put “%2:” before the path.</source>
        <translation>als „%1“ gelesen, könnte aber auch „%2“ sein, was andere Paare ergibt. Wählen Sie dann dieses Format; auf der Befehlszeile setzen Sie „%2:“ vor den Pfad.</translation>
    </message>
    <message>
        <source>it has more than %L1 pairs, the most that Termfield takes. A group of n words has n² pairs, so look for a very long line.</source>
        <translation>enthält mehr als %L1 Paare, das Höchstmaß für Termfield. Eine Gruppe von n Wörtern hat n² Paare; suchen Sie also nach einer sehr langen Zeile.</translation>
    </message>
    <message>
        <source>there is no pair of synonyms in it.</source>
        <translation>enthält kein Synonympaar.</translation>
    </message>
    <message>
        <source>a word without a synonym, so skipped.</source>
        <translation>ein Wort ohne Synonym, daher übersprungen.</translation>
    </message>
    <message>
        <source>“%1” is no encoding that Termfield knows. A MyThes file names its encoding on its first line; UTF-8 always works.</source>
        <translation>„%1“ ist keine Kodierung, die Termfield kennt. Eine MyThes-Datei nennt ihre Kodierung in der ersten Zeile; UTF-8 funktioniert immer.</translation>
    </message>
    <message>
        <source>neither an entry nor one of its meanings, so skipped.</source>
        <translation>weder ein Eintrag noch eine seiner Bedeutungen, daher übersprungen.</translation>
    </message>
    <message>
        <source>the file ends inside an entry, so it may be cut off.</source>
        <translation>die Datei endet mitten in einem Eintrag und ist womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>more than one “=&gt;”, so skipped.</source>
        <translation>mehr als ein „=&gt;“, daher übersprungen.</translation>
    </message>
    <message>
        <source>nothing on one side of “=&gt;”, so skipped.</source>
        <translation>auf einer Seite von „=&gt;“ steht nichts, daher übersprungen.</translation>
    </message>
    <message>
        <source>not a word of a synset, so skipped.</source>
        <translation>kein Wort eines Synsets, daher übersprungen.</translation>
    </message>
    <message>
        <source>“%1” is missing, and with it a part of speech.</source>
        <translation>„%1“ fehlt und damit eine Wortart.</translation>
    </message>
    <message>
        <source>not a whole synset, so skipped.</source>
        <translation>kein vollständiges Synset, daher übersprungen.</translation>
    </message>
    <message>
        <source>a table does not say whether its terms are only in its taxa or never in them. Put “only_in” or “never_in” in its name.</source>
        <translation>eine Tabelle sagt nicht, ob ihre Begriffe nur oder nie in ihren Taxa vorkommen. Nehmen Sie „only_in“ oder „never_in“ in ihren Namen auf.</translation>
    </message>
    <message>
        <source>a row needs a term in its first column, and then a taxon such as NCBITaxon:9606.</source>
        <translation>eine Zeile braucht in der ersten Spalte einen Begriff und danach ein Taxon wie NCBITaxon:9606.</translation>
    </message>
    <message>
        <source>the split would make more than %1 sets, which is the limit.</source>
        <translation>die Aufteilung ergäbe mehr als %1 Datensätze; das ist die Grenze.</translation>
    </message>
    <message>
        <source>this is an ontology, but a set holds annotations.</source>
        <translation>dies ist eine Ontologie, aber ein Datensatz enthält Annotationen.</translation>
    </message>
    <message>
        <source>this only describes objects. Add their GPAD file to the same set.</source>
        <translation>dies beschreibt nur Objekte. Fügen Sie ihre GPAD-Datei demselben Datensatz hinzu.</translation>
    </message>
    <message>
        <source>“%1” is not a taxon. Give its NCBI Taxonomy number, such as 9606.</source>
        <translation>„%1“ ist kein Taxon. Geben Sie seine Nummer in der NCBI Taxonomy an, etwa 9606.</translation>
    </message>
    <message>
        <source>A taxon is given for “%1”, but no set has that name.</source>
        <translation>Für „%1“ ist ein Taxon angegeben, aber kein Datensatz heißt so.</translation>
    </message>
    <message>
        <source>A set needs a name, without “=” or spaces at its ends.</source>
        <translation>Ein Datensatz braucht einen Namen, ohne „=“ und ohne Leerzeichen an den Enden.</translation>
    </message>
    <message>
        <source>“pool” is the name of all sets together.</source>
        <translation>„pool“ ist der Name aller Datensätze zusammen.</translation>
    </message>
    <message>
        <source>--species is the taxon of the files without a set. For a named set, give --set-taxon.</source>
        <translation>--species ist das Taxon der Dateien ohne Datensatz. Für einen benannten Datensatz gibt es --set-taxon.</translation>
    </message>
    <message>
        <source>There are more than %1 sets, which is the limit.</source>
        <translation>Es sind mehr als %1 Datensätze; das ist die Grenze.</translation>
    </message>
    <message>
        <source>its rows have no column “%1”, so they cannot be split by it.</source>
        <translation>ihre Zeilen haben keine Spalte „%1“ und lassen sich daher nicht danach aufteilen.</translation>
    </message>
    <message>
        <source>There is already a set “%1”. Choose another name.</source>
        <translation>Es gibt schon einen Datensatz „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>it holds no taxon constraint, taxonomy or union of taxa. If it is another release of the ontology, open it as that.</source>
        <translation>sie enthält keine Taxonregel, Taxonomie oder Vereinigung von Taxa. Ist sie eine andere Ausgabe der Ontologie, öffnen Sie sie als solche.</translation>
    </message>
    <message>
        <source>skipped, since it is not nine columns with an ID in the last.</source>
        <translation>übersprungen, da es nicht neun Spalten mit einer ID in der letzten sind.</translation>
    </message>
    <message>
        <source>this is an office document, but not an .xlsx workbook. Save the sheet as that or as CSV.</source>
        <translation>dies ist ein Office-Dokument, aber keine .xlsx-Arbeitsmappe. Speichern Sie das Blatt als solche oder als CSV.</translation>
    </message>
    <message>
        <source>this is XML with the root element “%1”, not RDF/XML, OWL/XML or MeSH. Use an OBO, OWL or SKOS release.</source>
        <translation>dies ist XML mit dem Wurzelelement „%1“, nicht RDF/XML, OWL/XML oder MeSH. Verwenden Sie eine Ausgabe in OBO, OWL oder SKOS.</translation>
    </message>
    <message>
        <source>this is JSON-LD, which Termfield does not read. Download the Turtle or RDF/XML release instead, or convert it, as with “riot --output=turtle”.</source>
        <translation>dies ist JSON-LD, das Termfield nicht liest. Laden Sie stattdessen die Ausgabe in Turtle oder RDF/XML herunter, oder wandeln Sie die Datei um, etwa mit „riot --output=turtle“.</translation>
    </message>
    <message>
        <source>none of its ids is a current term of the ontology. Its first is “%1”.</source>
        <translation>keine ihrer IDs ist ein gültiger Begriff der Ontologie. Die erste ist „%1“.</translation>
    </message>
    <message>
        <source>it lists no object.</source>
        <translation>die Datei nennt kein Objekt.</translation>
    </message>
    <message>
        <source>this is not valid JSON, or it is cut off: %1.</source>
        <translation>dies ist kein gültiges JSON, oder es ist abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>an object without a name or an id is no term. Its children go to its parent.</source>
        <translation>ein Objekt ohne Namen und ID ist kein Begriff. Seine Unterbegriffe kommen zu seinem Oberbegriff.</translation>
    </message>
    <message>
        <source>the child “%1” is not among the terms.</source>
        <translation>der Unterbegriff „%1“ ist nicht unter den Begriffen.</translation>
    </message>
    <message>
        <source>skipped, since a name in its path is missing.</source>
        <translation>übersprungen, da in ihrem Pfad ein Name fehlt.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the other rows.</source>
        <translation>übersprungen, da die Zeile mehr Zellen hat als die übrigen.</translation>
    </message>
    <message>
        <source>its tree number is another heading&apos;s already, and is skipped.</source>
        <translation>ihre Baumnummer gehört schon zu einem anderen Schlagwort und wird übersprungen.</translation>
    </message>
    <message>
        <source>the term is skipped, since it has no id.</source>
        <translation>der Begriff wird übersprungen, da er keine id hat.</translation>
    </message>
    <message>
        <source>skipped, since it is not a heading, a semicolon and a tree number.</source>
        <translation>übersprungen, da sie nicht aus Schlagwort, Semikolon und Baumnummer besteht.</translation>
    </message>
    <message>
        <source>read in this way, no term has a parent among the others.</source>
        <translation>so gelesen, hat kein Begriff einen Oberbegriff unter den anderen.</translation>
    </message>
    <message>
        <source>Say which columns hold them with --columns child=COLUMN,parent=COLUMN.</source>
        <translation>Geben Sie deren Spalten mit --columns child=SPALTE,parent=SPALTE an.</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>dies ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>no feature has the attribute Ontology_term, which is where GFF3 puts terms.</source>
        <translation>kein Merkmal hat das Attribut Ontology_term, in dem GFF3 die Begriffe angibt.</translation>
    </message>
    <message>
        <source>this is a matrix with a column for each term. Reshape it to a row for each object and its term.</source>
        <translation>dies ist eine Matrix mit einer Spalte je Begriff. Formen Sie sie so um, dass jede Zeile ein Objekt und seinen Begriff enthält.</translation>
    </message>
    <message>
        <source>these columns are not used: %1. To make one a level, head it as Level 1 is.</source>
        <translation>diese Spalten werden nicht verwendet: %1. Soll eine davon eine Ebene sein, geben Sie ihr eine Überschrift wie „Level 1“.</translation>
    </message>
    <message>
        <source>it is not clear which column holds the terms, and which their parents.</source>
        <translation>es ist unklar, welche Spalte die Begriffe enthält und welche ihre Oberbegriffe.</translation>
    </message>
    <message>
        <source>Say which with --columns child=COLUMN,parent=COLUMN.</source>
        <translation>Geben Sie es mit --columns child=SPALTE,parent=SPALTE an.</translation>
    </message>
    <message>
        <source>no heading names the parents, so column %1 is read as the children and column %2 as their parents.</source>
        <translation>keine Überschrift nennt die Oberbegriffe, daher wird Spalte %1 als Unterbegriffe und Spalte %2 als deren Oberbegriffe gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) are left out, since their marker in brackets is not known and could mean “antonym”. Remove a marker from the file to have its words read. The commonest: %1.</source>
        <translation>
            <numerusform>%Ln Wort wird ausgelassen, da seine Markierung in Klammern unbekannt ist und „Antonym“ bedeuten könnte. Entfernen Sie die Markierung aus der Datei, damit es gelesen wird. Sie lautet: %1.</numerusform>
            <numerusform>%Ln Wörter werden ausgelassen, da ihre Markierung in Klammern unbekannt ist und „Antonym“ bedeuten könnte. Entfernen Sie eine Markierung aus der Datei, damit ihre Wörter gelesen werden. Die häufigsten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB. Save the sheet as CSV.</source>
        <translation>die Arbeitsmappe ergibt entpackt mehr als %1 MB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are %2.</source>
        <translation>es gibt keine Spalte „%1“. Die Spalten sind %2.</translation>
    </message>
    <message>
        <source>the count “%1” is not a whole number from 0 up. Write it like 1234, or choose another count column.</source>
        <translation>die Anzahl „%1“ ist keine ganze Zahl ab 0. Schreiben Sie sie wie 1234, oder wählen Sie eine andere Anzahlspalte.</translation>
    </message>
    <message>
        <source>the sum of the rows above it, so skipped.</source>
        <translation>die Summe der Zeilen darüber, daher übersprungen.</translation>
    </message>
    <message>
        <source>the text is read from column %1, and its count from column %2.</source>
        <translation>der Text wird aus Spalte %1 gelesen, seine Anzahl aus Spalte %2.</translation>
    </message>
    <message>
        <source>the text is read from column %1, and each row counts once.</source>
        <translation>der Text wird aus Spalte %1 gelesen, und jede Zeile zählt einmal.</translation>
    </message>
    <message>
        <source>this row has more cells than the others. Put a text with a separator in quotes.</source>
        <translation>diese Zeile hat mehr Zellen als die anderen. Setzen Sie einen Text mit Trennzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>a row without text, so skipped.</source>
        <translation>eine Zeile ohne Text, daher übersprungen.</translation>
    </message>
    <message>
        <source>its encoding cannot hold “%1”. Convert the file to UTF-8.</source>
        <translation>ihre Kodierung kann „%1“ nicht darstellen. Wandeln Sie die Datei in UTF-8 um.</translation>
    </message>
    <message>
        <source>it has changed since the diff was made, so nothing was saved. Save again to see a new diff.</source>
        <translation>sie hat sich seit dem Vergleich geändert, daher wurde nichts gespeichert. Speichern Sie erneut, um einen neuen Vergleich zu sehen.</translation>
    </message>
    <message>
        <source>the counts add up to more than %L1 rows or 1 GB of text, the most that Termfield takes. Divide them all by one number and round up to whole numbers, or give the count column as “none”.</source>
        <translation>die Anzahlen ergeben mehr als %L1 Zeilen oder 1 GB Text; mehr nimmt Termfield nicht an. Teilen Sie alle durch dieselbe Zahl und runden Sie auf ganze Zahlen auf, oder geben Sie als Anzahlspalte „none“ an.</translation>
    </message>
    <message>
        <source>these changes would leave no rule in it. Keep at least one.</source>
        <translation>nach diesen Änderungen bliebe keine Regel übrig. Behalten Sie mindestens eine.</translation>
    </message>
    <message>
        <source>with these changes its columns would be misread. Give it a first row that names the columns “headword” and “synonym”.</source>
        <translation>mit diesen Änderungen würden die Spalten falsch gelesen. Fügen Sie eine erste Zeile ein, die die Spalten „headword“ und „synonym“ benennt.</translation>
    </message>
    <message>
        <source>its first %L1 kB are only comments, so its format cannot be told. Remove them, or choose the format.</source>
        <translation>die ersten %L1 kB sind nur Kommentare, daher ist das Format nicht erkennbar. Entfernen Sie sie, oder wählen Sie das Format.</translation>
    </message>
    <message>
        <source>write each line as a heading, a semicolon and one tree number, as in “Breast;A01.236”.</source>
        <translation>schreiben Sie jede Zeile als Schlagwort, Semikolon und eine Baumnummer, etwa „Breast;A01.236“.</translation>
    </message>
    <message>
        <source>the columns %1 look like levels, but the others do not. Head the levels as Level 1, Level 2 and so on, or remove the other columns.</source>
        <translation>die Spalten %1 sehen wie Ebenen aus, die übrigen aber nicht. Überschreiben Sie die Ebenen mit Level 1, Level 2 und so weiter, oder entfernen Sie die übrigen Spalten.</translation>
    </message>
    <message>
        <source>a “&gt;” needs a space on each side to part two names, as in “Tools &gt; Saws”.</source>
        <translation>ein „&gt;“ trennt zwei Namen nur mit einem Leerzeichen auf jeder Seite, etwa „Werkzeuge &gt; Sägen“.</translation>
    </message>
    <message>
        <source>it is nested more than %L1 levels deep, which no ontology needs.</source>
        <translation>die Datei ist mehr als %L1 Ebenen tief verschachtelt, was keine Ontologie braucht.</translation>
    </message>
    <message>
        <source>the file ends in the middle, so it is cut off. Download or copy it again.</source>
        <translation>die Datei endet mittendrin, ist also abgeschnitten. Laden Sie sie erneut herunter oder kopieren Sie sie neu.</translation>
    </message>
    <message>
        <source>the import of “%1” is not followed. Add a local copy of it with File → Add Imports, or with --import.</source>
        <translation>der Import von „%1“ wird nicht geladen. Fügen Sie eine lokale Kopie mit Datei → Importe hinzufügen oder mit --import hinzu.</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Colour scale</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kästen</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Set “%1”: %2</source>
        <translation>Datensatz „%1“: %2</translation>
    </message>
</context>
<context>
    <name>LayoutDetector</name>
    <message>
        <source>no column holds terms of the ontology.</source>
        <translation>keine Spalte enthält Begriffe der Ontologie.</translation>
    </message>
    <message>
        <source>Name it with --columns term=COLUMN.</source>
        <translation>Geben Sie sie mit --columns term=COLUMN an.</translation>
    </message>
    <message>
        <source>two columns hold terms of the ontology, so it is not clear which to count.</source>
        <translation>zwei Spalten enthalten Begriffe der Ontologie; es ist unklar, welche gezählt werden soll.</translation>
    </message>
    <message>
        <source>its numbers are read as objects. If they are counts, head their column “count”.</source>
        <translation>die Zahlen werden als Objekte gelesen. Sind es Häufigkeiten, überschreiben Sie die Spalte mit „count“.</translation>
    </message>
    <message>
        <source>each term has one row and a number, which could be a count or an object.</source>
        <translation>jeder Begriff hat eine Zeile und eine Zahl, die eine Häufigkeit oder ein Objekt sein könnte.</translation>
    </message>
    <message>
        <source>its numbers are read as counts. If they are objects, head their column “object”.</source>
        <translation>die Zahlen werden als Häufigkeiten gelesen. Sind es Objekte, überschreiben Sie die Spalte mit „object“.</translation>
    </message>
    <message>
        <source>this lists terms, but no object or count beside them.</source>
        <translation>hier stehen Begriffe, aber keine Objekte oder Häufigkeiten dazu.</translation>
    </message>
    <message>
        <source>column %1 is read as lists of objects.</source>
        <translation>Spalte %1 wird als Listen von Objekten gelesen.</translation>
    </message>
    <message>
        <source>counts do not show how many objects there are.</source>
        <translation>aus Häufigkeiten geht nicht hervor, wie viele Objekte es gibt.</translation>
    </message>
    <message>
        <source>Give that number with --objects N, or on a line “# objects: N” above the table.</source>
        <translation>Geben Sie diese Zahl mit --objects N an oder in einer Zeile „# objects: N“ über der Tabelle.</translation>
    </message>
    <message>
        <source>these columns are not used: %1.</source>
        <translation>diese Spalten werden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>a table has one column of objects, or one of counts.</source>
        <translation>eine Tabelle hat entweder eine Spalte mit Objekten oder eine mit Häufigkeiten.</translation>
    </message>
    <message>
        <source>Name only one in --columns.</source>
        <translation>Nennen Sie in --columns nur eine.</translation>
    </message>
    <message>
        <source>For counts give --columns count=%1 and --objects N; for objects give --columns object=%1.</source>
        <translation>Für Häufigkeiten geben Sie --columns count=%1 und --objects N an, für Objekte --columns object=%1.</translation>
    </message>
    <message>
        <source>Say which with --columns term=COLUMN, once for each that counts.</source>
        <translation>Geben Sie jede, die zählt, mit --columns term=SPALTE an.</translation>
    </message>
    <message>
        <source>it is not clear which holds the objects, of the columns %1.</source>
        <translation>es ist unklar, welche der Spalten %1 die Objekte enthält.</translation>
    </message>
    <message>
        <source>Say which with --columns object=COLUMN. For GMT, give --annotations-as gmt.</source>
        <translation>Geben Sie sie mit --columns object=SPALTE an. Für GMT geben Sie --annotations-as gmt an.</translation>
    </message>
    <message>
        <source>the column “%1” should hold the objects, but it is empty.</source>
        <translation>die Spalte „%1“ sollte die Objekte enthalten, ist aber leer.</translation>
    </message>
    <message>
        <source>If another column holds them, name it with --columns object=COLUMN.</source>
        <translation>Stehen sie in einer anderen Spalte, nennen Sie diese mit --columns object=SPALTE.</translation>
    </message>
    <message>
        <source>several columns name genes or their products. The objects are those of “%1”.</source>
        <translation>mehrere Spalten nennen Gene oder ihre Produkte. Die Objekte sind die aus „%1“.</translation>
    </message>
    <message>
        <source>Say which with --columns object=COLUMN.</source>
        <translation>Geben Sie sie mit --columns object=SPALTE an.</translation>
    </message>
    <message>
        <source>column %1 only repeats the terms or holds their ancestors, and is not counted.</source>
        <translation>Spalte %1 wiederholt nur die Begriffe oder enthält ihre Vorfahren und wird nicht gezählt.</translation>
    </message>
</context>
<context>
    <name>LegendLayer</name>
    <message>
        <source>Not selected</source>
        <translation>Nicht ausgewählt</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>this is too large to be a lesson.</source>
        <translation>dies ist zu groß für eine Lektion.</translation>
    </message>
    <message>
        <source>in step %1, %2</source>
        <translation>in Schritt %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not known. These are: %2.</source>
        <translation>„%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>“%1” must be given, as text.</source>
        <translation>„%1“ muss als Text angegeben sein.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be an object of controls and their values.</source>
        <translation>„%1“ muss ein Objekt aus Reglern und ihren Werten sein.</translation>
    </message>
    <message>
        <source>“choices” must be a list of two or more.</source>
        <translation>„choices“ muss eine Liste mit mindestens zwei Einträgen sein.</translation>
    </message>
    <message>
        <source>“answer” must be the number of a choice, from 1 to %1.</source>
        <translation>„answer“ muss die Nummer einer Antwort sein, von 1 bis %1.</translation>
    </message>
    <message>
        <source>a lesson must be JSON, and here it is not: %1.</source>
        <translation>eine Lektion muss JSON sein, ist es hier aber nicht: %1.</translation>
    </message>
    <message>
        <source>a lesson must begin with “format”: “termfield-lesson” and “version”: 1.</source>
        <translation>eine Lektion muss mit &quot;format&quot;: &quot;termfield-lesson&quot; und &quot;version&quot;: 1 beginnen.</translation>
    </message>
    <message>
        <source>this lesson needs a newer Termfield.</source>
        <translation>diese Lektion erfordert ein neueres Termfield.</translation>
    </message>
    <message>
        <source>“steps” must be a list of one or more.</source>
        <translation>„steps“ muss eine Liste mit mindestens einem Eintrag sein.</translation>
    </message>
    <message>
        <source>“\%1” has only one backslash, which JSON takes for an escape, so it would be shown wrongly. In a formula, write “\\%1”. A symbol can also be typed as it is.</source>
        <translation>„\%1“ hat nur einen Backslash, den JSON als Escape-Zeichen liest, und würde daher falsch angezeigt. Schreiben Sie in einer Formel „\\%1“. Ein Symbol kann auch direkt eingegeben werden.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>“%1” must be a list of some of these: %2.</source>
        <translation>„%1“ muss eine Liste aus diesen Werten sein: %2.</translation>
    </message>
    <message>
        <source>“planted” must be an object of term numbers and their fields.</source>
        <translation>„planted“ muss ein Objekt aus Begriffsnummern und ihren Feldern sein.</translation>
    </message>
    <message>
        <source>“views” must name one or two views, and takes the place of “plot”.</source>
        <translation>„views“ muss eine oder zwei Ansichten nennen und ersetzt „plot“.</translation>
    </message>
    <message>
        <source>only a step with a question can hide something.</source>
        <translation>nur ein Schritt mit einer Frage kann etwas verbergen.</translation>
    </message>
    <message>
        <source>LaTeX in “%1” is shown as it was typed, because %2</source>
        <translation>LaTeX in „%1“ wird wie eingegeben gezeigt, denn: %2</translation>
    </message>
    <message>
        <source>“%1” names term %2, but the tree&apos;s last term is %3.</source>
        <translation>„%1“ nennt Begriff %2, aber der letzte Begriff des Baums ist %3.</translation>
    </message>
</context>
<context>
    <name>LessonWriter</name>
    <message>
        <source>This lesson is too large for one file. Remove some steps, or plant fields on fewer terms. The project still keeps it.</source>
        <translation>Diese Lektion ist zu groß für eine Datei. Entfernen Sie Schritte, oder geben Sie weniger Begriffen ein Feld. Das Projekt behält sie.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Occupancy</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Each row of the lattice is an object, and each column a term. A particle is an annotation. An object belongs to one leaf, and can carry only the terms on its path from the root. Those cells are open, and its others are grey.

Hover over a row to see its path. Click a cell to flip it, and watch the energy change.</source>
        <translation>Jede Zeile des Gitters ist ein Objekt, jede Spalte ein Begriff. Ein Teilchen ist eine Annotation. Ein Objekt gehört zu einem Blatt und kann nur die Begriffe auf seinem Pfad von der Wurzel tragen. Diese Zellen sind offen, seine übrigen grau.

Zeigen Sie auf eine Zeile, um ihren Pfad zu sehen. Klicken Sie auf eine Zelle, um sie umzuschalten, und beobachten Sie, wie sich die Energie ändert.</translation>
    </message>
    <message>
        <source>Particles do not feel each other, so each open cell is filled with a chance of its own, $p_t$. Now every field equals the chemical potential: a particle costs nothing and gains nothing.</source>
        <translation>Die Teilchen spüren einander nicht, daher ist jede offene Zelle mit einer eigenen Wahrscheinlichkeit $p_t$ besetzt. Jetzt ist jedes Feld gleich dem chemischen Potential: Ein Teilchen kostet nichts und bringt nichts.</translation>
    </message>
    <message>
        <source>What share of the open cells is filled, in the long run?</source>
        <translation>Welcher Anteil der offenen Zellen ist auf lange Sicht besetzt?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A half</source>
        <translation>Die Hälfte</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Empty and full have the same energy, so they are equally likely. The running averages close in on $p_t = 1/2$.</source>
        <translation>Leer und besetzt haben dieselbe Energie und sind daher gleich wahrscheinlich. Die laufenden Mittel nähern sich $p_t = 1/2$.</translation>
    </message>
    <message>
        <source>A term&apos;s count also depends on how many objects it applies to. That share, $N_t$, is 1 for the root and 1/7 for a leaf.</source>
        <translation>Die Häufigkeit eines Begriffs hängt auch davon ab, auf wie viele Objekte er zutrifft. Dieser Anteil, $N_t$, ist 1 für die Wurzel und 1/7 für ein Blatt.</translation>
    </message>
    <message>
        <source>With 21 objects, how often is the root used on average?</source>
        <translation>Wie oft wird die Wurzel bei 21 Objekten im Mittel genutzt?</translation>
    </message>
    <message>
        <source>1.5 times</source>
        <translation>1,5-mal</translation>
    </message>
    <message>
        <source>10.5 times</source>
        <translation>10,5-mal</translation>
    </message>
    <message>
        <source>21 times</source>
        <translation>21-mal</translation>
    </message>
    <message>
        <source>It applies to all 21, and half of them carry it. A leaf gets 1.5. Broad terms are used more although no annotator prefers them.</source>
        <translation>Sie trifft auf alle 21 zu, und die Hälfte davon trägt sie. Ein Blatt kommt auf 1,5. Breite Begriffe werden häufiger genutzt, obwohl niemand sie bevorzugt.</translation>
    </message>
    <message>
        <source>Fugacity</source>
        <translation>Fugazität</translation>
    </message>
    <message>
        <source>The fugacity $z$ is how eager annotators are to use any term that applies. At $\lambda = 0$ it is the odds that an open cell is filled. It is 1 now.</source>
        <translation>Die Fugazität $z$ gibt an, wie gern Annotierende einen zutreffenden Begriff nutzen. Bei $\lambda = 0$ ist sie das Verhältnis von besetzt zu leer (die Odds) für eine offene Zelle. Jetzt ist sie 1.</translation>
    </message>
    <message>
        <source>If $z$ is tripled, what does the occupancy of 1/2 become?</source>
        <translation>Was wird aus der Besetzung von 1/2, wenn $z$ verdreifacht wird?</translation>
    </message>
    <message>
        <source>It stays 1/2</source>
        <translation>Sie bleibt 1/2</translation>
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
        <translation>Die Odds verdreifachen sich, von 1:1 auf 3:1. Eine Zelle fasst höchstens ein Teilchen, daher kann die Besetzung nicht proportional zu $z$ wachsen.</translation>
    </message>
    <message>
        <source>Through the occupancies, $z$ sets the number of terms on an object, $\bar{n}$. Drag either slider, and the other follows.</source>
        <translation>Über die Besetzungen bestimmt $z$ die Zahl der Begriffe je Objekt, $\bar{n}$. Ziehen Sie einen der beiden Regler, dann folgt der andere.</translation>
    </message>
    <message>
        <source>What does $\bar{n}$ do as $z$ grows without bound?</source>
        <translation>Was macht $\bar{n}$, wenn $z$ unbeschränkt wächst?</translation>
    </message>
    <message>
        <source>It grows without bound too</source>
        <translation>Es wächst auch unbeschränkt</translation>
    </message>
    <message>
        <source>It reaches 12, the number of terms</source>
        <translation>Es erreicht 12, die Zahl der Begriffe</translation>
    </message>
    <message>
        <source>It stops a little above 3</source>
        <translation>Es bleibt knapp über 3 stehen</translation>
    </message>
    <message>
        <source>Only an object&apos;s own path is open to it. Five leaves have a path of 3 terms and two have 4, so the limit is 23/7.</source>
        <translation>Einem Objekt steht nur sein eigener Pfad offen. Fünf Blätter haben einen Pfad aus 3 Begriffen und zwei einen aus 4, der Grenzwert ist also 23/7.</translation>
    </message>
    <message>
        <source>The sign of λ</source>
        <translation>Das Vorzeichen von λ</translation>
    </message>
    <message>
        <source>A term that applies to few objects says much about them: its information is $-\log N_t$. The parameter $\lambda$ says whether annotators seek that information or shun the effort. At $\lambda = 0$ they do neither.</source>
        <translation>Ein Begriff, der auf wenige Objekte zutrifft, sagt viel über sie aus: Seine Information ist $-\log N_t$. Der Parameter $\lambda$ gibt an, ob Annotierende diese Information suchen oder den Aufwand scheuen. Bei $\lambda = 0$ tun sie keines von beidem.</translation>
    </message>
    <message>
        <source>At $\lambda = -1$, which cells are filled most often?</source>
        <translation>Welche Zellen sind bei $\lambda = -1$ am häufigsten besetzt?</translation>
    </message>
    <message>
        <source>The root&apos;s</source>
        <translation>Die der Wurzel</translation>
    </message>
    <message>
        <source>The leaves&apos;</source>
        <translation>Die der Blätter</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Alle gleich oft</translation>
    </message>
    <message>
        <source>The root has $N_t = 1$ and stays at 1/2, while a leaf falls to 1/8. Annotators settle for general terms, which is why the paper treats a negative $\lambda$ as a warning.</source>
        <translation>Die Wurzel hat $N_t = 1$ und bleibt bei 1/2, während ein Blatt auf 1/8 fällt. Annotierende begnügen sich mit allgemeinen Begriffen; deshalb wertet der Artikel ein negatives $\lambda$ als Warnzeichen.</translation>
    </message>
    <message>
        <source>Now turn the sign round, with $z$ as it is.</source>
        <translation>Kehren Sie nun das Vorzeichen um, bei unverändertem $z$.</translation>
    </message>
    <message>
        <source>At $\lambda = 1$, is a leaf used more often than the root?</source>
        <translation>Wird ein Blatt bei $\lambda = 1$ häufiger genutzt als die Wurzel?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The paper ties the temperature to $\lambda$, and lets the sign decide which way the field points.</source>
        <translation>Der Artikel bindet die Temperatur an $\lambda$ und lässt das Vorzeichen über die Richtung des Feldes entscheiden.</translation>
    </message>
    <message>
        <source>What does heating do to the difference between root and leaves?</source>
        <translation>Was macht Erwärmen mit dem Unterschied zwischen Wurzel und Blättern?</translation>
    </message>
    <message>
        <source>It widens it</source>
        <translation>Es vergrößert ihn</translation>
    </message>
    <message>
        <source>It reverses it</source>
        <translation>Es kehrt ihn um</translation>
    </message>
    <message>
        <source>It washes it out</source>
        <translation>Es verwischt ihn</translation>
    </message>
    <message>
        <source>Why Zipf&apos;s law appears</source>
        <translation>Woher Zipfs Gesetz kommt</translation>
    </message>
    <message>
        <source>At $\lambda = 0$ no term is preferred to another. This binary tree is small; in a deeper one, each layer has twice as many terms as the last, and each applies to half as many objects.</source>
        <translation>Bei $\lambda = 0$ wird kein Begriff einem anderen vorgezogen. Dieser Binärbaum ist klein; in einem tieferen hat jede Ebene doppelt so viele Begriffe wie die vorige, und jeder trifft auf halb so viele Objekte zu.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>As 1/rank</source>
        <translation>Wie 1/Rang</translation>
    </message>
    <message>
        <source>Exponentially</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>That is Zipf&apos;s law, a slope of −1 on these axes. It comes from the shape of the tree alone. The steps are its layers.</source>
        <translation>Das ist Zipfs Gesetz, auf diesen Achsen eine Steigung von −1. Es folgt allein aus der Form des Baums. Die Stufen sind seine Ebenen.</translation>
    </message>
    <message>
        <source>Real ontologies are not regular. In a Galton-Watson tree, each term has a random number of children.</source>
        <translation>Echte Ontologien sind nicht regulär. In einem Galton-Watson-Baum hat jeder Begriff eine zufällige Zahl von Unterbegriffen.</translation>
    </message>
    <message>
        <source>What does that randomness do to the staircase?</source>
        <translation>Was macht dieser Zufall mit der Treppe?</translation>
    </message>
    <message>
        <source>It smooths the steps and keeps the trend</source>
        <translation>Er glättet die Stufen, der Trend bleibt</translation>
    </message>
    <message>
        <source>It destroys the law</source>
        <translation>Er zerstört das Gesetz</translation>
    </message>
    <message>
        <source>Terms of one layer now differ in their leaves, which fills in the steps. Press Reseed for another tree.</source>
        <translation>Die Begriffe einer Ebene haben nun verschieden viele Blätter, was die Stufen auffüllt. „Neu würfeln“ liefert einen anderen Baum.</translation>
    </message>
    <message>
        <source>While few cells are filled, the count is a power of $N_t$.</source>
        <translation>Solange wenige Zellen besetzt sind, ist die Häufigkeit eine Potenz von $N_t$.</translation>
    </message>
    <message>
        <source>What is the slope at $\lambda = 0.5$?</source>
        <translation>Wie groß ist die Steigung bei $\lambda = 0.5$?</translation>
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
        <translation>Eine Vorliebe für spezifische Begriffe flacht die Gerade ab. Echte Steigungen nahe −1 deuten daher auf ein kleines $\lambda$ hin.</translation>
    </message>
    <message>
        <source>Finding a planted Δv</source>
        <translation>Ein eingebautes Δv finden</translation>
    </message>
    <message>
        <source>Beyond the field that the tree explains, a term can have one of its own, $\Delta v_t$. So far none has, and the counts keep to their expected bands, 19 times in 20.</source>
        <translation>Neben dem Feld, das der Baum erklärt, kann ein Begriff ein eigenes haben, $\Delta v_t$. Bisher hat keiner eines, und die Häufigkeiten bleiben in 19 von 20 Fällen in ihren erwarteten Bändern.</translation>
    </message>
    <message>
        <source>Term 5 gets $\beta \Delta v = 1.5$. Where does its count go?</source>
        <translation>Begriff 5 erhält $\beta \Delta v = 1.5$. Wohin bewegt sich seine Häufigkeit?</translation>
    </message>
    <message>
        <source>Above its band</source>
        <translation>Über sein Band</translation>
    </message>
    <message>
        <source>Below its band</source>
        <translation>Unter sein Band</translation>
    </message>
    <message>
        <source>It stays inside</source>
        <translation>Sie bleibt darin</translation>
    </message>
    <message>
        <source>A higher field makes a particle dearer, so positive means under-used. Drag the slider back, and see how small a field still shows.</source>
        <translation>Ein höheres Feld macht ein Teilchen teurer, positiv heißt also unternutzt. Ziehen Sie den Regler zurück und sehen Sie, ein wie kleines Feld noch auffällt.</translation>
    </message>
    <message>
        <source>An editor sees only the counts, and works backwards. Next, the same field is planted on the whole subtree of term 5.</source>
        <translation>Wer eine Ontologie pflegt, sieht nur die Häufigkeiten und schließt zurück. Als Nächstes wird dasselbe Feld in den ganzen Teilbaum von Begriff 5 eingebaut.</translation>
    </message>
    <message>
        <source>Which gives the stronger evidence?</source>
        <translation>Was liefert den stärkeren Beleg?</translation>
    </message>
    <message>
        <source>One of its leaves</source>
        <translation>Eines seiner Blätter</translation>
    </message>
    <message>
        <source>Its 7 terms together</source>
        <translation>Seine 7 Begriffe zusammen</translation>
    </message>
    <message>
        <source>A leaf has few objects and a wide band, but 7 low counts together are no accident. Press Analyse This Sample, and see whether Explore finds t5 without being told.</source>
        <translation>Ein Blatt hat wenige Objekte und ein breites Band, aber 7 niedrige Häufigkeiten zusammen sind kein Zufall. Klicken Sie auf „Stichprobe analysieren“ und sehen Sie, ob „Erkunden“ t5 von selbst findet.</translation>
    </message>
    <message>
        <source>Why ontologies grow in steps</source>
        <translation>Warum Ontologien in Stufen wachsen</translation>
    </message>
    <message>
        <source>What is the best depth for 100 times as many objects?</source>
        <translation>Was ist die beste Tiefe für 100-mal so viele Objekte?</translation>
    </message>
    <message>
        <source>Still 4</source>
        <translation>Weiterhin 4</translation>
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
        <translation>Jede Ebene kostet etwa doppelt so viel wie die vorige und lohnt sich daher erst bei etwa doppelt so vielen Objekten. Ebenen gibt es nur ganz, also verläuft das Wachstum in Stufen.</translation>
    </message>
    <message>
        <source>At $\lambda = -1$, how steep is the staircase in the long run?</source>
        <translation>Wie steil ist die Treppe bei $\lambda = -1$ auf lange Sicht?</translation>
    </message>
    <message>
        <source>Twice as steep</source>
        <translation>Doppelt so steil</translation>
    </message>
    <message>
        <source>Half as steep</source>
        <translation>Halb so steil</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>The leaves now grow only as the square root of the objects. The Optimal size workspace has all the sliders, and can place your own ontology on this plot.</source>
        <translation>Die Blattzahl wächst nun nur wie die Quadratwurzel der Objektzahl. Der Arbeitsbereich „Optimale Größe“ hat alle Regler und kann Ihre eigene Ontologie in dieses Diagramm einordnen.</translation>
    </message>
    <message>
        <source>Its cells are fuller, 7/8 against 1/2, but it has only 3 of them and the root has 21.</source>
        <translation>Seine Zellen sind voller, 7/8 gegen 1/2, aber es hat nur 3 davon und die Wurzel 21.</translation>
    </message>
    <message>
        <source>A high temperature is a small $|\lambda|$. Lesson 7 cuts the tie, and sets $T$, $\mu$ and $v_t$ by hand.</source>
        <translation>Eine hohe Temperatur ist ein kleines $|\lambda|$. Lektion 7 löst die Bindung und setzt $T$, $\mu$ und $v_t$ von Hand.</translation>
    </message>
    <message>
        <source>With six layers below the root, how does the count fall with rank?</source>
        <translation>Wie fällt die Häufigkeit mit dem Rang, wenn sechs Ebenen unter der Wurzel liegen?</translation>
    </message>
    <message>
        <source>With $\lambda &lt; 0$, annotators shun deep terms, so each new layer is used less than the last. The fugacity $z$ stays as it is, and the tree grows until a layer gains no more than it costs.</source>
        <translation>Bei $\lambda &lt; 0$ meiden Annotierende tiefe Begriffe, sodass jede neue Ebene weniger genutzt wird als die vorige. Die Fugazität $z$ bleibt, wie sie ist, und der Baum wächst, bis eine Ebene nicht mehr einbringt, als sie kostet.</translation>
    </message>
    <message>
        <source>The Fermi function</source>
        <translation>Die Fermi-Funktion</translation>
    </message>
    <message>
        <source>A cell holds one particle or none, like a level that a fermion can fill. Here the tie to $\lambda$ is cut. A particle on term 1 costs $v = 2$ and earns the reward $\mu$, which is −3 now.</source>
        <translation>Eine Zelle enthält ein Teilchen oder keines, wie ein Niveau, das ein Fermion besetzen kann. Hier ist die Bindung an $\lambda$ gelöst. Ein Teilchen auf Begriff 1 kostet $v = 2$ und bringt die Belohnung $\mu$, die jetzt −3 beträgt.</translation>
    </message>
    <message>
        <source>At which $\mu$ are half of its cells filled?</source>
        <translation>Bei welchem $\mu$ ist die Hälfte seiner Zellen besetzt?</translation>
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
        <translation>Bei $\mu = v$ deckt die Belohnung gerade die Kosten. Ziehen Sie $\mu$, und der Messpunkt folgt der Fermi-Funktion.</translation>
    </message>
    <message>
        <source>Now $\mu = 3$, a little above the cost. The temperature is the only other energy in the formula.</source>
        <translation>Jetzt ist $\mu = 3$, etwas über den Kosten. Die Temperatur ist die einzige andere Energie in der Formel.</translation>
    </message>
    <message>
        <source>What does cooling from $T = 1$ to 0.2 do to the curve?</source>
        <translation>Was macht das Abkühlen von $T = 1$ auf 0,2 mit der Kurve?</translation>
    </message>
    <message>
        <source>It moves to the right</source>
        <translation>Sie rückt nach rechts</translation>
    </message>
    <message>
        <source>It sharpens into a step</source>
        <translation>Sie wird zu einer Stufe</translation>
    </message>
    <message>
        <source>It flattens</source>
        <translation>Sie flacht ab</translation>
    </message>
    <message>
        <source>The step stays at $\mu = v$, and is about $4T$ wide. A cold annotator uses every term that pays, and no other.</source>
        <translation>Die Stufe bleibt bei $\mu = v$ und ist etwa $4T$ breit. Wer kalt annotiert, nutzt jeden Begriff, der sich lohnt, und keinen anderen.</translation>
    </message>
    <message>
        <source>The term is nearly full, because each particle gains $\mu - v = 1$. Hold that gain, and heat the gas.</source>
        <translation>Der Begriff ist fast voll, weil jedes Teilchen $\mu - v = 1$ gewinnt. Halten Sie diesen Gewinn fest, und erhitzen Sie das Gas.</translation>
    </message>
    <message>
        <source>Where does its occupancy go when it is very hot?</source>
        <translation>Wohin geht seine Besetzung, wenn es sehr heiß ist?</translation>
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
        <translation>Energien spielen keine Rolle mehr, also sind voll und leer gleich wahrscheinlich. Die Entropie hat gewonnen.</translation>
    </message>
    <message>
        <source>Fluctuations</source>
        <translation>Fluktuationen</translation>
    </message>
    <message>
        <source>A count never settles. The root has 21 open cells, and each is filled with chance 1/2, whatever the others do. So their variances add up.</source>
        <translation>Eine Häufigkeit kommt nie zur Ruhe. Die Wurzel hat 21 offene Zellen, und jede ist mit der Wahrscheinlichkeit 1/2 besetzt, was auch immer die anderen tun. Ihre Varianzen addieren sich also.</translation>
    </message>
    <message>
        <source>What is the variance of the root&apos;s count?</source>
        <translation>Wie groß ist die Varianz der Häufigkeit der Wurzel?</translation>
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
        <translation>Jede Zelle trägt $p (1 - p) = 1/4$ bei. Eine Poisson-Häufigkeit mit demselben Mittel hätte die doppelte Varianz.</translation>
    </message>
    <message>
        <source>The variance is also a response: it says how much the mean count rises with $\ln z$.</source>
        <translation>Die Varianz ist auch eine Antwortgröße: Sie sagt, wie stark die mittlere Häufigkeit mit $\ln z$ steigt.</translation>
    </message>
    <message>
        <source>At $z = 9$ the counts are higher. What does their variance do?</source>
        <translation>Bei $z = 9$ sind die Häufigkeiten höher. Was macht ihre Varianz?</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Sie steigt</translation>
    </message>
    <message>
        <source>It stays</source>
        <translation>Sie bleibt</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Sie fällt</translation>
    </message>
    <message>
        <source>At $p = 0.9$ each cell adds only 0.09. A term that is nearly full can hardly fluctuate, or respond.</source>
        <translation>Bei $p = 0.9$ trägt jede Zelle nur 0,09 bei. Ein fast voller Begriff kann kaum schwanken und kaum reagieren.</translation>
    </message>
    <message>
        <source>The lattice is half full again. An editor cares how large the noise is beside the count itself.</source>
        <translation>Das Gitter ist wieder halb voll. Für die Redaktion zählt, wie groß das Rauschen neben der Häufigkeit selbst ist.</translation>
    </message>
    <message>
        <source>What does $r$ do with four times as many objects?</source>
        <translation>Was macht $r$ bei viermal so vielen Objekten?</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Es verdoppelt sich</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Es halbiert sich</translation>
    </message>
    <message>
        <source>It falls to a quarter</source>
        <translation>Es fällt auf ein Viertel</translation>
    </message>
    <message>
        <source>Mean and variance both grow fourfold, so $r \propto 1 / \sqrt{|O|}$. That is why large data sets show small fields.</source>
        <translation>Mittel und Varianz vervierfachen sich beide, also ist $r \propto 1 / \sqrt{|O|}$. Deshalb zeigen große Datensätze auch kleine Felder.</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Wärmekapazität</translation>
    </message>
    <message>
        <source>Every open cell now has two levels: 0 when empty, and $\epsilon = v - \mu = 2$ when full. The gas is cold and empty. Its heat capacity is the energy that one more degree takes.</source>
        <translation>Jede offene Zelle hat jetzt zwei Niveaus: 0, wenn sie leer ist, und $\epsilon = v - \mu = 2$, wenn sie voll ist. Das Gas ist kalt und leer. Seine Wärmekapazität ist die Energie, die ein weiteres Grad kostet.</translation>
    </message>
    <message>
        <source>What does $C$ do as the gas is heated?</source>
        <translation>Was macht $C$, wenn das Gas erhitzt wird?</translation>
    </message>
    <message>
        <source>It keeps rising</source>
        <translation>Es steigt immer weiter</translation>
    </message>
    <message>
        <source>It levels off</source>
        <translation>Es nähert sich einem festen Wert</translation>
    </message>
    <message>
        <source>It peaks, and falls to 0</source>
        <translation>Es erreicht ein Maximum und fällt auf 0</translation>
    </message>
    <message>
        <source>Cold cells cannot reach the upper level, and hot ones are half full already. This Schottky peak lies at $T \approx 0.42 \epsilon$.</source>
        <translation>Kalte Zellen erreichen das obere Niveau nicht, und heiße sind schon halb voll. Dieses Schottky-Maximum liegt bei $T \approx 0.42 \epsilon$.</translation>
    </message>
    <message>
        <source>The 69 open cells are independent, so the partition sum is a product, and their heat capacities add up.</source>
        <translation>Die 69 offenen Zellen sind unabhängig. Die Zustandssumme ist also ein Produkt, und ihre Wärmekapazitäten addieren sich.</translation>
    </message>
    <message>
        <source>What happens to the peak if $\epsilon$ is doubled?</source>
        <translation>Was geschieht mit dem Maximum, wenn sich $\epsilon$ verdoppelt?</translation>
    </message>
    <message>
        <source>It moves to twice the temperature</source>
        <translation>Es rückt zur doppelten Temperatur</translation>
    </message>
    <message>
        <source>It grows twice as high</source>
        <translation>Es wird doppelt so hoch</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Only $\epsilon / T$ enters. The place of the peak measures the gap, and its height counts the cells.</source>
        <translation>Nur $\epsilon / T$ geht ein. Die Lage des Maximums misst die Lücke, und seine Höhe zählt die Zellen.</translation>
    </message>
    <message>
        <source>What does the scatter of $\beta H$ do at $T = 20$?</source>
        <translation>Was macht die Streuung von $\beta H$ bei $T = 20$?</translation>
    </message>
    <message>
        <source>More cells flip, but each flip changes $\beta H$ by only 0.2. A small heat capacity and small fluctuations are the same fact.</source>
        <translation>Mehr Zellen wechseln, aber jeder Wechsel ändert $\beta H$ nur um 0,2. Eine kleine Wärmekapazität und kleine Fluktuationen sind dieselbe Tatsache.</translation>
    </message>
    <message>
        <source>Mis-annotation</source>
        <translation>Fehlannotation</translation>
    </message>
    <message>
        <source>Annotators make mistakes. A grey cell, whose term does not apply, has the field $h$, which was infinite so far. The open cells are half full, at $z = 1$.</source>
        <translation>Annotierende machen Fehler. Eine graue Zelle, deren Begriff nicht zutrifft, hat das Feld $h$, das bisher unendlich war. Die offenen Zellen sind halb voll, bei $z = 1$.</translation>
    </message>
    <message>
        <source>At $\beta h = 2$, a grey cell is filled 12% of the time. What share of all annotations is then wrong?</source>
        <translation>Bei $\beta h = 2$ ist eine graue Zelle 12 % der Zeit besetzt. Welcher Anteil aller Annotationen ist dann falsch?</translation>
    </message>
    <message>
        <source>About 5%</source>
        <translation>Etwa 5 %</translation>
    </message>
    <message>
        <source>About 12%</source>
        <translation>Etwa 12 %</translation>
    </message>
    <message>
        <source>About 40%</source>
        <translation>Etwa 40 %</translation>
    </message>
    <message>
        <source>There are far more ways to be wrong: 183 grey cells against 69 open ones. They hold 22 particles, beside 34.5 right ones.</source>
        <translation>Es gibt viel mehr Wege, sich zu irren: 183 graue Zellen gegen 69 offene. Sie enthalten 22 Teilchen, neben 34,5 richtigen.</translation>
    </message>
    <message>
        <source>Start without mistakes again. An editor sees only the counts, in which right and wrong annotations are added up.</source>
        <translation>Beginnen Sie wieder ohne Fehler. Die Redaktion sieht nur die Häufigkeiten, in denen richtige und falsche Annotationen addiert sind.</translation>
    </message>
    <message>
        <source>Whose counts rise most at $\beta h = 2$?</source>
        <translation>Wessen Häufigkeit steigt bei $\beta h = 2$ am meisten?</translation>
    </message>
    <message>
        <source>All by the same amount</source>
        <translation>Alle um gleich viel</translation>
    </message>
    <message>
        <source>The root applies to everything, so it is never wrong. A leaf has 18 grey cells, and goes from 1.5 to 3.6. Mistakes look like a taste for specific terms.</source>
        <translation>Die Wurzel trifft auf alles zu und ist daher nie falsch. Ein Blatt hat 18 graue Zellen und steigt von 1,5 auf 3,6. Fehler sehen aus wie eine Vorliebe für spezifische Begriffe.</translation>
    </message>
    <message>
        <source>This tree has 511 terms and 2,000 objects, and its counts follow Zipf&apos;s law. Now let one grey cell in 400 be filled.</source>
        <translation>Dieser Baum hat 511 Begriffe und 2.000 Objekte, und seine Häufigkeiten folgen dem Zipfschen Gesetz. Nun sei eine von 400 grauen Zellen besetzt.</translation>
    </message>
    <message>
        <source>What happens to the tail of rare terms?</source>
        <translation>Was geschieht mit dem Ausläufer der seltenen Begriffe?</translation>
    </message>
    <message>
        <source>Nothing that can be seen</source>
        <translation>Nichts Sichtbares</translation>
    </message>
    <message>
        <source>It falls more steeply</source>
        <translation>Er fällt steiler</translation>
    </message>
    <message>
        <source>It comes to rest on a floor</source>
        <translation>Er kommt auf einem Sockel zur Ruhe</translation>
    </message>
    <message>
        <source>Every rare term gets about $|O| \, q = 5$ wrong annotations, and a leaf only about 1 right one.</source>
        <translation>Jeder seltene Begriff bekommt etwa $|O| \, q = 5$ falsche Annotationen, ein Blatt aber nur etwa 1 richtige.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>So far no particle has felt another. Now an object gains $J$ when it carries both a term and its parent. Without that, both are filled with the product of their chances.</source>
        <translation>Bisher hat kein Teilchen ein anderes gespürt. Jetzt gewinnt ein Objekt $J$, wenn es einen Begriff und dessen Oberbegriff trägt. Ohne das sind beide mit dem Produkt ihrer Wahrscheinlichkeiten besetzt.</translation>
    </message>
    <message>
        <source>Less often</source>
        <translation>Seltener</translation>
    </message>
    <message>
        <source>Just as often</source>
        <translation>Genauso oft</translation>
    </message>
    <message>
        <source>More often</source>
        <translation>Öfter</translation>
    </message>
    <message>
        <source>Each is filled more often, which lifts the product to the dotted line. The gap above it is their correlation. On a tree, the green values are still exact.</source>
        <translation>Jeder ist öfter besetzt, was das Produkt auf die gepunktete Linie hebt. Der Abstand darüber ist ihre Korrelation. Auf einem Baum sind die grünen Werte weiterhin exakt.</translation>
    </message>
    <message>
        <source>Which cells are fullest at $\beta J = 2$?</source>
        <translation>Welche Zellen sind bei $\beta J = 2$ am vollsten?</translation>
    </message>
    <message>
        <source>Those in between</source>
        <translation>Die dazwischen</translation>
    </message>
    <message>
        <source>They have two neighbours on the chain, and its ends only one. No $\lambda$ could make that pattern.</source>
        <translation>Sie haben zwei Nachbarn in der Kette, deren Enden nur einen. Kein $\lambda$ könnte dieses Muster erzeugen.</translation>
    </message>
    <message>
        <source>What happens at $\beta J = -4$?</source>
        <translation>Was geschieht bei $\beta J = -4$?</translation>
    </message>
    <message>
        <source>The lattice empties</source>
        <translation>Das Gitter leert sich</translation>
    </message>
    <message>
        <source>Terms are used, but hardly with their parent</source>
        <translation>Begriffe werden genutzt, aber kaum mit ihrem Oberbegriff</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>Nichts ändert sich</translation>
    </message>
    <message>
        <source>Particles avoid their neighbours, like hard spheres. The ends of the chain are now the fullest, since they block only one cell.</source>
        <translation>Teilchen meiden ihre Nachbarn, wie harte Kugeln. Die Enden der Kette sind jetzt am vollsten, da sie nur eine Zelle blockieren.</translation>
    </message>
    <message>
        <source>From the gas to real data</source>
        <translation>Vom Gas zu echten Daten</translation>
    </message>
    <message>
        <source>This gas has a random tree and 5,000 objects. Each term&apos;s count will be a point. If only $\lambda$ and $z$ act, chance alone scatters the points around the line.</source>
        <translation>Dieses Gas hat einen Zufallsbaum und 5.000 Objekte. Die Häufigkeit jedes Begriffs wird ein Punkt sein. Wirken nur $\lambda$ und $z$, streut allein der Zufall die Punkte um die Linie.</translation>
    </message>
    <message>
        <source>How many terms lie outside the green band?</source>
        <translation>Wie viele Begriffe liegen außerhalb des grünen Bandes?</translation>
    </message>
    <message>
        <source>About one in 20, or fewer</source>
        <translation>Etwa einer von 20, oder weniger</translation>
    </message>
    <message>
        <source>About one in 4</source>
        <translation>Etwa einer von 4</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>Mehr als die Hälfte</translation>
    </message>
    <message>
        <source>That is what a 95% band means. In this gas, a term far outside it would be a real discovery.</source>
        <translation>Genau das bedeutet ein 95-%-Band. In diesem Gas wäre ein Begriff weit außerhalb eine echte Entdeckung.</translation>
    </message>
    <message>
        <source>On the right is the Gene Ontology: 4,180 terms for the parts of a cell, used on 19,761 human genes. Its band is that of the best $\lambda$ and $z$.</source>
        <translation>Rechts steht die Gene Ontology: 4.180 Begriffe für die Teile einer Zelle, vergeben an 19.761 menschliche Gene. Ihr Band ist das der besten $\lambda$ und $z$.</translation>
    </message>
    <message>
        <source>How many real terms lie outside their band?</source>
        <translation>Wie viele echte Begriffe liegen außerhalb ihres Bandes?</translation>
    </message>
    <message>
        <source>Leaves with the same $N_t$ have counts from 0 to the thousands. If most terms are anomalies, the model is missing something.</source>
        <translation>Blätter mit demselben $N_t$ haben Häufigkeiten von 0 bis in die Tausende. Wenn die meisten Begriffe Anomalien sind, fehlt dem Modell etwas.</translation>
    </message>
    <message>
        <source>In the gas, terms with the same $N_t$ have nearly the same count. In the real data they do not. One of these three sliders closes that gap.</source>
        <translation>Im Gas haben Begriffe mit demselben $N_t$ fast dieselbe Häufigkeit. In den echten Daten nicht. Einer dieser drei Regler schließt die Lücke.</translation>
    </message>
    <message>
        <source>Which change makes the gas scatter like the real data?</source>
        <translation>Welche Änderung lässt das Gas streuen wie die echten Daten?</translation>
    </message>
    <message>
        <source>More objects</source>
        <translation>Mehr Objekte</translation>
    </message>
    <message>
        <source>Another $\lambda$</source>
        <translation>Ein anderes $\lambda$</translation>
    </message>
    <message>
        <source>Random fields $\Delta v_t$, with spread $\sigma$</source>
        <translation>Zufällige Felder $\Delta v_t$ mit der Streuung $\sigma$</translation>
    </message>
    <message>
        <source>The other two move the band along with the points. Real terms differ in ways that the tree knows nothing of: some are much studied, and some hardly occur in humans.</source>
        <translation>Die beiden anderen verschieben das Band samt den Punkten. Echte Begriffe unterscheiden sich in Dingen, von denen der Baum nichts weiß: Manche sind viel erforscht, andere kommen beim Menschen kaum vor.</translation>
    </message>
    <message>
        <source>How many real terms lie outside the band with $\sigma$?</source>
        <translation>Wie viele echte Begriffe liegen außerhalb des Bandes mit $\sigma$?</translation>
    </message>
    <message>
        <source>Ordinary differences are no longer anomalies. What still stands out is a whole subtree that leans one way, and those are the findings of Explore.</source>
        <translation>Gewöhnliche Unterschiede sind keine Anomalien mehr. Auffällig bleibt ein ganzer Teilbaum, der zu einer Seite neigt, und das sind die Befunde in Erkunden.</translation>
    </message>
    <message>
        <source>Another layer gives every object one more term to use. But it must be built and kept, at a price $\omega$ for each unit of information, however few the objects. The best depth makes the cost minus the gain least. For 100 objects it is 4.</source>
        <translation>Eine weitere Ebene gibt jedem Objekt einen Begriff mehr. Doch sie muss aufgebaut und gepflegt werden, zum Preis $\omega$ je Informationseinheit, auch bei noch so wenigen Objekten. Die beste Tiefe minimiert die Kosten abzüglich des Gewinns. Für 100 Objekte ist sie 4.</translation>
    </message>
    <message>
        <source>Switch the coupling off again. All terms have the same field, so they are equally full. An object&apos;s open cells form a chain, from the root to its leaf, and $p$ is a cell&apos;s chance given its neighbours.</source>
        <translation>Schalten Sie die Kopplung wieder aus. Alle Begriffe haben dasselbe Feld und sind daher gleich voll. Die offenen Zellen eines Objekts bilden eine Kette von der Wurzel zu seinem Blatt, und $p$ ist die Wahrscheinlichkeit einer Zelle bei gegebenen Nachbarn.</translation>
    </message>
    <message>
        <source>Curators often leave out a parent once they have used its child, because it adds nothing. That is a negative coupling. For now it is 0, and most cells are full. $P_{10}$ is the chance of a parent without its child.</source>
        <translation>Beim Kuratieren entfällt ein Oberbegriff oft, sobald sein Unterbegriff vergeben ist, weil er nichts hinzufügt. Das ist eine negative Kopplung. Noch ist sie 0, und die meisten Zellen sind voll. $P_{10}$ ist die Wahrscheinlichkeit eines Oberbegriffs ohne seinen Unterbegriff.</translation>
    </message>
    <message>
        <source>The heat capacity can be measured without heating anything. It comes from the scatter of the energy from sweep to sweep, on the left.</source>
        <translation>Die Wärmekapazität lässt sich messen, ohne etwas zu erhitzen. Sie folgt aus der Streuung der Energie von Durchlauf zu Durchlauf, links im Bild.</translation>
    </message>
    <message>
        <source>At $\beta J = 2$ each chance changes. Compared with the product of the new chances, how often are both filled?</source>
        <translation>Bei $\beta J = 2$ ändert sich jede Wahrscheinlichkeit. Wie oft sind beide besetzt, verglichen mit dem Produkt der neuen Wahrscheinlichkeiten?</translation>
    </message>
    <message>
        <source>Fitted to the real counts, $\sigma$ is 2.7: one $\sigma$ is a factor of 15 in the odds that a term is used. This is Termfield&apos;s extension of the paper&apos;s model.</source>
        <translation>An die echten Häufigkeiten angepasst, ist $\sigma$ 2,7: Ein $\sigma$ ist ein Faktor 15 in der Chance, dass ein Begriff genutzt wird. Das ist Termfields Erweiterung des Modells aus dem Artikel.</translation>
    </message>
</context>
<context>
    <name>LexicalOptions</name>
    <message>
        <source>How text weighs a pair; context by default</source>
        <translation>Wie der Text ein Paar gewichtet; Standard: context</translation>
    </message>
    <message>
        <source>An ontology&apos;s edges; is_a,part_of by default</source>
        <translation>Die Kanten einer Ontologie; Standard: is_a,part_of</translation>
    </message>
    <message>
        <source>english by default</source>
        <translation>Standard: english</translation>
    </message>
    <message>
        <source>Stem thesauri and text; off by default</source>
        <translation>Thesauri und Text auf Wortstämme reduzieren; Standard: aus</translation>
    </message>
    <message>
        <source>Keep parts of speech apart; needs tagged text</source>
        <translation>Wortarten trennen; erfordert getaggten Text</translation>
    </message>
    <message>
        <source>Of depth_beta; 0.5 by default</source>
        <translation>Für depth_beta; Standard: 0.5</translation>
    </message>
    <message>
        <source>For intervals; 100 by default, 0 for none</source>
        <translation>Für Intervalle; Standard: 100, 0 für keine</translation>
    </message>
    <message>
        <source>Stop words are built in for %1. For another language, give a file with one to a line.</source>
        <translation>Stoppwörter sind eingebaut für %1. Geben Sie für eine andere Sprache eine Datei mit einem je Zeile an.</translation>
    </message>
    <message>
        <source>a language with built-in stop words</source>
        <translation>eine Sprache mit eingebauten Stoppwörtern</translation>
    </message>
    <message>
        <source>--beta takes from 1 to %1 numbers.</source>
        <translation>--beta nimmt 1 bis %1 Zahlen an.</translation>
    </message>
    <message>
        <source>--beta 0,%1 is ambiguous. Write 0.%1 for one number, or 0.0,%1 for two.</source>
        <translation>--beta 0,%1 ist mehrdeutig. Schreiben Sie 0.%1 für eine Zahl oder 0.0,%1 für zwei.</translation>
    </message>
</context>
<context>
    <name>LexicalReport</name>
    <message>
        <source>%1: a thesaurus, format %2</source>
        <translation>%1: ein Thesaurus, Format %2</translation>
    </message>
    <message>
        <source>Headwords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>In the file, each with a synonym.</source>
        <translation>In der Datei, jeweils mit einem Synonym.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Ordered, without repeats and self-pairs.</source>
        <translation>Geordnet, ohne Wiederholungen und Selbstpaare.</translation>
    </message>
    <message>
        <source>By part of speech</source>
        <translation>Nach Wortart</translation>
    </message>
    <message>
        <source>%1 headwords, %2 pairs</source>
        <translation>%1 Stichwörter, %2 Paare</translation>
    </message>
    <message>
        <source>%1: a corpus, format %2</source>
        <translation>%1: ein Korpus, Format %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>Gelesene Dateien</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Distinct words</source>
        <translation>Verschiedene Wörter</translation>
    </message>
    <message>
        <source>Fields read</source>
        <translation>Gelesene Felder</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Its terms with an edge, and its edges in both directions.</source>
        <translation>Die Begriffe mit einer Kante und die Kanten in beiden Richtungen.</translation>
    </message>
    <message>
        <source>Entries that text cannot tell apart count once.</source>
        <translation>Einträge, die im Text nicht zu unterscheiden sind, zählen einmal.</translation>
    </message>
    <message>
        <source>Not scored: %1.</source>
        <translation>Nicht bewertet: %1.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Anhand von %1</translation>
    </message>
    <message>
        <source>Entropy: %1 bits.</source>
        <translation>Entropie: %1 Bit.</translation>
    </message>
    <message>
        <source>Weighted Manhattan distances</source>
        <translation>Gewichtete Manhattan-Distanzen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>“%1” %2×, “%3” %4×</source>
        <translation>„%1“ %2-mal, „%3“ %4-mal</translation>
    </message>
    <message>
        <source>%1, never in the same context</source>
        <translation>%1, nie im selben Kontext</translation>
    </message>
    <message>
        <source>Examples need a corpus of text.</source>
        <translation>Beispiele brauchen ein Textkorpus.</translation>
    </message>
    <message>
        <source>A star marks the best, and a question mark a runner-up that chance could put first.</source>
        <translation>Ein Stern markiert den besten Wert und ein Fragezeichen einen zweiten, den der Zufall nach vorn bringen könnte.</translation>
    </message>
</context>
<context>
    <name>LexicalStudies</name>
    <message>
        <source>At most %1 thesauri can be compared at once.</source>
        <translation>Höchstens %1 Thesauri lassen sich zugleich vergleichen.</translation>
    </message>
    <message>
        <source>“%1” is not an ontology, so it has no relations to score. Leave it out, or choose another estimator.</source>
        <translation>„%1“ ist keine Ontologie und hat daher keine Relationen zum Bewerten. Lassen Sie den Thesaurus aus oder wählen Sie einen anderen Schätzer.</translation>
    </message>
    <message>
        <source>“%1” gives no parts of speech. Leave it out, or do not keep parts of speech apart.</source>
        <translation>„%1“ nennt keine Wortarten. Lassen Sie den Thesaurus aus oder trennen Sie die Wortarten nicht.</translation>
    </message>
    <message>
        <source>“%1” is not tagged with parts of speech, as CoNLL-U and word_TAG are. Leave it out, or do not keep parts of speech apart.</source>
        <translation>„%1“ ist nicht wie CoNLL-U und word_TAG mit Wortarten getaggt. Lassen Sie das Korpus aus oder trennen Sie die Wortarten nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) skipped, such as %1 (%2)</source>
        <translation>
            <numerusform>%Ln Datei übersprungen: %1 (%2)</numerusform>
            <numerusform>%Ln Dateien übersprungen, etwa %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a headword or pair that is not being scored.</source>
        <translation>
            <numerusform>%Ln Zeile nennt ein Stichwort oder Paar, das nicht bewertet wird.</numerusform>
            <numerusform>%Ln Zeilen nennen ein Stichwort oder Paar, das nicht bewertet wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>no headword of these thesauri occurs in it.</source>
        <translation>kein Stichwort dieser Thesauri kommt darin vor.</translation>
    </message>
    <message>
        <source>few synonyms share a context in it, so the ceiling of Breadth2 is low. Is it in the thesauri&apos;s language? If it is only small, the frequency estimator says more.</source>
        <translation>nur wenige Synonyme teilen darin einen Kontext, daher ist die Obergrenze von Breite2 niedrig. Ist das Korpus in der Sprache der Thesauri? Ist es nur klein, sagt der Schätzer „Häufigkeit“ (frequency) mehr aus.</translation>
    </message>
    <message>
        <source>its files have several formats, and words without tags count for nothing.</source>
        <translation>die Dateien haben mehrere Formate, und Wörter ohne Tags zählen nicht.</translation>
    </message>
    <message>
        <source>much of it is not scored: %1. Turn stop words off if they matter here.</source>
        <translation>ein großer Teil wird nicht bewertet: %1. Schalten Sie die Stoppwörter aus, wenn es hier auf sie ankommt.</translation>
    </message>
    <message>
        <source>it has no pair that can be scored in this way.</source>
        <translation>enthält kein Paar, das sich so bewerten lässt.</translation>
    </message>
    <message>
        <source>GO definitions</source>
        <translation>GO-Definitionen</translation>
    </message>
    <message>
        <source>The thesauri of the example are WordNet 3.0 (© 2006 Princeton University, WordNet licence), Aiksaurus (Jared Davis, GPL) and Moby Thesaurus II (Grady Ward, public domain). Its corpora are Jane Austen&apos;s six novels and the State of the Union addresses (public domain), and the definitions of the Gene Ontology (CC BY 4.0).</source>
        <translation>Die Thesauri des Beispiels sind WordNet 3.0 (© 2006 Princeton University, WordNet-Lizenz), Aiksaurus (Jared Davis, GPL) und Moby Thesaurus II (Grady Ward, gemeinfrei). Seine Korpora sind die sechs Romane von Jane Austen und die Reden zur Lage der Nation („State of the Union“; gemeinfrei) sowie die Definitionen der Gene Ontology (CC BY 4.0).</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 MB, so this is not a file of rows.</source>
        <translation>die Zeile ist länger als %1 MB, dies ist also keine zeilenweise aufgebaute Datei.</translation>
    </message>
    <message>
        <source>a file of this format can have at most %1 GB. Use the ontology&apos;s OBO or RDF/XML release.</source>
        <translation>eine Datei dieses Formats darf höchstens %1 GB groß sein. Verwenden Sie die OBO- oder RDF/XML-Fassung der Ontologie.</translation>
    </message>
    <message>
        <source>there is binary data here, so the file is damaged or is not text.</source>
        <translation>hier stehen Binärdaten; die Datei ist also beschädigt oder kein Text.</translation>
    </message>
    <message>
        <source>not valid UTF-8, so the file is read as %1. If its letters look wrong, save it as UTF-8, or give --encoding.</source>
        <translation>kein gültiges UTF-8, daher wird die Datei als %1 gelesen. Wenn ihre Buchstaben falsch aussehen, speichern Sie sie als UTF-8, oder geben Sie --encoding an.</translation>
    </message>
    <message>
        <source>not valid UTF-8, unlike the rest of the file, so some letters are lost.</source>
        <translation>anders als der Rest der Datei kein gültiges UTF-8, daher gehen einige Buchstaben verloren.</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>„%1“ ist kein aktueller Begriff der Ontologie.</translation>
    </message>
    <message>
        <source>this is a second ontology. Give one ontology, and any number of annotation files. If the one imports the other, add that with File → Add Imports, or with --import.</source>
        <translation>dies ist eine zweite Ontologie. Geben Sie eine Ontologie und beliebig viele Annotationsdateien an. Importiert die eine die andere, fügen Sie diese mit Datei → Importe hinzufügen oder mit --import hinzu.</translation>
    </message>
    <message>
        <source>this is not an ontology. If it holds annotations, open it together with their ontology. If it is a table of terms, head its columns “child” and “parent”.</source>
        <translation>dies ist keine Ontologie. Enthält die Datei Annotationen, öffnen Sie sie zusammen mit deren Ontologie. Ist sie eine Begriffstabelle, überschreiben Sie die Spalten mit „child“ und „parent“.</translation>
    </message>
    <message>
        <source>this is GPI, which only describes objects. Open it together with their GPAD file.</source>
        <translation>dies ist GPI, das nur Objekte beschreibt. Öffnen Sie es zusammen mit deren GPAD-Datei.</translation>
    </message>
    <message>
        <source>classes must be a table with an object and its leaf on each row.</source>
        <translation>Klassen müssen eine Tabelle mit einem Objekt und seinem Blatt je Zeile sein.</translation>
    </message>
    <message>
        <source>%1 Keep only the column of objects and the column of leaves.</source>
        <translation>%1 Behalten Sie nur die Spalte der Objekte und die der Blätter.</translation>
    </message>
</context>
<context>
    <name>ModelOptions</name>
    <message>
        <source>Every namespace by default</source>
        <translation>Standard: alle Namensräume</translation>
    </message>
    <message>
        <source>Analyse only this term and its descendants</source>
        <translation>Nur diesen Begriff und seine Nachfahren analysieren</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>Standard: is_a,part_of</translation>
    </message>
    <message>
        <source>How leaves are weighted; uniform by default</source>
        <translation>Gewichtung der Blätter; Standard: uniform</translation>
    </message>
    <message>
        <source>random-field by default</source>
        <translation>Standard: random-field</translation>
    </message>
    <message>
        <source>The number of objects, unannotated ones included; needed with counts</source>
        <translation>Zahl der Objekte, auch der nicht annotierten; bei Häufigkeiten nötig</translation>
    </message>
    <message>
        <source>Number of objects</source>
        <translation>Zahl der Objekte</translation>
    </message>
    <message>
        <source>Give λ instead of fitting it</source>
        <translation>λ vorgeben statt anpassen</translation>
    </message>
    <message>
        <source>Give log z instead of fitting it</source>
        <translation>log z vorgeben statt anpassen</translation>
    </message>
    <message>
        <source>Give σ instead of fitting it</source>
        <translation>σ vorgeben statt anpassen</translation>
    </message>
    <message>
        <source>The significance level; 0.05 by default</source>
        <translation>Das Signifikanzniveau; Standard: 0.05</translation>
    </message>
    <message>
        <source>The price of complexity in βΩ*; 1 by default</source>
        <translation>Der Preis der Komplexität in βΩ*; Standard: 1</translation>
    </message>
    <message>
        <source>Price of complexity</source>
        <translation>Preis der Komplexität</translation>
    </message>
    <message>
        <source>Fit the power law from this count up</source>
        <translation>Das Potenzgesetz ab dieser Häufigkeit anpassen</translation>
    </message>
    <message>
        <source>Least count of the power law</source>
        <translation>Kleinste Häufigkeit des Potenzgesetzes</translation>
    </message>
    <message>
        <source>Test the power law</source>
        <translation>Das Potenzgesetz testen</translation>
    </message>
    <message>
        <source>The children of each term; 2 by default</source>
        <translation>Unterbegriffe je Begriff; Standard: 2</translation>
    </message>
    <message>
        <source>0 by default</source>
        <translation>Standard: 0</translation>
    </message>
    <message>
        <source>Terms per object; 25/7 by default</source>
        <translation>Begriffe je Objekt; Standard: 25/7</translation>
    </message>
    <message>
        <source>The price of complexity; 1 by default</source>
        <translation>Der Preis der Komplexität; Standard: 1</translation>
    </message>
    <message>
        <source>Where n̄ sets z; 5 by default</source>
        <translation>Tiefe, bei der z aus n̄ folgt; Standard: 5</translation>
    </message>
    <message>
        <source>What stays fixed as the depth varies; z by default</source>
        <translation>Was bei veränderter Tiefe fest bleibt; Standard: z</translation>
    </message>
    <message>
        <source>Each object&apos;s leaf, for the classes prior</source>
        <translation>Das Blatt jedes Objekts, für den Prior classes</translation>
    </message>
    <message>
        <source>Give the results of this set, or of the pool</source>
        <translation>Die Ergebnisse dieses Datensatzes oder des Pools ausgeben</translation>
    </message>
    <message>
        <source>Allow for the age of terms; by default where a tenth are dated</source>
        <translation>Das Alter der Begriffe berücksichtigen; standardmäßig, wenn ein Zehntel datiert ist</translation>
    </message>
    <message>
        <source>Allow for age</source>
        <translation>Alter berücksichtigen</translation>
    </message>
    <message>
        <source>What results call the objects; by default what their format says</source>
        <translation>Wie die Objekte in Ergebnissen heißen; standardmäßig wie ihr Format sagt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>ModelPanels</name>
    <message>
        <source>The panel&apos;s settings</source>
        <translation>Die Einstellungen des Teilbilds</translation>
    </message>
    <message>
        <source>Branching, b</source>
        <translation>Verzweigung, b</translation>
    </message>
    <message>
        <source>Depth, L</source>
        <translation>Tiefe, L</translation>
    </message>
    <message>
        <source>Terms per object, n̄</source>
        <translation>Begriffe je Objekt, n̄</translation>
    </message>
    <message>
        <source>Values of c</source>
        <translation>Werte von c</translation>
    </message>
    <message>
        <source>Further values of λ</source>
        <translation>Weitere Werte von λ</translation>
    </message>
    <message>
        <source>The size of this ontology cannot be assessed.</source>
        <translation>Die Größe dieser Ontologie lässt sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>n̄ = %1 is held at every depth</source>
        <translation>n̄ = %1 bleibt in jeder Tiefe fest</translation>
    </message>
    <message>
        <source>z is held, such that n̄ = %1 at depth %2</source>
        <translation>z bleibt fest, sodass n̄ = %1 bei der Tiefe %2 ist</translation>
    </message>
    <message>
        <source>%1, with the Legendre term</source>
        <translation>%1, mit dem Legendre-Term</translation>
    </message>
    <message>
        <source>Regular trees with %1; %2.</source>
        <translation>Reguläre Bäume mit %1; %2.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Durchläufe</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Looking into it</source>
        <translation>In Prüfung</translation>
    </message>
    <message>
        <source>Artefact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>As expected</source>
        <translation>Wie erwartet</translation>
    </message>
    <message>
        <source>Ticket filed</source>
        <translation>Ticket erstellt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Also marked as: %1</source>
        <translation>Auch markiert als: %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>A gap</source>
        <translation>Eine Lücke</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
</context>
<context>
    <name>OboJsonParser</name>
    <message>
        <source>this is not valid JSON: %1.</source>
        <translation>dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>nodes without an id are skipped.</source>
        <translation>Knoten ohne id werden übersprungen.</translation>
    </message>
    <message>
        <source>edges that lack sub, pred or obj are skipped.</source>
        <translation>Kanten ohne sub, pred oder obj werden übersprungen.</translation>
    </message>
    <message>
        <source>this JSON has no “graphs”, so it is not OBO Graphs. Use an OBO, OWL or SKOS release of the ontology.</source>
        <translation>dieses JSON hat kein „graphs“ und ist daher nicht OBO Graphs. Verwenden Sie eine OBO-, OWL- oder SKOS-Fassung der Ontologie.</translation>
    </message>
</context>
<context>
    <name>OboParser</name>
    <message>
        <source>a value is continued over too many lines.</source>
        <translation>ein Wert erstreckt sich über zu viele Zeilen.</translation>
    </message>
    <message>
        <source>skipped, since it is not of the form “tag: value”.</source>
        <translation>übersprungen, da nicht von der Form „tag: value“.</translation>
    </message>
    <message>
        <source>the last line has no line end, so the file may be cut off.</source>
        <translation>die letzte Zeile hat kein Zeilenende; die Datei ist womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>the stanza is skipped, since its name has no closing bracket.</source>
        <translation>der Abschnitt wird übersprungen, da seinem Namen die schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>the term is skipped, since it has no id.</source>
        <translation>der Begriff wird übersprungen, da er keine id hat.</translation>
    </message>
    <message>
        <source>skipped, since no [Term] line comes before this id.</source>
        <translation>übersprungen, da vor dieser id keine Zeile [Term] steht.</translation>
    </message>
    <message>
        <source>read as a new term, though no [Term] line comes before this id.</source>
        <translation>als neuer Begriff gelesen, obwohl vor dieser id keine Zeile [Term] steht.</translation>
    </message>
    <message>
        <source>skipped, since is_obsolete must be true or false.</source>
        <translation>übersprungen, da is_obsolete true oder false sein muss.</translation>
    </message>
    <message>
        <source>skipped, since it names no parent.</source>
        <translation>übersprungen, da kein Oberbegriff genannt ist.</translation>
    </message>
</context>
<context>
    <name>OptimalSize</name>
    <message>
        <source>The numbers of objects</source>
        <translation>Die Objektzahlen</translation>
    </message>
    <message>
        <source>Or their natural logarithms</source>
        <translation>Oder ihre natürlichen Logarithmen</translation>
    </message>
    <message>
        <source>Further curves for the figures</source>
        <translation>Weitere Kurven für die Abbildungen</translation>
    </message>
    <message>
        <source>Give --objects or --log-objects.</source>
        <translation>Geben Sie --objects oder --log-objects an.</translation>
    </message>
    <message>
        <source>Steps on the way</source>
        <translation>Stufen auf dem Weg</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>at log |O| = %1, |O| = %2</source>
        <translation>bei log |O| = %1, |O| = %2</translation>
    </message>
    <message>
        <source>Find the optimal depth of a regular tree for a number of objects</source>
        <translation>Die optimale Tiefe eines regulären Baums für eine Zahl von Objekten finden</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>It takes no value.</source>
        <translation>Die Option nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>Give a day that exists, written like 2024-01-31.</source>
        <translation>Geben Sie einen Tag an, den es gibt, in der Form 2024-01-31.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>OptionArguments</name>
    <message>
        <source>Read one input with an option of its own, as in --for a.tsv as=table</source>
        <translation>Eine Eingabe mit einer eigenen Option lesen, wie in --for a.tsv as=table</translation>
    </message>
    <message>
        <source>Keep the commas in names; repeat an option to give several</source>
        <translation>Kommas in Namen behalten; für mehrere Namen die Option wiederholen</translation>
    </message>
    <message>
        <source>--for: “%1” is not an input that has the option “%2”.</source>
        <translation>--for: „%1“ ist keine Eingabe mit der Option „%2“.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>By default the system&apos;s, but English for JSON and --out</source>
        <translation>Standardmäßig die des Systems, aber Englisch für JSON und --out</translation>
    </message>
    <message>
        <source>What to print; text by default</source>
        <translation>Was ausgegeben wird; Standard: text</translation>
    </message>
    <message>
        <source>Also write the tables and summary.json to this folder</source>
        <translation>Auch die Tabellen und summary.json in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>The formats of those tables; tsv by default</source>
        <translation>Die Formate dieser Tabellen; Standard: tsv</translation>
    </message>
    <message>
        <source>Also write the figures there</source>
        <translation>Auch die Abbildungen dorthin schreiben</translation>
    </message>
    <message>
        <source>180 by default</source>
        <translation>Standard: 180</translation>
    </message>
    <message>
        <source>120 by default</source>
        <translation>Standard: 120</translation>
    </message>
    <message>
        <source>In figures; by default 9, or down to 6 in small ones</source>
        <translation>In Abbildungen; Standard: 9, in kleinen bis hinab zu 6</translation>
    </message>
    <message>
        <source>Of PNG figures; 300 by default</source>
        <translation>Für PNG-Abbildungen; Standard: 300</translation>
    </message>
    <message>
        <source>Leave the titles off the figures</source>
        <translation>Abbildungen ohne Titel</translation>
    </message>
    <message>
        <source>Draw the figures on a dark ground</source>
        <translation>Die Abbildungen auf dunklem Grund zeichnen</translation>
    </message>
    <message>
        <source>For random numbers; 1 by default</source>
        <translation>Für Zufallszahlen; Standard: 1</translation>
    </message>
    <message>
        <source>One for each core by default. Results do not depend on it</source>
        <translation>Standard: einer je Kern. Die Ergebnisse hängen nicht davon ab</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>OriginTables</name>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Of all the rows here.</source>
        <translation>An allen Zeilen hier.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows that the filters admit, duplicates included.</source>
        <translation>Zeilen, die die Filter zulassen, einschließlich doppelter.</translation>
    </message>
    <message>
        <source>Distinct objects in those rows.</source>
        <translation>Verschiedene Objekte in diesen Zeilen.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Distinct terms in those rows.</source>
        <translation>Verschiedene Begriffe in diesen Zeilen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>The objects annotated directly to the term.</source>
        <translation>Die direkt mit dem Begriff annotierten Objekte.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The direct count that the model expects.</source>
        <translation>Die direkte Häufigkeit, die das Modell erwartet.</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>The term&apos;s part of the subtree&apos;s test statistic. A negative one speaks against the finding.</source>
        <translation>Der Anteil des Begriffs an der Teststatistik des Teilbaums. Ein negativer spricht gegen den Befund.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>In the annotation file.</source>
        <translation>In der Annotationsdatei.</translation>
    </message>
    <message>
        <source>%1 %2 (%3%)</source>
        <translation>%1 %2 (%3&#xa0;%)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile.</numerusform>
            <numerusform>%Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The commonest: %2.</source>
        <translation>%1 Am häufigsten: %2.</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>onset</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>Erweiterung</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Genutzt als</translation>
    </message>
    <message>
        <source>The column of the row in which the term stands.</source>
        <translation>Die Spalte der Zeile, in der der Begriff steht.</translation>
    </message>
    <message>
        <source>Annotation to</source>
        <translation>Annotation zu</translation>
    </message>
    <message>
        <source>No row that the filters admit is annotated to it.</source>
        <translation>Keine Zeile, die die Filter zulassen, ist damit annotiert.</translation>
    </message>
    <message numerus="yes">
        <source>Its terms qualify other annotations %Ln time(s): see Qualifying uses.</source>
        <translation>
            <numerusform>Seine Begriffe bestimmen %Ln-mal eine andere Annotation näher: siehe „Nutzung als nähere Angabe“.</numerusform>
            <numerusform>Seine Begriffe bestimmen %Ln-mal andere Annotationen näher: siehe „Nutzung als nähere Angabe“.</numerusform>
        </translation>
    </message>
    <message>
        <source>With/from</source>
        <translation>With/from</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>OutputFolder</name>
    <message>
        <source>this is an input, and a result would replace it.</source>
        <translation>dies ist eine Eingabe, und ein Ergebnis würde sie ersetzen.</translation>
    </message>
    <message>
        <source>a result would replace it, but Termfield did not write it, or it has been edited since.</source>
        <translation>ein Ergebnis würde die Datei ersetzen, aber Termfield hat sie nicht geschrieben, oder sie wurde seither bearbeitet.</translation>
    </message>
    <message>
        <source>Nothing was written. Give another folder with --out.</source>
        <translation>Es wurde nichts geschrieben. Geben Sie mit --out einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>this earlier result cannot be removed: %1</source>
        <translation>dieses frühere Ergebnis kann nicht entfernt werden: %1</translation>
    </message>
    <message>
        <source>An earlier version&apos;s results are now in %1, in case you had edited them.</source>
        <translation>Die Ergebnisse einer früheren Version liegen nun in %1, falls Sie sie bearbeitet hatten.</translation>
    </message>
    <message>
        <source>Removed these results of an earlier run: %1.</source>
        <translation>Diese Ergebnisse eines früheren Laufs wurden entfernt: %1.</translation>
    </message>
</context>
<context>
    <name>OverlapFigures</name>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Shared pairs</source>
        <translation>Gemeinsame Paare</translation>
    </message>
    <message>
        <source>Shared headwords</source>
        <translation>Gemeinsame Stichwörter</translation>
    </message>
    <message>
        <source>Add a second thesaurus to see what they share.</source>
        <translation>Fügen Sie einen zweiten Thesaurus hinzu, um die Gemeinsamkeiten zu sehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the %1 largest of %2 combinations</source>
        <translation>die %1 größten von %2 Kombinationen</translation>
    </message>
    <message>
        <source>With a thesaurus and two corpora, this shows how differently they use synonyms.</source>
        <translation>Mit einem Thesaurus und zwei Korpora sehen Sie hier, wie verschieden diese Synonyme gebrauchen.</translation>
    </message>
    <message>
        <source>Neighbour-joining tree of the corpora</source>
        <translation>Neighbour-Joining-Baum der Korpora</translation>
    </message>
    <message>
        <source>%1 distance</source>
        <translation>Distanz (%1)</translation>
    </message>
    <message>
        <source>%1 distances</source>
        <translation>Distanzen (%1)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>It has %Ln term(s). Drop a file of annotations on this window to see how they are used.</source>
        <translation>
            <numerusform>Sie hat %Ln Begriff. Ziehen Sie eine Datei mit Annotationen auf dieses Fenster, um die Nutzung zu sehen.</numerusform>
            <numerusform>Sie hat %Ln Begriffe. Ziehen Sie eine Datei mit Annotationen auf dieses Fenster, um die Nutzung zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of its %2 terms are in use, which is %3%.</source>
        <translation>%1 ihrer %2 Begriffe sind in Gebrauch, also %3 %.</translation>
    </message>
    <message>
        <source>The annotations come in %1 sets: %2.</source>
        <translation>Die Annotationen liegen in %1 Datensätzen vor: %2.</translation>
    </message>
    <message>
        <source>The annotations are of %1.</source>
        <translation>Die Annotationen betreffen %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What stands out most in all sets together</source>
        <translation>Was in allen Datensätzen zusammen am meisten auffällt</translation>
    </message>
    <message>
        <source>What stands out most</source>
        <translation>Was am meisten auffällt</translation>
    </message>
    <message>
        <source>Open the Data panel.</source>
        <translation>Den Bereich Daten öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>See what became of every row.</source>
        <translation>Sehen, was aus jeder Zeile wurde.</translation>
    </message>
    <message>
        <source>Findings in %1</source>
        <translation>Befunde in %1</translation>
    </message>
    <message>
        <source>Findings in all sets together</source>
        <translation>Befunde in allen zusammen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) below bear on these results.</source>
        <translation>
            <numerusform>%Ln Warnung weiter unten betrifft diese Ergebnisse.</numerusform>
            <numerusform>%Ln Warnungen weiter unten betreffen diese Ergebnisse.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwlStatements</name>
    <message>
        <source>the prefix of “%1” is not declared.</source>
        <translation>das Präfix von „%1“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>it is read as SKOS, so its OWL classes (%L1) are not terms.</source>
        <translation>als SKOS gelesen, daher sind die OWL-Klassen (%L1) keine Begriffe.</translation>
    </message>
    <message>
        <source>it is read as OWL, so its SKOS concepts (%L1) are not terms.</source>
        <translation>als OWL gelesen, daher sind die SKOS-Konzepte (%L1) keine Begriffe.</translation>
    </message>
</context>
<context>
    <name>PaperFigures</name>
    <message>
        <source>The top of the ontology</source>
        <translation>Die Spitze der Ontologie</translation>
    </message>
    <message>
        <source>Further children</source>
        <translation>Weitere Unterbegriffe</translation>
    </message>
    <message>
        <source>The tree, with a class for each leaf</source>
        <translation>Der Baum, mit einer Klasse für jedes Blatt</translation>
    </message>
    <message>
        <source>Leaf descendants in a regular tree with b = %1 and L = %2 (eq. 12)</source>
        <translation>Blattnachfahren in einem regulären Baum mit b = %1 und L = %2 (Gl. 12)</translation>
    </message>
    <message>
        <source>Leaf descendants, x</source>
        <translation>Blattnachfahren, x</translation>
    </message>
    <message>
        <source>Share with LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</source>
        <translation>Anteil mit LD&lt;sub&gt;t&lt;/sub&gt; ≥ x</translation>
    </message>
</context>
<context>
    <name>ParentTableParser</name>
    <message>
        <source>this table has no rows.</source>
        <translation>diese Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the header.</source>
        <translation>übersprungen, da die Zeile mehr Zellen hat als die Kopfzeile.</translation>
    </message>
    <message>
        <source>skipped, since it is not a term with its parents.</source>
        <translation>übersprungen, da die Zeile kein Begriff mit seinen Oberbegriffen ist.</translation>
    </message>
</context>
<context>
    <name>PathTree</name>
    <message>
        <source>the path to a term is longer than %L1 bytes.</source>
        <translation>der Pfad zu einem Begriff ist länger als %L1 Bytes.</translation>
    </message>
    <message>
        <source>an earlier row has the same path, but another id. They are two terms.</source>
        <translation>eine frühere Zeile hat denselben Pfad, aber eine andere ID. Es sind zwei Begriffe.</translation>
    </message>
    <message>
        <source>whole branches recur, so a name that stands in several places, as “%1” does, is one term.</source>
        <translation>ganze Zweige kehren wieder, daher ist ein Name, der wie „%1“ an mehreren Stellen steht, ein einziger Begriff.</translation>
    </message>
    <message>
        <source>a name that stands in several places, as “%1” does, is a different term in each. Give them one id if they are one term.</source>
        <translation>ein Name, der wie „%1“ an mehreren Stellen steht, ist an jeder ein anderer Begriff. Geben Sie ihnen dieselbe ID, wenn es einer ist.</translation>
    </message>
    <message>
        <source>the id “%1” is given both to “%2” and to “%3”.</source>
        <translation>die ID „%1“ ist sowohl „%2“ als auch „%3“ gegeben.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in punctuation, and are two terms.</source>
        <translation>„%1“ und „%2“ unterscheiden sich nur in Satzzeichen und sind zwei Begriffe.</translation>
    </message>
</context>
<context>
    <name>PlotData</name>
    <message>
        <source>There is no plot called “%1”.</source>
        <translation>Es gibt kein Diagramm namens „%1“.</translation>
    </message>
    <message>
        <source>This panel needs an ontology. Open one in Explore.</source>
        <translation>Dieses Teilbild braucht eine Ontologie. Öffnen Sie eine in Erkunden.</translation>
    </message>
    <message>
        <source>There is no run called “%1”. Choose another for this panel.</source>
        <translation>Es gibt keinen Lauf namens „%1“. Wählen Sie für dieses Teilbild einen anderen.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>As in the run</source>
        <translation>Wie im Lauf</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>There is no set called “%1”. Choose another for this panel.</source>
        <translation>Es gibt keinen Datensatz namens „%1“. Wählen Sie für dieses Teilbild einen anderen.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Whichever is open in Explore</source>
        <translation>Was in Erkunden geöffnet ist</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>A project does not keep a simulated sample, so export the panels that show one before you close it.</source>
        <translation>Ein Projekt speichert keine simulierte Stichprobe. Exportieren Sie die Teilbilder, die eine zeigen, bevor Sie es schließen.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namensraum</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes to %1 when Termfield next starts.</source>
        <translation>Beim nächsten Start von Termfield wechselt die Sprache zu %1.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>Jetzt &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>$z$ held</source>
        <translation>$z$ fest</translation>
    </message>
    <message>
        <source>$\bar{n}$ held</source>
        <translation>$\bar{n}$ fest</translation>
    </message>
    <message>
        <source>Fig. 1: Zipf plot and the top of the ontology</source>
        <translation>Abb. 1: Zipf-Diagramm und die Spitze der Ontologie</translation>
    </message>
    <message>
        <source>Fig. 2: Tree and lattice</source>
        <translation>Abb. 2: Baum und Gitter</translation>
    </message>
    <message>
        <source>Fig. 3: Leaf descendants and use</source>
        <translation>Abb. 3: Blattnachfahren und Nutzung</translation>
    </message>
    <message>
        <source>Fig. 4: Optimal depth and fixed effort</source>
        <translation>Abb. 4: Optimale Tiefe und fester Aufwand</translation>
    </message>
    <message>
        <source>Fig. A.5: Error of the closed form</source>
        <translation>Abb. A.5: Fehler der geschlossenen Form</translation>
    </message>
    <message>
        <source>One headword&apos;s substitutes</source>
        <translation>Die Ersatzwörter eines Stichworts</translation>
    </message>
    <message>
        <source>Measures over thesauri and corpora</source>
        <translation>Maße über Thesauri und Korpora</translation>
    </message>
</context>
<context>
    <name>PreviewReport</name>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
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
        <translation>Befunde</translation>
    </message>
    <message>
        <source>βΩ*</source>
        <translation>βΩ*</translation>
    </message>
    <message>
        <source>Rows that would move</source>
        <translation>Zeilen, die verschoben würden</translation>
    </message>
    <message>
        <source>Rows that would need another term</source>
        <translation>Zeilen, die einen anderen Begriff bräuchten</translation>
    </message>
    <message>
        <source>(no source)</source>
        <translation>(keine Quelle)</translation>
    </message>
    <message>
        <source>The filters admit %1 of them.</source>
        <translation>Die Filter lassen %1 davon zu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) would have no annotation left here.</source>
        <translation>
            <numerusform>%Ln Objekt hätte hier keine Annotation mehr.</numerusform>
            <numerusform>%Ln Objekte hätten hier keine Annotation mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>orphaned</source>
        <translation>verwaist</translation>
    </message>
    <message>
        <source>loses its last is_a parent</source>
        <translation>verliert den letzten is_a-Oberbegriff</translation>
    </message>
    <message>
        <source>keeps another parent</source>
        <translation>behält einen anderen Oberbegriff</translation>
    </message>
    <message>
        <source>moves up</source>
        <translation>rückt auf</translation>
    </message>
    <message>
        <source>Children that stay</source>
        <translation>Verbleibende Unterbegriffe</translation>
    </message>
    <message>
        <source>None, so no term is orphaned.</source>
        <translation>Keine, also verwaist kein Begriff.</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>The fit, before and after</source>
        <translation>Die Anpassung, vorher und nachher</translation>
    </message>
    <message>
        <source>A lower βΩ* is a better balance of information against complexity. It weighs only these annotations, and nothing of what the terms mean.</source>
        <translation>Ein niedrigeres βΩ* bedeutet ein besseres Verhältnis von Information zu Komplexität. Es berücksichtigt nur diese Annotationen, nicht die Bedeutung der Begriffe.</translation>
    </message>
    <message>
        <source>No term would be left.</source>
        <translation>Es bliebe kein Begriff übrig.</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>keine Anpassung</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>If %1 were obsolete</source>
        <translation>Wenn %1 obsolet wäre</translation>
    </message>
    <message>
        <source>This is only a preview: no file is changed.</source>
        <translation>Dies ist nur eine Vorschau: Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>If %1 were merged into “%2”</source>
        <translation>Wenn %1 mit „%2“ zusammengeführt würde</translation>
    </message>
    <message>
        <source>If the branch %1 were obsolete</source>
        <translation>Wenn der Zweig %1 obsolet wäre</translation>
    </message>
    <message>
        <source>%1 of its %2 terms would go; any others have a parent outside it.</source>
        <translation>Entfallende Begriffe: %1 von %2; etwaige übrige haben einen Oberbegriff außerhalb des Zweigs.</translation>
    </message>
    <message>
        <source>%1, of which %2 as a qualifier</source>
        <translation>%1, davon %2 als nähere Angabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use terms under it that would stay.</source>
        <translation>
            <numerusform>%Ln Zeile nutzt einen Begriff darunter, der bleiben würde.</numerusform>
            <numerusform>%Ln Zeilen nutzen Begriffe darunter, die bleiben würden.</numerusform>
        </translation>
    </message>
    <message>
        <source>a logical axiom names</source>
        <translation>ein logisches Axiom nennt</translation>
    </message>
    <message>
        <source>its definition quotes</source>
        <translation>seine Definition zitiert</translation>
    </message>
    <message>
        <source>obsolete, and replaced by</source>
        <translation>obsolet, ersetzt durch</translation>
    </message>
    <message>
        <source>Other terms that refer to it</source>
        <translation>Andere Begriffe, die darauf verweisen</translation>
    </message>
    <message>
        <source>None in this ontology file.</source>
        <translation>Keine in dieser Ontologiedatei.</translation>
    </message>
    <message>
        <source>Each of these would need an edit too.</source>
        <translation>Jeder davon müsste ebenfalls bearbeitet werden.</translation>
    </message>
    <message>
        <source>No row in these files uses a term that would go. Other files may have some.</source>
        <translation>Keine Zeile in diesen Dateien nutzt einen Begriff, der entfiele. Andere Dateien können solche Zeilen haben.</translation>
    </message>
    <message>
        <source>What its annotations would imply</source>
        <translation>Was seine Annotationen implizieren würden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use the subtree that would move. None needs another term.</source>
        <translation>
            <numerusform>%Ln Zeile verwendet den Teilbaum, der verschoben würde. Sie braucht keinen anderen Begriff.</numerusform>
            <numerusform>%Ln Zeilen verwenden den Teilbaum, der verschoben würde. Keine braucht einen anderen Begriff.</numerusform>
        </translation>
    </message>
    <message>
        <source>no longer</source>
        <translation>nicht mehr</translation>
    </message>
    <message>
        <source>newly</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>If %1 were replaced by “%2”</source>
        <translation>Wenn %1 durch „%2“ ersetzt würde</translation>
    </message>
    <message>
        <source>If %1 were moved under “%2”</source>
        <translation>Wenn %1 unter „%2“ verschoben würde</translation>
    </message>
    <message>
        <source>If %1 and all its descendants were obsolete</source>
        <translation>Wenn %1 und alle seine Nachkommen obsolet wären</translation>
    </message>
    <message>
        <source>An edit touches every set, so its numbers are those of the pool.</source>
        <translation>Eine Änderung betrifft jeden Datensatz, daher gelten ihre Zahlen für den Pool.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 has changed since the project was saved, so results may differ. Your notes are kept.</source>
        <translation>%1 wurde seit dem Speichern des Projekts geändert, daher können die Ergebnisse abweichen. Ihre Notizen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>ProjectFields</name>
    <message>
        <source>“%1” must be %2.</source>
        <translation>„%1“ muss %2 sein.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>eine Liste von Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a date like 2024-01-31</source>
        <translation>ein Datum wie 2024-01-31</translation>
    </message>
    <message>
        <source>a name that Termfield knows</source>
        <translation>ein in Termfield bekannter Name</translation>
    </message>
</context>
<context>
    <name>ProjectFormat</name>
    <message>
        <source>given</source>
        <translation>angegeben</translation>
    </message>
    <message>
        <source>a list that starts with the ontology</source>
        <translation>eine mit der Ontologie beginnende Liste</translation>
    </message>
    <message>
        <source>this is too large to be a project.</source>
        <translation>dies ist zu groß für ein Projekt.</translation>
    </message>
    <message>
        <source>the project is damaged: %1.</source>
        <translation>das Projekt ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>this is not a Termfield project.</source>
        <translation>dies ist kein Termfield-Projekt.</translation>
    </message>
    <message>
        <source>a newer Termfield saved this project, in format %1; this one reads up to format %2. Update Termfield. The file is unchanged.</source>
        <translation>ein neueres Termfield hat dieses Projekt im Format %1 gespeichert; dieses liest bis Format %2. Aktualisieren Sie Termfield. Die Datei ist unverändert.</translation>
    </message>
</context>
<context>
    <name>ProjectSections</name>
    <message>
        <source>Explore&apos;s files, filters, masks or options</source>
        <translation>Dateien, Filter, Masken oder Optionen in „Erkunden“</translation>
    </message>
    <message>
        <source>The baseline of the comparison</source>
        <translation>Die Basis des Vergleichs</translation>
    </message>
    <message>
        <source>The settings of Optimal size</source>
        <translation>Die Einstellungen in „Optimale Größe“</translation>
    </message>
    <message>
        <source>The settings of the Classroom</source>
        <translation>Die Einstellungen in „Unterricht“</translation>
    </message>
    <message>
        <source>The thesauri, the corpora or their options</source>
        <translation>Die Thesauri, die Korpora oder ihre Optionen</translation>
    </message>
    <message>
        <source>The other runs</source>
        <translation>Die übrigen Läufe</translation>
    </message>
    <message>
        <source>The lessons, or the answers to them</source>
        <translation>Die Lektionen oder die Antworten darauf</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Die Abbildungen</translation>
    </message>
</context>
<context>
    <name>ProseWriter</name>
    <message>
        <source>%1 stands outside a formula.</source>
        <translation>%1 steht außerhalb einer Formel.</translation>
    </message>
    <message>
        <source>a $ is not closed.</source>
        <translation>ein $ ist nicht geschlossen.</translation>
    </message>
</context>
<context>
    <name>Pruning</name>
    <message>
        <source>The fittest %1 of the %2 pairs in %3 (%4%) keep %5% of its Breadth2 for %6.</source>
        <translation>Die passendsten %1 der %2 Paare in %3 (%4&#xa0;%) erhalten %5&#xa0;% der Breite2 für %6.</translation>
    </message>
    <message>
        <source>No pair of %1 occurs in %2, so there is nothing to prune by.</source>
        <translation>Für %2 ist kein Paar aus %1 belegt, daher fehlt ein Maßstab zum Kürzen.</translation>
    </message>
    <message>
        <source>Every rule expands: it keeps its own word.</source>
        <translation>Jede Regel erweitert: Sie behält ihr eigenes Wort.</translation>
    </message>
    <message>
        <source>all the corpora</source>
        <translation>alle Korpora</translation>
    </message>
    <message>
        <source>%1 Also kept, unscored: %2.</source>
        <translation>%1 Ebenfalls behalten, unbewertet: %2.</translation>
    </message>
    <message>
        <source>%1 A Solr rule loses whole entries only, so it can keep more.</source>
        <translation>%1 Eine Solr-Regel verliert nur ganze Einträge und kann daher mehr behalten.</translation>
    </message>
    <message>
        <source>%1 At this size, rules that apply to the text can be cut.</source>
        <translation>%1 Bei dieser Größe können Regeln entfallen, die im Text greifen.</translation>
    </message>
</context>
<context>
    <name>PubMedReader</name>
    <message>
        <source>this is not sound XML: %1</source>
        <translation>dies ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>the XML is cut off. Download or copy the file again.</source>
        <translation>das XML ist abgeschnitten. Laden Sie die Datei erneut herunter oder kopieren Sie sie neu.</translation>
    </message>
</context>
<context>
    <name>RdfGraph</name>
    <message>
        <source>its class expressions are too tangled to unfold.</source>
        <translation>die Klassenausdrücke sind zu verflochten, um sie aufzulösen.</translation>
    </message>
</context>
<context>
    <name>RdfParser</name>
    <message>
        <source>syntax error</source>
        <translation>Syntaxfehler</translation>
    </message>
    <message>
        <source>this is not valid %1: %2. Mend it there; if it is the last line, the file is cut off.</source>
        <translation>dies ist kein gültiges %1: %2. Korrigieren Sie die Stelle; ist es die letzte Zeile, ist die Datei abgeschnitten.</translation>
    </message>
    <message>
        <source>skipped, since it is not a valid triple.</source>
        <translation>übersprungen, da kein gültiges Tripel.</translation>
    </message>
</context>
<context>
    <name>ReadingArguments</name>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>A local copy of one of the ontology&apos;s imports; may be repeated</source>
        <translation>Lokale Kopie eines Imports der Ontologie; mehrfach möglich</translation>
    </message>
    <message>
        <source>The format of the first file</source>
        <translation>Das Format der ersten Datei</translation>
    </message>
    <message>
        <source>The format of the others</source>
        <translation>Das Format der übrigen</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>damaged or cut off at byte %L1, or not a file of Aiksaurus. Copy words.dat and meanings.dat again.</source>
        <translation>bei Byte %L1 beschädigt oder abgeschnitten, oder keine Aiksaurus-Datei. Kopieren Sie words.dat und meanings.dat erneut.</translation>
    </message>
</context>
<context>
    <name>RejectedRow</name>
    <message>
        <source>malformed</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>obsolete term</source>
        <translation>obsoleter Begriff</translation>
    </message>
    <message>
        <source>unknown term</source>
        <translation>unbekannter Begriff</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>Malformed text</source>
        <translation>Fehlerhafter Text</translation>
    </message>
</context>
<context>
    <name>ReportData</name>
    <message>
        <source>%1, the first %2 of %3</source>
        <translation>%1, die ersten %2 von %3</translation>
    </message>
    <message>
        <source>Status:</source>
        <translation>Status:</translation>
    </message>
    <message>
        <source>How this was made, with Termfield %1</source>
        <translation>Wie dies entstanden ist, mit Termfield %1</translation>
    </message>
    <message>
        <source>%1 (p = %2). Terms in use: %4 of %3. Annotations: %5.</source>
        <translation>%1 (p = %2). Genutzte Begriffe: %4 von %3. Annotationen: %5.</translation>
    </message>
    <message>
        <source>Terms that contribute most</source>
        <translation>Größte Beiträge</translation>
    </message>
    <message>
        <source>The rows</source>
        <translation>Die Zeilen</translation>
    </message>
    <message>
        <source>the share of the ontology&apos;s leaves that lie under it</source>
        <translation>dem Anteil der Blätter der Ontologie, die unter ihm liegen</translation>
    </message>
    <message>
        <source>leaf weights estimated from the annotations</source>
        <translation>Blattgewichten, die aus den Annotationen geschätzt wurden</translation>
    </message>
    <message>
        <source>the known classes of the objects</source>
        <translation>den bekannten Klassen der Objekte</translation>
    </message>
    <message>
        <source>Terms had no fields of their own.</source>
        <translation>Die Begriffe hatten keine eigenen Felder.</translation>
    </message>
    <message>
        <source>Each term had a normally distributed field of its own, which was integrated out.</source>
        <translation>Jeder Begriff hatte ein eigenes normalverteiltes Feld, das ausintegriert wurde.</translation>
    </message>
    <message>
        <source>Qualifying uses</source>
        <translation>Nutzung als nähere Angabe</translation>
    </message>
    <message>
        <source>Direct annotations were counted once for each object and term, without negated rows. The counts were fitted by maximum likelihood to the lattice-gas model of Hoyle and Brass [1], with the chance that a term applies taken from %1. %2 Each subtree was tested for a common shift in log-odds by a likelihood ratio test, at α = %3 divided by the number of terms. Findings were taken strongest first, and each one&apos;s shift was applied and the overall level was fitted again before the next was chosen. Masked terms stayed in the graph and left the fit. %5 The power law of the counts was fitted as in [2]. The random field and the subtree tests are additions of Termfield %4, and not part of [1].</source>
        <translation>Direkte Annotationen wurden je Objekt und Begriff einmal gezählt, ohne negierte Zeilen. An die Häufigkeiten wurde mit der Maximum-Likelihood-Methode das Gittergasmodell von Hoyle und Brass [1] angepasst; die Wahrscheinlichkeit, dass ein Begriff zutrifft, ergab sich aus %1. %2 Jeder Teilbaum wurde mit einem Likelihood-Quotienten-Test auf eine gemeinsame Verschiebung der Log-Odds geprüft, zum Niveau α = %3 geteilt durch die Zahl der Begriffe. Die Befunde wurden in absteigender Stärke gewählt; die Verschiebung jedes Befunds wurde angewandt und das Gesamtniveau neu angepasst, bevor der nächste gewählt wurde. Maskierte Begriffe blieben im Graphen, gingen aber nicht in die Anpassung ein. %5 Das Potenzgesetz der Häufigkeiten wurde wie in [2] angepasst. Das Zufallsfeld und die Teilbaumtests sind Ergänzungen von Termfield %4 und nicht Teil von [1].</translation>
    </message>
    <message>
        <source>Rows by set</source>
        <translation>Zeilen nach Datensatz</translation>
    </message>
    <message>
        <source>Each annotation set was fitted on its own, and so was their pool.</source>
        <translation>Jeder Datensatz wurde für sich angepasst, ebenso ihr Pool.</translation>
    </message>
    <message>
        <source>Terms that taxon constraints rule out for a set were pruned from its graph.</source>
        <translation>Begriffe, die Taxonregeln für einen Datensatz ausschließen, wurden aus seinem Graphen entfernt.</translation>
    </message>
    <message>
        <source>The log-odds were adjusted for the age of terms.</source>
        <translation>Die Log-Odds wurden um das Alter der Begriffe bereinigt.</translation>
    </message>
    <message>
        <source>Rows by %1</source>
        <translation>Zeilen nach %1</translation>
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
        <translation>%1: %2 der %3 Begriffe werden direkt verwendet.</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>Der erste ist %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The sets are %1. The findings are those of “%2”, and the worklist draws on all.</source>
        <translation>Die Datensätze sind %1. Die Befunde gelten für „%2“, und die Arbeitsliste nutzt alle.</translation>
    </message>
    <message>
        <source>%1, against the baseline. %2</source>
        <translation>%1, gegenüber der Basis. %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Each list has its first %1 items, and all that have a decision or a note. Dismissed items are left out.</source>
        <translation>Jede Liste zeigt ihre ersten %1 Einträge und alle mit einer Entscheidung oder Notiz. Verworfene Einträge fehlen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Changes since the baseline: %1</source>
        <translation>Änderungen seit der Basis: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Local findings</source>
        <translation>Lokale Befunde</translation>
    </message>
    <message>
        <source>Broad trends</source>
        <translation>Breite Trends</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>How this was made</source>
        <translation>Wie dies entstand</translation>
    </message>
    <message>
        <source>To make it again, but for the notes and the comparison:</source>
        <translation>So entsteht er erneut, ohne die Notizen und den Vergleich:</translation>
    </message>
    <message>
        <source>To make it again, but for the notes:</source>
        <translation>So lässt sich der Bericht erneut erstellen, bis auf die Notizen:</translation>
    </message>
    <message>
        <source>The baseline:</source>
        <translation>Die Basis:</translation>
    </message>
    <message>
        <source>How the ontology %1 is used</source>
        <translation>Wie die Ontologie %1 genutzt wird</translation>
    </message>
</context>
<context>
    <name>Restrictions</name>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>masked: %1</source>
        <translation>maskiert: %1</translation>
    </message>
    <message>
        <source>masked: the terms that GO bars from annotation</source>
        <translation>maskiert: die von GO für Annotationen gesperrten Begriffe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>No row has the evidence code “%1”.</source>
        <translation>Keine Zeile hat den Evidenzcode „%1“.</translation>
    </message>
    <message>
        <source>%1: no row has “%2”.</source>
        <translation>%1: Keine Zeile hat „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) have no date, and so do not pass the filter of dates.</source>
        <translation>
            <numerusform>%1 Zeile hat kein Datum und fällt daher durch den Datumsfilter.</numerusform>
            <numerusform>%1 Zeilen haben kein Datum und fallen daher durch den Datumsfilter.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: of its %2 entries, %3 match no annotated object. The first is “%4”.</source>
        <translation>%1: Zu %3 der %2 Einträge passt kein annotiertes Objekt. Der erste ist „%4“.</translation>
    </message>
    <message>
        <source>“%1” is not a current term of this ontology, so its filter or mask does nothing.</source>
        <translation>„%1“ ist kein aktueller Begriff dieser Ontologie; sein Filter oder seine Maske ist daher wirkungslos.</translation>
    </message>
    <message>
        <source>This ontology has no subset “%1” to mask.</source>
        <translation>Diese Ontologie hat keine Teilmenge „%1“ zum Maskieren.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Qualifikator</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxon</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>the branch “%1”</source>
        <translation>Zweig „%1“</translation>
    </message>
    <message>
        <source>the terms of %1</source>
        <translation>Begriffe aus %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” (%2) is only in %3</source>
        <translation>„%1“ (%2) kommt nur in %3 vor</translation>
    </message>
    <message>
        <source>“%1” (%2) is never in %3</source>
        <translation>„%1“ (%2) kommt nie in %3 vor</translation>
    </message>
    <message>
        <source>only the subtree “%1”</source>
        <translation>nur der Teilbaum „%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln id(s) are not current terms, and mask nothing. The first is “%2”.</source>
        <translation>
            <numerusform>%1: %Ln ID ist kein gültiger Begriff und maskiert nichts. Es ist „%2“.</numerusform>
            <numerusform>%1: %Ln IDs sind keine gültigen Begriffe und maskieren nichts. Die erste ist „%2“.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowSink</name>
    <message>
        <source>it names no taxon, so all of its rows are kept.</source>
        <translation>die Datei nennt kein Taxon, daher bleiben alle Zeilen erhalten.</translation>
    </message>
    <message>
        <source>it holds the annotations of %L1 taxa.</source>
        <translation>die Datei enthält Annotationen von %L1 Taxa.</translation>
    </message>
    <message>
        <source>it has no row for the taxon %1.</source>
        <translation>die Datei hat keine Zeile für das Taxon %1.</translation>
    </message>
    <message>
        <source>Choose one with --taxon, or give --taxon all. Most rows belong to: %1.</source>
        <translation>Wählen Sie eines mit --taxon oder geben Sie --taxon all an. Die meisten Zeilen gehören zu: %1.</translation>
    </message>
    <message>
        <source>kept without its date, which is not a day of the calendar written as YYYYMMDD or YYYY-MM-DD, nor a year.</source>
        <translation>ohne ihr Datum behalten, das weder ein Kalendertag in der Form JJJJMMTT oder JJJJ-MM-TT noch ein Jahr ist.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Change the Filters</source>
        <translation>Filter ändern</translation>
    </message>
    <message>
        <source>Change the Masks</source>
        <translation>Masken ändern</translation>
    </message>
    <message>
        <source>Change the Namespace</source>
        <translation>Namensraum wechseln</translation>
    </message>
    <message>
        <source>Change the Set</source>
        <translation>Datensatz wechseln</translation>
    </message>
    <message>
        <source>Rename the Objects</source>
        <translation>Objekte umbenennen</translation>
    </message>
    <message>
        <source>Change the Root</source>
        <translation>Wurzel ändern</translation>
    </message>
    <message>
        <source>Change the Model</source>
        <translation>Modell ändern</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Angezeigt</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Rename the Run “%1”</source>
        <translation>Lauf „%1“ umbenennen</translation>
    </message>
    <message>
        <source>Add the Run “%1”</source>
        <translation>Lauf „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Run “%1”</source>
        <translation>Lauf „%1“ entfernen</translation>
    </message>
    <message>
        <source>Show the Run “%1”</source>
        <translation>Lauf „%1“ anzeigen</translation>
    </message>
    <message>
        <source>Change the Baseline</source>
        <translation>Basis ändern</translation>
    </message>
</context>
<context>
    <name>SampleNames</name>
    <message>
        <source>Classroom graph</source>
        <translation>Unterrichtsgraph</translation>
    </message>
    <message>
        <source>simulated annotations</source>
        <translation>simulierte Annotationen</translation>
    </message>
    <message>
        <source>simulated classes</source>
        <translation>simulierte Klassen</translation>
    </message>
</context>
<context>
    <name>ScoreFigures</name>
    <message>
        <source>None of the pairs occurs in %1.</source>
        <translation>Keines der Paare kommt in %1 vor.</translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 Paar</numerusform>
            <numerusform>%1 Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>Breadth against size: %1</source>
        <translation>Breite gegen Größe: %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Breadth2</source>
        <translation>Breite2</translation>
    </message>
    <message>
        <source>the fittest thesaurus of each size</source>
        <translation>der passendste Thesaurus jeder Größe</translation>
    </message>
    <message>
        <source>ceiling, %1</source>
        <translation>Obergrenze, %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Precision against recall: %1</source>
        <translation>Precision gegen Recall: %1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>equal F1</source>
        <translation>gleiches F1</translation>
    </message>
    <message>
        <source>Pruning %1 for %2</source>
        <translation>Kürzung von %1 für %2</translation>
    </message>
    <message>
        <source>None of this thesaurus&apos;s pairs occurs, so none is fitter than another.</source>
        <translation>Kein Paar dieses Thesaurus kommt vor, also passt keines besser als ein anderes.</translation>
    </message>
    <message>
        <source>Pairs kept</source>
        <translation>Behaltene Paare</translation>
    </message>
    <message>
        <source>its fittest pairs</source>
        <translation>seine passendsten Paare</translation>
    </message>
    <message>
        <source>dead weight</source>
        <translation>Ballast</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>whole ontology</source>
        <translation>gesamte Ontologie</translation>
    </message>
    <message>
        <source>The paper&apos;s model</source>
        <translation>Originalmodell</translation>
    </message>
    <message>
        <source>Random field</source>
        <translation>Zufallsfeld</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>gesättigt</translation>
    </message>
    <message>
        <source>masked</source>
        <translation>maskiert</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message numerus="yes">
        <source>none of its %1 term(s) is used</source>
        <translation>
            <numerusform>%1 Begriff, nicht genutzt</numerusform>
            <numerusform>keiner der %1 Begriffe wird genutzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are used on every object possible</source>
        <translation>
            <numerusform>%1 Begriff, für jedes mögliche Objekt genutzt</numerusform>
            <numerusform>%1 Begriffe, für jedes mögliche Objekt genutzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times less than expected</source>
        <translation>
            <numerusform>%1 Begriff, typischerweise %2-mal seltener genutzt als erwartet</numerusform>
            <numerusform>%1 Begriffe, typischerweise %2-mal seltener genutzt als erwartet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times more than expected</source>
        <translation>
            <numerusform>%1 Begriff, typischerweise %2-mal häufiger genutzt als erwartet</numerusform>
            <numerusform>%1 Begriffe, typischerweise %2-mal häufiger genutzt als erwartet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No subtree stands out at α = %1: use is in line with the model.</source>
        <translation>Bei α = %1 fällt kein Teilbaum auf: Die Nutzung entspricht dem Modell.</translation>
    </message>
    <message>
        <source>The list is cut at the %1 strongest findings; there are more.</source>
        <translation>Die Liste endet nach den %1 stärksten Befunden; es gibt weitere.</translation>
    </message>
    <message numerus="yes">
        <source>%1 subtree(s) stand out from the rest: places to look, not verdicts.</source>
        <translation>
            <numerusform>%1 Teilbaum fällt auf: ein Anhaltspunkt, kein Urteil.</numerusform>
            <numerusform>%1 Teilbäume fallen auf: Anhaltspunkte, keine Urteile.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is masked, so it is left out of the fit and the tests.</source>
        <translation>Er ist maskiert und wird daher bei Anpassung und Tests ausgelassen.</translation>
    </message>
    <message>
        <source>No object&apos;s class lies under it, so it is left out of the fit.</source>
        <translation>Unter ihm liegt keine Klasse eines Objekts, daher wird er bei der Anpassung ausgelassen.</translation>
    </message>
    <message>
        <source>For a term of this breadth the model expects about %1.</source>
        <translation>Für einen Begriff dieser Breite erwartet das Modell etwa %1.</translation>
    </message>
    <message>
        <source>That is unusual (p = %1), but not significant among the %2 terms tested.</source>
        <translation>Das ist ungewöhnlich (p = %1), aber unter den %2 getesteten Begriffen nicht signifikant.</translation>
    </message>
    <message>
        <source>It is significantly over-used.</source>
        <translation>Er ist signifikant übernutzt.</translation>
    </message>
    <message>
        <source>It is significantly under-used.</source>
        <translation>Er ist signifikant unternutzt.</translation>
    </message>
    <message>
        <source>It is saturated: the prior makes it apply to only %1 objects, so βΔv has no value.</source>
        <translation>Er ist gesättigt: Laut Prior trifft er nur auf %1 Objekte zu, daher hat βΔv keinen Wert.</translation>
    </message>
    <message>
        <source>As a whole, its subtree does not stand out.</source>
        <translation>Als Ganzes fällt sein Teilbaum nicht auf.</translation>
    </message>
    <message>
        <source>As a subtree, %1. It is not among the strongest findings.</source>
        <translation>Als Teilbaum: %1. Er gehört nicht zu den stärksten Befunden.</translation>
    </message>
    <message>
        <source>%1 (given)</source>
        <translation>%1 (vorgegeben)</translation>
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
        <translation>%1, wahr: %2</translation>
    </message>
    <message>
        <source>No fit: no annotation is counted on these terms.</source>
        <translation>Keine Anpassung: Für diese Begriffe wird keine Annotation gezählt.</translation>
    </message>
    <message>
        <source>No fit: fewer than %1 terms cannot determine the model. Give λ and log z to test against values of your own.</source>
        <translation>Keine Anpassung: Weniger als %1 Begriffe können das Modell nicht bestimmen. Geben Sie λ und log z vor, um gegen eigene Werte zu testen.</translation>
    </message>
    <message>
        <source>No fit: every term has the same prior, so λ and z cannot be told apart. Give one of them.</source>
        <translation>Keine Anpassung: Alle Begriffe haben denselben Prior, daher sind λ und z nicht zu trennen. Geben Sie eines von beiden vor.</translation>
    </message>
    <message>
        <source>No fit: these counts do not determine the parameters, because the likelihood keeps rising as one of them grows. Try the other model, or give λ and log z.</source>
        <translation>Keine Anpassung: Diese Häufigkeiten bestimmen die Parameter nicht, denn die Likelihood steigt mit einem von ihnen immer weiter. Versuchen Sie das andere Modell oder geben Sie λ und log z vor.</translation>
    </message>
    <message>
        <source>no direct use</source>
        <translation>nur indirekt</translation>
    </message>
    <message numerus="yes">
        <source>none of its %1 term(s) in the fit is annotated directly</source>
        <translation>
            <numerusform>sein %1 Begriff in der Anpassung ist nicht direkt annotiert</numerusform>
            <numerusform>keiner seiner %1 Begriffe in der Anpassung ist direkt annotiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It qualifies other annotations %1 time(s), as a frequency, onset, modifier or extension.</source>
        <translation>
            <numerusform>Er bestimmt %1-mal eine andere Annotation näher, als Frequenz, Beginn, Modifikator oder Erweiterung.</numerusform>
            <numerusform>Er bestimmt %1-mal andere Annotationen näher, als Frequenz, Beginn, Modifikator oder Erweiterung.</numerusform>
        </translation>
    </message>
    <message>
        <source>As a subtree, %1. The findings account for that.</source>
        <translation>Als Teilbaum: %1. Das erklären die Befunde.</translation>
    </message>
    <message>
        <source>No fit: nearly every term&apos;s count is at most a parent&apos;s, so the counts seem to include the objects of descendants. The model is of direct annotations, which such totals do not reveal. Use direct counts or a table of objects. If these counts are direct, keep redundant annotations under Filters, or give --keep-redundant.</source>
        <translation>Keine Anpassung: Die Häufigkeit fast jedes Begriffs ist höchstens die eines Elternbegriffs; die Häufigkeiten scheinen also die Objekte der Nachfahren zu enthalten. Das Modell gilt für direkte Annotationen, die solche Summen nicht verraten. Verwenden Sie direkte Häufigkeiten oder eine Tabelle von Objekten. Wenn diese Häufigkeiten direkt sind, behalten Sie unter „Filter“ redundante Annotationen, oder geben Sie --keep-redundant an.</translation>
    </message>
    <message>
        <source>No fit: some of the annotation files are about genes and others about diseases, and the two cannot be counted together. Open one kind at a time.</source>
        <translation>Keine Anpassung: Einige Annotationsdateien handeln von Genen und andere von Krankheiten, und beides lässt sich nicht zusammen zählen. Öffnen Sie jeweils nur eine Art.</translation>
    </message>
    <message>
        <source>Terms under it qualify other annotations.</source>
        <translation>Begriffe darunter bestimmen andere Annotationen näher.</translation>
    </message>
    <message>
        <source>It does not apply to this species, since %1.</source>
        <translation>Er gilt nicht für diese Art: %1.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>wie erwartet</translation>
    </message>
    <message>
        <source>%1× less used</source>
        <translation>%1× seltener</translation>
    </message>
    <message>
        <source>%1× more used</source>
        <translation>%1× häufiger</translation>
    </message>
    <message>
        <source>Nothing is annotated directly to this term.</source>
        <translation>Nichts ist direkt mit diesem Begriff annotiert.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are annotated directly to this term.</source>
        <translation>
            <numerusform>%1 ist direkt mit diesem Begriff annotiert.</numerusform>
            <numerusform>%1 sind direkt mit diesem Begriff annotiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 within “%2”</source>
        <translation>%1 innerhalb von „%2“</translation>
    </message>
    <message>
        <source>whole vocabulary</source>
        <translation>ganzes Vokabular</translation>
    </message>
    <message>
        <source>%1, beyond what stronger findings explain</source>
        <translation>%1, über das hinaus, was stärkere Befunde erklären</translation>
    </message>
    <message>
        <source>This is one set without taxon constraints, so a branch may be unused only because it is about other organisms. Add other species as sets, or add constraints.</source>
        <translation>Dies ist ein einzelner Datensatz ohne Taxon-Beschränkungen. Ein Zweig kann also nur deshalb ungenutzt sein, weil er andere Organismen betrifft. Fügen Sie weitere Arten als Datensätze oder Beschränkungen hinzu.</translation>
    </message>
    <message>
        <source>Single terms vary so widely that this count alone does not stand out.</source>
        <translation>Einzelne Begriffe streuen so weit, dass diese Häufigkeit allein nicht auffällt.</translation>
    </message>
    <message>
        <source>A finding at %1.</source>
        <translation>Ein Befund bei %1.</translation>
    </message>
    <message>
        <source>this term is used on every object possible</source>
        <translation>dieser Begriff wird für jedes mögliche Objekt genutzt</translation>
    </message>
    <message>
        <source>this term is not used</source>
        <translation>dieser Begriff wird nicht genutzt</translation>
    </message>
    <message>
        <source>this term is typically used %1 times less than expected</source>
        <translation>dieser Begriff wird typischerweise %1-mal seltener genutzt als erwartet</translation>
    </message>
    <message>
        <source>this term is typically used %1 times more than expected</source>
        <translation>dieser Begriff wird typischerweise %1-mal häufiger genutzt als erwartet</translation>
    </message>
</context>
<context>
    <name>SetFigures</name>
    <message>
        <source>Sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Branches against sets: what nobody uses, what only some use, and where one has a gap.</source>
        <translation>Zweige gegen Datensätze: was niemand verwendet, was nur einige verwenden und wo einer eine Lücke hat.</translation>
    </message>
    <message>
        <source>Terms used in each set</source>
        <translation>Verwendete Begriffe je Datensatz</translation>
    </message>
    <message>
        <source>No set plainly lacks a branch of five or more terms.</source>
        <translation>Keinem Datensatz fehlt deutlich ein Zweig mit fünf oder mehr Begriffen.</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>Verwendet von %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>In brackets: all its terms</source>
        <translation>In Klammern: alle seine Begriffe</translation>
    </message>
    <message>
        <source>n/a: ruled out by a taxon constraint</source>
        <translation>entf.: durch eine Taxonregel ausgeschlossen</translation>
    </message>
    <message>
        <source>This plot needs two or more sets. Add them in the Data panel.</source>
        <translation>Dieses Diagramm braucht mindestens zwei Datensätze. Fügen Sie sie im Bereich Daten hinzu.</translation>
    </message>
    <message>
        <source>Use:</source>
        <translation>Nutzung:</translation>
    </message>
</context>
<context>
    <name>SetOptions</name>
    <message>
        <source>--set takes NAME=FILE, not “%1”.</source>
        <translation>--set erwartet NAME=FILE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Add a set, such as a species; a repeated name adds a file to it</source>
        <translation>Einen Datensatz hinzufügen, etwa eine Art; ein wiederholter Name fügt ihm eine Datei hinzu</translation>
    </message>
    <message>
        <source>The taxon of the files without a set; by default that of their rows</source>
        <translation>Das Taxon der Dateien ohne Datensatz; standardmäßig das ihrer Zeilen</translation>
    </message>
    <message>
        <source>The taxon of a named set; by default that of its rows</source>
        <translation>Das Taxon eines benannten Datensatzes; standardmäßig das seiner Zeilen</translation>
    </message>
    <message>
        <source>Taxon constraints, a taxonomy or unions of taxa; may be repeated</source>
        <translation>Taxonregeln, eine Taxonomie oder Vereinigungen von Taxa; wiederholbar</translation>
    </message>
    <message>
        <source>The name of the files without a set</source>
        <translation>Der Name der Dateien ohne Datensatz</translation>
    </message>
    <message>
        <source>Make a set of each taxon, source or value of another column in those files</source>
        <translation>Aus jedem Taxon, jeder Quelle oder jedem Wert einer anderen Spalte dieser Dateien einen Datensatz machen</translation>
    </message>
</context>
<context>
    <name>SetTables</name>
    <message>
        <source>hardly any set</source>
        <translation>fast keinem</translation>
    </message>
    <message>
        <source>some sets</source>
        <translation>einigen</translation>
    </message>
    <message>
        <source>all but one</source>
        <translation>allen außer einem</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>entf.</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>A set lacks a branch that it uses not at all, or over ten times less than expected.</source>
        <translation>Einem Datensatz fehlt ein Zweig, den er gar nicht oder über zehnmal seltener als erwartet verwendet.</translation>
    </message>
    <message>
        <source>The branch&apos;s terms that this set uses; n/a where a taxon constraint rules it out. The colour is its shift.</source>
        <translation>Die Begriffe des Zweigs, die dieser Datensatz verwendet; „entf.“, wo eine Taxonregel ihn ausschließt. Die Farbe ist seine Verschiebung.</translation>
    </message>
</context>
<context>
    <name>SheetFormat</name>
    <message>
        <source>a colour such as #007a5e</source>
        <translation>eine Farbe wie #007a5e</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>eine Liste von höchstens %1</translation>
    </message>
</context>
<context>
    <name>SheetScene</name>
    <message>
        <source>The texts leave little room for the plots. Use fewer columns, smaller text or a larger page.</source>
        <translation>Die Texte lassen den Diagrammen wenig Platz. Nehmen Sie weniger Spalten, kleinere Schrift oder eine größere Seite.</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the usual one is used.</source>
        <translation>Die Schrift „%1“ ist nicht installiert, daher wird die übliche verwendet.</translation>
    </message>
    <message>
        <source>The texts leave little room for the plots. Use fewer panels, smaller text or a larger page.</source>
        <translation>Die Texte lassen den Diagrammen wenig Platz. Nehmen Sie weniger Teilbilder, kleinere Schrift oder eine größere Seite.</translation>
    </message>
    <message>
        <source>The panels need a height of %1 mm, which is more than a page has. Make the figure wider, or move some to another figure.</source>
        <translation>Die Teilbilder brauchen eine Höhe von %1 mm, mehr als eine Seite hat. Verbreitern Sie die Abbildung, oder nehmen Sie einige in eine andere.</translation>
    </message>
    <message>
        <source>Panel %1: The legend hides a part of the plot. Move it, or widen the range of an axis.</source>
        <translation>Teilbild %1: Die Legende verdeckt einen Teil des Diagramms. Verschieben Sie sie, oder erweitern Sie den Bereich einer Achse.</translation>
    </message>
    <message>
        <source>Panel %1: The inset hides a part of the plot. Move it, or widen the range of an axis.</source>
        <translation>Teilbild %1: Der Einschub verdeckt einen Teil des Diagramms. Verschieben Sie ihn, oder erweitern Sie den Bereich einer Achse.</translation>
    </message>
    <message>
        <source>The panels do not fit on the page. Make it larger, or move some to another figure.</source>
        <translation>Die Teilbilder passen nicht auf die Seite. Vergrößern Sie sie, oder nehmen Sie einige in eine andere Abbildung.</translation>
    </message>
</context>
<context>
    <name>ShellCommand</name>
    <message>
        <source>No command reproduces this. %1</source>
        <translation>Kein Befehl reproduziert dies. %1</translation>
    </message>
    <message>
        <source>%1 has changed or gone since it was read.</source>
        <translation>%1 wurde seit dem Lesen geändert oder entfernt.</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>Use this ontology&apos;s graph instead of a made-up tree</source>
        <translation>Den Graphen dieser Ontologie statt eines künstlichen Baums verwenden</translation>
    </message>
    <message>
        <source>Of that ontology</source>
        <translation>Aus dieser Ontologie</translation>
    </message>
    <message>
        <source>is_a,part_of by default</source>
        <translation>Standard: is_a,part_of</translation>
    </message>
    <message>
        <source>regular by default</source>
        <translation>Standard: regular</translation>
    </message>
    <message>
        <source>Children of each term, or their mean; 2 by default</source>
        <translation>Unterbegriffe je Begriff oder ihr Mittelwert; Standard: 2</translation>
    </message>
    <message>
        <source>8 by default</source>
        <translation>Standard: 8</translation>
    </message>
    <message>
        <source>10,000 by default, or 21 for figure-2</source>
        <translation>Standard: 10000, bei figure-2 aber 21</translation>
    </message>
    <message>
        <source>0 by default</source>
        <translation>Standard: 0</translation>
    </message>
    <message>
        <source>-1 by default</source>
        <translation>Standard: -1</translation>
    </message>
    <message>
        <source>Or the terms per object, which set z</source>
        <translation>Oder die Begriffe je Objekt, aus denen z folgt</translation>
    </message>
    <message>
        <source>The spread of random fields; 0 by default</source>
        <translation>Die Streuung der Zufallsfelder; Standard: 0</translation>
    </message>
    <message>
        <source>Give a subtree this βΔv; positive means under-used. May be repeated</source>
        <translation>Einem Teilbaum dieses βΔv geben; positiv heißt unternutzt. Mehrfach möglich</translation>
    </message>
    <message>
        <source>βh, the field of cells that do not apply; infinite by default</source>
        <translation>βh, das Feld nicht zutreffender Zellen; Standard: unendlich</translation>
    </message>
    <message>
        <source>βJ, between a term and its parent; 0 by default</source>
        <translation>βJ, zwischen Begriff und Oberbegriff; Standard: 0</translation>
    </message>
    <message>
        <source>1 by default, which is exact, or 100 with a coupling</source>
        <translation>Standard: 1, was exakt ist, oder 100 mit Kopplung</translation>
    </message>
    <message>
        <source>A regular tree needs a whole --branching.</source>
        <translation>Ein regulärer Baum erfordert ein ganzzahliges --branching.</translation>
    </message>
    <message>
        <source>That tree would have %1 terms, and the limit is %2.</source>
        <translation>Dieser Baum hätte %1 Begriffe; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>Choose one of the ontology&apos;s namespaces with --namespace: %1.</source>
        <translation>Wählen Sie mit --namespace einen Namensraum der Ontologie: %1.</translation>
    </message>
    <message>
        <source>--plant needs an id and a shift, as in SIM:0000005=1.5, not “%1”.</source>
        <translation>--plant erfordert eine ID und eine Verschiebung, etwa SIM:0000005=1.5, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a term of the graph, whose ids look like “%2”.</source>
        <translation>„%1“ ist kein Begriff des Graphen; dessen IDs haben die Form „%2“.</translation>
    </message>
    <message>
        <source>On average only %1 terms apply to an object, so --nbar must be below that.</source>
        <translation>Im Mittel treffen nur %1 Begriffe auf ein Objekt zu, daher muss --nbar darunter liegen.</translation>
    </message>
    <message>
        <source>That would make about %1 annotations, and the limit is %2.</source>
        <translation>Das ergäbe etwa %1 Annotationen; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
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
        <translation>Zum Anpassen führen Sie in diesem Ordner aus: termfield analyze ontology.obo annotations.tsv --classes classes.tsv</translation>
    </message>
    <message>
        <source>Draw annotations from the lattice gas, and write them with the truth</source>
        <translation>Annotationen aus dem Gittergas ziehen und mit den wahren Werten schreiben</translation>
    </message>
    <message>
        <source>That would draw about %1 cells, and the limit is %2. Each object would carry about %3 terms. Lower --objects, --sweeps, --depth or --coupling, or raise --mis-annotation.</source>
        <translation>Das würde etwa %1 Zellen ziehen, und die Grenze ist %2. Jedes Objekt trüge etwa %3 Begriffe. Senken Sie --objects, --sweeps, --depth oder --coupling, oder erhöhen Sie --mis-annotation.</translation>
    </message>
    <message>
        <source>This will take about %1 s. Ctrl+C stops it, and nothing is written.</source>
        <translation>Das dauert etwa %1 s. Strg+C bricht ab, und nichts wird geschrieben.</translation>
    </message>
</context>
<context>
    <name>SizeFigures</name>
    <message>
        <source>Terms on an object (eq. 24)</source>
        <translation>Begriffe an einem Objekt (Gl. 24)</translation>
    </message>
    <message>
        <source>Terms per object, n̄</source>
        <translation>Begriffe je Objekt, n̄</translation>
    </message>
    <message>
        <source>Information on an object (eq. 25)</source>
        <translation>Information an einem Objekt (Gl. 25)</translation>
    </message>
    <message>
        <source>Information per object, I</source>
        <translation>Information je Objekt, I</translation>
    </message>
    <message>
        <source>Optimal depth over λ and the number of objects</source>
        <translation>Optimale Tiefe über λ und der Zahl der Objekte</translation>
    </message>
    <message>
        <source>Drawing the map…</source>
        <translation>Karte wird gezeichnet&#xa0;…</translation>
    </message>
    <message>
        <source>Objects, log |O|</source>
        <translation>Objekte, log |O|</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>Present setting: L&lt;sub&gt;opt&lt;/sub&gt; = %1</source>
        <translation>Aktuelle Einstellung: L&lt;sub&gt;opt&lt;/sub&gt; = %1</translation>
    </message>
    <message>
        <source>Optimal depth %1</source>
        <translation>Optimale Tiefe %1</translation>
    </message>
    <message>
        <source>Leaves: %1</source>
        <translation>Blätter: %1</translation>
    </message>
    <message>
        <source>The λ that holds n̄ and I as the tree grows</source>
        <translation>Das λ, das n̄ und I bei wachsendem Baum festhält</translation>
    </message>
    <message>
        <source>c = %1</source>
        <translation>c = %1</translation>
    </message>
    <message>
        <source>%1: no λ gives that</source>
        <translation>%1: mit keinem λ erreichbar</translation>
    </message>
    <message>
        <source>Error of eq. 27, with z held</source>
        <translation>Fehler von Gl. 27 bei festem z</translation>
    </message>
    <message>
        <source>Error of eq. 27, with n̄ held</source>
        <translation>Fehler von Gl. 27 bei festem n̄</translation>
    </message>
    <message>
        <source>Relative error of the free energy</source>
        <translation>Relativer Fehler der freien Energie</translation>
    </message>
    <message>
        <source>At λ = 0 the formula is exact.</source>
        <translation>Bei λ = 0 ist die Formel exakt.</translation>
    </message>
    <message>
        <source>Error of eq. 27 within its bounds</source>
        <translation>Fehler von Gl. 27 in seinen Schranken</translation>
    </message>
    <message>
        <source>Bounds of eq. A.3</source>
        <translation>Schranken aus Gl. A.3</translation>
    </message>
    <message>
        <source>Optimal depth</source>
        <translation>Optimale Tiefe</translation>
    </message>
    <message>
        <source>Optimal depth, L&lt;sub&gt;opt&lt;/sub&gt;</source>
        <translation>Optimale Tiefe, L&lt;sub&gt;opt&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>From depth %1 to %2</source>
        <translation>Von Tiefe %1 auf %2</translation>
    </message>
    <message>
        <source>at %1 objects, log |O| = %2</source>
        <translation>bei %1 Objekten, log |O| = %2</translation>
    </message>
    <message>
        <source>|O| = %1</source>
        <translation>|O| = %1</translation>
    </message>
    <message>
        <source>Gain against cost</source>
        <translation>Gewinn gegen Kosten</translation>
    </message>
    <message>
        <source>βΩ* + |O| n̄ log z, from its minimum</source>
        <translation>βΩ* + |O| n̄ log z, ab Minimum</translation>
    </message>
    <message>
        <source>βΩ*, from its minimum</source>
        <translation>βΩ*, ab Minimum</translation>
    </message>
    <message>
        <source>Free energy</source>
        <translation>Freie Energie</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Layers of the optimal tree</source>
        <translation>Ebenen des optimalen Baums</translation>
    </message>
    <message>
        <source>Layer, l (0 is the root)</source>
        <translation>Ebene, l (0 ist die Wurzel)</translation>
    </message>
    <message>
        <source>Occupancy, p</source>
        <translation>Besetzung, p</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>The real graph, cut at each depth: %1</source>
        <translation>Der echte Graph, in jeder Tiefe geschnitten: %1</translation>
    </message>
    <message>
        <source>Depth of the cut</source>
        <translation>Tiefe des Schnitts</translation>
    </message>
    <message>
        <source>βΩ* (eq. 22)</source>
        <translation>βΩ* (Gl. 22)</translation>
    </message>
    <message>
        <source>ω = %1</source>
        <translation>ω = %1</translation>
    </message>
    <message>
        <source>Cut at depth %1</source>
        <translation>Schnitt in Tiefe %1</translation>
    </message>
    <message>
        <source>Terms: %1
βΩ* = %2</source>
        <translation>Begriffe: %1
βΩ* = %2</translation>
    </message>
    <message>
        <source>Depth of the tree, L</source>
        <translation>Tiefe des Baums, L</translation>
    </message>
    <message>
        <source>λ = %1</source>
        <translation>λ = %1</translation>
    </message>
    <message>
        <source>L&lt;sub&gt;opt&lt;/sub&gt;, with every fifth marked:</source>
        <translation>L&lt;sub&gt;opt&lt;/sub&gt;, jede fünfte hervorgehoben:</translation>
    </message>
    <message>
        <source>&lt;i&gt;I&lt;/i&gt; is &lt;i&gt;c&lt;/i&gt; times its value at λ = 0 and L = %1, with n̄ = %2. A curve has a gap where no λ fits.</source>
        <translation>&lt;i&gt;I&lt;/i&gt; ist das &lt;i&gt;c&lt;/i&gt;-Fache seines Wertes bei λ = 0 und L = %1, mit n̄ = %2. Eine Kurve hat eine Lücke, wo kein λ passt.</translation>
    </message>
    <message>
        <source>Exact free energy</source>
        <translation>Exakte freie Energie</translation>
    </message>
    <message>
        <source>Trend for λ = %1: L&lt;sub&gt;opt&lt;/sub&gt; log b ~ %2 log |O|</source>
        <translation>Trend für λ = %1: L&lt;sub&gt;opt&lt;/sub&gt; log b ~ %2 log |O|</translation>
    </message>
</context>
<context>
    <name>SizeReport</name>
    <message>
        <source>At |O| = %1 the optimal depth is %2: leaves %3, n̄ = %4, I = %5, log z = %6.</source>
        <translation>Bei |O| = %1 ist die optimale Tiefe %2: Blätter %3, n̄ = %4, I = %5, log z = %6.</translation>
    </message>
    <message>
        <source>With n̄ held, the optimal depth never grows.</source>
        <translation>Bei festem n̄ wächst die optimale Tiefe nie.</translation>
    </message>
    <message>
        <source>For λ ≥ 0, L log b grows as log |O|: leaves keep pace with the objects.</source>
        <translation>Für λ ≥ 0 wächst L log b wie log |O|: Die Blätter halten mit den Objekten Schritt.</translation>
    </message>
    <message>
        <source>For λ &lt; 0, L log b grows as log |O| / (1 − λ): leaves grow as |O| to the power %1.</source>
        <translation>Für λ &lt; 0 wächst L log b wie log |O| / (1 − λ): Die Blattzahl wächst wie |O| hoch %1.</translation>
    </message>
    <message>
        <source>The line is flat because a new layer only spreads the same n̄ terms more thinly, which never lowers βΩ*. The paper&apos;s eq. 34 predicts growth for λ &lt; 0, through a slip of sign in its Appendix B. Either of the other two modes grows.</source>
        <translation>Die Linie ist flach, weil eine neue Ebene dieselben n̄ Begriffe nur dünner verteilt, was βΩ* nie senkt. Gl. 34 des Artikels sagt für λ &lt; 0 Wachstum voraus, wegen eines Vorzeichenfehlers in Anhang B. In den beiden anderen Modi wächst die Tiefe.</translation>
    </message>
    <message>
        <source>At the reference depth %1 an object has only %2 terms to choose from, so n̄ must be below %2. Raise the reference depth for a larger n̄.</source>
        <translation>Bei der Bezugstiefe %1 stehen einem Objekt nur %2 Begriffe zur Wahl, daher muss n̄ unter %2 liegen. Erhöhen Sie für ein größeres n̄ die Bezugstiefe.</translation>
    </message>
    <message>
        <source>b = %1, λ = %2, n̄ = %3, ω = %4, reference depth %5, hold %6.</source>
        <translation>b = %1, λ = %2, n̄ = %3, ω = %4, Bezugstiefe %5, festgehalten: %6.</translation>
    </message>
    <message>
        <source>As a regular tree: %1</source>
        <translation>Als regulärer Baum: %1</translation>
    </message>
    <message>
        <source>Depth, L</source>
        <translation>Tiefe, L</translation>
    </message>
    <message>
        <source>The mean depth of the leaves.</source>
        <translation>Die mittlere Tiefe der Blätter.</translation>
    </message>
    <message>
        <source>Branching, b</source>
        <translation>Verzweigung, b</translation>
    </message>
    <message>
        <source>Gives its %1 leaves.</source>
        <translation>Ergibt die %1 Blätter.</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>From the fit.</source>
        <translation>Aus der Anpassung.</translation>
    </message>
    <message>
        <source>n̄</source>
        <translation>n̄</translation>
    </message>
    <message>
        <source>From the fitted z.</source>
        <translation>Aus dem angepassten z.</translation>
    </message>
    <message>
        <source>As observed.</source>
        <translation>Wie beobachtet.</translation>
    </message>
    <message>
        <source>Objects, |O|</source>
        <translation>Objekte, |O|</translation>
    </message>
    <message>
        <source>Objects carry %1 terms each, from several branches. That is more than one path of this tree holds, so the fitted z is used instead.</source>
        <translation>Die Objekte tragen je %1 Begriffe aus mehreren Zweigen. Das ist mehr, als ein Pfad dieses Baums fasst, daher wird stattdessen das angepasste z verwendet.</translation>
    </message>
    <message>
        <source>Is it the right size?</source>
        <translation>Stimmt die Größe?</translation>
    </message>
    <message>
        <source>That depends on ω, the price of complexity, which the data cannot tell. </source>
        <translation>Das hängt von ω ab, dem Preis der Komplexität, den die Daten nicht verraten. </translation>
    </message>
    <message>
        <source>The present depth is the optimum for ω from %1 to %2. At a lower price a deeper tree would pay, and at a higher one a shallower tree.</source>
        <translation>Die jetzige Tiefe ist für ω von %1 bis %2 optimal. Bei niedrigerem Preis lohnte sich ein tieferer Baum, bei höherem ein flacherer.</translation>
    </message>
    <message>
        <source>No ω makes the present depth the optimum: the staircase jumps over it.</source>
        <translation>Für kein ω ist die jetzige Tiefe optimal: Die Treppe überspringt sie.</translation>
    </message>
    <message>
        <source>If it suits today&apos;s objects, then</source>
        <translation>Passt sie zu den heutigen Objekten, dann gilt</translation>
    </message>
    <message>
        <source>This is the scaling law of eq. 44, which needs no ω.</source>
        <translation>Dies ist das Skalengesetz aus Gl. 44, das kein ω braucht.</translation>
    </message>
    <message>
        <source>%1 times as many suit</source>
        <translation>Für %1-mal so viele</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 Blätter</translation>
    </message>
    <message>
        <source>Cutting the real graph</source>
        <translation>Schnitt durch den echten Graphen</translation>
    </message>
    <message>
        <source>At ω = %1, βΩ* is least with the graph cut at depth %2 of %3, which keeps %4 of its %5 terms. This weighs the leaves of each cut alike.</source>
        <translation>Bei ω = %1 ist βΩ* am kleinsten, wenn der Graph in Tiefe %2 von %3 abgeschnitten wird; dabei bleiben %4 seiner %5 Begriffe. Die Blätter jedes Schnitts wiegen gleich.</translation>
    </message>
    <message numerus="yes">
        <source>For %1 object(s), the best regular tree has a depth of %2.</source>
        <translation>
            <numerusform>Für %1 Objekt hat der beste reguläre Baum die Tiefe %2.</numerusform>
            <numerusform>Für %1 Objekte hat der beste reguläre Baum die Tiefe %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceDialogs</name>
    <message>
        <source>How to Read It</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>Tell from the content</source>
        <translation>Am Inhalt erkennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>For tables and figures.</source>
        <translation>Für Tabellen und Abbildungen.</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Choose one if the content misleads.</source>
        <translation>Wählen Sie eines, wenn der Inhalt täuscht.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Also read &amp;looser synonyms</source>
        <translation>Auch &amp;losere Synonyme lesen</translation>
    </message>
    <message>
        <source>The generic, similar and related terms of MyThes, and the broad and narrow synonyms of an ontology.</source>
        <translation>Die Oberbegriffe, ähnlichen und verwandten Begriffe von MyThes sowie die weiteren und engeren Synonyme einer Ontologie.</translation>
    </message>
    <message>
        <source>&amp;Expand Solr lists</source>
        <translation>Solr-Listen &amp;erweitern</translation>
    </message>
    <message>
        <source>Then “a, b, c” gives every pair. Otherwise b and c each map to a.</source>
        <translation>Dann ergibt „a, b, c“ jedes Paar. Sonst werden b und c jeweils auf a abgebildet.</translation>
    </message>
    <message>
        <source>&amp;Keep files like:</source>
        <translation>Nur &amp;Dateien wie:</translation>
    </message>
    <message>
        <source>In folders and archives. Without a pattern, all that looks like running text is kept.</source>
        <translation>In Ordnern und Archiven. Ohne Muster wird alles übernommen, was wie Fließtext aussieht.</translation>
    </message>
    <message>
        <source>for example *.txt, chapter*</source>
        <translation>zum Beispiel *.txt, chapter*</translation>
    </message>
    <message>
        <source>&amp;JSON fields:</source>
        <translation>&amp;JSON-Felder:</translation>
    </message>
    <message>
        <source>With none chosen, those that hold sentences are read.</source>
        <translation>Ist keines gewählt, werden die Felder mit Sätzen gelesen.</translation>
    </message>
    <message>
        <source>&amp;Text column:</source>
        <translation>&amp;Textspalte:</translation>
    </message>
    <message>
        <source>Of a table: its heading, or its number from 1.</source>
        <translation>Einer Tabelle: ihre Überschrift oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>&amp;Count column:</source>
        <translation>An&amp;zahlspalte:</translation>
    </message>
    <message>
        <source>How often each row counts. With “none”, each counts once.</source>
        <translation>Wie oft jede Zeile zählt. Mit „none“ zählt jede einmal.</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Blatt:</translation>
    </message>
    <message>
        <source>Of a workbook: its name, or its number from 1.</source>
        <translation>Einer Arbeitsmappe: sein Name oder seine Nummer ab 1.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The rest appears with the answer.</source>
        <translation>Der Rest erscheint mit der Antwort.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>StudyReport</name>
    <message>
        <source>Fitted: %1</source>
        <translation>Angepasst: %1</translation>
    </message>
    <message>
        <source>The true values of this simulation</source>
        <translation>Die wahren Werte dieser Simulation</translation>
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
        <translation>βΔv des Teilbaums von %1</translation>
    </message>
    <message>
        <source>βΔv of %1</source>
        <translation>βΔv von %1</translation>
    </message>
    <message>
        <source>Its count gives no finite estimate.</source>
        <translation>Seine Häufigkeit ergibt keine endliche Schätzung.</translation>
    </message>
    <message>
        <source>The sample has mis-annotation or a coupling. The fitted model knows of neither, so it can miss the true values.</source>
        <translation>Die Stichprobe enthält Fehlannotationen oder eine Kopplung. Das angepasste Modell kennt beides nicht und kann die wahren Werte daher verfehlen.</translation>
    </message>
    <message>
        <source>The fit does not know of the planted fields, so they widen σ and can pull λ and z aside.</source>
        <translation>Die Anpassung kennt die eingebauten Felder nicht; sie vergrößern daher σ und können λ und z verzerren.</translation>
    </message>
    <message>
        <source>The fit takes each term&apos;s share from the objects&apos; classes. With few objects for each leaf that is noisy, and λ and z can be off by more than their intervals.</source>
        <translation>Die Anpassung entnimmt den Anteil jedes Begriffs den Klassen der Objekte. Bei wenigen Objekten je Blatt ist das verrauscht, und λ und z können über ihre Intervalle hinaus abweichen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Wurzeln</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Terms used</source>
        <translation>Genutzte Begriffe</translation>
    </message>
    <message>
        <source>Terms saturated</source>
        <translation>Gesättigte Begriffe</translation>
    </message>
    <message>
        <source>Used on at least as many objects as the prior makes them apply to.</source>
        <translation>Ihre Häufigkeit erreicht mindestens die Zahl der Objekte, auf die sie laut Prior zutreffen.</translation>
    </message>
    <message>
        <source>Terms masked</source>
        <translation>Maskierte Begriffe</translation>
    </message>
    <message>
        <source>In the graph, but not in the fit or the tests.</source>
        <translation>Im Graphen, aber nicht in der Anpassung und den Tests.</translation>
    </message>
    <message>
        <source>Fit: %1</source>
        <translation>Anpassung: %1</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones. Brackets hold 95% intervals.</source>
        <translation>Über 0 bevorzugen Annotierende spezifische Begriffe, unter 0 allgemeine. In Klammern stehen 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>The fugacity: how readily any applicable term is used.</source>
        <translation>Die Fugazität: wie bereitwillig ein zutreffender Begriff genutzt wird.</translation>
    </message>
    <message>
        <source>The ordinary spread of the terms&apos; own fields, in log-odds.</source>
        <translation>Die übliche Streuung der eigenen Felder der Begriffe, in Log-Odds.</translation>
    </message>
    <message>
        <source>The random field is Termfield&apos;s extension of the model of Hoyle and Brass. Their model is the case σ = 0, under which ordinary differences between terms count as significant.</source>
        <translation>Das Zufallsfeld ist Termfields Erweiterung des Modells von Hoyle und Brass. Deren Modell ist der Fall σ = 0, in dem gewöhnliche Unterschiede zwischen Begriffen als signifikant gelten.</translation>
    </message>
    <message>
        <source>Against σ = 0</source>
        <translation>Gegen σ = 0</translation>
    </message>
    <message>
        <source>%1 (p = %2)</source>
        <translation>%1 (p = %2)</translation>
    </message>
    <message>
        <source>Twice the gain in log-likelihood over the paper&apos;s model.</source>
        <translation>Der doppelte Gewinn an Log-Likelihood gegenüber dem Originalmodell.</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Significant terms</source>
        <translation>Signifikante Begriffe</translation>
    </message>
    <message>
        <source>One by one, at a false discovery rate of %1.</source>
        <translation>Einzeln getestet, bei einer Falscherkennungsrate von %1.</translation>
    </message>
    <message>
        <source>Three estimates of λ</source>
        <translation>Drei Schätzungen von λ</translation>
    </message>
    <message>
        <source>Uses every term, the unused ones too, and lets no single term dominate.</source>
        <translation>Verwendet alle Begriffe, auch die ungenutzten, und lässt keinen einzelnen dominieren.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>The paper&apos;s quick estimate: 1 minus the slope of log count on log prior.</source>
        <translation>Die schnelle Schätzung des Artikels: 1 minus die Steigung von log Häufigkeit gegen log Prior.</translation>
    </message>
    <message>
        <source>The binomial likelihood, with no spread between terms.</source>
        <translation>Die binomiale Likelihood, ohne Streuung zwischen den Begriffen.</translation>
    </message>
    <message>
        <source>Estimate of λ</source>
        <translation>Schätzung von λ</translation>
    </message>
    <message>
        <source>power law is better</source>
        <translation>Potenzgesetz ist besser</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>Distribution of counts</source>
        <translation>Verteilung der Häufigkeiten</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Of log count and log leaf descendants, over used terms; p = %1.</source>
        <translation>Von log Häufigkeit und log Blattnachfahren, über die genutzten Begriffe; p = %1.</translation>
    </message>
    <message>
        <source>Density exponent</source>
        <translation>Dichteexponent</translation>
    </message>
    <message>
        <source>Of the power law fitted to the %1 counts from %2 up. The model predicts 1 + 1/(1 − λ).</source>
        <translation>Des Potenzgesetzes, angepasst an die %1 Häufigkeiten ab %2. Das Modell sagt 1 + 1/(1 − λ) voraus.</translation>
    </message>
    <message>
        <source>Slope against rank</source>
        <translation>Steigung gegen den Rang</translation>
    </message>
    <message>
        <source>The same law as Zipf wrote it. The model predicts −(1 − λ).</source>
        <translation>Dasselbe Gesetz in Zipfs Schreibweise. Das Modell sagt −(1 − λ) voraus.</translation>
    </message>
    <message>
        <source>Largest gap, KS</source>
        <translation>Größter Abstand, KS</translation>
    </message>
    <message>
        <source>Between the cumulative distributions of the data and the law.</source>
        <translation>Zwischen den kumulierten Verteilungen der Daten und des Gesetzes.</translation>
    </message>
    <message>
        <source>Against lognormal</source>
        <translation>Gegen lognormal</translation>
    </message>
    <message>
        <source>lognormal is better</source>
        <translation>lognormal ist besser</translation>
    </message>
    <message>
        <source>Vuong&apos;s test, on the same counts.</source>
        <translation>Vuong-Test mit denselben Häufigkeiten.</translation>
    </message>
    <message>
        <source>Against exponential</source>
        <translation>Gegen exponentiell</translation>
    </message>
    <message>
        <source>exponential is better</source>
        <translation>exponentiell ist besser</translation>
    </message>
    <message>
        <source>The law rests on only %1 counts, which is too few to rely on.</source>
        <translation>Das Gesetz beruht auf nur %1 Häufigkeiten, zu wenigen für eine verlässliche Aussage.</translation>
    </message>
    <message>
        <source>Bootstrap p</source>
        <translation>Bootstrap-p</translation>
    </message>
    <message>
        <source>From %1 replicates. Below 0.1, the power law is rejected.</source>
        <translation>Aus %1 Wiederholungen. Unter 0,1 wird das Potenzgesetz verworfen.</translation>
    </message>
    <message>
        <source>Derived figures, in natural logarithms</source>
        <translation>Abgeleitete Größen, in natürlichen Logarithmen</translation>
    </message>
    <message>
        <source>Information content</source>
        <translation>Informationsgehalt</translation>
    </message>
    <message>
        <source>Of the ontology: minus the log prior, summed over its terms.</source>
        <translation>Der Ontologie: der negative Logarithmus des Priors, über ihre Begriffe summiert.</translation>
    </message>
    <message>
        <source>Terms per object</source>
        <translation>Begriffe je Objekt</translation>
    </message>
    <message>
        <source>The observed n̄.</source>
        <translation>Das beobachtete n̄.</translation>
    </message>
    <message>
        <source>Information per object</source>
        <translation>Information je Objekt</translation>
    </message>
    <message>
        <source>The information content of an object&apos;s terms, on average.</source>
        <translation>Der mittlere Informationsgehalt der Begriffe eines Objekts.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Equation 14.</source>
        <translation>Gleichung 14.</translation>
    </message>
    <message>
        <source>Free energy, βF*</source>
        <translation>Freie Energie, βF*</translation>
    </message>
    <message>
        <source>Equation 19.</source>
        <translation>Gleichung 19.</translation>
    </message>
    <message>
        <source>Potential, βΩ*</source>
        <translation>Potential, βΩ*</translation>
    </message>
    <message>
        <source>Equation 22, with ω = %1.</source>
        <translation>Gleichung 22 mit ω = %1.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>The results below are those of “%1”. Choose another set or the pool with --show-set.</source>
        <translation>Die folgenden Ergebnisse gelten für „%1“. Einen anderen Datensatz oder den Pool wählen Sie mit --show-set.</translation>
    </message>
    <message>
        <source>no single taxon</source>
        <translation>kein einzelnes Taxon</translation>
    </message>
    <message>
        <source>Terms inapplicable</source>
        <translation>Entfallende Begriffe</translation>
    </message>
    <message>
        <source>Ruled out by taxon constraints. %1 leaves are left.</source>
        <translation>Durch Taxonregeln ausgeschlossen. Es bleiben %1 Blätter.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Undatiert</translation>
    </message>
    <message>
        <source>The rise in log-odds with log(1 + years). Above 0, older terms are used more.</source>
        <translation>Der Anstieg der Log-Odds mit log(1 + Jahre). Über 0 werden ältere Begriffe mehr verwendet.</translation>
    </message>
    <message>
        <source>The log-odds of terms without a date, against those of the newest terms.</source>
        <translation>Die Log-Odds der Begriffe ohne Datum, gegenüber denen der neuesten.</translation>
    </message>
    <message>
        <source>%1, |O|</source>
        <translation>%1, |O|</translation>
    </message>
    <message>
        <source>These differ on real data. The slope ignores unused terms, and a few very large counts decide the fit of the paper&apos;s model.</source>
        <translation>Bei echten Daten unterscheiden sie sich. Die Steigung übergeht ungenutzte Begriffe, und wenige sehr große Häufigkeiten bestimmen die Anpassung des Modells aus dem Artikel.</translation>
    </message>
</context>
<context>
    <name>SuggestionTables</name>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Used alike</source>
        <translation>Ähnlich gebraucht</translation>
    </message>
    <message>
        <source>Used alike, no entry</source>
        <translation>Ähnlich gebraucht, ohne Eintrag</translation>
    </message>
    <message>
        <source>Spelling variant</source>
        <translation>Schreibvariante</translation>
    </message>
    <message>
        <source>Misspelling</source>
        <translation>Schreibfehler</translation>
    </message>
    <message>
        <source>Abbreviation</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Their contexts have a cosine of %1.</source>
        <translation>Ihre Kontexte haben einen Kosinus von %1.</translation>
    </message>
    <message>
        <source>Their listed synonyms overlap by %1%.</source>
        <translation>Ihre verzeichneten Synonyme überschneiden sich zu %1 %.</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonym</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Wert %1.</translation>
    </message>
</context>
<context>
    <name>TableRows</name>
    <message>
        <source>a quote is opened here and not closed.</source>
        <translation>hier wird ein Anführungszeichen geöffnet und nicht geschlossen.</translation>
    </message>
    <message>
        <source>a quoted cell runs over several lines, which are read as one row.</source>
        <translation>eine Zelle in Anführungszeichen reicht über mehrere Zeilen, die als eine gelesen werden.</translation>
    </message>
</context>
<context>
    <name>TermHtml</name>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Oberbegriffe</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Unterbegriffe</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>and %L1 more, in the tree</source>
        <translation>und %L1 weitere im Baum</translation>
    </message>
    <message>
        <source>Its subtree, tested on its own</source>
        <translation>Sein Teilbaum, einzeln getestet</translation>
    </message>
    <message>
        <source>with its subtree</source>
        <translation>mit seinem Teilbaum</translation>
    </message>
    <message>
        <source>the term alone</source>
        <translation>der Begriff allein</translation>
    </message>
    <message>
        <source>inapplicable</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>Annotations in each set</source>
        <translation>Annotationen je Datensatz</translation>
    </message>
    <message>
        <source>Its terms in each set</source>
        <translation>Seine Begriffe je Datensatz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Most cited papers</source>
        <translation>Meistzitierte Publikationen</translation>
    </message>
    <message>
        <source>This term in numbers</source>
        <translation>Dieser Begriff in Zahlen</translation>
    </message>
    <message>
        <source>In all sets together</source>
        <translation>In allen Datensätzen zusammen</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Leaf descendants</source>
        <translation>Blattnachfahren</translation>
    </message>
</context>
<context>
    <name>TermTableParser</name>
    <message>
        <source>several terms have this name, so it is not counted. Use the id.</source>
        <translation>mehrere Begriffe tragen diesen Namen, daher wird er nicht gezählt. Verwenden Sie die ID.</translation>
    </message>
    <message>
        <source>the count “%1” is not plainly a whole number. Save the counts as digits only.</source>
        <translation>die Häufigkeit „%1“ ist nicht eindeutig eine ganze Zahl. Speichern Sie Häufigkeiten nur als Ziffern.</translation>
    </message>
    <message>
        <source>skipped, since it is not one term with a whole number.</source>
        <translation>übersprungen, da die Zeile nicht aus einem Begriff und einer ganzen Zahl besteht.</translation>
    </message>
    <message>
        <source>the count %L1 is more than the %L2 objects that there are. Count distinct objects, or correct their number.</source>
        <translation>die Häufigkeit %L1 übersteigt die Zahl der Objekte (%L2). Zählen Sie jedes Objekt nur einmal oder korrigieren Sie deren Zahl.</translation>
    </message>
    <message>
        <source>this term has had a row before. The counts are added, which is right only if they are of different objects.</source>
        <translation>dieser Begriff hatte schon eine Zeile. Die Häufigkeiten werden addiert, was nur bei verschiedenen Objekten richtig ist.</translation>
    </message>
    <message>
        <source>skipped, since it has more cells than the other rows.</source>
        <translation>übersprungen, da die Zeile mehr Zellen hat als die übrigen.</translation>
    </message>
    <message>
        <source>skipped, since the object or the term is missing.</source>
        <translation>übersprungen, da das Objekt oder der Begriff fehlt.</translation>
    </message>
    <message>
        <source>the object has no term, so there is nothing to count.</source>
        <translation>das Objekt hat keinen Begriff, daher gibt es nichts zu zählen.</translation>
    </message>
    <message>
        <source>a placeholder such as NA in the list is not an object.</source>
        <translation>ein Platzhalter wie NA in der Liste ist kein Objekt.</translation>
    </message>
    <message>
        <source>column %1 has a term of its own here, but none in the first rows. Name each column of terms that counts with --columns term=COLUMN.</source>
        <translation>Spalte %1 hat hier einen eigenen Begriff, in den ersten Zeilen aber keinen. Nennen Sie jede Spalte mit Begriffen, die zählt, mit --columns term=COLUMN.</translation>
    </message>
</context>
<context>
    <name>TextSource</name>
    <message>
        <source>“%1” is no encoding that Termfield knows. Use a name such as windows-1251 or Shift_JIS.</source>
        <translation>„%1“ ist keine Kodierung, die Termfield kennt. Verwenden Sie einen Namen wie windows-1251 oder Shift_JIS.</translation>
    </message>
</context>
<context>
    <name>ThesauriArguments</name>
    <message>
        <source>A thesaurus, or an ontology for its synonyms. Formats: %1</source>
        <translation>Ein Thesaurus oder die Synonyme einer Ontologie. Formate: %1</translation>
    </message>
    <message>
        <source>An ontology, for its terms and edges</source>
        <translation>Eine Ontologie, von der Begriffe und Kanten zählen</translation>
    </message>
    <message>
        <source>A file, folder or archive; +PATH joins the one before. Formats: %1</source>
        <translation>Datei, Ordner oder Archiv; +PATH ergänzt das vorige Korpus. Formate: %1</translation>
    </message>
    <message>
        <source>Use the built-in thesauri and corpora</source>
        <translation>Die mitgelieferten Thesauri und Korpora verwenden</translation>
    </message>
    <message>
        <source>Give at least one --thesaurus or --ontology and one --corpus, or else --example.</source>
        <translation>Geben Sie mindestens einmal --thesaurus oder --ontology und einmal --corpus an, oder aber --example.</translation>
    </message>
</context>
<context>
    <name>ThesauriPanel</name>
    <message>
        <source>“%1” is not open in Thesauri. Choose another for this panel.</source>
        <translation>„%1“ ist in Thesauri nicht geöffnet. Wählen Sie für dieses Teilbild etwas anderes.</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Thesaurus</source>
        <translation>Thesaurus</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>This panel needs a thesaurus. Add one in Thesauri.</source>
        <translation>Dieses Teilbild braucht einen Thesaurus. Fügen Sie in Thesauri einen hinzu.</translation>
    </message>
    <message>
        <source>No thesaurus has the headword “%1”.</source>
        <translation>Kein Thesaurus hat das Stichwort „%1“.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Headword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>The most different</source>
        <translation>Das unterschiedlichste</translation>
    </message>
    <message>
        <source>No headword has a synonym in every corpus. Add this panel from the Headwords tab of Thesauri.</source>
        <translation>Kein Stichwort hat in jedem Korpus ein Synonym. Fügen Sie dieses Feld aus dem Reiter Stichwörter unter Thesauri hinzu.</translation>
    </message>
    <message>
        <source>Error bars are 95% intervals from %1 resamples of each corpus.</source>
        <translation>Die Fehlerbalken sind 95-%-Intervalle aus %1 Bootstrap-Stichproben jedes Korpus.</translation>
    </message>
    <message>
        <source>Thesauri: %1. Corpora: %2. Weights of the pairs: %3.</source>
        <translation>Thesauri: %1. Korpora: %2. Gewichte der Paare: %3.</translation>
    </message>
    <message>
        <source>Stop words are left out of the thesauri.</source>
        <translation>Stoppwörter sind aus den Thesauri entfernt.</translation>
    </message>
    <message>
        <source>Words are reduced to their stems.</source>
        <translation>Die Wörter sind auf ihre Stämme reduziert.</translation>
    </message>
</context>
<context>
    <name>ThesaurusLabels</name>
    <message>
        <source>Breadth2</source>
        <translation>Breite2</translation>
    </message>
    <message>
        <source>How much of the text&apos;s use of synonyms the thesaurus covers: each of its pairs counts by how frequent the headword is and how likely the synonym. Larger thesauri tend to win. It cannot pass the corpus&apos;s ceiling.</source>
        <translation>Wie viel vom Synonymgebrauch des Textes der Thesaurus abdeckt: Jedes seiner Paare zählt danach, wie häufig das Stichwort und wie wahrscheinlich das Synonym ist. Größere Thesauri gewinnen eher. Der Wert kann die Obergrenze des Korpus nicht übersteigen.</translation>
    </message>
    <message>
        <source>Depth2</source>
        <translation>Tiefe2</translation>
    </message>
    <message>
        <source>Breadth2 for each pair of the thesaurus, whether the pair occurs or not. A small thesaurus of well-chosen pairs wins.</source>
        <translation>Breite2 je Paar des Thesaurus, ob das Paar vorkommt oder nicht. Ein kleiner Thesaurus mit gut gewählten Paaren gewinnt.</translation>
    </message>
    <message>
        <source>Depth β</source>
        <translation>Tiefe β</translation>
    </message>
    <message>
        <source>Breadth2 to the power 2 − β, divided by the number of pairs to the power β. At β = 0 only coverage counts, at 1 it is Depth2, and at 2 only smallness counts.</source>
        <translation>Breite2 hoch 2 − β, geteilt durch die Zahl der Paare hoch β. Bei β = 0 zählt nur die Abdeckung, bei 1 ergibt sich Tiefe2, und bei 2 zählt nur geringe Größe.</translation>
    </message>
    <message>
        <source>Breadth2 loss</source>
        <translation>Breite2-Verlust</translation>
    </message>
    <message>
        <source>How much more Breadth2 the fittest thesaurus with as many pairs has, chosen from all the thesauri here. Lower is better, but a tiny thesaurus has little to lose.</source>
        <translation>Wie viel mehr Breite2 der passendste Thesaurus mit ebenso vielen Paaren hat, gewählt aus allen Thesauri hier. Niedriger ist besser, doch ein winziger Thesaurus hat wenig zu verlieren.</translation>
    </message>
    <message>
        <source>Depth2 loss</source>
        <translation>Tiefe2-Verlust</translation>
    </message>
    <message>
        <source>The Breadth2 loss for each pair of the thesaurus. Lower is better.</source>
        <translation>Der Breite2-Verlust je Paar des Thesaurus. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Joint breadth loss</source>
        <translation>Komb. Breitenverlust</translation>
    </message>
    <message>
        <source>The Breadth2 loss against the fittest thesaurus with as many pairs and also no more headwords. Lower is better.</source>
        <translation>Der Breite2-Verlust gegenüber dem passendsten Thesaurus mit ebenso vielen Paaren und zugleich nicht mehr Stichwörtern. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Joint depth loss</source>
        <translation>Komb. Tiefenverlust</translation>
    </message>
    <message>
        <source>The joint breadth loss for each pair of the thesaurus. Lower is better.</source>
        <translation>Der kombinierte Breitenverlust je Paar des Thesaurus. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Breadth1</source>
        <translation>Breite1</translation>
    </message>
    <message>
        <source>Of all mentions of headwords in the text, the share for which this thesaurus has an entry, whatever synonyms it gives.</source>
        <translation>Der Anteil aller Nennungen von Stichwörtern im Text, für den dieser Thesaurus einen Eintrag hat, gleich mit welchen Synonymen.</translation>
    </message>
    <message>
        <source>Depth1</source>
        <translation>Tiefe1</translation>
    </message>
    <message>
        <source>Breadth1 for each headword of the thesaurus.</source>
        <translation>Breite1 je Stichwort des Thesaurus.</translation>
    </message>
    <message>
        <source>Breadth1 loss</source>
        <translation>Breite1-Verlust</translation>
    </message>
    <message>
        <source>How much more Breadth1 as many of the most frequent headwords have. Lower is better.</source>
        <translation>Wie viel mehr Breite1 ebenso viele der häufigsten Stichwörter haben. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Depth1 loss</source>
        <translation>Tiefe1-Verlust</translation>
    </message>
    <message>
        <source>The Breadth1 loss for each headword of the thesaurus. Lower is better.</source>
        <translation>Der Breite1-Verlust je Stichwort des Thesaurus. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>The share of the thesaurus&apos;s pairs that occur in the text.</source>
        <translation>Der Anteil der Paare des Thesaurus, die im Text vorkommen.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Of the pairs that occur in the text, the share that the thesaurus lists. Rare and common pairs count alike.</source>
        <translation>Der Anteil der im Text vorkommenden Paare, die der Thesaurus aufführt. Seltene und häufige Paare zählen gleich.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuracy</translation>
    </message>
    <message>
        <source>Of the pairs of all the thesauri, the share that this one gets right: it lists the pair and it occurs, or neither.</source>
        <translation>Der Anteil der Paare aller Thesauri, bei denen dieser richtig liegt: Er führt das Paar auf und es kommt vor, oder keines von beidem.</translation>
    </message>
    <message>
        <source>Fallout</source>
        <translation>Fallout</translation>
    </message>
    <message>
        <source>Of the pairs that do not occur in the text, the share that the thesaurus lists. Lower is better.</source>
        <translation>Der Anteil der im Text nicht vorkommenden Paare, die der Thesaurus aufführt. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>F0.5</source>
        <translation>F0,5</translation>
    </message>
    <message>
        <source>A mean of precision and recall in which precision matters twice as much.</source>
        <translation>Ein Mittel aus Precision und Recall, in dem Precision doppelt so viel zählt.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>Das harmonische Mittel aus Precision und Recall.</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>A mean of precision and recall in which recall matters twice as much.</source>
        <translation>Ein Mittel aus Precision und Recall, in dem Recall doppelt so viel zählt.</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>The sum of the differences between the synonyms&apos; probabilities. Every headword counts alike, so a larger corpus lies further from the others.</source>
        <translation>Die Summe der Differenzen zwischen den Wahrscheinlichkeiten der Synonyme. Jedes Stichwort zählt gleich, daher liegt ein größeres Korpus weiter von den anderen entfernt.</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>For each headword, the root of the summed squares of those differences.</source>
        <translation>Je Stichwort die Wurzel aus der Quadratsumme dieser Differenzen.</translation>
    </message>
    <message>
        <source>Weighted Manhattan</source>
        <translation>Manhattan, gewichtet</translation>
    </message>
    <message>
        <source>Manhattan, with each probability multiplied by its headword&apos;s frequency, so that common words count most.</source>
        <translation>Manhattan, wobei jede Wahrscheinlichkeit mit der Häufigkeit ihres Stichworts multipliziert wird, sodass häufige Wörter am meisten zählen.</translation>
    </message>
    <message>
        <source>Weighted Euclidean</source>
        <translation>Euklidisch, gewichtet</translation>
    </message>
    <message>
        <source>Euclidean, with each probability multiplied by its headword&apos;s frequency.</source>
        <translation>Euklidisch, wobei jede Wahrscheinlichkeit mit der Häufigkeit ihres Stichworts multipliziert wird.</translation>
    </message>
    <message>
        <source>Shared contexts</source>
        <translation>Gleiche Kontexte</translation>
    </message>
    <message>
        <source>A synonym counts as far as it fills the same gaps between two words as its headword.</source>
        <translation>Ein Synonym zählt, soweit es dieselben Lücken zwischen zwei Wörtern füllt wie sein Stichwort.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>A synonym counts as often as it occurs anywhere. For small corpora.</source>
        <translation>Ein Synonym zählt so oft, wie es überhaupt vorkommt. Für kleine Korpora.</translation>
    </message>
    <message>
        <source>Ontology relations</source>
        <translation>Ontologierelationen</translation>
    </message>
    <message>
        <source>For ontologies only: their terms and edges are scored instead of their synonyms. An edge counts by the sentences that mention both ends.</source>
        <translation>Nur für Ontologien: Statt ihrer Synonyme werden ihre Begriffe und Kanten bewertet. Eine Kante zählt nach den Sätzen, die beide Enden nennen.</translation>
    </message>
    <message>
        <source>Depth, β = %1</source>
        <translation>Tiefe, β = %1</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>None of the pairs occurs in it.</source>
        <translation>Keines der Paare kommt darin vor.</translation>
    </message>
    <message>
        <source>Of the pairs in %1, %2% occur. Add a rival: a thesaurus alone is its own yardstick, so its Breadth2 is just the ceiling.</source>
        <translation>Von den Paaren in %1 kommen %2&#xa0;% vor. Fügen Sie einen Konkurrenten hinzu: Ein Thesaurus allein ist sein eigener Maßstab, seine Breite2 also nur die Obergrenze.</translation>
    </message>
    <message>
        <source>%1, though not clearly</source>
        <translation>%1, wenn auch nicht eindeutig</translation>
    </message>
    <message>
        <source>Broadest: %1 (%2, under a ceiling of %3). Deepest, or best for its size: %4 (which covers %5).</source>
        <translation>Am breitesten: %1 (%2, bei einer Obergrenze von %3). Am tiefsten, also gemessen an der Größe am besten: %4 (Abdeckung: %5).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) with a stop word, or with the same words twice, such as “%1” → “%2”</source>
        <translation>
            <numerusform>%Ln Paar mit einem Stoppwort oder zweimal denselben Wörtern: „%1“ → „%2“</numerusform>
            <numerusform>%Ln Paare mit einem Stoppwort oder zweimal denselben Wörtern, etwa „%1“ → „%2“</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores depend on the line-up: each thesaurus is measured against the pairs of all of them, so adding or removing one changes the others&apos; scores.</source>
        <translation>Die Werte hängen von der Auswahl ab: Jeder Thesaurus wird an den Paaren aller gemessen; kommt einer hinzu oder entfällt, ändern sich die Werte der anderen.</translation>
    </message>
    <message>
        <source>No intervals.</source>
        <translation>Keine Intervalle.</translation>
    </message>
    <message>
        <source>95% intervals from %L1 resamples of %L2 passages, since it has too few documents. They are narrower than documents would give.</source>
        <translation>95-%-Intervalle aus %L1 Bootstrap-Stichproben von %L2 Passagen, da es zu wenige Dokumente gibt. Sie sind enger, als sie mit Dokumenten wären.</translation>
    </message>
    <message>
        <source>95% intervals from %L1 resamples of its %L2 documents.</source>
        <translation>95-%-Intervalle aus %L1 Bootstrap-Stichproben der %L2 Dokumente.</translation>
    </message>
    <message>
        <source>Termfield %1. Thesauri: %2. Corpora: %3. Estimator: %4. Stop words: %5. Stemming: %6.</source>
        <translation>Termfield %1. Thesauri: %2. Korpora: %3. Schätzer: %4. Stoppwörter: %5. Stammformen: %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>ThesaurusReview</name>
    <message>
        <source>There are no new suggestions. They need text with words that recur.</source>
        <translation>Es gibt keine neuen Vorschläge. Sie brauchen Text mit wiederkehrenden Wörtern.</translation>
    </message>
    <message>
        <source>Never applies</source>
        <translation>Greift nie</translation>
    </message>
    <message>
        <source>Only the words that it leads to occur.</source>
        <translation>Nur die Wörter, zu denen sie führt, kommen vor.</translation>
    </message>
    <message>
        <source>None of its words occurs.</source>
        <translation>Keines ihrer Wörter kommt vor.</translation>
    </message>
    <message>
        <source>Line %1.</source>
        <translation>Zeile %1.</translation>
    </message>
    <message>
        <source>The %1 least used are listed.</source>
        <translation>Die %1 am wenigsten genutzten sind aufgeführt.</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) on this thesaurus, kept in the project.</source>
        <translation>
            <numerusform>%Ln Entscheidung zu diesem Thesaurus, im Projekt gespeichert.</numerusform>
            <numerusform>%Ln Entscheidungen zu diesem Thesaurus, im Projekt gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>To remove</source>
        <translation>Zu entfernen</translation>
    </message>
    <message>
        <source>To add</source>
        <translation>Hinzuzufügen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Left context</source>
        <translation>Linker Kontext</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Suchwort</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>Rechter Kontext</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The mentions with the same two words on each side.</source>
        <translation>Die Nennungen mit denselben zwei Wörtern auf jeder Seite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to consider, the likeliest first. Accept or Protect adds one.</source>
        <translation>
            <numerusform>%Ln Paar zur Prüfung. Annehmen oder Schützen fügt es hinzu.</numerusform>
            <numerusform>%Ln Paare zur Prüfung, die wahrscheinlichsten zuerst. Annehmen oder Schützen fügt eines hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text never uses %Ln rule(s). Accept removes one.</source>
        <translation>
            <numerusform>Der Text nutzt %Ln Regel nie. Annehmen entfernt sie.</numerusform>
            <numerusform>Der Text nutzt %Ln Regeln nie. Annehmen entfernt eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the thesaurus</source>
        <translation>Im Thesaurus</translation>
    </message>
    <message>
        <source>Reopen takes the decision back.</source>
        <translation>„Wieder öffnen“ nimmt die Entscheidung zurück.</translation>
    </message>
    <message>
        <source>To add, protected</source>
        <translation>Neu, geschützt</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1 (%2, Zeile %3)</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is not in the ontology: %2.</source>
        <translation>
            <numerusform>%1 Zeile wird nicht gezählt, da der Begriff nicht in der Ontologie steht: %2.</numerusform>
            <numerusform>%1 Zeilen werden nicht gezählt, da der Begriff nicht in der Ontologie steht: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is obsolete and has no single replacement: %2.</source>
        <translation>
            <numerusform>%1 Zeile wird nicht gezählt, da der Begriff obsolet ist und keinen eindeutigen Ersatz hat: %2.</numerusform>
            <numerusform>%1 Zeilen werden nicht gezählt, da der Begriff obsolet ist und keinen eindeutigen Ersatz hat: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than 5% of the rows have an unknown or obsolete term. The ontology and the annotations are probably of different releases.</source>
        <translation>Mehr als 5&#xa0;% der Zeilen haben einen unbekannten oder obsoleten Begriff. Ontologie und Annotationen stammen vermutlich aus verschiedenen Versionen.</translation>
    </message>
    <message>
        <source>λ is below zero over its whole interval: annotators favour general terms, so the ontology may be more detailed than they can use (section 5.5 of Hoyle and Brass).</source>
        <translation>λ liegt im ganzen Intervall unter null: Annotierende bevorzugen allgemeine Begriffe, die Ontologie ist also womöglich detaillierter, als sie es nutzen können (Abschnitt 5.5 bei Hoyle und Brass).</translation>
    </message>
    <message numerus="yes">
        <source>%1 annotation(s) do not fit the classes: the object has no class, or its class is not under the term. They are counted all the same.</source>
        <translation>
            <numerusform>%1 Annotation passt nicht zu den Klassen: Das Objekt hat keine Klasse, oder sie liegt nicht unter dem Begriff. Die Annotation wird trotzdem gezählt.</numerusform>
            <numerusform>%1 Annotationen passen nicht zu den Klassen: Das Objekt hat keine Klasse, oder sie liegt nicht unter dem Begriff. Die Annotationen werden trotzdem gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These terms are masked, yet annotations use them: %1.</source>
        <translation>Diese Begriffe sind maskiert, werden aber in Annotationen genutzt: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 edge(s) are dropped, since the parent is undeclared or obsolete: %2.</source>
        <translation>
            <numerusform>%1 Kante entfällt, da der Oberbegriff nicht deklariert oder obsolet ist: %2.</numerusform>
            <numerusform>%1 Kanten entfallen, da der Oberbegriff nicht deklariert oder obsolet ist: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 form a cycle, which is broken by dropping %2.</source>
        <translation>%1 bilden einen Zyklus, der durch Entfernen von %2 aufgelöst wird.</translation>
    </message>
    <message>
        <source>%1 cycles are broken in all.</source>
        <translation>Insgesamt werden %1 Zyklen aufgelöst.</translation>
    </message>
    <message>
        <source>No current term is in the namespace “%1”. The ontology has: %2.</source>
        <translation>Im Namensraum „%1“ liegt kein aktueller Begriff. Die Ontologie hat: %2.</translation>
    </message>
    <message>
        <source>The ontology has no relation “%1”. It has: %2.</source>
        <translation>Die Ontologie hat keine Relation „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a current term of the ontology.</source>
        <translation>„%1“ ist kein aktueller Begriff der Ontologie.</translation>
    </message>
    <message>
        <source>The root “%1” is not in the chosen namespace.</source>
        <translation>Die Wurzel „%1“ liegt nicht im gewählten Namensraum.</translation>
    </message>
    <message>
        <source>The number of objects cannot be below the %1 that are annotated.</source>
        <translation>Die Zahl der Objekte darf nicht kleiner sein als die der annotierten (%1).</translation>
    </message>
    <message>
        <source>The classes prior needs a table of objects and their leaves.</source>
        <translation>Der Klassen-Prior braucht eine Tabelle der Objekte und ihrer Blätter.</translation>
    </message>
    <message>
        <source>This prior needs each object&apos;s terms, which counts do not give. Use the uniform prior.</source>
        <translation>Dieser Prior braucht die Begriffe jedes Objekts, die aus Häufigkeiten nicht hervorgehen. Verwenden Sie den uniformen Prior.</translation>
    </message>
    <message>
        <source>the class of “%1” has children, but a class must be a leaf.</source>
        <translation>die Klasse von „%1“ hat Unterbegriffe, doch eine Klasse muss ein Blatt sein.</translation>
    </message>
    <message>
        <source>“%1” is given a second class, but an object has only one.</source>
        <translation>„%1“ erhält eine zweite Klasse, doch ein Objekt hat nur eine.</translation>
    </message>
    <message>
        <source>the graph is too deep or too tangled to analyse: the limit is %L1 pairs of a term and its ancestor. Choose fewer relations or a lower root.</source>
        <translation>der Graph ist für die Analyse zu tief oder zu verflochten: Die Grenze liegt bei %L1 Paaren aus Begriff und Vorfahr. Wählen Sie weniger Relationen oder eine tiefere Wurzel.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message numerus="yes">
        <source>these annotations seem to include the ancestors of their terms, and the model is of direct annotations. So only each object&apos;s most specific terms are counted, which leaves out %1 row(s). To count them, keep redundant annotations under Filters, or give --keep-redundant.</source>
        <translation>
            <numerusform>diese Annotationen scheinen die Vorfahren ihrer Begriffe zu enthalten, und das Modell gilt für direkte Annotationen. Daher zählen nur die spezifischsten Begriffe jedes Objekts, wodurch %1 Zeile entfällt. Um sie zu zählen, behalten Sie unter „Filter“ redundante Annotationen, oder geben Sie --keep-redundant an.</numerusform>
            <numerusform>diese Annotationen scheinen die Vorfahren ihrer Begriffe zu enthalten, und das Modell gilt für direkte Annotationen. Daher zählen nur die spezifischsten Begriffe jedes Objekts, wodurch %1 Zeilen entfallen. Um sie zu zählen, behalten Sie unter „Filter“ redundante Annotationen, oder geben Sie --keep-redundant an.</numerusform>
        </translation>
    </message>
    <message>
        <source>these annotations seem to include the ancestors of their terms, and are fitted as they are. If a tool added those ancestors, the findings mean nothing.</source>
        <translation>diese Annotationen scheinen die Vorfahren ihrer Begriffe zu enthalten und werden unverändert angepasst. Hat ein Werkzeug diese Vorfahren ergänzt, sind die Befunde ohne Aussage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 taxon constraint(s) are on ids that are no current terms of this ontology, and are not used.</source>
        <translation>
            <numerusform>%1 Taxonregel betrifft eine ID, die kein aktueller Begriff dieser Ontologie ist, und wird nicht verwendet.</numerusform>
            <numerusform>%1 Taxonregeln betreffen IDs, die keine aktuellen Begriffe dieser Ontologie sind, und werden nicht verwendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no taxon constraint on any term of this ontology.</source>
        <translation>Für keinen Begriff dieser Ontologie gibt es eine Taxonregel.</translation>
    </message>
    <message>
        <source>No taxonomy here has %1, so no constraint applies to the set “%2”. Add a taxonomy that has it, as one more file of constraints.</source>
        <translation>Keine der Taxonomien enthält %1, daher gilt für den Datensatz „%2“ keine Regel. Fügen Sie eine Taxonomie mit diesem Taxon als weitere Regeldatei hinzu.</translation>
    </message>
    <message>
        <source>The taxonomy lacks these taxa, so constraints on them decide nothing: %1.</source>
        <translation>Der Taxonomie fehlen diese Taxa, daher entscheiden Regeln über sie nichts: %1.</translation>
    </message>
    <message>
        <source>Annotations to these terms break a taxon constraint: %1.</source>
        <translation>Annotationen mit diesen Begriffen verstoßen gegen eine Taxonregel: %1.</translation>
    </message>
    <message>
        <source>There is no set “%1”. The sets are: %2.</source>
        <translation>Es gibt keinen Datensatz „%1“. Die Datensätze sind: %2.</translation>
    </message>
    <message>
        <source>The set “%1” has no single taxon, so no constraint applies to it. Give one in the Data panel, or with --species or --set-taxon.</source>
        <translation>Der Datensatz „%1“ hat kein einzelnes Taxon, daher gilt keine Regel für ihn. Geben Sie eines im Bereich Daten an, oder mit --species oder --set-taxon.</translation>
    </message>
    <message>
        <source>This needs rows that were left out when the files were opened. Open the files again, with wider filters or with none.</source>
        <translation>Dafür werden Zeilen gebraucht, die beim Öffnen der Dateien ausgelassen wurden. Öffnen Sie die Dateien erneut, mit weiteren Filtern oder ohne.</translation>
    </message>
</context>
<context>
    <name>WorkbenchArguments</name>
    <message>
        <source>Looking further</source>
        <translation>Weitere Untersuchung</translation>
    </message>
    <message>
        <source>Retest each finding without IEA, and without its largest source</source>
        <translation>Jeden Befund ohne IEA und ohne seine größte Quelle erneut testen</translation>
    </message>
    <message>
        <source>Group a subtree&apos;s rows by evidence, source and reference</source>
        <translation>Die Zeilen eines Teilbaums nach Evidenz, Quelle und Referenz gruppieren</translation>
    </message>
    <message>
        <source>Preview obsoleting this term alone</source>
        <translation>Vorschau: nur diesen Begriff obsolet machen</translation>
    </message>
    <message>
        <source>Preview obsoleting this branch</source>
        <translation>Vorschau: diesen Zweig obsolet machen</translation>
    </message>
    <message>
        <source>Preview merging this term into its parent</source>
        <translation>Vorschau: diesen Begriff mit seinem Oberbegriff zusammenführen</translation>
    </message>
    <message>
        <source>The term “%1” lies outside the chosen namespace or root.</source>
        <translation>Der Begriff „%1“ liegt außerhalb des gewählten Namensraums oder der gewählten Wurzel.</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Herkunft von %1</translation>
    </message>
    <message>
        <source>Give --merge ID=PARENT. The parents of %1 are: %2.</source>
        <translation>Geben Sie --merge ID=PARENT an. Die Oberbegriffe von %1 sind: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The lists</source>
        <translation>Die Listen</translation>
    </message>
    <message>
        <source>Add --out DIR to get them as tables, or --format json.</source>
        <translation>Mit --out DIR erhalten Sie sie als Tabellen; auch --format json gibt sie aus.</translation>
    </message>
    <message>
        <source>Give the worklist: suspect annotations, missing constraints, branches to retire</source>
        <translation>Die Arbeitsliste ausgeben: verdächtige Annotationen, fehlende Regeln, entbehrliche Zweige</translation>
    </message>
    <message>
        <source>List every row that is unknown, obsolete or malformed</source>
        <translation>Jede unbekannte, obsolete oder fehlerhafte Zeile auflisten</translation>
    </message>
    <message>
        <source>Preview obsoleting this term and all its descendants</source>
        <translation>Vorschau: diesen Begriff und alle seine Nachkommen obsolet machen</translation>
    </message>
    <message>
        <source>Preview replacing this term by any other</source>
        <translation>Vorschau: diesen Begriff durch einen beliebigen anderen ersetzen</translation>
    </message>
    <message>
        <source>Preview moving this term to another parent</source>
        <translation>Vorschau: diesen Begriff unter einen anderen verschieben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Give --move ID=PARENT, where the parent is in the same namespace and not under the term.</source>
        <translation>Geben Sie --move ID=PARENT an; der Elternbegriff muss im selben Namensraum und darf nicht unter dem Begriff liegen.</translation>
    </message>
    <message>
        <source>Give --replace ID=TERM, with another term of the same namespace.</source>
        <translation>Geben Sie --replace ID=TERM mit einem anderen Begriff desselben Namensraums an.</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Abgewiesene Zeilen</translation>
    </message>
    <message>
        <source>In all sets</source>
        <translation>In allen Datensätzen</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The workbook cannot be made: %1 Export the table as TSV instead.</source>
        <translation>Die Arbeitsmappe lässt sich nicht erstellen: %1 Exportieren Sie die Tabelle stattdessen als TSV.</translation>
    </message>
</context>
<context>
    <name>WorkbookReader</name>
    <message>
        <source>the workbook is damaged. Save it again from a spreadsheet program.</source>
        <translation>die Arbeitsmappe ist beschädigt. Speichern Sie sie erneut aus einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>the workbook has no sheet with cells.</source>
        <translation>die Arbeitsmappe hat kein Blatt mit Zellen.</translation>
    </message>
    <message>
        <source>the workbook has several sheets.</source>
        <translation>die Arbeitsmappe hat mehrere Blätter.</translation>
    </message>
    <message>
        <source>the workbook has no sheet “%1”.</source>
        <translation>die Arbeitsmappe hat kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or save it as a file of its own: %1.</source>
        <translation>Wählen Sie eines mit --sheet, oder speichern Sie es als eigene Datei: %1.</translation>
    </message>
    <message>
        <source>the sheet gives more than %1 MB of text. Save it as CSV.</source>
        <translation>das Blatt ergibt mehr als %1 MB Text. Speichern Sie es als CSV.</translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Your decision.</source>
        <translation>Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>The objects of that set that are annotated directly to the term.</source>
        <translation>Die Objekte dieses Datensatzes, die direkt mit dem Begriff annotiert sind.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Data: the Gene Ontology and its human annotations (2022), by the Gene Ontology Consortium, CC BY 4.0.</source>
        <translation>Daten: die Gene Ontology und ihre Annotationen des Menschen (2022), vom Gene Ontology Consortium, CC BY 4.0.</translation>
    </message>
    <message>
        <source>This gas is too large to be run for a worksheet, so its points are incomplete.</source>
        <translation>Dieses Gas ist zu groß, um für ein Arbeitsblatt zu laufen. Seine Punkte sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Sketch what you expect.</source>
        <translation>Skizzieren Sie, was Sie erwarten.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Predict:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Ihre Vorhersage:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Step %1.</source>
        <translation>Schritt %1.</translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation>Es gibt keine Frage.</translation>
    </message>
</context>
<context>
    <name>WriteReport</name>
    <message>
        <source>Take the files, options and notes from a project</source>
        <translation>Dateien, Optionen und Notizen aus einem Projekt übernehmen</translation>
    </message>
    <message>
        <source>Ends in .html, .pdf or .md; by default report.html in the folder of --out</source>
        <translation>Endet auf .html, .pdf oder .md; Standard: report.html im Ordner von --out</translation>
    </message>
    <message>
        <source>this project has no ontology to report on.</source>
        <translation>dieses Projekt hat keine Ontologie für einen Bericht.</translation>
    </message>
    <message>
        <source>Give --output, with a file that ends in .html, .pdf or .md.</source>
        <translation>Geben Sie --output mit einer Datei an, die auf .html, .pdf oder .md endet.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Write the findings, figures and methods as one HTML page or PDF</source>
        <translation>Befunde, Abbildungen und Methoden als eine HTML-Seite oder als PDF schreiben</translation>
    </message>
</context>
<context>
    <name>WriteWorksheet</name>
    <message>
        <source>Lesson files, or the numbers of built-in lessons</source>
        <translation>Lektionsdateien oder die Nummern eingebauter Lektionen</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Die zu schreibende PDF-Datei</translation>
    </message>
    <message>
        <source>Write the answer key instead of the questions</source>
        <translation>Die Lösungen statt der Fragen schreiben</translation>
    </message>
    <message>
        <source>--output must end in .pdf.</source>
        <translation>--output muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The built-in lessons have the numbers 1 to %1.</source>
        <translation>Die eingebauten Lektionen haben die Nummern 1 bis %1.</translation>
    </message>
    <message>
        <source>Write lessons of the Classroom as a worksheet, or its answer key</source>
        <translation>Lektionen des Unterrichts als Arbeitsblatt oder dessen Lösungen schreiben</translation>
    </message>
</context>
<context>
    <name>XmlText</name>
    <message>
        <source>its encoding is %1, which Termfield does not read. Save it as UTF-8.</source>
        <translation>die Kodierung ist %1, die Termfield nicht liest. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>its entities expand to more than %1 times the size of the file.</source>
        <translation>die Entitäten ergeben aufgelöst mehr als das %1-Fache der Dateigröße.</translation>
    </message>
    <message>
        <source>the entity “%1” is not declared before its use. No other file is read for it.</source>
        <translation>die Entität „%1“ ist vor ihrer Verwendung nicht deklariert. Dafür wird keine andere Datei gelesen.</translation>
    </message>
    <message>
        <source>an entity or another declaration is longer than %L1 bytes.</source>
        <translation>eine Entität oder eine andere Deklaration ist länger als %L1 Byte.</translation>
    </message>
    <message>
        <source>an element has more than %L1 attributes.</source>
        <translation>ein Element hat mehr als %L1 Attribute.</translation>
    </message>
    <message>
        <source>it declares default values for attributes, which Termfield does not apply. Save it again from an ontology editor.</source>
        <translation>die Datei deklariert Standardwerte für Attribute, die Termfield nicht anwendet. Speichern Sie sie erneut aus einem Ontologie-Editor.</translation>
    </message>
    <message>
        <source>this entity stands for another file or for markup. Termfield reads no other file, and expands only plain text. Save the ontology again from its editor.</source>
        <translation>diese Entität steht für eine andere Datei oder für Markup. Termfield liest keine andere Datei und löst nur reinen Text auf. Speichern Sie die Ontologie erneut aus ihrem Editor.</translation>
    </message>
    <message>
        <source>the entity “%1” expands to more than %L2 bytes.</source>
        <translation>die Entität „%1“ ergibt aufgelöst mehr als %L2 Byte.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open the window on. “termfield --help” lists the commands, which need none.</source>
        <translation>Es gibt kein Display für das Fenster. „termfield --help“ listet die Befehle auf, die keines brauchen.</translation>
    </message>
</context>
<context>
    <name>termfield::CheckMenuButton</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>termfield::ClassroomDocument</name>
    <message>
        <source>A lesson cannot hold the ontology that is open in Explore. Choose one of the trees.</source>
        <translation>Eine Lektion kann die in Erkunden geöffnete Ontologie nicht aufnehmen. Wählen Sie einen der Bäume.</translation>
    </message>
    <message>
        <source>A lesson cannot hold this gas: its “%1” would be %2, and must lie between %3 and %4.</source>
        <translation>Eine Lektion kann dieses Gas nicht aufnehmen: „%1“ wäre %2 und muss zwischen %3 und %4 liegen.</translation>
    </message>
</context>
<context>
    <name>termfield::ClassroomWorkspace</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Pause, and complete one sweep: every cell is drawn anew.</source>
        <translation>Anhalten und einen Durchlauf ausführen: Jede Zelle wird neu gezogen.</translation>
    </message>
    <message>
        <source>&amp;Reseed</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
    <message>
        <source>Start again from an empty lattice, with other random numbers.</source>
        <translation>Mit leerem Gitter und anderen Zufallszahlen neu beginnen.</translation>
    </message>
    <message>
        <source>Send the present particles to Explore as annotations, in place of what is open there, and compare the fit with the true values.</source>
        <translation>Die jetzigen Teilchen als Annotationen an „Erkunden“ übergeben, anstelle des dort Geöffneten, und die Anpassung mit den wahren Werten vergleichen.</translation>
    </message>
    <message>
        <source>H is the energy of the lattice (eq. 4). βH is what decides how likely a state is.</source>
        <translation>H ist die Energie des Gitters (Gl. 4). βH entscheidet, wie wahrscheinlich ein Zustand ist.</translation>
    </message>
    <message>
        <source>Flipped: βH changed by %1.</source>
        <translation>Umgeschaltet: βH änderte sich um %1.</translation>
    </message>
    <message>
        <source>That cell is forbidden while h is ∞.</source>
        <translation>Diese Zelle ist verboten, solange h = ∞ ist.</translation>
    </message>
    <message>
        <source>βH = %1, H = %2</source>
        <translation>βH = %1, H = %2</translation>
    </message>
    <message>
        <source>βH = %1</source>
        <translation>βH = %1</translation>
    </message>
    <message>
        <source>Sweep %L1.</source>
        <translation>Durchlauf %L1.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;tart</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Return to the beginning of this step, or outside a lesson to Fig. 2.</source>
        <translation>Zum Anfang dieses Schritts zurückkehren, außerhalb einer Lektion zu Abb. 2.</translation>
    </message>
    <message>
        <source>This sample has %1 annotations, and the limit is %2. Use fewer objects, or a higher barrier h.</source>
        <translation>Diese Stichprobe hat %1 Annotationen, und die Grenze ist %2. Nehmen Sie weniger Objekte oder eine höhere Barriere h.</translation>
    </message>
    <message>
        <source>Analyse This Sample</source>
        <translation>Stichprobe analysieren</translation>
    </message>
</context>
<context>
    <name>termfield::ColumnDialog</name>
    <message>
        <source>Choose the Columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>Terms with objects or counts</source>
        <translation>Begriffe mit Objekten oder Häufigkeiten</translation>
    </message>
    <message>
        <source>A term, a description and its objects (GMT)</source>
        <translation>Begriff, Beschreibung und Objekte (GMT)</translation>
    </message>
    <message>
        <source>Terms with their parents (an ontology)</source>
        <translation>Begriffe mit Oberbegriffen (eine Ontologie)</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>&amp;Number of objects</source>
        <translation>Zahl der &amp;Objekte</translation>
    </message>
    <message>
        <source>|O|: how many objects the counts were taken over.</source>
        <translation>|O|: über wie viele Objekte die Häufigkeiten gezählt wurden.</translation>
    </message>
    <message>
        <source>&amp;Rows hold</source>
        <translation>&amp;Zeileninhalt</translation>
    </message>
    <message>
        <source>What kind of table this is.</source>
        <translation>Um welche Art von Tabelle es sich handelt.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Qualifier, NOT</source>
        <translation>Qualifikator, NOT</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxon</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Oberbegriffe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Obsolete</source>
        <translation>Obsolet</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namensraum</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Only one column can be “%1”.</source>
        <translation>Nur eine Spalte kann „%1“ sein.</translation>
    </message>
    <message>
        <source>Choose the column of terms, and that of their parents.</source>
        <translation>Wählen Sie die Spalte der Begriffe und die ihrer Oberbegriffe.</translation>
    </message>
    <message>
        <source>Choose the column of terms, and one of either objects or counts.</source>
        <translation>Wählen Sie die Spalte der Begriffe und eine mit Objekten oder Häufigkeiten.</translation>
    </message>
    <message>
        <source>Give the number of objects.</source>
        <translation>Geben Sie die Zahl der Objekte an.</translation>
    </message>
    <message>
        <source>Several columns are set to “Term”, and all of them will be counted.</source>
        <translation>Mehrere Spalten stehen auf „Begriff“, und alle werden gezählt.</translation>
    </message>
</context>
<context>
    <name>termfield::ComparePage</name>
    <message>
        <source>Pin This as the Baseline</source>
        <translation>Als Basis anheften</translation>
    </message>
    <message>
        <source>Then change the filters, or open other files, and see what differs.</source>
        <translation>Ändern Sie dann die Filter oder öffnen Sie andere Dateien, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Open a Baseline…</source>
        <translation>Basis öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Give It the Present Filters and Masks</source>
        <translation>Aktuelle Filter und Masken übernehmen</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Open the Files to Compare With</source>
        <translation>Dateien zum Vergleich öffnen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft&#xa0;…</translation>
    </message>
    <message>
        <source>Edits of the ontology</source>
        <translation>Änderungen der Ontologie</translation>
    </message>
    <message>
        <source>Hit rate of the candidates</source>
        <translation>Trefferquote der Kandidaten</translation>
    </message>
    <message>
        <source>An earlier release or another set: an ontology, annotations, or both. What you do not give is taken from what is open.</source>
        <translation>Eine frühere Version oder ein anderer Datensatz: eine Ontologie, Annotationen oder beides. Was Sie nicht angeben, wird vom Geöffneten übernommen.</translation>
    </message>
    <message>
        <source>Is it new? Compare with another release, set or filter.</source>
        <translation>Ist es neu? Vergleichen Sie mit einer anderen Version, einem Datensatz oder Filter.</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Baseline: %1, on %2. Its filters and masks: %3.</source>
        <translation>Basis: %1, auf %2. Ihre Filter und Masken: %3.</translation>
    </message>
</context>
<context>
    <name>termfield::CorporaPage</name>
    <message>
        <source>Distance:</source>
        <translation>Distanz:</translation>
    </message>
    <message>
        <source>Corpora lie close together if they choose the same synonyms for the same headwords.</source>
        <translation>Korpora liegen nahe beieinander, wenn sie für dieselben Stichwörter dieselben Synonyme wählen.</translation>
    </message>
    <message>
        <source>Each corpus.</source>
        <translation>Jedes Korpus.</translation>
    </message>
    <message>
        <source>Every two corpora.</source>
        <translation>Je zwei Korpora.</translation>
    </message>
</context>
<context>
    <name>termfield::DataPanel</name>
    <message>
        <source>Annotation files</source>
        <translation>Annotationsdateien</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Call them</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Taxon constraints</source>
        <translation>Taxonregeln</translation>
    </message>
    <message>
        <source>What Was Read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>What became of every row, with the means to read a file in another way.</source>
        <translation>Was aus jeder Zeile wurde, und wie sich eine Datei anders lesen lässt.</translation>
    </message>
    <message>
        <source>Open Another Release of the Ontology</source>
        <translation>Eine andere Version der Ontologie öffnen</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxon</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>As the files say</source>
        <translation>Laut Dateien</translation>
    </message>
    <message>
        <source>Makes a set of each value in that column of the first set&apos;s files.</source>
        <translation>Macht aus jedem Wert dieser Spalte in den Dateien des ersten Datensatzes einen Datensatz.</translation>
    </message>
    <message>
        <source>Objects are</source>
        <translation>Objekte sind</translation>
    </message>
    <message>
        <source>What the annotated things are called in the results.</source>
        <translation>Wie die annotierten Dinge in den Ergebnissen heißen.</translation>
    </message>
    <message>
        <source>Add Annotation Files, Each as a Set</source>
        <translation>Annotationsdateien hinzufügen, jede als Datensatz</translation>
    </message>
    <message>
        <source>First select a file.</source>
        <translation>Wählen Sie zuerst eine Datei.</translation>
    </message>
    <message>
        <source>Annotation sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Remove the Selected File</source>
        <translation>Die gewählte Datei entfernen</translation>
    </message>
    <message>
        <source>Add Taxon Constraints or a Taxonomy</source>
        <translation>Taxonregeln oder eine Taxonomie hinzufügen</translation>
    </message>
    <message>
        <source>Add the constraints, a taxonomy and any unions of taxa. Those inside the ontology are used without being added.</source>
        <translation>Fügen Sie die Regeln, eine Taxonomie und etwaige Vereinigungen von Taxa hinzu. Was in der Ontologie steht, gilt ohnehin.</translation>
    </message>
    <message>
        <source>(split)</source>
        <translation>(aufgeteilt)</translation>
    </message>
    <message>
        <source>An NCBI Taxonomy number, such as 9606. Leave it empty if the rows name the taxon.</source>
        <translation>Eine Nummer der NCBI Taxonomy, etwa 9606. Lassen Sie das Feld leer, wenn die Zeilen das Taxon nennen.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Drop files here to add them. Double-click a cell to change it; files with the same name are one set.</source>
        <translation>Ziehen Sie Dateien hierher, um sie hinzuzufügen. Ein Doppelklick ändert eine Zelle; Dateien mit gleichem Namen sind ein Datensatz.</translation>
    </message>
</context>
<context>
    <name>termfield::DiffDialog</name>
    <message>
        <source>Termfield cannot edit a thesaurus in this format. It can save these changes as a table.</source>
        <translation>Termfield kann einen Thesaurus in diesem Format nicht bearbeiten. Es kann diese Änderungen als Tabelle speichern.</translation>
    </message>
    <message>
        <source>%1 is compressed, a workbook or read-only. Its text can be saved as a copy with these changes.</source>
        <translation>%1 ist komprimiert, eine Arbeitsmappe oder schreibgeschützt. Der Text kann mit diesen Änderungen als Kopie gespeichert werden.</translation>
    </message>
    <message>
        <source>Save the Changes</source>
        <translation>Änderungen speichern</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Save the Table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Not removed, because the file no longer has such a rule: %1. You can reopen the decision under Decided.</source>
        <translation>Nicht entfernt, weil die Datei keine solche Regel mehr enthält: %1. Sie können die Entscheidung unter „Entschieden“ wieder öffnen.</translation>
    </message>
    <message>
        <source>The new content looks like another format. When you add it anew, choose the format “%1”, or put “%1:” before its path on the command line.</source>
        <translation>Der neue Inhalt sieht wie ein anderes Format aus. Wenn Sie die Datei neu hinzufügen, wählen Sie das Format „%1“ oder setzen Sie in der Befehlszeile „%1:“ vor den Pfad.</translation>
    </message>
    <message>
        <source>The marked lines of %1 will change. All the rest stays as it is.</source>
        <translation>Die markierten Zeilen von %1 ändern sich. Alles Übrige bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>termfield::DockArea</name>
    <message>
        <source>&amp;Move Panels</source>
        <translation>Bereiche &amp;verschieben</translation>
    </message>
    <message>
        <source>Give each panel a title bar, by which it can be dragged, floated or closed.</source>
        <translation>Gibt jedem Bereich eine Titelleiste, an der er sich ziehen, lösen oder schließen lässt.</translation>
    </message>
</context>
<context>
    <name>termfield::ExploreToolBar</name>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>The annotation set whose findings and plots are shown. The worklist draws on all.</source>
        <translation>Der Datensatz, dessen Befunde und Diagramme gezeigt werden. Die Arbeitsliste nutzt alle.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namensraum</translation>
    </message>
    <message>
        <source>The part of the ontology that is analysed.</source>
        <translation>Der Teil der Ontologie, der analysiert wird.</translation>
    </message>
    <message>
        <source>Mas&amp;ks</source>
        <translation>Mas&amp;ken</translation>
    </message>
    <message>
        <source>Terms that are unused on purpose stay in the graph, but leave the fit and the tests.</source>
        <translation>Absichtlich ungenutzte Begriffe bleiben im Graphen, entfallen aber bei Anpassung und Tests.</translation>
    </message>
    <message>
        <source>Fi&amp;lters</source>
        <translation>Fi&amp;lter</translation>
    </message>
    <message>
        <source>Choose the rows that count.</source>
        <translation>Die Zeilen wählen, die zählen.</translation>
    </message>
    <message>
        <source>D&amp;ata</source>
        <translation>Da&amp;ten</translation>
    </message>
    <message>
        <source>Add, name and remove sets of annotations.</source>
        <translation>Datensätze hinzufügen, benennen und entfernen.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Relations, prior, model, significance level and the fit.</source>
        <translation>Relationen, Prior, Modell, Signifikanzniveau und die Anpassung.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Open, close or move the panels.</source>
        <translation>Die Bereiche öffnen, schließen oder verschieben.</translation>
    </message>
    <message>
        <source>All sets together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>Whole vocabulary</source>
        <translation>Ganzes Vokabular</translation>
    </message>
</context>
<context>
    <name>termfield::ExploreWorkspace</name>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Nothing is open. Drop an ontology and its annotations on this window.</source>
        <translation>Nichts ist geöffnet. Ziehen Sie eine Ontologie und ihre Annotationen auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>A ticket for each finding, in Markdown</source>
        <translation>Ein Ticket je Befund, in Markdown</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben&#xa0;…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>B&amp;ereiche</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Open an Ontology and Huge Annotations</source>
        <translation>Eine Ontologie und sehr große Annotationen öffnen</translation>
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
        <translation>&amp;Mit Titel</translation>
    </message>
    <message>
        <source>On a &amp;dark ground</source>
        <translation>Auf &amp;dunklem Grund</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source> DPI</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Auf&amp;lösung</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern&#xa0;…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Sharp at any size</source>
        <translation>In jeder Größe scharf</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Show the s&amp;election</source>
        <translation>Aus&amp;wahl zeigen</translation>
    </message>
    <message>
        <source>A journal&apos;s column is about 85 mm wide, and its page 180 mm. To edit the figure, or to combine it with others, use Add to Figure instead.</source>
        <translation>Die Spalte einer Zeitschrift ist etwa 85 mm breit, ihre Seite 180 mm. Um die Abbildung zu bearbeiten oder mit anderen zu verbinden, wählen Sie stattdessen Zur Abbildung hinzufügen.</translation>
    </message>
</context>
<context>
    <name>termfield::FiguresDocument</name>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>Die Abbildung wird gezeichnet…</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Delete Figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Teilbild hinzufügen</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
    <message>
        <source>Move Panel</source>
        <translation>Teilbild verschieben</translation>
    </message>
</context>
<context>
    <name>termfield::FiguresWorkspace</name>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Draft of the caption</source>
        <translation>Entwurf der Bildunterschrift</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save the figure as SVG, PDF or PNG.</source>
        <translation>Die Abbildung als SVG, PDF oder PNG speichern.</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Panel&apos;s Data…</source>
        <translation>Daten des Teilbilds…</translation>
    </message>
    <message>
        <source>Save the numbers of the chosen panel as a table.</source>
        <translation>Die Zahlen des gewählten Teilbilds als Tabelle speichern.</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
    <message>
        <source>Delete Figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Copy Caption</source>
        <translation>Unterschrift kopieren</translation>
    </message>
    <message>
        <source>Copy this draft, to finish it in your paper.</source>
        <translation>Diesen Entwurf kopieren, um ihn im Artikel fertigzustellen.</translation>
    </message>
    <message>
        <source>Empty Figure</source>
        <translation>Leere Abbildung</translation>
    </message>
    <message>
        <source>Copy of This Figure</source>
        <translation>Kopie dieser Abbildung</translation>
    </message>
    <message>
        <source>From Hoyle and Brass:</source>
        <translation>Von Hoyle und Brass:</translation>
    </message>
    <message>
        <source>No figure yet</source>
        <translation>Noch keine Abbildung</translation>
    </message>
    <message>
        <source>New Figure</source>
        <translation>Neue Abbildung</translation>
    </message>
    <message>
        <source>Choose Add to Figure in the menu of any plot, in any workspace. Or start from one of the paper&apos;s figures, under New Figure.</source>
        <translation>Wählen Sie Zur Abbildung hinzufügen im Menü eines Diagramms, in jedem Arbeitsbereich. Oder beginnen Sie unter Neue Abbildung mit einer Abbildung des Artikels.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet …</translation>
    </message>
    <message>
        <source>The figure was not drawn. Choose it again to retry.</source>
        <translation>Die Abbildung wurde nicht gezeichnet. Wählen Sie sie erneut, um es noch einmal zu versuchen.</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Teilbild %1</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>The figure is still being drawn.</source>
        <translation>Die Abbildung wird noch gezeichnet.</translation>
    </message>
    <message>
        <source>Export the Panel&apos;s Data</source>
        <translation>Die Daten des Teilbilds exportieren</translation>
    </message>
    <message>
        <source>Tab-separated values</source>
        <translation>Tabulatorgetrennte Werte</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>After Yao and others, from Thesauri:</source>
        <translation>Nach Yao u. a., aus Thesauri:</translation>
    </message>
</context>
<context>
    <name>termfield::FilterDialog</name>
    <message>
        <source>Drop annotations that a more specific one makes &amp;redundant</source>
        <translation>Annotationen verwerfen, die durch spezifischere &amp;redundant sind</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>Evidenz:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only This</source>
        <translation>Nur dies</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Only Listed &amp;Objects…</source>
        <translation>Nur gelistete &amp;Objekte&#xa0;…</translation>
    </message>
    <message>
        <source>A file with an id or a symbol on each line.</source>
        <translation>Eine Datei mit einer ID oder einem Symbol je Zeile.</translation>
    </message>
    <message>
        <source>Open a List of Objects</source>
        <translation>Objektliste öffnen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>Refitting…</source>
        <translation>Neuanpassung läuft&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Keep redundant annotations, even if all ancestors are included</source>
        <translation>Redundante Annotationen be&amp;halten, auch wenn alle Vorfahren enthalten sind</translation>
    </message>
</context>
<context>
    <name>termfield::FindingsPage</name>
    <message>
        <source>Findings need annotations: drop a file on the window.</source>
        <translation>Befunde brauchen Annotationen: Ziehen Sie eine Datei auf das Fenster.</translation>
    </message>
    <message>
        <source>The worklist may still have items to review.</source>
        <translation>Die Arbeitsliste kann dennoch Einträge zum Prüfen haben.</translation>
    </message>
</context>
<context>
    <name>termfield::FitnessPage</name>
    <message>
        <source>Corpus:</source>
        <translation>Korpus:</translation>
    </message>
    <message>
        <source>The closer a thesaurus lies to the curve, the better it has chosen its pairs for this text.</source>
        <translation>Je näher ein Thesaurus an der Kurve liegt, desto besser sind seine Paare für diesen Text gewählt.</translation>
    </message>
</context>
<context>
    <name>termfield::GasControls</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Ontology and objects</source>
        <translation>Ontologie und Objekte</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>The tree of Fig. 2</source>
        <translation>Baum aus Abb. 2</translation>
    </message>
    <message>
        <source>Regular tree</source>
        <translation>Regulärer Baum</translation>
    </message>
    <message>
        <source>Galton-Watson tree</source>
        <translation>Galton-Watson-Baum</translation>
    </message>
    <message>
        <source>The ontology open in Explore</source>
        <translation>Ontologie aus „Erkunden“</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Free field</source>
        <translation>Freies Feld</translation>
    </message>
    <message>
        <source>Cut the tie between λ and the temperature, and set T, μ and each term&apos;s field v directly.</source>
        <translation>Die Bindung zwischen λ und der Temperatur lösen und T, μ und das Feld v jedes Begriffs direkt einstellen.</translation>
    </message>
    <message>
        <source>One term&apos;s own field</source>
        <translation>Eigenes Feld eines Begriffs</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Remove every term&apos;s own field.</source>
        <translation>Die eigenen Felder aller Begriffe entfernen.</translation>
    </message>
    <message>
        <source>With its subtree</source>
        <translation>Mit Teilbaum</translation>
    </message>
    <message>
        <source>The slider then acts on all terms under it too.</source>
        <translation>Der Regler wirkt dann auch auf alle Begriffe darunter.</translation>
    </message>
    <message>
        <source>Beyond the ideal gas</source>
        <translation>Jenseits des idealen Gases</translation>
    </message>
    <message>
        <source>Chosen in the tree: %1</source>
        <translation>Im Baum gewählt: %1</translation>
    </message>
    <message>
        <source>β = 1/T = %1; λ and z follow.</source>
        <translation>β = 1/T = %1; λ und z folgen.</translation>
    </message>
    <message>
        <source>Tied: β = 1/T = |λ| = %1. %2</source>
        <translation>Gebunden: β = 1/T = |λ| = %1. %2</translation>
    </message>
    <message>
        <source>n̄ is held as λ moves.</source>
        <translation>n̄ bleibt fest, wenn sich λ ändert.</translation>
    </message>
    <message>
        <source>z is held as λ moves.</source>
        <translation>z bleibt fest, wenn sich λ ändert.</translation>
    </message>
</context>
<context>
    <name>termfield::GasSliders</name>
    <message>
        <source>Children b</source>
        <translation>Kinder b</translation>
    </message>
    <message>
        <source>The children of each term; in a Galton-Watson tree, their mean.</source>
        <translation>Die Unterbegriffe je Begriff; in einem Galton-Watson-Baum ihr Mittelwert.</translation>
    </message>
    <message>
        <source>Depth L</source>
        <translation>Tiefe L</translation>
    </message>
    <message>
        <source>The depth of the tree. It stops where the tree would pass 10,000 terms.</source>
        <translation>Die Tiefe des Baums. Sie endet dort, wo der Baum 10.000 Begriffe überschreiten würde.</translation>
    </message>
    <message>
        <source>Objects |O|</source>
        <translation>Objekte |O|</translation>
    </message>
    <message>
        <source>The number of objects.</source>
        <translation>Die Zahl der Objekte.</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Spezifität λ</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Über 0 bevorzugen Annotierende spezifische Begriffe, unter 0 allgemeine.</translation>
    </message>
    <message>
        <source>Temperature T</source>
        <translation>Temperatur T</translation>
    </message>
    <message>
        <source>The temperature. The higher it is, the less the fields matter.</source>
        <translation>Die Temperatur. Je höher sie ist, desto weniger zählen die Felder.</translation>
    </message>
    <message>
        <source>Reward μ</source>
        <translation>Belohnung μ</translation>
    </message>
    <message>
        <source>The chemical potential: the reward for any annotation.</source>
        <translation>Das chemische Potential: die Belohnung für jede Annotation.</translation>
    </message>
    <message>
        <source>Fugacity log z</source>
        <translation>Fugazität log z</translation>
    </message>
    <message>
        <source>The fugacity z is how readily any applicable term is used. Move it, and it is held while λ moves.</source>
        <translation>Die Fugazität z gibt an, wie bereitwillig ein zutreffender Begriff genutzt wird. Wenn Sie sie verstellen, bleibt sie fest, während sich λ ändert.</translation>
    </message>
    <message>
        <source>Terms each n̄</source>
        <translation>Begriffe je Obj. n̄</translation>
    </message>
    <message>
        <source>The mean number of terms on an object, from λ and z. Move it, and it is held while λ moves.</source>
        <translation>Die mittlere Zahl der Begriffe je Objekt, aus λ und z. Wenn Sie sie verstellen, bleibt sie fest, während sich λ ändert.</translation>
    </message>
    <message>
        <source>Spread σ</source>
        <translation>Streuung σ</translation>
    </message>
    <message>
        <source>Gives every term a random βΔv with this standard deviation.</source>
        <translation>Gibt jedem Begriff ein zufälliges βΔv mit dieser Standardabweichung.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>The chosen term, by its column. A click in the tree chooses it too.</source>
        <translation>Der gewählte Begriff, nach seiner Spalte. Auch ein Klick in den Baum wählt ihn.</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>The chosen term&apos;s field. A higher one makes it under-used.</source>
        <translation>Das Feld des gewählten Begriffs. Mit einem höheren wird er unternutzt.</translation>
    </message>
    <message>
        <source>Barrier %1</source>
        <translation>Barriere %1</translation>
    </message>
    <message>
        <source>Mis-annotation: the field of a cell whose term does not apply. At ∞ such cells stay empty.</source>
        <translation>Fehlannotation: das Feld einer Zelle, deren Begriff nicht zutrifft. Bei ∞ bleiben solche Zellen leer.</translation>
    </message>
    <message>
        <source>Coupling %1</source>
        <translation>Kopplung %1</translation>
    </message>
    <message>
        <source>The coupling between a term and its parent on one object. Above 0 they attract, below 0 they exclude each other.</source>
        <translation>Die Kopplung zwischen Begriff und Oberbegriff am selben Objekt. Über 0 ziehen sie sich an, unter 0 verdrängen sie einander.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Sweeps in a second. A sweep draws every cell anew.</source>
        <translation>Durchläufe je Sekunde. Ein Durchlauf zieht jede Zelle neu.</translation>
    </message>
</context>
<context>
    <name>termfield::GasView</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>termfield::HandoutMenu</name>
    <message>
        <source>Hand On</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>Save a worksheet, your answers or an animation.</source>
        <translation>Ein Arbeitsblatt, Ihre Antworten oder eine Animation speichern.</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt…</translation>
    </message>
    <message>
        <source>Answer Key…</source>
        <translation>Lösungen…</translation>
    </message>
    <message>
        <source>My Answers and Notes…</source>
        <translation>Meine Antworten und Notizen…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Animation of the Two Chosen Views…</source>
        <translation>Animation der beiden gewählten Ansichten…</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Your name, for the top of the file:</source>
        <translation>Ihr Name, für den Kopf der Datei:</translation>
    </message>
    <message>
        <source>Name: %1
Date: %2</source>
        <translation>Name: %1
Datum: %2</translation>
    </message>
</context>
<context>
    <name>termfield::HeadwordPage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation>Wort tippen, Eingabe drücken</translation>
    </message>
    <message>
        <source>Headword:</source>
        <translation>Stichwort:</translation>
    </message>
    <message>
        <source>Any headword of these thesauri.</source>
        <translation>Ein beliebiges Stichwort dieser Thesauri.</translation>
    </message>
    <message>
        <source>List by:</source>
        <translation>Liste nach:</translation>
    </message>
    <message>
        <source>How the difference between corpora is measured.</source>
        <translation>Wie der Unterschied zwischen Korpora gemessen wird.</translation>
    </message>
    <message>
        <source>Least mentions:</source>
        <translation>Min. Nennungen:</translation>
    </message>
    <message>
        <source>The list keeps headwords with so many mentions in every corpus, since rare ones differ by chance.</source>
        <translation>Die Liste enthält nur Stichwörter mit so vielen Nennungen in jedem Korpus, da seltene zufällig abweichen.</translation>
    </message>
    <message>
        <source>Add a second corpus to see where they differ.</source>
        <translation>Fügen Sie ein zweites Korpus hinzu, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Where the corpora differ most.</source>
        <translation>Wo die Korpora am stärksten abweichen.</translation>
    </message>
    <message>
        <source>Type a headword above to see its synonyms.</source>
        <translation>Geben Sie oben ein Stichwort ein, um seine Synonyme zu sehen.</translation>
    </message>
    <message>
        <source>“%1” is not a headword of these thesauri, or it is a stop word.</source>
        <translation>„%1“ ist kein Stichwort dieser Thesauri, oder es ist ein Stoppwort.</translation>
    </message>
    <message>
        <source>Synonyms of “%1”.</source>
        <translation>Synonyme von „%1“.</translation>
    </message>
    <message>
        <source>No headword has enough mentions and a synonym in every corpus.</source>
        <translation>Kein Stichwort hat in jedem Korpus genug Erwähnungen und ein Synonym.</translation>
    </message>
</context>
<context>
    <name>termfield::ImprovePage</name>
    <message>
        <source>Thesaurus:</source>
        <translation>Thesaurus:</translation>
    </message>
    <message>
        <source>The one to improve. Its file is never changed.</source>
        <translation>Der zu verbessernde Thesaurus. Seine Datei wird nie geändert.</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>Für:</translation>
    </message>
    <message>
        <source>The text that it should suit. For all corpora, their weights are averaged.</source>
        <translation>Der Text, zu dem er passen soll. Bei allen Korpora werden deren Gewichte gemittelt.</translation>
    </message>
    <message>
        <source>Double-click a row to see its headword in use.</source>
        <translation>Ein Doppelklick auf eine Zeile zeigt ihr Stichwort im Gebrauch.</translation>
    </message>
    <message>
        <source>Pairs to keep</source>
        <translation>Behaltene Paare</translation>
    </message>
    <message>
        <source>Save Pruned…</source>
        <translation>Gekürzt speichern&#xa0;…</translation>
    </message>
    <message>
        <source>As a table of pairs, or as a Solr synonym file.</source>
        <translation>Als Paartabelle oder als Solr-Synonymdatei.</translation>
    </message>
    <message>
        <source>Fittest Corpus…</source>
        <translation>Idealkorpus&#xa0;…</translation>
    </message>
    <message>
        <source>Save nonsense text that suits this thesaurus perfectly.</source>
        <translation>Nonsenstext speichern, der perfekt zu diesem Thesaurus passt.</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>Alle Korpora</translation>
    </message>
    <message>
        <source>Weighing its pairs…</source>
        <translation>Paare werden gewichtet&#xa0;…</translation>
    </message>
    <message>
        <source>It lacks %1 pairs that occur. The heaviest %2:</source>
        <translation>Ihm fehlen %1 belegte Paare. Die %2 gewichtigsten:</translation>
    </message>
    <message>
        <source>Pairs that occur and that it lacks: %1.</source>
        <translation>Belegte Paare, die ihm fehlen: %1.</translation>
    </message>
    <message>
        <source>Pairs, tab-separated</source>
        <translation>Paare, tabulatorgetrennt</translation>
    </message>
    <message>
        <source>Pairs, comma-separated</source>
        <translation>Paare, kommagetrennt</translation>
    </message>
    <message>
        <source>Solr or Elasticsearch synonyms</source>
        <translation>Synonyme für Solr oder Elasticsearch</translation>
    </message>
    <message>
        <source>Save the Pruned Thesaurus</source>
        <translation>Gekürzten Thesaurus speichern</translation>
    </message>
    <message>
        <source>Save a Fittest Corpus</source>
        <translation>Idealkorpus speichern</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Dead weight, or its pairs that never occur: %1 of %2.</source>
        <translation>Ballast, also Paare, die nie vorkommen: %1 von %2.</translation>
    </message>
    <message>
        <source>The heaviest pairs are kept, and the other scored pairs cut, unless you have protected them in Review.</source>
        <translation>Die schwersten Paare bleiben, und die übrigen bewerteten Paare entfallen, sofern Sie sie nicht in der Prüfung geschützt haben.</translation>
    </message>
    <message>
        <source>These pairs come from other thesauri. Add one, or see the suggestions in Review.</source>
        <translation>Diese Paare stammen aus anderen Thesauri. Fügen Sie einen hinzu, oder sehen Sie die Vorschläge in der Prüfung an.</translation>
    </message>
</context>
<context>
    <name>termfield::InputPage</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Choose again which columns of a table, or which species, to read.</source>
        <translation>Neu wählen, welche Spalten einer Tabelle oder welche Art gelesen werden.</translation>
    </message>
    <message>
        <source>Add Imports…</source>
        <translation>Importe hinzufügen&#xa0;…</translation>
    </message>
    <message>
        <source>Read local copies of the ontology&apos;s imports into it. Nothing is ever downloaded.</source>
        <translation>Lokale Kopien der Importe in die Ontologie einlesen. Es wird nie etwas heruntergeladen.</translation>
    </message>
    <message>
        <source>Remove Imports</source>
        <translation>Importe entfernen</translation>
    </message>
    <message>
        <source>Read the ontology&apos;s own file alone again.</source>
        <translation>Wieder nur die Datei der Ontologie selbst lesen.</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Simulated data come from no file, so nothing can be imported.</source>
        <translation>Simulierte Daten stammen aus keiner Datei, daher lässt sich nichts importieren.</translation>
    </message>
    <message>
        <source>Add Local Copies of the Ontology&apos;s Imports</source>
        <translation>Lokale Kopien der Importe der Ontologie hinzufügen</translation>
    </message>
    <message>
        <source>Rejected Rows…</source>
        <translation>Abgewiesene Zeilen&#xa0;…</translation>
    </message>
    <message>
        <source>Every row with an unknown or obsolete term, and every malformed one.</source>
        <translation>Jede Zeile mit unbekanntem oder obsoletem Begriff und jede fehlerhafte.</translation>
    </message>
    <message>
        <source>Rejected Rows</source>
        <translation>Abgewiesene Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) could not be counted.</source>
        <translation>
            <numerusform>%Ln Zeile konnte nicht gezählt werden.</numerusform>
            <numerusform>%Ln Zeilen konnten nicht gezählt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read It Differently…</source>
        <translation>Anders lesen …</translation>
    </message>
</context>
<context>
    <name>termfield::InputsPanel</name>
    <message>
        <source>reading…</source>
        <translation>wird gelesen&#xa0;…</translation>
    </message>
    <message>
        <source>Keep parts of speech apart</source>
        <translation>Wortarten trennen</translation>
    </message>
    <message>
        <source>Thesauri</source>
        <translation>Thesauri</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Korpora</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen&#xa0;…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Thesaurus or Ontology &amp;Files…</source>
        <translation>Thesaurus- oder Ontologie&amp;dateien&#xa0;…</translation>
    </message>
    <message>
        <source>Add Thesauri</source>
        <translation>Thesauri hinzufügen</translation>
    </message>
    <message>
        <source>WordNet or Aiksaurus F&amp;older…</source>
        <translation>WordNet- oder Aiksaurus-&amp;Ordner&#xa0;…</translation>
    </message>
    <message>
        <source>Add a Thesaurus</source>
        <translation>Thesaurus hinzufügen</translation>
    </message>
    <message>
        <source>A File, &amp;with Options…</source>
        <translation>Datei &amp;mit Optionen&#xa0;…</translation>
    </message>
    <message>
        <source>Installed on this computer:</source>
        <translation>Auf diesem Computer installiert:</translation>
    </message>
    <message>
        <source>Built in:</source>
        <translation>Mitgeliefert:</translation>
    </message>
    <message>
        <source>&amp;Files or Archives, as One Corpus…</source>
        <translation>&amp;Dateien oder Archive als ein Korpus&#xa0;…</translation>
    </message>
    <message>
        <source>Add a Corpus</source>
        <translation>Korpus hinzufügen</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner&#xa0;…</translation>
    </message>
    <message>
        <source>Files, &amp;with Options…</source>
        <translation>Dateien &amp;mit Optionen&#xa0;…</translation>
    </message>
    <message>
        <source>A Folder, with O&amp;ptions…</source>
        <translation>Ordner mit O&amp;ptionen&#xa0;…</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>None</source>
        <comment>stop words</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei&#xa0;…</translation>
    </message>
    <message>
        <source>None</source>
        <comment>stemming</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Weigh by:</source>
        <translation>Gewichtung:</translation>
    </message>
    <message>
        <source>How the text gives each synonym its probability. These estimators are Termfield&apos;s own.</source>
        <translation>Wie der Text jedem Synonym seine Wahrscheinlichkeit gibt. Diese Schätzer stammen von Termfield.</translation>
    </message>
    <message>
        <source>Stop words:</source>
        <translation>Stoppwörter:</translation>
    </message>
    <message>
        <source>Words that are taken out of the thesauri, and stay in the text as context. Without them the heaviest pairs are like in → Indiana.</source>
        <translation>Wörter, die aus den Thesauri entfernt werden und im Text als Kontext bleiben. Ohne Stoppwortliste sind die gewichtigsten Paare von der Art in → Indiana.</translation>
    </message>
    <message>
        <source>Stemming:</source>
        <translation>Stammformen:</translation>
    </message>
    <message>
        <source>Treat “run”, “runs” and “running” as one word, in thesauri and text.</source>
        <translation>„run“, „runs“ und „running“ in Thesauri und Text als ein Wort behandeln.</translation>
    </message>
    <message>
        <source>Score the noun “run” and the verb apart. Every corpus must be tagged, and every thesaurus must give parts of speech.</source>
        <translation>Das Substantiv „run“ und das Verb getrennt bewerten. Jedes Korpus muss getaggt sein, und jeder Thesaurus muss Wortarten nennen.</translation>
    </message>
    <message>
        <source>Open Stop Words, One to a Line</source>
        <translation>Stoppwörter öffnen, eines je Zeile</translation>
    </message>
    <message>
        <source>a table of probabilities</source>
        <translation>eine Wahrscheinlichkeitstabelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s), read as %1</source>
        <translation>
            <numerusform>%Ln Paar, gelesen als %1</numerusform>
            <numerusform>%Ln Paare, gelesen als %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s), read as %1</source>
        <translation>
            <numerusform>%Ln Wort, gelesen als %1</numerusform>
            <numerusform>%Ln Wörter, gelesen als %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::Inspector</name>
    <message>
        <source>Selected term</source>
        <translation>Ausgewählter Begriff</translation>
    </message>
    <message>
        <source>Selected terms</source>
        <translation>Ausgewählte Begriffe</translation>
    </message>
    <message>
        <source>%L1 terms are selected. Click one to look into it.</source>
        <translation>%L1 Begriffe sind ausgewählt. Klicken Sie auf einen, um ihn zu untersuchen.</translation>
    </message>
    <message>
        <source>Click an item of the list, a term in the tree or a point in a plot, and it is explained here.</source>
        <translation>Klicken Sie auf einen Eintrag der Liste, einen Begriff im Baum oder einen Punkt im Diagramm, und er wird hier erklärt.</translation>
    </message>
    <message>
        <source>In the list, the arrow keys go from item to item. A accepts, D dismisses, N writes a note and T copies a ticket.</source>
        <translation>In der Liste führen die Pfeiltasten von Eintrag zu Eintrag. A nimmt an, D verwirft, N schreibt eine Notiz, und T kopiert ein Ticket.</translation>
    </message>
    <message>
        <source>Broad terms apply to more objects, so they should be used more. Termfield fits that trend, and finds the subtrees that depart from it.</source>
        <translation>Breite Begriffe treffen auf mehr Objekte zu und sollten daher häufiger genutzt werden. Termfield schätzt diesen Trend und findet die Teilbäume, die davon abweichen.</translation>
    </message>
    <message>
        <source>In a plot, the wheel zooms, dragging pans, Shift and dragging selects many, and the key 0 resets.</source>
        <translation>Im Diagramm zoomt das Mausrad, Ziehen verschiebt, Ziehen mit Umschalt wählt viele aus, und die Taste 0 setzt zurück.</translation>
    </message>
    <message>
        <source>No term is selected</source>
        <translation>Kein Begriff ausgewählt</translation>
    </message>
</context>
<context>
    <name>termfield::KeptRowsDialog</name>
    <message>
        <source>Keep Only Some Rows</source>
        <translation>Nur einige Zeilen behalten</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Only these taxa:</source>
        <translation>Nur diese Taxa:</translation>
    </message>
    <message>
        <source>Only this evidence:</source>
        <translation>Nur diese Evidenz:</translation>
    </message>
    <message>
        <source>Not this evidence:</source>
        <translation>Nicht diese Evidenz:</translation>
    </message>
    <message>
        <source>Only these sources:</source>
        <translation>Nur diese Quellen:</translation>
    </message>
    <message>
        <source>From this day on:</source>
        <translation>Ab diesem Tag:</translation>
    </message>
    <message>
        <source>Up to this day:</source>
        <translation>Bis zu diesem Tag:</translation>
    </message>
    <message>
        <source>A file with an id or a symbol on each line.</source>
        <translation>Eine Datei mit einer ID oder einem Symbol je Zeile.</translation>
    </message>
    <message>
        <source>Open a List of Objects</source>
        <translation>Objektliste öffnen</translation>
    </message>
    <message>
        <source>Only these objects:</source>
        <translation>Nur diese Objekte:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen&#xa0;…</translation>
    </message>
    <message>
        <source>Other rows are counted, but take no memory. You can narrow these filters later. To widen them, or to preview an edit, you may have to open the files again.</source>
        <translation>Andere Zeilen werden gezählt, belegen aber keinen Speicher. Sie können diese Filter später enger fassen. Um sie zu lockern oder die Vorschau einer Änderung zu sehen, müssen Sie die Dateien unter Umständen erneut öffnen.</translation>
    </message>
    <message>
        <source>Fill in at least one field.</source>
        <translation>Füllen Sie mindestens ein Feld aus.</translation>
    </message>
    <message>
        <source>“%1” is not a taxon. Give NCBI Taxonomy numbers, with commas between them.</source>
        <translation>„%1“ ist kein Taxon. Geben Sie Nummern der NCBI-Taxonomie an, durch Kommas getrennt.</translation>
    </message>
</context>
<context>
    <name>termfield::LabelForm</name>
    <message>
        <source>Label a term by its name or id</source>
        <translation>Begriff nach Name oder ID beschriften</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Double-click a point to label it, and drag a label to move it.</source>
        <translation>Ein Doppelklick beschriftet einen Punkt, und Ziehen verschiebt eine Beschriftung.</translation>
    </message>
    <message>
        <source>Label the leading terms where there is room</source>
        <translation>Führende Begriffe beschriften, wo Platz ist</translation>
    </message>
    <message>
        <source>Reset the Labels</source>
        <translation>Beschriftungen zurücksetzen</translation>
    </message>
    <message>
        <source>Show or Hide a Label</source>
        <translation>Beschriftung ein- oder ausblenden</translation>
    </message>
    <message>
        <source>“%1” has no point in this panel.</source>
        <translation>„%1“ hat in diesem Teilbild keinen Punkt.</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>Beschriftung hinzufügen</translation>
    </message>
</context>
<context>
    <name>termfield::LayerForm</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Show or Hide a Layer</source>
        <translation>Ebene ein- oder ausblenden</translation>
    </message>
    <message>
        <source>In the legend</source>
        <translation>In der Legende</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Strich und Punkt</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Strich und zwei Punkte</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Triangle up</source>
        <translation>Dreieck nach oben</translation>
    </message>
    <message>
        <source>Triangle down</source>
        <translation>Dreieck nach unten</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Reset This Layer</source>
        <translation>Diese Ebene zurücksetzen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>termfield::LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Der Titel der Lektion</translation>
    </message>
    <message>
        <source>The step&apos;s text, with formulas between dollar signs</source>
        <translation>Der Text des Schritts, mit Formeln zwischen Dollarzeichen</translation>
    </message>
    <message>
        <source>An equation in LaTeX, if you like</source>
        <translation>Eine Gleichung in LaTeX, wenn Sie möchten</translation>
    </message>
    <message>
        <source>A question, if you like</source>
        <translation>Eine Frage, wenn Sie möchten</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>Die Antwortmöglichkeiten, eine pro Zeile</translation>
    </message>
    <message>
        <source>The explanation that follows the answer</source>
        <translation>Die Erklärung, die auf die Antwort folgt</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Close the editor. The lesson stays in the list, and in the project.</source>
        <translation>Den Editor schließen. Die Lektion bleibt in der Liste und im Projekt.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Write a lesson of your own.</source>
        <translation>Eine eigene Lektion schreiben.</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Type the text of this step.</source>
        <translation>Geben Sie den Text dieses Schritts ein.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Edit This Lesson</source>
        <translation>Diese Lektion bearbeiten</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Add This as a Step</source>
        <translation>Als Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Add a step after this one, with the controls and the two views as they are now.</source>
        <translation>Nach diesem einen Schritt einfügen, mit den Reglern und den beiden Ansichten, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Use as Start</source>
        <translation>Als Anfang</translation>
    </message>
    <message>
        <source>This step begins with the controls and the two views as they are now. For one large view, choose the same one twice.</source>
        <translation>Dieser Schritt beginnt mit den Reglern und den beiden Ansichten, wie sie jetzt sind. Für eine große Ansicht wählen Sie zweimal dieselbe.</translation>
    </message>
    <message>
        <source>Use as Outcome</source>
        <translation>Als Ergebnis</translation>
    </message>
    <message>
        <source>Once the question is answered, the controls go to where they are now.</source>
        <translation>Sobald die Frage beantwortet ist, gehen die Regler dorthin, wo sie jetzt stehen.</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Hide curves</source>
        <translation>Kurven verbergen</translation>
    </message>
    <message>
        <source>Until the question is answered.</source>
        <translation>Bis die Frage beantwortet ist.</translation>
    </message>
    <message>
        <source>Hide points</source>
        <translation>Punkte verbergen</translation>
    </message>
    <message>
        <source>Nothing is hidden in the first of two views.</source>
        <translation>In der ersten von zwei Ansichten wird nichts verborgen.</translation>
    </message>
    <message>
        <source>Hold axes</source>
        <translation>Achsen festhalten</translation>
    </message>
    <message>
        <source>The axes take in both the start and the outcome.</source>
        <translation>Die Achsen umfassen sowohl den Anfang als auch das Ergebnis.</translation>
    </message>
    <message>
        <source>Keep a ghost</source>
        <translation>Schatten behalten</translation>
    </message>
    <message>
        <source>The earlier curve stays, in grey.</source>
        <translation>Die frühere Kurve bleibt, in Grau.</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Its line among the choices, from 1.</source>
        <translation>Ihre Zeile unter den Antworten, ab 1.</translation>
    </message>
    <message>
        <source>Sliders on the projector</source>
        <translation>Regler auf dem Projektor</translation>
    </message>
    <message>
        <source>The step now begins like this.</source>
        <translation>Der Schritt beginnt jetzt so.</translation>
    </message>
    <message>
        <source>The answer now leads here. Reset All returns to the start.</source>
        <translation>Die Antwort führt jetzt hierher. Alles zurücksetzen kehrt zum Anfang zurück.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>Eine Lektion braucht mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>Remove step %1?</source>
        <translation>Schritt %1 entfernen?</translation>
    </message>
    <message>
        <source>The panel on the right is the preview. Its Back and Next choose the step.</source>
        <translation>Der Bereich rechts ist die Vorschau. Seine Schaltflächen Zurück und Weiter wählen den Schritt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Die Lektion speichern</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Remove This Lesson…</source>
        <translation>Diese Lektion entfernen…</translation>
    </message>
    <message>
        <source>Remove “%1” from the list and the project, with its answers and notes? No file is deleted.</source>
        <translation>„%1“ mit Antworten und Notizen aus der Liste und dem Projekt entfernen? Es wird keine Datei gelöscht.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Move or remove this step.</source>
        <translation>Diesen Schritt verschieben oder entfernen.</translation>
    </message>
    <message>
        <source>Hide on the right only</source>
        <translation>Nur rechts verbergen</translation>
    </message>
</context>
<context>
    <name>termfield::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>No lesson</source>
        <translation>Keine Lektion</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Lektionsdatei öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>This is the paper&apos;s Fig. 2, alive. Each row of the lattice is an object, each column a term, and each particle an annotation.&lt;br&gt;&lt;br&gt;Move the sliders as you like, or let the short lessons lead the way.</source>
        <translation>Dies ist Abb. 2 des Artikels, in Bewegung. Jede Zeile des Gitters ist ein Objekt, jede Spalte ein Begriff und jedes Teilchen eine Annotation.&lt;br&gt;&lt;br&gt;Bewegen Sie die Regler nach Belieben oder lassen Sie sich von den kurzen Lektionen führen.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Predict:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Ihre Vorhersage:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your notes on this step</source>
        <translation>Ihre Notizen zu diesem Schritt</translation>
    </message>
    <message>
        <source>Page Up does the same.</source>
        <translation>Bild auf tut dasselbe.</translation>
    </message>
    <message>
        <source>Page Down shows the answer, and then goes on.</source>
        <translation>Bild ab zeigt die Antwort und geht dann weiter.</translation>
    </message>
    <message>
        <source>Your first answer, %1, is the one that is recorded.</source>
        <translation>Festgehalten ist Ihre erste Antwort, %1.</translation>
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
        <translation>&lt;b&gt;Nicht ganz. Die Antwort lautet:&lt;/b&gt; %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The answer is:&lt;/b&gt; %1.</source>
        <translation>&lt;b&gt;Die Antwort ist:&lt;/b&gt; %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Right.&lt;/b&gt;</source>
        <translation>&lt;b&gt;Richtig.&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Answer: %1 (right)</source>
        <translation>Antwort: %1 (richtig)</translation>
    </message>
    <message>
        <source>Answer: %1 (wrong)</source>
        <translation>Antwort: %1 (falsch)</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Beim ersten Versuch richtig: %1 von %2</translation>
    </message>
    <message>
        <source>Step %1.</source>
        <translation>Schritt %1.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>The answer or the next step was shown first, so this does not count.</source>
        <translation>Die Antwort oder der nächste Schritt wurde vorher gezeigt, daher zählt dies nicht.</translation>
    </message>
</context>
<context>
    <name>termfield::MainWindow</name>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Präsentation</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Optimal size</source>
        <translation>Optimale Größe</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Thesauri</source>
        <translation>Thesauri</translation>
    </message>
    <message>
        <source>Enlarge text and lines for a projector (F5)</source>
        <translation>Text und Linien für einen Projektor vergrößern (F5)</translation>
    </message>
    <message>
        <source>Gene Ontology, human (example)</source>
        <translation>Gene Ontology, Mensch (Beispiel)</translation>
    </message>
    <message>
        <source>%1[*] – Termfield</source>
        <translation>%1[*] – Termfield</translation>
    </message>
    <message>
        <source>Open a project on its own, without other files.</source>
        <translation>Öffnen Sie ein Projekt allein, ohne andere Dateien.</translation>
    </message>
    <message>
        <source>Add Thesauri or Text</source>
        <translation>Thesauri oder Text hinzufügen</translation>
    </message>
    <message>
        <source>Open a Project, or an Ontology and Annotations</source>
        <translation>Projekt oder Ontologie mit Annotationen öffnen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Add &amp;Imports…</source>
        <translation>&amp;Importe hinzufügen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter&#xa0;…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>&amp;Abbildung exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Tabelle exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Export &amp;Report…</source>
        <translation>Be&amp;richt exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Als &amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied the command that reproduces this view.</source>
        <translation>Der Befehl, der diese Ansicht reproduziert, wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Find Term</source>
        <translation>Begriff &amp;suchen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Term</source>
        <translation>Be&amp;griff</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>Diese Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset Plot</source>
        <translation>Diagramm &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Plot&apos;s &amp;Data as Table</source>
        <translation>Diagrammdaten als &amp;Tabelle</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>T&amp;utorial</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>Ta&amp;statur</translation>
    </message>
    <message>
        <source>&amp;About Termfield</source>
        <translation>Über &amp;Termfield</translation>
    </message>
    <message>
        <source>Checking the files…</source>
        <translation>Dateien werden geprüft …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>Bef&amp;unde</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>Arbeits&amp;liste</translation>
    </message>
    <message>
        <source>&amp;Maximise Plot</source>
        <translation>Diagramm &amp;maximieren</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Add to Figure</source>
        <translation>Zur Abbildung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Open Hu&amp;ge Files…</source>
        <translation>Sehr &amp;große Dateien öffnen&#xa0;…</translation>
    </message>
</context>
<context>
    <name>termfield::ManualWindow</name>
    <message>
        <source>Termfield Manual (in English)</source>
        <translation>Termfield-Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>No page has this.</source>
        <translation>Das steht auf keiner Seite.</translation>
    </message>
</context>
<context>
    <name>termfield::MaskMenu</name>
    <message>
        <source>&amp;Branches That Qualify Annotations</source>
        <translation>&amp;Zweige, die Annotationen näher bestimmen</translation>
    </message>
    <message>
        <source>Terms That GO &amp;Bars from Annotation</source>
        <translation>Von GO für Annotationen &amp;gesperrte Begriffe</translation>
    </message>
    <message>
        <source>A &amp;Scheme or Collection</source>
        <translation>Ein &amp;Schema oder eine Sammlung</translation>
    </message>
    <message>
        <source>A &amp;Subset</source>
        <translation>Eine &amp;Teilmenge</translation>
    </message>
    <message>
        <source>A &amp;List of Terms…</source>
        <translation>Eine Begriffs&amp;liste&#xa0;…</translation>
    </message>
    <message>
        <source>Open a List of Terms to Mask</source>
        <translation>Liste der zu maskierenden Begriffe öffnen</translation>
    </message>
    <message>
        <source>To mask a branch, right-click it</source>
        <translation>Einen Zweig maskieren Sie per Rechtsklick</translation>
    </message>
</context>
<context>
    <name>termfield::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>termfield::ModelPanel</name>
    <message>
        <source>λ: above 0 annotators favour specific terms, below 0 general ones.
z: how readily any applicable term is used.
σ: the ordinary spread of the terms&apos; own fields.
Brackets hold 95% intervals.</source>
        <translation>λ: über 0 bevorzugen Annotierende spezifische Begriffe, unter 0 allgemeine.
z: wie bereitwillig ein zutreffender Begriff genutzt wird.
σ: die gewöhnliche Streuung der eigenen Felder der Begriffe.
In Klammern stehen 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>Die Anpassung</translation>
    </message>
    <message>
        <source>The Fit in Detail</source>
        <translation>Die Anpassung im Detail</translation>
    </message>
    <message>
        <source>The estimates of λ, the distribution of counts and the power law.</source>
        <translation>Die Schätzungen von λ, die Verteilung der Anzahlen und das Potenzgesetz.</translation>
    </message>
    <message>
        <source>How it is made</source>
        <translation>Wie sie entsteht</translation>
    </message>
    <message>
        <source>Give instead of fitting</source>
        <translation>Vorgeben statt anpassen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Klassen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Root</source>
        <translation>&amp;Wurzel</translation>
    </message>
    <message>
        <source>Analyse one subtree as if it were the whole ontology. Select a term, and it is offered here.</source>
        <translation>Einen Teilbaum analysieren, als wäre er die gesamte Ontologie. Wählen Sie einen Begriff aus, dann wird er hier angeboten.</translation>
    </message>
    <message>
        <source>Relation&amp;s</source>
        <translation>&amp;Relationen</translation>
    </message>
    <message>
        <source>The relations that make a term the child of another. Those that are ticked at first are safe for grouping; others change the meaning.</source>
        <translation>Die Relationen, die einen Begriff zum Kind eines anderen machen. Die anfangs gewählten eignen sich zum Gruppieren; andere ändern die Bedeutung.</translation>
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
        <translation>Wie wahrscheinlich jeder Begriff auf ein Objekt zutrifft.

Uniform: Alle Blätter wiegen gleich. Entspricht die Nutzung der Form der Ontologie?

Annotationen: Die Blätter wiegen, was die Annotationen nahelegen. Ist die Annotationstiefe für diese Objekte wie erwartet?

Klassen: Eine Tabelle nennt das wahre Blatt jedes Objekts, wie in Gleichung 1 des Artikels.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Random field: every term has a field of its own, and only what exceeds their ordinary spread stands out. This is Termfield&apos;s extension.

The paper&apos;s model allows no such spread, so on real data it calls most terms significant.</source>
        <translation>Zufallsfeld: Jeder Begriff hat ein eigenes Feld, und nur was deren übliche Streuung übersteigt, fällt auf. Dies ist Termfields Erweiterung.

Das Originalmodell des Artikels lässt keine solche Streuung zu und nennt bei echten Daten daher die meisten Begriffe signifikant.</translation>
    </message>
    <message>
        <source>Significance α</source>
        <translation>Signifikanz α</translation>
    </message>
    <message>
        <source>The significance level: the chance of any false finding, and the share of significant terms that may be false.</source>
        <translation>Das Signifikanzniveau: die Wahrscheinlichkeit, dass überhaupt ein falscher Befund auftritt, und der Anteil signifikanter Begriffe, die falsch sein dürfen.</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Spezifität λ</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Über 0 bevorzugen Annotierende spezifische Begriffe, unter 0 allgemeine.</translation>
    </message>
    <message>
        <source>Fugacity log z</source>
        <translation>Fugazität log z</translation>
    </message>
    <message>
        <source>z says how readily any applicable term is used.</source>
        <translation>z sagt, wie bereitwillig ein zutreffender Begriff genutzt wird.</translation>
    </message>
    <message>
        <source>Spread σ</source>
        <translation>Streuung σ</translation>
    </message>
    <message>
        <source>The ordinary spread of the terms&apos; own fields.</source>
        <translation>Die gewöhnliche Streuung der eigenen Felder der Begriffe.</translation>
    </message>
    <message>
        <source>Open a Table of Objects and Their Leaves</source>
        <translation>Tabelle der Objekte und ihrer Blätter öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln Begriff</numerusform>
            <numerusform>%Ln Begriffe</numerusform>
        </translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Alle Begriffe</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Auswahl: %1</translation>
    </message>
    <message>
        <source>Select a term to offer it here</source>
        <translation>Begriff auswählen, damit er hier erscheint</translation>
    </message>
</context>
<context>
    <name>termfield::NoteEditor</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Your verdict on this term. It is saved with the project.</source>
        <translation>Ihr Urteil zu diesem Begriff. Es wird mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Trace it, mask it, try an edit, or copy it for a ticket.</source>
        <translation>Zurückverfolgen, maskieren, eine Änderung ausprobieren oder für ein Ticket kopieren.</translation>
    </message>
    <message>
        <source>Your note on this term</source>
        <translation>Ihre Notiz zu diesem Begriff</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>On the worklist: %1</source>
        <translation>Auf der Arbeitsliste: %1</translation>
    </message>
</context>
<context>
    <name>termfield::OptionForm</name>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>termfield::OriginPage</name>
    <message>
        <source>With its subtree</source>
        <translation>Mit Teilbaum</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Terms that contribute most</source>
        <translation>Größte Beiträge</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Leave This Out, and Refit</source>
        <translation>Dies auslassen und neu anpassen</translation>
    </message>
    <message>
        <source>Keep Only This, and Refit</source>
        <translation>Nur dies behalten und neu anpassen</translation>
    </message>
    <message>
        <source>Select a finding or a term to see where its annotations come from.</source>
        <translation>Wählen Sie einen Befund oder Begriff aus, um zu sehen, woher seine Annotationen stammen.</translation>
    </message>
    <message>
        <source>Right-click one to leave it out.</source>
        <translation>Mit Rechtsklick lassen Sie einen Wert aus.</translation>
    </message>
    <message>
        <source>Qualifying uses</source>
        <translation>Nutzung als nähere Angabe</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
</context>
<context>
    <name>termfield::OverlapsPage</name>
    <message>
        <source>Pairs in common.</source>
        <translation>Gemeinsame Paare.</translation>
    </message>
    <message>
        <source>Headwords in common.</source>
        <translation>Gemeinsame Stichwörter.</translation>
    </message>
</context>
<context>
    <name>termfield::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Looking through every namespace and set…</source>
        <translation>Alle Namensräume und Datensätze werden durchgesehen …</translation>
    </message>
    <message>
        <source>There is no overview of every namespace. Review shows the one that is chosen.</source>
        <translation>Es gibt keine Übersicht über alle Namensräume. Die Prüfung zeigt den gewählten.</translation>
    </message>
</context>
<context>
    <name>termfield::PageForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename Figure</source>
        <translation>Abbildung umbenennen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Letters (a), (b)</source>
        <translation>Buchstaben (a), (b)</translation>
    </message>
    <message>
        <source>Panels whose axes have the same title and scale get one range, and label it once.</source>
        <translation>Teilbilder, deren Achsen denselben Titel und dieselbe Skala haben, bekommen einen gemeinsamen Bereich und beschriften ihn einmal.</translation>
    </message>
    <message>
        <source>Share the horizontal axis</source>
        <translation>Gemeinsame waagerechte Achse</translation>
    </message>
    <message>
        <source>Share the vertical axis</source>
        <translation>Gemeinsame senkrechte Achse</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Single column, 85 mm</source>
        <translation>Einspaltig, 85 mm</translation>
    </message>
    <message>
        <source>Double column, 180 mm</source>
        <translation>Zweispaltig, 180 mm</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>PNG (DPI)</source>
        <translation>PNG (DPI)</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Use a Style</source>
        <translation>Stil verwenden</translation>
    </message>
    <message>
        <source>Take over a ready style, or keep this one for other figures.</source>
        <translation>Einen fertigen Stil übernehmen oder diesen für andere Abbildungen behalten.</translation>
    </message>
    <message>
        <source>Arial, or one like it</source>
        <translation>Arial oder eine ähnliche</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Text (pt)</source>
        <translation>Text (pt)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitternetz</translation>
    </message>
    <message>
        <source>Minor ticks</source>
        <translation>Hilfsstriche</translation>
    </message>
    <message>
        <source>Greyscale, with dashes and markers</source>
        <translation>Graustufen, mit Strichen und Symbolen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Greyscale Print</source>
        <translation>Graustufendruck</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Keep This Style…</source>
        <translation>Diesen Stil behalten…</translation>
    </message>
    <message>
        <source>Keep This Style</source>
        <translation>Diesen Stil behalten</translation>
    </message>
    <message>
        <source>Its name, under which every project will offer it:</source>
        <translation>Sein Name, unter dem ihn jedes Projekt anbietet:</translation>
    </message>
    <message>
        <source>My Style</source>
        <translation>Mein Stil</translation>
    </message>
</context>
<context>
    <name>termfield::PanelForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Senkrechte Achse</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>In one column</source>
        <translation>In einer Spalte</translation>
    </message>
    <message>
        <source>Across the whole row</source>
        <translation>Über die ganze Zeile</translation>
    </message>
    <message>
        <source>Inset in the panel before</source>
        <translation>Einschub im Teilbild davor</translation>
    </message>
    <message>
        <source>Show the selection</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Rings the term that was selected, or the place of the sliders, when the panel was added.</source>
        <translation>Umringt den Begriff, der beim Hinzufügen des Teilbilds gewählt war, oder die Stelle der Regler.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>termfield::Plot</name>
    <message>
        <source>Reset View</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Zoom to Selection</source>
        <translation>Auf Auswahl zoomen</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Abbildung exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Show Data as Table</source>
        <translation>Daten als Tabelle zeigen</translation>
    </message>
    <message>
        <source>T shows the data as a table. Plus and minus zoom, and the arrow keys pan.</source>
        <translation>T zeigt die Daten als Tabelle. Plus und Minus zoomen, die Pfeiltasten verschieben.</translation>
    </message>
    <message>
        <source>%L1 coincide here</source>
        <translation>%L1 fallen hier zusammen</translation>
    </message>
    <message>
        <source>and %L1 more: click to list them all</source>
        <translation>und %L1 weitere: Ein Klick listet alle auf</translation>
    </message>
    <message>
        <source>Figure menu</source>
        <translation>Abbildungsmenü</translation>
    </message>
    <message>
        <source>Enter on a row does what a click on its point does.</source>
        <translation>Die Eingabetaste wirkt auf eine Zeile wie ein Klick auf ihren Punkt.</translation>
    </message>
    <message>
        <source>Data of “%1”</source>
        <translation>Daten von „%1“</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Maximieren</translation>
    </message>
    <message>
        <source>Maximise, export or copy this figure</source>
        <translation>Diese Abbildung maximieren, exportieren oder kopieren</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the other views (Esc).</source>
        <translation>Zurück zu den anderen Ansichten (Esc).</translation>
    </message>
    <message>
        <source>Add to Figure</source>
        <translation>Zur Abbildung hinzufügen</translation>
    </message>
</context>
<context>
    <name>termfield::PlotTabs</name>
    <message>
        <source>Box Select</source>
        <translation>Auswahlrahmen</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Drag to select many terms, instead of panning. Holding Shift does the same.</source>
        <translation>Ziehen wählt viele Begriffe aus, statt die Ansicht zu verschieben. Gedrückte Umschalttaste wirkt ebenso.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet …</translation>
    </message>
    <message>
        <source>Show the whole plot (0). The wheel zooms, and dragging pans.</source>
        <translation>Das ganze Diagramm zeigen (0). Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Fill the plot with the selection (Z).</source>
        <translation>Das Diagramm mit der Auswahl füllen (Z).</translation>
    </message>
    <message>
        <source>See the Compare panel.</source>
        <translation>Siehe den Bereich Vergleich.</translation>
    </message>
    <message>
        <source>Fill the window with the plot (M).</source>
        <translation>Das Fenster mit dem Diagramm füllen (M).</translation>
    </message>
</context>
<context>
    <name>termfield::ProjectDialogs</name>
    <message>
        <source>Saved %1, without the simulated annotations, which come from no file.</source>
        <translation>%1 gespeichert, ohne die simulierten Annotationen, die aus keiner Datei stammen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Termfield projects</source>
        <translation>Termfield-Projekte</translation>
    </message>
    <message>
        <source>Save the project first?</source>
        <translation>Das Projekt vorher speichern?</translation>
    </message>
    <message>
        <source>It has files, filters, masks or notes that are not saved.</source>
        <translation>Es enthält nicht gespeicherte Dateien, Filter, Masken oder Notizen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>An input of this project is not where it was:
%1</source>
        <translation>Eine Eingabedatei dieses Projekts ist nicht mehr an ihrem Ort:
%1</translation>
    </message>
    <message>
        <source>In all, %1 are missing. Find this one, and the others are looked for beside it.</source>
        <translation>Insgesamt fehlen %1. Wenn Sie diese finden, werden die übrigen am selben Ort gesucht.</translation>
    </message>
    <message>
        <source>Your notes are kept whichever you choose.</source>
        <translation>Ihre Notizen bleiben in jedem Fall erhalten.</translation>
    </message>
    <message>
        <source>Find the &amp;File…</source>
        <translation>&amp;Datei suchen&#xa0;…</translation>
    </message>
    <message>
        <source>It Is a F&amp;older…</source>
        <translation>Es ist ein &amp;Ordner&#xa0;…</translation>
    </message>
    <message>
        <source>Open &amp;Without It</source>
        <translation>Ohne &amp;sie öffnen</translation>
    </message>
    <message>
        <source>Termfield ended with unsaved work. Recover it?</source>
        <translation>Termfield wurde mit nicht gespeicherter Arbeit beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>%1, as it was on %2.</source>
        <translation>%1, Stand: %2.</translation>
    </message>
    <message>
        <source>An unsaved project</source>
        <translation>Ein nicht gespeichertes Projekt</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>%1 has changed on disk and cannot be read, so its notes cannot be merged with yours.</source>
        <translation>%1 wurde auf dem Datenträger geändert und ist nicht lesbar; die Notizen lassen sich daher nicht mit Ihren zusammenführen.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and now differs from this window in:</source>
        <translation>%1 wurde auf dem Datenträger geändert und weicht nun hierin von diesem Fenster ab:</translation>
    </message>
    <message>
        <source>Which of these settings should it keep? The notes of both are kept either way.</source>
        <translation>Welche dieser Einstellungen sollen bleiben? Die Notizen beider bleiben in jedem Fall erhalten.</translation>
    </message>
    <message>
        <source>Keep This &amp;Window&apos;s</source>
        <translation>Die dieses &amp;Fensters</translation>
    </message>
    <message>
        <source>Keep the &amp;File&apos;s</source>
        <translation>Die der &amp;Datei</translation>
    </message>
    <message>
        <source>Merged the notes that were saved there meanwhile. %1</source>
        <translation>Die inzwischen dort gespeicherten Notizen wurden zusammengeführt. %1</translation>
    </message>
    <message>
        <source>These notes were also changed in the file, and now hold both versions: %1.</source>
        <translation>Diese Notizen wurden auch in der Datei geändert und enthalten nun beide Fassungen: %1.</translation>
    </message>
</context>
<context>
    <name>termfield::ProjectDocument</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Nicht gespeicherte Arbeit ginge bei einem Absturz verloren. %1</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>Projekt wird geöffnet&#xa0;…</translation>
    </message>
    <message>
        <source>The filters and masks of the earlier data no longer apply: %1.</source>
        <translation>Die Filter und Masken der bisherigen Daten gelten nicht mehr: %1.</translation>
    </message>
    <message>
        <source>So the root is reset.</source>
        <translation>Daher wird die Wurzel zurückgesetzt.</translation>
    </message>
    <message>
        <source>So the namespace is reset.</source>
        <translation>Daher wird der Namensraum zurückgesetzt.</translation>
    </message>
    <message>
        <source>So that relation is left out.</source>
        <translation>Daher entfällt diese Relation.</translation>
    </message>
    <message>
        <source>So the relations are reset.</source>
        <translation>Daher werden die Relationen zurückgesetzt.</translation>
    </message>
    <message>
        <source>So the number of objects is reset.</source>
        <translation>Daher wird die Zahl der Objekte zurückgesetzt.</translation>
    </message>
    <message>
        <source>So the prior is reset.</source>
        <translation>Daher wird der Prior zurückgesetzt.</translation>
    </message>
    <message>
        <source>So the first set is shown.</source>
        <translation>Daher wird der erste Datensatz gezeigt.</translation>
    </message>
    <message>
        <source>Run “%1”: %2</source>
        <translation>Lauf „%1“: %2</translation>
    </message>
    <message>
        <source>So the filters are reset.</source>
        <translation>Daher werden die Filter zurückgesetzt.</translation>
    </message>
</context>
<context>
    <name>termfield::RestrictionBar</name>
    <message>
        <source>This one term has much of the annotation. Leave out its direct rows, and fit again.</source>
        <translation>Auf diesen einen Begriff entfällt ein großer Teil der Annotationen. Seine direkten Zeilen auslassen und neu anpassen.</translation>
    </message>
    <message>
        <source>Click to lift: %1</source>
        <translation>Zum Aufheben klicken: %1</translation>
    </message>
    <message>
        <source>Leave Out “%1”</source>
        <translation>„%1“ auslassen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The run that is shown, and to which your changes go.</source>
        <translation>Der gezeigte Lauf, für den Ihre Änderungen gelten.</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Lauf: %1</translation>
    </message>
</context>
<context>
    <name>termfield::ResultPage</name>
    <message>
        <source>This table needs two or more sets. Add them in the Data panel.</source>
        <translation>Diese Tabelle braucht mindestens zwei Datensätze. Fügen Sie sie im Bereich Daten hinzu.</translation>
    </message>
    <message>
        <source>Branches that some set lacks, with the number of their terms that each set uses.</source>
        <translation>Zweige, die einem Datensatz fehlen, mit der Zahl ihrer Begriffe, die jeder verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s).</source>
        <translation>
            <numerusform>%Ln Begriff.</numerusform>
            <numerusform>%Ln Begriffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every term with its descendants, tested on its own.</source>
        <translation>Jeder Begriff mit seinen Nachfahren, für sich getestet.</translation>
    </message>
    <message>
        <source>Your notes and decisions will be listed here.</source>
        <translation>Hier werden Ihre Notizen und Entscheidungen aufgeführt.</translation>
    </message>
    <message>
        <source>Your notes, in all namespaces. Double-click one to go to its term.</source>
        <translation>Ihre Notizen in allen Namensräumen. Ein Doppelklick führt zum Begriff.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Test the Power Law</source>
        <translation>Potenzgesetz testen</translation>
    </message>
    <message>
        <source>Draw %L1 data sets from the fitted power law, and count how many fit it worse than these counts do.</source>
        <translation>%L1 Datensätze aus dem angepassten Potenzgesetz ziehen und zählen, wie viele schlechter dazu passen als diese Häufigkeiten.</translation>
    </message>
    <message>
        <source>The model, the distribution of counts, and what follows from them.</source>
        <translation>Das Modell, die Verteilung der Häufigkeiten und was daraus folgt.</translation>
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
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Branches by set</source>
        <translation>Zweige je Datensatz</translation>
    </message>
    <message>
        <source>Subtrees</source>
        <translation>Teilbäume</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Only &amp;branches with findings</source>
        <translation>Nur &amp;Zweige mit Befunden</translation>
    </message>
    <message>
        <source>Keep the findings, what is under them, and the paths to them.</source>
        <translation>Nur die Befunde zeigen, was unter ihnen liegt, und die Pfade zu ihnen.</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Befunde (%L1)</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Notizen (%L1)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>termfield::ReviewPage</name>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Agree, and go on to the next. What is accepted can be exported.</source>
        <translation>Zustimmen und zum Nächsten gehen. Angenommenes lässt sich exportieren.</translation>
    </message>
    <message>
        <source>A Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>The branch applies to this set, which lacks annotations to it.</source>
        <translation>Der Zweig gilt für diesen Datensatz, dem Annotationen dazu fehlen.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Set it aside, also in later releases of the data.</source>
        <translation>Beiseitelegen, auch in späteren Versionen der Daten.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Write a note on what is selected.</source>
        <translation>Eine Notiz zur Auswahl schreiben.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Copy one ticket in Markdown for what is selected.</source>
        <translation>Ein Ticket in Markdown für die Auswahl kopieren.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Take the decision back.</source>
        <translation>Die Entscheidung zurücknehmen.</translation>
    </message>
    <message>
        <source>Export Accepted…</source>
        <translation>Angenommene&#xa0;…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Reopen, preview an edit, or export what you have accepted.</source>
        <translation>Wieder öffnen, eine Änderung vorab ansehen oder das Angenommene exportieren.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Ihre Notiz</translation>
    </message>
    <message>
        <source>Add this to each note</source>
        <translation>Dies an jede Notiz anhängen</translation>
    </message>
    <message>
        <source>Nothing is accepted yet. Select an item, and press Accept.</source>
        <translation>Noch ist nichts angenommen. Wählen Sie einen Eintrag und klicken Sie auf „Annehmen“.</translation>
    </message>
    <message>
        <source>Export Accepted Items</source>
        <translation>Angenommene Einträge exportieren</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
    </message>
    <message>
        <source>ROBOT template</source>
        <translation>ROBOT-Vorlage</translation>
    </message>
    <message>
        <source>KGCL commands</source>
        <translation>KGCL-Befehle</translation>
    </message>
    <message>
        <source>The workbook gives the other reasons.</source>
        <translation>Die Arbeitsmappe nennt die übrigen Gründe.</translation>
    </message>
</context>
<context>
    <name>termfield::RuleReviewPage</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Dead rules</source>
        <translation>Tote Regeln</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Shows a diff, and then writes the accepted changes to the file.</source>
        <translation>Zeigt die Unterschiede und schreibt dann die angenommenen Änderungen in die Datei.</translation>
    </message>
    <message>
        <source>Thesaurus:</source>
        <translation>Thesaurus:</translation>
    </message>
    <message>
        <source>The one to review.</source>
        <translation>Der zu prüfende.</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>Für:</translation>
    </message>
    <message>
        <source>The text that suggestions come from. A rule is dead only if it is so in every corpus.</source>
        <translation>Der Text, aus dem die Vorschläge stammen. Eine Regel ist nur tot, wenn sie es in jedem Korpus ist.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Add the suggestion, or remove the dead rule, when the changes are saved.</source>
        <translation>Beim Speichern der Änderungen den Vorschlag hinzufügen oder die tote Regel entfernen.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Leave the thesaurus as it is, and do not propose this again.</source>
        <translation>Den Thesaurus lassen, wie er ist, und dies nicht erneut vorschlagen.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Keep or add the rule, and never let pruning cut it.</source>
        <translation>Die Regel behalten oder hinzufügen und beim Kürzen nie entfernen.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Take the decision back.</source>
        <translation>Die Entscheidung zurücknehmen.</translation>
    </message>
    <message>
        <source>The review is about synonyms. Weigh by contexts or by frequency.</source>
        <translation>Die Prüfung betrifft Synonyme. Gewichten Sie nach Kontexten oder nach Häufigkeit.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln Change(s)…</source>
        <translation>
            <numerusform>%Ln Änderung speichern…</numerusform>
            <numerusform>%Ln Änderungen speichern…</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Changes…</source>
        <translation>Änderungen speichern…</translation>
    </message>
    <message>
        <source>Select one item to see its words in the text.</source>
        <translation>Wählen Sie einen Eintrag, um seine Wörter im Text zu sehen.</translation>
    </message>
    <message>
        <source>Neighbours that they share are marked.</source>
        <translation>Gemeinsame Nachbarn sind markiert.</translation>
    </message>
    <message>
        <source>The text has no line to show.</source>
        <translation>Der Text hat dazu keine Zeile.</translation>
    </message>
    <message>
        <source>The thesaurus already has these changes.</source>
        <translation>Der Thesaurus enthält diese Änderungen bereits.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>termfield::RunComparison</name>
    <message>
        <source>The baseline cannot be analysed in this way. %1</source>
        <translation>Die Basis lässt sich so nicht analysieren. %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Basis: %1</translation>
    </message>
</context>
<context>
    <name>termfield::RunsPage</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show the selected run, and make further changes to it.</source>
        <translation>Den gewählten Lauf anzeigen; weitere Änderungen gelten dann ihm.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Make the selected run the baseline of the one that is shown.</source>
        <translation>Den gewählten Lauf zur Basis des angezeigten machen.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Rename the selected run.</source>
        <translation>Den gewählten Lauf umbenennen.</translation>
    </message>
    <message>
        <source>Rename the Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the selected run. Its files and your notes stay.</source>
        <translation>Den gewählten Lauf entfernen. Seine Dateien und Ihre Notizen bleiben.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Another run has this name.</source>
        <translation>Ein anderer Lauf hat diesen Namen.</translation>
    </message>
    <message>
        <source>Your changes of filters, masks and model go to the run that is shown.</source>
        <translation>Ihre Änderungen an Filtern, Masken und Modell gelten für den gezeigten Lauf.</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>Neuer Lauf…</translation>
    </message>
    <message>
        <source>Go on with a named copy of this run. The present one stays as it is.</source>
        <translation>Mit einer benannten Kopie dieses Laufs weiterarbeiten. Der jetzige bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Start a new run to try other filters, and to compare it with this one.</source>
        <translation>Beginnen Sie einen neuen Lauf, um andere Filter zu erproben und ihn mit diesem zu vergleichen.</translation>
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
        <translation>Fügen Sie nun links einen Thesaurus hinzu.</translation>
    </message>
    <message>
        <source>Now add a corpus, on the left: some text of your field.</source>
        <translation>Fügen Sie nun links ein Korpus hinzu: Text aus Ihrem Fachgebiet.</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Alle Maße</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>The size penalties of Depth β: one or more numbers from 0 to 2, with spaces between them.</source>
        <translation>Die Größenstrafen der Tiefe β: eine oder mehrere Zahlen von 0 bis 2, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Also show the measures of headwords, precision and recall.</source>
        <translation>Auch die Maße der Stichwörter, Präzision und Recall zeigen.</translation>
    </message>
    <message>
        <source>Show each score with its 95% interval.</source>
        <translation>Jeden Wert mit seinem 95-%-Intervall zeigen.</translation>
    </message>
    <message>
        <source>Give up to %1 numbers from 0 to 2, with spaces between them.</source>
        <translation>Geben Sie bis zu %1 Zahlen von 0 bis 2 an, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Bold is the best, and italic is too close to tell. For a loss, less is better.</source>
        <translation>Fett ist der beste Wert, kursiv einer, der ihm zu nahe liegt. Bei Verlusten ist weniger besser.</translation>
    </message>
</context>
<context>
    <name>termfield::SearchBox</name>
    <message>
        <source>Search by id, name or synonym</source>
        <translation>ID, Name oder Synonym suchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft&#xa0;…</translation>
    </message>
    <message>
        <source>%1, found as “%2”</source>
        <translation>%1, gefunden als „%2“</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>%1 (outside the root)</source>
        <translation>%1 (außerhalb der Wurzel)</translation>
    </message>
    <message>
        <source>No current term has this in its id, name or synonyms.</source>
        <translation>Kein aktueller Begriff enthält dies in ID, Name oder Synonymen.</translation>
    </message>
    <message>
        <source>The best %L1 of %L2 matches. Add a word to narrow them.</source>
        <translation>Die besten %L1 von %L2 Treffern. Ein weiteres Wort grenzt sie ein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es). Enter or the arrow keys reveal one.</source>
        <translation>
            <numerusform>%Ln Treffer. Eingabe- oder Pfeiltasten zeigen ihn an.</numerusform>
            <numerusform>%Ln Treffer. Eingabe- oder Pfeiltasten zeigen einen an.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::Session</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen&#xa0;…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln Note(s)</source>
        <translation>
            <numerusform>%Ln Notiz ändern</numerusform>
            <numerusform>%Ln Notizen ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the Note on “%1”</source>
        <translation>Notiz zu „%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Mark “%1” as “%2”</source>
        <translation>„%1“ als „%2“ markieren</translation>
    </message>
</context>
<context>
    <name>termfield::SheetCanvas</name>
    <message>
        <source>Preview of the figure</source>
        <translation>Vorschau der Abbildung</translation>
    </message>
    <message>
        <source>The arrow keys choose a panel, and move it with Ctrl. Delete removes it.</source>
        <translation>Die Pfeiltasten wählen ein Teilbild und verschieben es mit Strg. Entf entfernt es.</translation>
    </message>
    <message>
        <source>Move a Label</source>
        <translation>Beschriftung verschieben</translation>
    </message>
    <message>
        <source>Move an Inset</source>
        <translation>Einschub verschieben</translation>
    </message>
    <message>
        <source>Move the Legend</source>
        <translation>Legende verschieben</translation>
    </message>
    <message>
        <source>Show or Hide a Label</source>
        <translation>Beschriftung ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>termfield::SheetDialog</name>
    <message>
        <source>Choose a Sheet</source>
        <translation>Blatt wählen</translation>
    </message>
</context>
<context>
    <name>termfield::SheetForm</name>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message numerus="yes">
        <source>This takes at most %n number(s).</source>
        <translation>
            <numerusform>Hier passt höchstens %n Zahl.</numerusform>
            <numerusform>Hier passen höchstens %n Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Put formulas between dollar signs, as in $f_t$ or $\lambda^2$, and italic words as in $\textit{H. sapiens}$. A single space leaves the text out.</source>
        <translation>Setzen Sie Formeln zwischen Dollarzeichen, wie in $f_t$ oder $\lambda^2$, und kursive Wörter wie in $\textit{H. sapiens}$. Ein einzelnes Leerzeichen lässt den Text weg.</translation>
    </message>
</context>
<context>
    <name>termfield::SizeControls</name>
    <message>
        <source>&amp;Pin This λ</source>
        <translation>λ anhe&amp;ften</translation>
    </message>
    <message>
        <source>Keep the curve of this λ, to compare it with others.</source>
        <translation>Die Kurve dieses λ behalten, um sie mit anderen zu vergleichen.</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>Remove the pinned curves.</source>
        <translation>Die angehefteten Kurven entfernen.</translation>
    </message>
    <message>
        <source>&amp;Use My Data</source>
        <translation>&amp;Meine Daten nutzen</translation>
    </message>
    <message>
        <source>Take λ, n̄, the number of objects and the shape from Explore, and assess that ontology&apos;s size.</source>
        <translation>λ, n̄, die Zahl der Objekte und die Form aus „Erkunden“ übernehmen und die Größe dieser Ontologie beurteilen.</translation>
    </message>
    <message>
        <source>Your ontology</source>
        <translation>Ihre Ontologie</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Above 0 annotators favour specific terms, below 0 general ones.</source>
        <translation>Über 0 bevorzugen Annotierende spezifische Begriffe, unter 0 allgemeine.</translation>
    </message>
    <message>
        <source>The mean number of terms on an object.</source>
        <translation>Die mittlere Zahl der Begriffe je Objekt.</translation>
    </message>
    <message>
        <source>Tree and data</source>
        <translation>Baum und Daten</translation>
    </message>
    <message>
        <source>The children of each term. It need not be whole.</source>
        <translation>Die Unterbegriffe je Begriff. Der Wert muss nicht ganzzahlig sein.</translation>
    </message>
    <message>
        <source>The price of complexity: what each unit of the ontology&apos;s information content costs.</source>
        <translation>Der Preis der Komplexität: was jede Einheit des Informationsgehalts der Ontologie kostet.</translation>
    </message>
    <message>
        <source>The number of objects to be annotated. You can type 1e9.</source>
        <translation>Die Zahl der zu annotierenden Objekte. Sie können 1e9 eingeben.</translation>
    </message>
    <message>
        <source>At depth</source>
        <translation>Bei Tiefe</translation>
    </message>
    <message>
        <source>The reference depth: z is set so that a tree this deep has the chosen n̄.</source>
        <translation>Die Bezugstiefe: z wird so gesetzt, dass ein Baum dieser Tiefe das gewählte n̄ hat.</translation>
    </message>
    <message>
        <source>While the depth varies, hold</source>
        <translation>Bei jeder Tiefe festhalten</translation>
    </message>
    <message>
        <source>z, the readiness to annotate</source>
        <translation>z, die Annotationsbereitschaft</translation>
    </message>
    <message>
        <source>z is set once, at the reference depth. This is the paper&apos;s Fig. 4a.</source>
        <translation>z wird einmal festgelegt, bei der Bezugstiefe. Das ist Abb. 4a des Artikels.</translation>
    </message>
    <message>
        <source>n̄, as in the paper</source>
        <translation>n̄, wie im Artikel</translation>
    </message>
    <message>
        <source>z is solved again at each depth, and βΩ* is minimised, as in the paper&apos;s section 5.3.</source>
        <translation>z wird für jede Tiefe neu bestimmt und βΩ* minimiert, wie in Abschnitt 5.3 des Artikels.</translation>
    </message>
    <message>
        <source>n̄, with its own potential</source>
        <translation>n̄, mit eigenem Potential</translation>
    </message>
    <message>
        <source>The same, but minimising βΩ* + |O| n̄ log z, the potential for a fixed number of particles. This is Termfield&apos;s addition.</source>
        <translation>Ebenso, aber minimiert wird βΩ* + |O| n̄ log z, das Potential bei fester Teilchenzahl. Dies ist eine Ergänzung von Termfield.</translation>
    </message>
    <message>
        <source>The paper&apos;s figures</source>
        <translation>Abbildungen des Artikels</translation>
    </message>
    <message>
        <source>Fig. 4a</source>
        <translation>Abb. 4a</translation>
    </message>
    <message>
        <source>The optimal depth against the number of objects.</source>
        <translation>Die optimale Tiefe gegen die Zahl der Objekte.</translation>
    </message>
    <message>
        <source>Fig. 4b</source>
        <translation>Abb. 4b</translation>
    </message>
    <message>
        <source>The λ that holds the effort per object fixed.</source>
        <translation>Das λ, das den Aufwand je Objekt festhält.</translation>
    </message>
    <message>
        <source>Fig. A.5a</source>
        <translation>Abb. A.5a</translation>
    </message>
    <message>
        <source>The error of the closed form, with n̄ held.</source>
        <translation>Der Fehler der geschlossenen Form bei festem n̄.</translation>
    </message>
    <message>
        <source>Fig. A.5b</source>
        <translation>Abb. A.5b</translation>
    </message>
    <message>
        <source>The error of the closed form, with z held.</source>
        <translation>Der Fehler der geschlossenen Form bei festem z.</translation>
    </message>
    <message>
        <source>The paper does not state b or ω. These use 2 and 1.</source>
        <translation>Der Artikel nennt weder b noch ω. Hier gelten 2 und 1.</translation>
    </message>
    <message>
        <source>First open an ontology with annotations in Explore.</source>
        <translation>Öffnen Sie zuerst in „Erkunden“ eine Ontologie mit Annotationen.</translation>
    </message>
    <message>
        <source>Explore has: %1</source>
        <translation>In „Erkunden“: %1</translation>
    </message>
    <message>
        <source>Specificity λ</source>
        <translation>Spezifität λ</translation>
    </message>
    <message>
        <source>Terms each n̄</source>
        <translation>Begriffe je Obj. n̄</translation>
    </message>
    <message>
        <source>Children b</source>
        <translation>Kinder b</translation>
    </message>
    <message>
        <source>Price ω</source>
        <translation>Preis ω</translation>
    </message>
    <message>
        <source>Objects |O|</source>
        <translation>Objekte |O|</translation>
    </message>
</context>
<context>
    <name>termfield::SizeDocument</name>
    <message>
        <source>Assessing…</source>
        <translation>Wird beurteilt&#xa0;…</translation>
    </message>
    <message>
        <source>This graph is too flat, too narrow or too deep to stand for a regular tree.</source>
        <translation>Dieser Graph ist zu flach, zu schmal oder zu tief, um als regulärer Baum zu gelten.</translation>
    </message>
</context>
<context>
    <name>termfield::SizeWorkspace</name>
    <message>
        <source>My data</source>
        <translation>Meine Daten</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>n̄ and I</source>
        <translation>n̄ und I</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Fixed effort</source>
        <translation>Fester Aufwand</translation>
    </message>
    <message>
        <source>Approximation</source>
        <translation>Näherung</translation>
    </message>
    <message>
        <source>Hold z</source>
        <translation>z festhalten</translation>
    </message>
    <message>
        <source>Use n̄&apos;s Own Potential</source>
        <translation>Eigenes Potential für n̄</translation>
    </message>
    <message>
        <source>Press Use My Data to see your ontology cut at each depth.</source>
        <translation>Klicken Sie auf „Meine Daten nutzen“, um Ihre Ontologie in jeder Tiefe geschnitten zu sehen.</translation>
    </message>
    <message>
        <source>Does your ontology suit its amount of data?</source>
        <translation>Passt Ihre Ontologie zu ihrer Datenmenge?</translation>
    </message>
    <message>
        <source>Open it with its annotations in Explore, and then press Use My Data on the left.</source>
        <translation>Öffnen Sie sie mit ihren Annotationen in „Erkunden“ und klicken Sie dann links auf „Meine Daten nutzen“.</translation>
    </message>
    <message>
        <source>Only the window assesses the size of your own ontology.</source>
        <translation>Nur das Fenster beurteilt die Größe Ihrer eigenen Ontologie.</translation>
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
        <translation>Passt eine Ontologie zu ihrer Nutzung? Sehen Sie, welche Teilbäume weit mehr oder weit weniger genutzt werden, als ihre Lage erwarten lässt.</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open Your Own Files…</source>
        <translation>Eigene Dateien öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>An ontology in OBO, OWL, JSON or SKOS, and annotations such as GAF or a table. You can also drop them anywhere on this window.</source>
        <translation>Eine Ontologie in OBO, OWL, JSON oder SKOS und Annotationen, etwa als GAF oder Tabelle. Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Learn the Model</source>
        <translation>Modell kennenlernen</translation>
    </message>
    <message>
        <source>Score Thesauri</source>
        <translation>Thesauri bewerten</translation>
    </message>
    <message>
        <source>See which thesaurus fits your text, what it lacks, and what can be cut.</source>
        <translation>Sehen Sie, welcher Thesaurus zu Ihrem Text passt, was ihm fehlt und was entfallen kann.</translation>
    </message>
    <message>
        <source>Recent projects and files</source>
        <translation>Letzte Projekte und Dateien</translation>
    </message>
    <message>
        <source>The Gene Ontology, as it is used for human genes and in Swiss-Prot.</source>
        <translation>Die Gene Ontology, wie sie für menschliche Gene und in Swiss-Prot genutzt wird.</translation>
    </message>
    <message>
        <source>Find the Best Depth</source>
        <translation>Die beste Tiefe finden</translation>
    </message>
    <message>
        <source>See how deep an ontology should be for the number of things that it describes.</source>
        <translation>Wie tief sollte eine Ontologie für die Zahl der Dinge sein, die sie beschreibt?</translation>
    </message>
    <message>
        <source>Watch annotations come and go like a gas, in short lessons.</source>
        <translation>Annotationen kommen und gehen wie ein Gas, in kurzen Lektionen.</translation>
    </message>
</context>
<context>
    <name>termfield::TablePage</name>
    <message>
        <source>Only the selection</source>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Keep the selected terms, or the subtree of a single selected term.</source>
        <translation>Nur die ausgewählten Begriffe zeigen oder, bei einem einzelnen, dessen Teilbaum.</translation>
    </message>
</context>
<context>
    <name>termfield::TablePanel</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabelle exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Arranging the rows…</source>
        <translation>Die Zeilen werden geordnet …</translation>
    </message>
    <message>
        <source>The filters keep %L1 of %L2 rows.</source>
        <translation>Die Filter behalten %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>There is nothing in this table to export.</source>
        <translation>Diese Tabelle enthält nichts zum Exportieren.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Tab-separated values</source>
        <translation>Tabulatorgetrennte Werte</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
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
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Save these rows as TSV, CSV, a workbook, Markdown or LaTeX.</source>
        <translation>Diese Zeilen als TSV, CSV, Arbeitsmappe, Markdown oder LaTeX speichern.</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Show All Columns</source>
        <translation>Alle Spalten zeigen</translation>
    </message>
    <message>
        <source>Show the list as a table, with all its columns. A click on a heading sorts it.</source>
        <translation>Die Liste als Tabelle mit allen Spalten zeigen. Ein Klick auf eine Überschrift sortiert sie.</translation>
    </message>
</context>
<context>
    <name>termfield::TaxonDialog</name>
    <message>
        <source>Choose a Taxon</source>
        <translation>Taxon wählen</translation>
    </message>
    <message>
        <source>NCBI taxon</source>
        <translation>NCBI-Taxon</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Find a number or a name</source>
        <translation>Nummer oder Namen suchen</translation>
    </message>
</context>
<context>
    <name>termfield::TermActions</name>
    <message>
        <source>What If?</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>What If It Were Mer&amp;ged Into</source>
        <translation>Vorschau: zusammen&amp;führen mit</translation>
    </message>
    <message>
        <source>&amp;Where Does It Come From?</source>
        <translation>&amp;Woher stammt das?</translation>
    </message>
    <message>
        <source>Copy for a &amp;Ticket</source>
        <translation>Für ein &amp;Ticket kopieren</translation>
    </message>
    <message>
        <source>As Markdown, with its evidence, your note, and how it was made.</source>
        <translation>Als Markdown, mit Belegen, Ihrer Notiz und Angaben zur Entstehung.</translation>
    </message>
    <message>
        <source>Mask This &amp;Branch</source>
        <translation>Diesen &amp;Zweig maskieren</translation>
    </message>
    <message>
        <source>It does not apply here: its terms leave the fit and the tests.</source>
        <translation>Er trifft hier nicht zu: Seine Begriffe entfallen bei Anpassung und Tests.</translation>
    </message>
    <message>
        <source>&amp;Mask This Term Alone</source>
        <translation>Nur diesen Begriff &amp;maskieren</translation>
    </message>
    <message>
        <source>It is unused on purpose: it leaves the fit and the tests.</source>
        <translation>Er ist absichtlich ungenutzt: Er entfällt bei Anpassung und Tests.</translation>
    </message>
    <message>
        <source>&amp;Leave Out Its Direct Rows</source>
        <translation>Seine &amp;direkten Zeilen auslassen</translation>
    </message>
    <message>
        <source>They are not counted, and the term leaves the fit.</source>
        <translation>Sie werden nicht gezählt, und der Begriff entfällt bei der Anpassung.</translation>
    </message>
    <message>
        <source>&amp;Analyse Only This Subtree</source>
        <translation>Nur diesen Teilbaum &amp;analysieren</translation>
    </message>
    <message>
        <source>As if it were the whole ontology.</source>
        <translation>Als wäre er die gesamte Ontologie.</translation>
    </message>
    <message>
        <source>What If the Branch Were &amp;Obsolete?</source>
        <translation>Vorschau: Zweig &amp;obsolet machen</translation>
    </message>
    <message>
        <source>A preview. No file is changed.</source>
        <translation>Eine Vorschau. Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>What If the T&amp;erm Alone Were Obsolete?</source>
        <translation>Vorschau: nur den &amp;Begriff obsolet machen</translation>
    </message>
    <message>
        <source>Writing the ticket…</source>
        <translation>Ticket wird geschrieben&#xa0;…</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Wird ausprobiert&#xa0;…</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>What If All Its &amp;Descendants Went Too?</source>
        <translation>Vorschau: auch alle &amp;Nachkommen obsolet machen</translation>
    </message>
    <message>
        <source>What If It Were &amp;Replaced by…</source>
        <translation>Vorschau: &amp;ersetzen durch&#xa0;…</translation>
    </message>
    <message>
        <source>The term that takes its annotations:</source>
        <translation>Der Begriff, der seine Annotationen übernimmt:</translation>
    </message>
    <message>
        <source>What If It Were Mo&amp;ved Under…</source>
        <translation>Vorschau: &amp;verschieben unter&#xa0;…</translation>
    </message>
    <message>
        <source>Its new parent:</source>
        <translation>Sein neuer Elternbegriff:</translation>
    </message>
    <message>
        <source>Part of a name, or an id</source>
        <translation>Teil eines Namens oder eine ID</translation>
    </message>
    <message>
        <source>“%1” cannot take that place. Choose one of the terms that are offered as you type.</source>
        <translation>„%1“ kommt dafür nicht in Frage. Wählen Sie einen der Begriffe, die beim Tippen angeboten werden.</translation>
    </message>
    <message>
        <source>The rows behind it, and who made them.</source>
        <translation>Die Zeilen dahinter, und wer sie erstellt hat.</translation>
    </message>
    <message>
        <source>Copied a ticket in Markdown. Paste it into your tracker.</source>
        <translation>Ein Ticket in Markdown wurde kopiert. Fügen Sie es in Ihren Tracker ein.</translation>
    </message>
</context>
<context>
    <name>termfield::TermTree</name>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Copy Id and Name</source>
        <translation>ID und Namen kopieren</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>Show All Columns</source>
        <translation>Alle Spalten zeigen</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriDocument</name>
    <message>
        <source>Scanning the text…</source>
        <translation>Text wird durchsucht&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>Decide on %Ln Rule(s)</source>
        <translation>
            <numerusform>Über %Ln Regel entscheiden</numerusform>
            <numerusform>Über %Ln Regeln entscheiden</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide on “%1”</source>
        <translation>Über „%1“ entscheiden</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriPage</name>
    <message>
        <source>This needs a thesaurus and a corpus. Add them on the left.</source>
        <translation>Dafür sind ein Thesaurus und ein Korpus nötig. Fügen Sie sie links hinzu.</translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriWorkspace</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Schnittmengen</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Korpora</translation>
    </message>
    <message>
        <source>Headwords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Which thesaurus fits your text, what does it lack, and what can be cut?

Add some thesauri and some text on the left, or drop them here. A thesaurus can be WordNet, MyThes, Moby, Aiksaurus, OpenThesaurus, a Solr synonym file, a table of pairs or an ontology. A corpus is files, a folder or an archive of text.</source>
        <translation>Welcher Thesaurus passt zu Ihrem Text, was fehlt ihm, und was kann entfallen?

Fügen Sie links Thesauri und Text hinzu oder ziehen Sie sie hierher. Als Thesaurus eignen sich WordNet, MyThes, Moby, Aiksaurus, OpenThesaurus, eine Solr-Synonymdatei, eine Paartabelle oder eine Ontologie. Ein Korpus besteht aus Dateien, einem Ordner oder einem Archiv mit Text.</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Input (%Ln note(s))</source>
        <translation>
            <numerusform>Eingabe (%Ln Hinweis)</numerusform>
            <numerusform>Eingabe (%Ln Hinweise)</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>termfield::WarningBar</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
</context>
<context>
    <name>termfield::WorklistPage</name>
    <message>
        <source>Kind of candidate</source>
        <translation>Art der Kandidaten</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft&#xa0;…</translation>
    </message>
    <message>
        <source>Select an item to see what stands behind it.</source>
        <translation>Wählen Sie einen Eintrag, um zu sehen, was dahintersteht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) are selected.</source>
        <translation>
            <numerusform>%Ln Eintrag ist gewählt.</numerusform>
            <numerusform>%Ln Einträge sind gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Dismissed Items</source>
        <translation>Verworfene Einträge zeigen</translation>
    </message>
    <message>
        <source>This list needs two or more sets. Add them in the Data panel.</source>
        <translation>Diese Liste braucht mindestens zwei Datensätze. Fügen Sie sie im Bereich Daten hinzu.</translation>
    </message>
    <message>
        <source>%1 Your note: %2</source>
        <translation>%1 Ihre Notiz: %2</translation>
    </message>
    <message>
        <source>Copied a ticket in Markdown. Paste it into your tracker.</source>
        <translation>Ein Ticket in Markdown wurde kopiert. Fügen Sie es in Ihren Tracker ein.</translation>
    </message>
</context>
</TS>
