<?xml version="1.0" encoding="UTF-8"?>
<!-- Embers and Tides, Cardwright's own sample set. Its names and text are model-written. -->
<cockatrice_carddatabase version="4">
  <sets>
    <set>
      <name>EMB</name>
      <longname>Embers and Tides</longname>
    </set>
  </sets>
  <cards>
    <card>
      <name>Ashen Ridge</name>
      <text>{T}: Add {R}.</text>
      <prop>
        <type>Basic Land — Ridge</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="1">EMB</set>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Fernlight Glade</name>
      <text>{T}: Add {G}.</text>
      <prop>
        <type>Basic Land — Glade</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="2">EMB</set>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Moonlit Shoal</name>
      <text>{T}: Add {U}.</text>
      <prop>
        <type>Basic Land — Shoal</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="3">EMB</set>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Barley Downs</name>
      <text>{T}: Add {W}.</text>
      <prop>
        <type>Basic Land — Downs</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="4">EMB</set>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Sallow Fen</name>
      <text>{T}: Add {B}.</text>
      <prop>
        <type>Basic Land — Fen</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="5">EMB</set>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Smouldering Copse</name>
      <text>Smouldering Copse enters tapped.
{T}: Add {R} or {G}.</text>
      <prop>
        <type>Land</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="6">EMB</set>
      <cipt>1</cipt>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Beacon Harbour</name>
      <text>Beacon Harbour enters tapped.
{T}: Add {W} or {U}.</text>
      <prop>
        <type>Land</type>
        <maintype>Land</maintype>
        <cmc>0</cmc>
      </prop>
      <set num="7">EMB</set>
      <cipt>1</cipt>
      <tablerow>0</tablerow>
    </card>
    <card>
      <name>Ember Fox</name>
      <text>Ember Fox can attack on the turn it enters.
{R}: It gets +1/+0 this turn. Use this once a turn.</text>
      <prop>
        <type>Creature — Fox</type>
        <maintype>Creature</maintype>
        <manacost>R</manacost>
        <cmc>1</cmc>
        <colors>R</colors>
        <pt>1/1</pt>
      </prop>
      <set num="8">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Bramble Forager</name>
      <text>{T}: Add {G}.</text>
      <prop>
        <type>Creature — Badger</type>
        <maintype>Creature</maintype>
        <manacost>G</manacost>
        <cmc>1</cmc>
        <colors>G</colors>
        <pt>1/1</pt>
      </prop>
      <set num="9">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Kilnback Boar</name>
      <text>When Kilnback Boar dies, it deals 1 damage to each opponent.</text>
      <prop>
        <type>Creature — Boar</type>
        <maintype>Creature</maintype>
        <manacost>1R</manacost>
        <cmc>2</cmc>
        <colors>R</colors>
        <pt>3/1</pt>
      </prop>
      <set num="10">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Hearthside Cub</name>
      <text>At your upkeep, if you control five or more lands, transform Hearthside Cub.</text>
      <prop>
        <type>Creature — Bear</type>
        <maintype>Creature</maintype>
        <manacost>1G</manacost>
        <cmc>2</cmc>
        <colors>G</colors>
        <pt>2/2</pt>
        <side>front</side>
      </prop>
      <set num="11">EMB</set>
      <related attach="transform">Wildfire Bear</related>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Wildfire Bear</name>
      <text>Whenever Wildfire Bear attacks, it deals 1 damage to each creature the defender controls.</text>
      <prop>
        <type>Creature — Bear Spirit</type>
        <maintype>Creature</maintype>
        <cmc>0</cmc>
        <colors>RG</colors>
        <pt>5/4</pt>
        <side>back</side>
      </prop>
      <set num="12">EMB</set>
      <related attach="transform">Hearthside Cub</related>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Orla, Den Mother</name>
      <text>When Orla enters, create two Fox Kits.
Your other Foxes get +1/+0.</text>
      <prop>
        <type>Unique Creature — Fox</type>
        <maintype>Creature</maintype>
        <manacost>1RG</manacost>
        <cmc>3</cmc>
        <colors>RG</colors>
        <pt>2/3</pt>
      </prop>
      <set num="13">EMB</set>
      <related count="2">Fox Kit</related>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Moss Golem</name>
      <text>At the end of your turn, if Moss Golem did not attack, put a +1/+1 counter on it.</text>
      <prop>
        <type>Creature — Golem</type>
        <maintype>Creature</maintype>
        <manacost>3G</manacost>
        <cmc>4</cmc>
        <colors>G</colors>
        <pt>4/4</pt>
      </prop>
      <set num="14">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Cairnwing Drake</name>
      <text>Winged. Only winged creatures can block it.
