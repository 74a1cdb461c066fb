<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.chaos_blackjack.game</id>
  <name>Chaos Blackjack</name>
  <summary>Blackjack and Pontoon at the altar of the four Chaos gods</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Chaos Blackjack contributors</developer_name>
  <description>
    <p>
      Choose a patron among the four Chaos gods and sit down at the Chaos, Pontoon or casino
      table, alone, with friends at the same computer or with the gods' followers. The game is
      played offline, for pretend chips.
    </p>
    <ul>
      <li>A coach that works out the exact value of every move</li>
      <li>Ascension, a campaign in which the gods bend the rules</li>
      <li>A Chronicle that keeps and replays every round</li>
    </ul>
    <p>This is a free, unofficial fan work. The setting's names belong to Games Workshop.</p>
  </description>
  <launchable type="desktop-id">chaos-blackjack.desktop</launchable>
  <provides>
    <binary>chaos-blackjack</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
