<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/rps">
    <file>window.ui</file>
    <file>dialogs/alert-content.ui</file>
    <file>dialogs/dialogs.css</file>
    <file>dialogs/preferences.ui</file>
  </gresource>
</gresources>