When it enters, it deals 2 damage to a creature.</text>
      <prop>
        <type>Creature — Drake</type>
        <maintype>Creature</maintype>
        <manacost>3RR</manacost>
        <cmc>5</cmc>
        <colors>R</colors>
        <pt>4/4</pt>
      </prop>
      <set num="15">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Cinder Volley</name>
      <text>Deal 3 damage, divided as you like among creatures and players.</text>
      <prop>
        <type>Instant</type>
        <maintype>Instant</maintype>
        <manacost>1R</manacost>
        <cmc>2</cmc>
        <colors>R</colors>
      </prop>
      <set num="16">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Call the Litter</name>
      <text>Create X Fox Kits.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>XG</manacost>
        <cmc>1</cmc>
        <colors>G</colors>
      </prop>
      <set num="17">EMB</set>
      <related count="x=2">Fox Kit</related>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Thornmail</name>
      <text>Attach Thornmail to a creature as it enters.
That creature gets +2/+2, and deals 1 damage to whatever blocks it.</text>
      <prop>
        <type>Enchantment — Aura</type>
        <maintype>Enchantment</maintype>
        <manacost>1G</manacost>
        <cmc>2</cmc>
        <colors>G</colors>
      </prop>
      <set num="18">EMB</set>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Flint Hatchet</name>
      <text>The creature that holds Flint Hatchet gets +2/+0.
{2}: Attach it to a creature you control. Use this only in your main phase.</text>
      <prop>
        <type>Artifact — Equipment</type>
        <maintype>Artifact</maintype>
        <manacost>1</manacost>
        <cmc>1</cmc>
      </prop>
      <set num="19">EMB</set>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Rain of Sparks</name>
      <text>Deal 2 damage to each creature that is not a Fox.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>2R</manacost>
        <cmc>3</cmc>
        <colors>R</colors>
      </prop>
      <set num="20">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Creeping Roots</name>
      <text>Destroy an artifact or an enchantment. You gain 2 life.</text>
      <prop>
        <type>Instant</type>
        <maintype>Instant</maintype>
        <manacost>1G</manacost>
        <cmc>2</cmc>
        <colors>G</colors>
      </prop>
      <set num="21">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Canopy Lynx</name>
      <text>Canopy Lynx can block winged creatures.</text>
      <prop>
        <type>Creature — Cat</type>
        <maintype>Creature</maintype>
        <manacost>2G</manacost>
        <cmc>3</cmc>
        <colors>G</colors>
        <pt>2/4</pt>
      </prop>
      <set num="22">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Wager of Coals</name>
      <text>Roll a six-sided die. On 1 or 2, you lose 2 life. Otherwise, draw two cards, then discard one.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>R</manacost>
        <cmc>1</cmc>
        <colors>R</colors>
      </prop>
      <set num="23">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Harbour Sentry</name>
      <text>Attacking does not tap Harbour Sentry.</text>
      <prop>
        <type>Creature — Hound</type>
        <maintype>Creature</maintype>
        <manacost>W</manacost>
        <cmc>1</cmc>
        <colors>W</colors>
        <pt>1/2</pt>
      </prop>
      <set num="24">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Glass Heron</name>
      <text>Winged. Only winged creatures can block it.
When it enters, look at your top two cards. Put any of them on the bottom.</text>
      <prop>
        <type>Creature — Bird</type>
        <maintype>Creature</maintype>
        <manacost>1U</manacost>
        <cmc>2</cmc>
        <colors>U</colors>
        <pt>1/2</pt>
      </prop>
      <set num="25">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Tide Warden</name>
      <text>When Tide Warden enters, tap a creature. It stays tapped through its next untap.</text>
      <prop>
        <type>Creature — Otter Guard</type>
        <maintype>Creature</maintype>
        <manacost>2U</manacost>
        <cmc>3</cmc>
        <colors>U</colors>
        <pt>2/4</pt>
      </prop>
      <set num="26">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Lamplighter Hare</name>
      <text>When Lamplighter Hare enters, create a Lantern Wisp.</text>
      <prop>
        <type>Creature — Hare</type>
        <maintype>Creature</maintype>
        <manacost>2W</manacost>
        <cmc>3</cmc>
        <colors>W</colors>
        <pt>2/2</pt>
      </prop>
      <set num="27">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Ysolde of the Ninth Wave</name>
      <text>Play with the top card of your library revealed.
Whenever you play an instant, create a Lantern Wisp.</text>
      <prop>
        <type>Unique Creature — Seal Sage</type>
        <maintype>Creature</maintype>
        <manacost>2WU</manacost>
        <cmc>4</cmc>
        <colors>WU</colors>
        <pt>3/4</pt>
      </prop>
      <set num="28">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Slumbering Leviathan</name>
      <text>Slumbering Leviathan enters tapped.
