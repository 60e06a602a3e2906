<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AcceptedEdits</name>
    <message numerus="yes">
        <source>This format cannot express %Ln accepted item(s). The workbook and the CSV have them all.</source>
        <translation>
            <numerusform>This format cannot express %Ln accepted item. The workbook and the CSV have them all.</numerusform>
            <numerusform>This format cannot express %Ln accepted items. The workbook and the CSV have them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CandidateTables</name>
    <message numerus="yes">
        <source>No set uses any of its %1 term(s).</source>
        <translation>
            <numerusform>No set uses its %1 term.</numerusform>
            <numerusform>No set uses any of its %1 terms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This set uses none of its %1 term(s).</source>
        <translation>
            <numerusform>This set does not use its %1 term.</numerusform>
            <numerusform>This set uses none of its %1 terms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have this term.</source>
        <translation>
            <numerusform>%1 has this term.</numerusform>
            <numerusform>%1 have this term.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message numerus="yes">
        <source>%Ln finding(s) are new.</source>
        <translation>
            <numerusform>%Ln finding is new.</numerusform>
            <numerusform>%Ln findings are new.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComposedSheet</name>
    <message numerus="yes">
        <source>A logarithmic axis has no place for %1 value(s) at or below zero.</source>
        <translation>
            <numerusform>A logarithmic axis has no place for %1 value at or below zero.</numerusform>
            <numerusform>A logarithmic axis has no place for %1 values at or below zero.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 object</numerusform>
            <numerusform>%1 objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gene(s)</source>
        <translation>
            <numerusform>%1 gene</numerusform>
            <numerusform>%1 genes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 disease(s)</source>
        <translation>
            <numerusform>%1 disease</numerusform>
            <numerusform>%1 diseases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paper(s)</source>
        <translation>
            <numerusform>%1 paper</numerusform>
            <numerusform>%1 papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 product(s)</source>
        <translation>
            <numerusform>%1 product</numerusform>
            <numerusform>%1 products</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiffTables</name>
    <message numerus="yes">
        <source>Of those that appeared or reversed, %Ln only crept over the threshold.</source>
        <translation>
            <numerusform>Of those that appeared or reversed, %Ln only crept over the threshold.</numerusform>
            <numerusform>Of those that appeared or reversed, %Ln only crept over the threshold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DistributionFigures</name>
    <message numerus="yes">
        <source>%1 used term(s)</source>
        <translation>
            <numerusform>%1 used term</numerusform>
            <numerusform>%1 used terms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 term(s) with children</source>
        <translation>
            <numerusform>%1 term with children</numerusform>
            <numerusform>%1 terms with children</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingTables</name>
    <message numerus="yes">
        <source>A broad trend over %Ln term(s)</source>
        <translation>
            <numerusform>A broad trend over %Ln term</numerusform>
            <numerusform>A broad trend over %Ln terms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln term</numerusform>
            <numerusform>%Ln terms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Io</name>
    <message numerus="yes">
        <source>%Ln id(s) count as objects of their own, since it is not plain which object they stand for. For example, “%1” may be “%2”.</source>
        <translation>
            <numerusform>%Ln id counts as an object of its own, since it is not plain which object it stands for: “%1” may be “%2”.</numerusform>
            <numerusform>%Ln ids count as objects of their own, since it is not plain which object they stand for. For example, “%1” may be “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are written in two ways, and count once. For example, “%1” is “%2”.</source>
        <translation>
            <numerusform>%Ln object is written in two ways, and counts once: “%1” is “%2”.</numerusform>
            <numerusform>%Ln objects are written in two ways, and count once. For example, “%1” is “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) are left out, since their marker in brackets is not known and could mean “antonym”. Remove a marker from the file to have its words read. The commonest: %1.</source>
        <translation>
            <numerusform>%Ln word is left out, since its marker in brackets is not known and could mean “antonym”. Remove the marker from the file to have it read. The marker: %1.</numerusform>
            <numerusform>%Ln words are left out, since their marker in brackets is not known and could mean “antonym”. Remove a marker from the file to have its words read. The commonest: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LexicalStudies</name>
    <message numerus="yes">
        <source>%Ln file(s) skipped, such as %1 (%2)</source>
        <translation>
            <numerusform>%Ln file skipped, such as %1 (%2)</numerusform>
            <numerusform>%Ln files skipped, such as %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a headword or pair that is not being scored.</source>
        <translation>
            <numerusform>%Ln row names a headword or pair that is not being scored.</numerusform>
            <numerusform>%Ln rows name a headword or pair that is not being scored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OriginTables</name>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln row.</numerusform>
            <numerusform>%Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its terms qualify other annotations %Ln time(s): see Qualifying uses.</source>
        <translation>
            <numerusform>Its terms qualify %Ln other annotation: see Qualifying uses.</numerusform>
            <numerusform>Its terms qualify other annotations %Ln times: see Qualifying uses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>It has %Ln term(s). Drop a file of annotations on this window to see how they are used.</source>
        <translation>
            <numerusform>It has %Ln term. Drop a file of annotations on this window to see how it is used.</numerusform>
            <numerusform>It has %Ln terms. Drop a file of annotations on this window to see how they are used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s) below bear on these results.</source>
        <translation>
            <numerusform>%Ln warning below bears on these results.</numerusform>
            <numerusform>%Ln warnings below bear on these results.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewReport</name>
    <message numerus="yes">
        <source>%Ln object(s) would have no annotation left here.</source>
        <translation>
            <numerusform>%Ln object would have no annotation left here.</numerusform>
            <numerusform>%Ln objects would have no annotation left here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use terms under it that would stay.</source>
        <translation>
            <numerusform>%Ln row uses a term under it that would stay.</numerusform>
            <numerusform>%Ln rows use terms under it that would stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) use the subtree that would move. None needs another term.</source>
        <translation>
            <numerusform>%Ln row uses the subtree that would move. It needs no other term.</numerusform>
            <numerusform>%Ln rows use the subtree that would move. None needs another term.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restrictions</name>
    <message numerus="yes">
        <source>%1 row(s) have no date, and so do not pass the filter of dates.</source>
        <translation>
            <numerusform>%1 row has no date, and so does not pass the filter of dates.</numerusform>
            <numerusform>%1 rows have no date, and so do not pass the filter of dates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln id(s) are not current terms, and mask nothing. The first is “%2”.</source>
        <translation>
            <numerusform>%1: %Ln id is not a current term, and masks nothing. It is “%2”.</numerusform>
            <numerusform>%1: %Ln ids are not current terms, and mask nothing. The first is “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFigures</name>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 pair</numerusform>
            <numerusform>%1 pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>none of its %1 term(s) is used</source>
        <translation>
            <numerusform>its %1 term is not used</numerusform>
            <numerusform>none of its %1 terms is used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are used on every object possible</source>
        <translation>
            <numerusform>its %1 term is used on every object possible</numerusform>
            <numerusform>its %1 terms are used on every object possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 subtree(s) stand out from the rest: places to look, not verdicts.</source>
        <translation>
            <numerusform>%1 subtree stands out from the rest: a place to look, not a verdict.</numerusform>
            <numerusform>%1 subtrees stand out from the rest: places to look, not verdicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times less than expected</source>
        <translation>
            <numerusform>its %1 term is typically used %2 times less than expected</numerusform>
            <numerusform>its %1 terms are typically used %2 times less than expected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its %1 term(s) are typically used %2 times more than expected</source>
        <translation>
            <numerusform>its %1 term is typically used %2 times more than expected</numerusform>
            <numerusform>its %1 terms are typically used %2 times more than expected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>none of its %1 term(s) in the fit is annotated directly</source>
        <translation>
            <numerusform>its %1 term in the fit is not annotated directly</numerusform>
            <numerusform>none of its %1 terms in the fit is annotated directly</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It qualifies other annotations %1 time(s), as a frequency, onset, modifier or extension.</source>
        <translation>
            <numerusform>It qualifies %1 other annotation, as a frequency, onset, modifier or extension.</numerusform>
            <numerusform>It qualifies other annotations %1 times, as a frequency, onset, modifier or extension.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are annotated directly to this term.</source>
        <translation>
            <numerusform>%1 is annotated directly to this term.</numerusform>
            <numerusform>%1 are annotated directly to this term.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SizeReport</name>
    <message numerus="yes">
        <source>For %1 object(s), the best regular tree has a depth of %2.</source>
        <translation>
            <numerusform>For %1 object, the best regular tree has a depth of %2.</numerusform>
            <numerusform>For %1 objects, the best regular tree has a depth of %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TermHtml</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThesaurusLabels</name>
    <message numerus="yes">
        <source>%Ln pair(s) with a stop word, or with the same words twice, such as “%1” → “%2”</source>
        <translation>
            <numerusform>%Ln pair with a stop word, or with the same words twice, such as “%1” → “%2”</numerusform>
            <numerusform>%Ln pairs with a stop word, or with the same words twice, such as “%1” → “%2”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThesaurusReview</name>
    <message numerus="yes">
        <source>%Ln decision(s) on this thesaurus, kept in the project.</source>
        <translation>
            <numerusform>%Ln decision on this thesaurus, kept in the project.</numerusform>
            <numerusform>%Ln decisions on this thesaurus, kept in the project.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to consider, the likeliest first. Accept or Protect adds one.</source>
        <translation>
            <numerusform>%Ln pair to consider. Accept or Protect adds it.</numerusform>
            <numerusform>%Ln pairs to consider, the likeliest first. Accept or Protect adds one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text never uses %Ln rule(s). Accept removes one.</source>
        <translation>
            <numerusform>The text never uses %Ln rule. Accept removes it.</numerusform>
            <numerusform>The text never uses %Ln rules. Accept removes one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is not in the ontology: %2.</source>
        <translation>
            <numerusform>%1 row is not counted, since the term is not in the ontology: %2.</numerusform>
            <numerusform>%1 rows are not counted, since the term is not in the ontology: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) are not counted, since the term is obsolete and has no single replacement: %2.</source>
        <translation>
            <numerusform>%1 row is not counted, since the term is obsolete and has no single replacement: %2.</numerusform>
            <numerusform>%1 rows are not counted, since the term is obsolete and has no single replacement: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 annotation(s) do not fit the classes: the object has no class, or its class is not under the term. They are counted all the same.</source>
        <translation>
            <numerusform>%1 annotation does not fit the classes: the object has no class, or its class is not under the term. It is counted all the same.</numerusform>
            <numerusform>%1 annotations do not fit the classes: the object has no class, or its class is not under the term. They are counted all the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 edge(s) are dropped, since the parent is undeclared or obsolete: %2.</source>
        <translation>
            <numerusform>%1 edge is dropped, since the parent is undeclared or obsolete: %2.</numerusform>
            <numerusform>%1 edges are dropped, since the parent is undeclared or obsolete: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>these annotations seem to include the ancestors of their terms, and the model is of direct annotations. So only each object&apos;s most specific terms are counted, which leaves out %1 row(s). To count them, keep redundant annotations under Filters, or give --keep-redundant.</source>
        <translation>
            <numerusform>these annotations seem to include the ancestors of their terms, and the model is of direct annotations. So only each object&apos;s most specific terms are counted, which leaves out %1 row. To count it, keep redundant annotations under Filters, or give --keep-redundant.</numerusform>
            <numerusform>these annotations seem to include the ancestors of their terms, and the model is of direct annotations. So only each object&apos;s most specific terms are counted, which leaves out %1 rows. To count them, keep redundant annotations under Filters, or give --keep-redundant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 taxon constraint(s) are on ids that are no current terms of this ontology, and are not used.</source>
        <translation>
            <numerusform>%1 taxon constraint is on an id that is no current term of this ontology, and is not used.</numerusform>
            <numerusform>%1 taxon constraints are on ids that are no current terms of this ontology, and are not used.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::ExploreWorkspace</name>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::InputPage</name>
    <message numerus="yes">
        <source>%Ln row(s) could not be counted.</source>
        <translation>
            <numerusform>%Ln row could not be counted.</numerusform>
            <numerusform>%Ln rows could not be counted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::InputsPanel</name>
    <message numerus="yes">
        <source>%Ln pair(s), read as %1</source>
        <translation>
            <numerusform>%Ln pair, read as %1</numerusform>
            <numerusform>%Ln pairs, read as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s), read as %1</source>
        <translation>
            <numerusform>%Ln word, read as %1</numerusform>
            <numerusform>%Ln words, read as %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::ModelPanel</name>
    <message numerus="yes">
        <source>%Ln term(s)</source>
        <translation>
            <numerusform>%Ln term</numerusform>
            <numerusform>%Ln terms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::ResultPage</name>
    <message numerus="yes">
        <source>%Ln term(s).</source>
        <translation>
            <numerusform>%Ln term.</numerusform>
            <numerusform>%Ln terms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::RuleReviewPage</name>
    <message numerus="yes">
        <source>Save %Ln Change(s)…</source>
        <translation>
            <numerusform>Save %Ln Change…</numerusform>
            <numerusform>Save %Ln Changes…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::SearchBox</name>
    <message numerus="yes">
        <source>%Ln match(es). Enter or the arrow keys reveal one.</source>
        <translation>
            <numerusform>%Ln match. Enter or the arrow keys reveal it.</numerusform>
            <numerusform>%Ln matches. Enter or the arrow keys reveal one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::Session</name>
    <message numerus="yes">
        <source>Change %Ln Note(s)</source>
        <translation>
            <numerusform>Change %Ln Note</numerusform>
            <numerusform>Change %Ln Notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::SheetForm</name>
    <message numerus="yes">
        <source>This takes at most %n number(s).</source>
        <translation>
            <numerusform>This takes at most %n number.</numerusform>
            <numerusform>This takes at most %n numbers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriDocument</name>
    <message numerus="yes">
        <source>Decide on %Ln Rule(s)</source>
        <translation>
            <numerusform>Decide on %Ln Rule</numerusform>
            <numerusform>Decide on %Ln Rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::ThesauriWorkspace</name>
    <message numerus="yes">
        <source>Input (%Ln note(s))</source>
        <translation>
            <numerusform>Input (%Ln note)</numerusform>
            <numerusform>Input (%Ln notes)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>termfield::WorklistPage</name>
    <message numerus="yes">
        <source>%Ln item(s) are selected.</source>
        <translation>
            <numerusform>%Ln item is selected.</numerusform>
            <numerusform>%Ln items are selected.</numerusform>
        </translation>
    </message>
</context>
</TS>
