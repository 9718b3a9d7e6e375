<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="collection" tilewidth="32" tileheight="40" tilecount="2" columns="0">
 <tileoffset x="3" y="-5"/>
 <tile id="0"><image width="24" height="40" source="tall.png"/></tile>
 <tile id="7"><image width="32" height="12" source="wide.png"/></tile>
</tileset>
