<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="alarm" color="#ffd166"/>
 <objecttype name="barrel" color="#f07d1e">
  <property name="frost" type="bool" default="false"/>
 </objecttype>
 <objecttype name="door" color="#d2ad58">
  <property name="opens" type="string" propertytype="Lock" default="near"/>
  <property name="squad" type="string" default=""/>
  <property name="trigger" type="object" default="0"/>
 </objecttype>
 <objecttype name="enemy" color="#e8604c">
  <property name="armour" type="float" default="0"/>
  <property name="cogs" type="string" default=""/>
  <property name="cooldown" type="string" default=""/>
  <property name="facing" type="string" default=""/>
  <property name="fov" type="string" default=""/>
  <property name="hunt" type="bool" default="false"/>
  <property name="kind" type="string" propertytype="Kind" default="grunt"/>
  <property name="leash" type="string" default=""/>
  <property name="mass" type="float" default="0"/>
  <property name="order" type="string" default=""/>
  <property name="patrol" type="object" default="0"/>
  <property name="quirk" type="string" default=""/>
  <property name="range" type="string" default=""/>
  <property name="sight" type="string" default=""/>
  <property name="speed" type="string" default=""/>
  <property name="squad" type="string" default=""/>
  <property name="tempered" type="bool" default="false"/>
  <property name="thaw" type="float" default="0"/>
  <property name="thoughts" type="string" default=""/>
  <property name="title" type="string" default=""/>
  <property name="tree" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#4fcf9a"/>
 <objecttype name="hint" color="#c2daf0">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="ice" color="#7fe7ff"/>
 <objecttype name="lesson" color="#c2daf0">
  <property name="about" type="object" default="0"/>
  <property name="cog" type="string" default=""/>
  <property name="if" type="string" default=""/>
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="pickup" color="#f2dc94">
  <property name="item" type="string" propertytype="Item" default="heart"/>
 </objecttype>
 <objecttype name="player" color="#f4f0e6">
  <property name="patrol" type="object" default="0"/>
  <property name="speed" type="float" default="0"/>
 </objecttype>
 <objecttype name="spawner" color="#b07ce8">
  <property name="after" type="string" default=""/>
  <property name="alarm" type="bool" default="false"/>
  <property name="count" type="int" default="1"/>
  <property name="delay" type="float" default="0"/>
  <property name="every" type="float" default="1"/>
  <property name="kind" type="string" propertytype="Kind" default="grunt"/>
  <property name="squad" type="string" default=""/>
  <property name="tree" type="string" default=""/>
  <property name="trigger" type="object" default="0"/>
 </objecttype>
 <objecttype name="vent" color="#cb4713">
  <property name="period" type="float" default="3"/>
  <property name="phase" type="float" default="0"/>
 </objecttype>
</objecttypes>
