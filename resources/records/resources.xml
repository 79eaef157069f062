<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/rps">
    <file>records/records.css</file>
  </gresource>
</gresources>
