<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/rps">
    <file>records/records.css</file>
    <file preprocess="xml-stripblanks">records/game-row.ui</file>
    <file preprocess="xml-stripblanks">records/games-page.ui</file>
    <file preprocess="xml-stripblanks">records/lab-page.ui</file>
    <file preprocess="xml-stripblanks">records/loading-view.ui</file>
    <file preprocess="xml-stripblanks">records/pattern-row.ui</file>
    <file preprocess="xml-stripblanks">records/pattern-view.ui</file>
    <file preprocess="xml-stripblanks">records/predictor-row.ui</file>
    <file preprocess="xml-stripblanks">records/progress-page.ui</file>
    <file preprocess="xml-stripblanks">records/record-row.ui</file>
    <file preprocess="xml-stripblanks">records/records-dialog.ui</file>
    <file preprocess="xml-stripblanks">records/review-page.ui</file>
    <file preprocess="xml-stripblanks">records/round-view.ui</file>
    <file preprocess="xml-stripblanks">records/rules-switch.ui</file>
    <file preprocess="xml-stripblanks">records/trend-chart.ui</file>
  </gresource>
</gresources>