Whenever it attacks, return a creature to its owner's hand.</text>
      <prop>
        <type>Creature — Leviathan</type>
        <maintype>Creature</maintype>
        <manacost>4UU</manacost>
        <cmc>6</cmc>
        <colors>U</colors>
        <pt>7/7</pt>
      </prop>
      <set num="29">EMB</set>
      <cipt>1</cipt>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Undertow</name>
      <text>Return a creature to its owner's hand, then put the top two cards of their library into their graveyard.</text>
      <prop>
        <type>Instant</type>
        <maintype>Instant</maintype>
        <manacost>1U</manacost>
        <cmc>2</cmc>
        <colors>U</colors>
      </prop>
      <set num="30">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Chart the Shallows</name>
      <text>Look at your top four cards. Put two into your hand and the rest on the bottom.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>2U</manacost>
        <cmc>3</cmc>
        <colors>U</colors>
      </prop>
      <set num="31">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Oath of Stillness</name>
      <text>Attach Oath of Stillness to a creature as it enters.
That creature can neither attack nor block.</text>
      <prop>
        <type>Enchantment — Aura</type>
        <maintype>Enchantment</maintype>
        <manacost>1W</manacost>
        <cmc>2</cmc>
        <colors>W</colors>
      </prop>
      <set num="32">EMB</set>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Driftwood Aegis</name>
      <text>When Driftwood Aegis enters, create a Reef Crab and attach this to it.
Its holder gets +1/+2.
{2}: Attach it to a creature you control.</text>
      <prop>
        <type>Artifact — Equipment</type>
        <maintype>Artifact</maintype>
        <manacost>2</manacost>
        <cmc>2</cmc>
      </prop>
      <set num="33">EMB</set>
      <related attach="attach">Reef Crab</related>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Hush</name>
      <text>Put a spell from the stack into its owner's graveyard.</text>
      <prop>
        <type>Instant</type>
        <maintype>Instant</maintype>
        <manacost>UU</manacost>
        <cmc>2</cmc>
        <colors>U</colors>
      </prop>
      <set num="34">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>First Light</name>
      <text>Exile every tapped creature. You gain 1 life for each.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>2WW</manacost>
        <cmc>4</cmc>
        <colors>W</colors>
      </prop>
      <set num="35">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Pilgrim's Hourglass</name>
      <text>At your upkeep, put a sand counter on Pilgrim's Hourglass.
{T}, remove three sand counters: Draw two cards.</text>
      <prop>
        <type>Artifact</type>
        <maintype>Artifact</maintype>
        <manacost>2</manacost>
        <cmc>2</cmc>
      </prop>
      <set num="36">EMB</set>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Saltwind Ward</name>
      <text>Whenever a spell would deal damage to you or your creatures, it deals 1 less.</text>
      <prop>
        <type>Enchantment</type>
        <maintype>Enchantment</maintype>
        <manacost>1W</manacost>
        <cmc>2</cmc>
        <colors>W</colors>
      </prop>
      <set num="37">EMB</set>
      <tablerow>1</tablerow>
    </card>
    <card>
      <name>Fen Whisperer</name>
      <text>When Fen Whisperer enters, an opponent reveals a card from their hand at random.</text>
      <prop>
        <type>Creature — Moth Witch</type>
        <maintype>Creature</maintype>
        <manacost>1B</manacost>
        <cmc>2</cmc>
        <colors>B</colors>
        <pt>2/1</pt>
      </prop>
      <set num="38">EMB</set>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Toll of the Barrow</name>
      <text>Put a creature from any graveyard onto your table. You lose life equal to its power.</text>
      <prop>
        <type>Sorcery</type>
        <maintype>Sorcery</maintype>
        <manacost>2B</manacost>
        <cmc>3</cmc>
        <colors>B</colors>
      </prop>
      <set num="39">EMB</set>
      <tablerow>3</tablerow>
    </card>
    <card>
      <name>Fox Kit</name>
      <prop>
        <type>Token Creature — Fox</type>
        <maintype>Creature</maintype>
        <cmc>0</cmc>
        <colors>R</colors>
        <pt>1/1</pt>
      </prop>
      <set num="40">EMB</set>
      <token>1</token>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Lantern Wisp</name>
      <text>Winged. Only winged creatures can block it.</text>
      <prop>
        <type>Token Creature — Spirit</type>
        <maintype>Creature</maintype>
        <cmc>0</cmc>
        <colors>W</colors>
        <pt>1/1</pt>
      </prop>
      <set num="41">EMB</set>
      <reverse-related>Lamplighter Hare</reverse-related>
      <reverse-related>Ysolde of the Ninth Wave</reverse-related>
      <token>1</token>
      <tablerow>2</tablerow>
    </card>
    <card>
      <name>Reef Crab</name>
      <prop>
        <type>Token Creature — Crab</type>
        <maintype>Creature</maintype>
        <cmc>0</cmc>
        <colors>U</colors>
        <pt>0/2</pt>
      </prop>
      <set num="42">EMB</set>
      <token>1</token>
      <tablerow>2</tablerow>
    </card>
  </cards>
</cockatrice_carddatabase>
