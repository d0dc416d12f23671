<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@IDENTIFIER@</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Yatzy</name>
  <summary>@SUMMARY@</summary>
  <developer_name>@PUBLISHER@</developer_name>
  <description>
    <p>
      Shake the cup and pour the dice onto the felt, alone, with friends or across the table from eight rivals.
      The dice are simulated, and never steered.
    </p>
    <p>There are thirteen rule sets, house rules of your own, a tour, lessons and puzzles, and a coach that reviews each game.</p>
  </description>
  <launchable type="desktop-id">@IDENTIFIER@.desktop</launchable>
  <provides>
    <binary>yatzy</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
