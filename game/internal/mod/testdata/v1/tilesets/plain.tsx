<?xml version="1.0" encoding="UTF-8"?>
<tileset name="plain" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
