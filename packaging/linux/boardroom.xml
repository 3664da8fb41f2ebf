<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boardroom-save">
    <comment>Boardroom save</comment>
    <icon name="boardroom"/>
    <glob pattern="*.boardroom"/>
  </mime-type>
  <mime-type type="application/x-boardroom-box">
    <comment>Boardroom box</comment>
    <sub-class-of type="application/zip"/>
    <icon name="boardroom"/>
    <glob pattern="*.boardroom-box"/>
  </mime-type>
</mime-info>
