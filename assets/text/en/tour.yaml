tour:
  region: {neon: Neon City, reef: The Reef, ember: Ember Deep, extras: Your tables}
  stars: "{n} / {of}"
  numbered: "{n}. {title}"
  play: Play
  wardrobe: Wardrobe
  locked: Opens at {n} stars
  locked_one: Opens at 1 star
  own_twist: A table from a file of your own.
  broken: This file has a mistake
  broken_fix: Correct it, then open the map again.  # Above the details, which are in English
  no_stand_in: Once a bot plays for you, this game earns no more stars.
  # What earns each star.
  win: Win the game
  goal:
    row: Lay out a row of {n} cards
    row_one: Draw a card safely
    haul: Earn {n} cards in one turn
    haul_one: Earn a card in your own turn
    pile: Collect {n} cards
    pile_one: Collect a card
    lead: Lead everyone by {n} cards
    lead_one: Take the lead
    streak: Earn cards {n} turns running
    streak_one: Earn cards in one of your turns
    calls: Earn cards with {n} LAST CARD calls
    calls_one: Earn cards with a LAST CARD call
    armed: End {n} turns on an armed suit, without calling
    armed_one: End a turn on an armed suit, without calling
    gifts: Be given {n} cards
    gifts_one: Be given a GIFT
    death: Deal a rival a DEATH of {n} cards
    death_one: Deal a rival a DEATH
    survive: Survive {n} DEATHs
    survive_one: Survive a DEATH
    summons: Win {n} SUMMONs
    summons_one: Win a SUMMON
    jokers: Collect {n} jokers
    jokers_one: Collect a joker
    nerve: Draw {n} safe cards from the bank's last {bank}
    nerve_one: Draw a safe card from the bank's last {bank}
    outlast: Outlast {n} rivals
    outlast_one: Outlast a rival
    above: Finish above {n} rivals
    above_one: Finish above a rival
  # A goal on the table, beside its count. There is room for about 18 letters.
  count:
    row: Longest row
    haul: Cards in one turn
    pile: Cards collected
    lead: Biggest lead
    streak: Turns running
    # Turns in which the player called THE LAST CARD and earned cards.
    calls: LAST CARD wins
    armed: Armed endings
    gifts: Cards as GIFTs
    death: Longest DEATH
    survive: DEATHs survived
    summons: SUMMONs won
    jokers: Jokers
    # Cards that were drawn safely when the bank was nearly empty.
    nerve: Late safe draws
    outlast: Rivals outlasted
    above: Rivals beaten
  # The scene after the demon is beaten. He says the first two lines, then Mouse and Bull speak.
  ending:
    title: Ending
    beaten: Beaten? At my own table? Impossible!
    caged: No! Not the cage! I'll be good!
    mouse: Is he gone? Oh, well done!
    bull: HA! I softened him up for you.
    skip: Skip
    go_on: Continue
  # After a game.
  result:
    new: NEW!
    had: Yours already
    reached: "{n} of {of}"
    stood_in: A bot stood in for you, so only what came before that counts.
    opened: "Now open: {title}"
    needs: "{n} more stars open the next table."
    needs_one: One more star opens the next table.
    prize: "New in your wardrobe: {prize}"
    finished: You beat the demon. The Tour is yours!
    total: You have {n} of the Tour's {of} stars.
    both_lost: Neither of us? We had better go again.
    next: Next table
    again: Play again
    map: Map

wardrobe:
  title: Wardrobe
  clothes: To wear
  backs: Card backs
  prize:
    nothing: Nothing
    party_hat: Party hat
    shades: Star shades
    propeller: Propeller cap
    moustache: Moustache
    pirate_hat: Pirate hat
    top_hat: Top hat
    horns: Demon horns
    usual: Classic
    sunset: Sunset
    circuit: Circuit
    waves: Waves
    scales: Viper's eye
    lava: Inferno
    gold: Solid gold
    caged: Caged demon

# The shipped tables, by the names of their files. The greeting is the first rival's.
tour_table:
  easy_street:
    title: Easy Street
    twist: Every suit is LIFE, so you keep every row. Only the Ace can hurt you.
    greeting: Oh! A visitor. Shall we take it slowly?
  gift_shop:
    title: The Gift Shop
    twist: ♣ is GIFT. If it ends your turn, a rival of your choice gets the row.
    greeting: I adore presents, darling. Especially yours.
  dark_alley:
    title: Dark Alley
    twist: ♠ is DEATH. You keep the row, and the next player must draw as many cards.
    greeting: One spade did this to me. Come closer.
  request_line:
    title: The Request Line
    twist: ♦ is SUMMON. Name a suit and find it to win the row. Now you know all four suits.
    greeting: Name your tune, caller. Let's see if it plays.
  rooftop_duel:
    title: Rooftop Duel
    twist: Two seats. Every GIFT and every DEATH lands on the other one.
    greeting: This roof is mine. So is everything on it.
  launch_pad:
    title: The Launch Pad
    twist: Most cards wins. Busting costs you no places, so be bold.
    greeting: Who needs a landing? Go up!
  fun_fair:
    title: The Fun Fair
    twist: Jokers are in. Each counts as either suit of its colour, and you choose which.
    greeting: I have a plan! No, wait. It's gone.
  rush_hour:
    title: Rush Hour
    twist: Five seats and two decks. Three rivals are in a hurry and stop early, so long rows pay.
    greeting: Nobody leaves this city without getting past ME.
  deep_water:
    title: Deep Water
    twist: Two decks and still one Ace. Long rows are safer than they look.
    greeting: Dive in! It's ever so deep, and hardly anything bites.
  wishing_well:
    title: The Wishing Well
    twist: ♣ and ♦ are both SUMMON. A longer row gives you more tries.
    greeting: Forty years I've wished for a heart. Got clubs.
  flotsam:
    title: Flotsam
    twist: ♠ and ♣ are both GIFT. Half of all rows drift to someone else.
    greeting: Sooner or later, everything comes round to me.
  eel_cave:
    title: Eel Cave
    twist: Both rivals play to deal DEATH, and one of them sits just before you.
    greeting: Sssit here, next to my friend. I insist.
  ghost_ship:
    title: The Ghost Ship
    twist: ♠ and ♣ are both DEATH. Nobody gives anything away.
    greeting: Welcome aboard. We always have room for more crew.
  turning_tide:
    title: The Turning Tide
    twist: The suits have swapped jobs. ♥ is DEATH, ♠ is LIFE, ♣ is SUMMON and ♦ is GIFT.
    greeting: I moved the tide in my sleep. Did anything change?
  low_tide:
    title: Low Tide
    twist: Seven seats share a single deck. It will be over before you know it.
    greeting: Cards are in short supply. Please panic calmly.
  feeding_time:
    title: Feeding Time
    twist: A duel with Shark, who works out every chance.
    greeting: I've run the numbers. You're lunch.
  stampede:
    title: Stampede
    twist: Every rival draws six cards or more. Keep up, or wait for them to fall.
    greeting: You again! This time I brought the herd.
  drought:
    title: The Drought
    twist: There is no LIFE. ♥ is a second GIFT, so every card is hard won.
    greeting: Nothing grows here but me. Hug?
  seance:
    title: The Séance
    twist: Every suit is SUMMON. No row is yours until you find your suit.
    greeting: Hush. I'm dreaming of your next card.
  snake_pit:
    title: The Snake Pit
    twist: Four rivals, all spiteful. The more you have, the harder they strike.
    greeting: I've been giving lessonsss.
  furnace:
    title: The Furnace
    twist: Every suit is DEATH. Whatever you draw, the next player must draw too.
    greeting: Is it warm in here, or is it me? It's me.
  full_house:
    title: Standing Room Only
    twist: The crowd wants a show. Jokers are in, and most cards wins, busted or not.
    greeting: Everyone came to watch you lose. I sent the invitations.
  three_fins:
    title: Three Fins
    twist: Shark has taught two pupils. All three rivals work out every chance.
    greeting: Last time was a rounding error.
  demons_table:
    title: The Demon's Table
    twist: The demon takes a seat. He brings the jokers, and ♠ and ♣ are both DEATH.
    greeting: All those times you drew me. Now I draw you.

# The rivals, by face. `won` and `lost` are what a host says after winning and losing.
# At the table a rival picks one of the remarks between the bars. The bots' are in bots.yaml.
rival:
  bolt:
    name: Zap
    won: Blink and you missed it!
    lost: Too fast. Even for me.
    glee: Zing! | Fully charged!
    gloom: Blew a fuse. | Fizzle.
    taunt: Shocking, eh? | Quick, quick!
    bust: Lights out! | Grounded!
  star:
    name: Stella
    won: No autographs, please.
    lost: I was robbed, darling. Beautifully.
    glee: For me? Naturally. | Dazzling!
    gloom: Call my agent. | How dull.
    taunt: Your big scene! | Break a leg.
    bust: My public! | A falling star!
  moon:
    name: Dozy
    won: Did I win? How restful.
    lost: Wake me for the rematch.
    glee: Dreamy. | Mmm, nice.
    gloom: Just a phase. | Yawn.
    taunt: Sweet dreams. | Night night.
    bust: Bedtime. | Eclipsed.
  rocket:
    name: Captain Zoom
    won: Mission accomplished!
    lost: Back to the drawing board.
    glee: Lift-off! | Higher!
    gloom: Lost a booster. | Off course!
    taunt: Incoming! | Three, two, one…
    bust: Mayday! | Splashdown.
  cat:
    name: Marmalade
    won: You may go now.
    lost: I meant to do that.
    glee: Purrfect. | Mine, obviously.
    gloom: Hiss. | I didn't want it.
    taunt: Oops. It fell. | I brought you this.
    bust: Eight to go. | How undignified.
  ghost:
    name: Wisp
    won: Stay a while. Stay for ever.
    lost: You saw right through me.
    glee: Boo-tiful! | Spirits rising.
    gloom: Woooe. | Chilling.
    taunt: Join me. | Behind you!
    bust: Not again! | Twice dead.
  flame:
    name: Cinder
    won: Well done. Very well done. Burnt.
    lost: I'm a bit put out.
    glee: On fire! | More fuel!
    gloom: Damp. | Sputter.
    taunt: Hot potato! | Feel the heat.
    bust: Snuffed! | Up in smoke.
  planet:
    name: Lord Orbit
    won: It all revolves around me.
    lost: My world is shaken.
    glee: As is my due. | Splendid.
    gloom: How grave. | Most irregular.
    taunt: Do take these. | After you.
    bust: Demoted! | The very idea!
  anchor:
    name: Old Salt
    won: Still holding, after all these years.
    lost: Fair winds to you, sailor.
    glee: Fine haul! | Heave ho!
    gloom: Barnacles. | Rough seas.
    taunt: Walk the plank. | Look out below!
    bust: Sunk! | Abandon ship!
  cactus:
    name: Prickles
    won: No hard feelings. Just sharp ones.
    lost: Point taken.
    glee: Blooming! | Every drop counts.
    gloom: Dry spell. | Ouch.
    taunt: Have a hug. | This may sting.
    bust: Wilted. | Pruned!
  fish:
    name: Bubbles
    won: I won! What were we playing?
    lost: Lovely game! Have we met?
    glee: Ooh, shiny! | Glub glub!
    gloom: Blub. | It got away.
    taunt: Go fish! | Splash!
    bust: Hooked! | Belly up.
  tune:
    name: DJ Quaver
    won: Still number one, folks.
    lost: We have a new chart-topper!
    glee: Turn it up! | That's a hit!
    gloom: Bit flat. | Skip that track.
    taunt: This one's for you. | Face the music.
    bust: Off the air! | Fade out.
  demon:
    name: The Demon
    won: Do come back. Everyone does.
    lost: Back in the deck I go. See you next draw.
    glee: Delicious. | All mine.
    gloom: Enjoy it. Briefly. | Tsk.
    taunt: I'm in there too. | Draw. I'll wait.
    bust: Betrayed by myself! | Handsome card, though.
  mouse: {name: Mouse, won: "I won? Oh dear. Sorry!", lost: "Well played! I'm glad that's over."}
  bull: {name: Bull, won: "HA! Who's next?", lost: "Bah! I should have drawn MORE."}
  viper: {name: Viper, won: "Ssso sorry. No, I'm not.", lost: "I never forget a face."}
  shark: {name: Shark, won: "Exactly as calculated.", lost: "I shall check my working."}
  steady: {name: Steady, won: "Result: satisfactory.", lost: "Result: noted."}
  random: {name: Dice, won: "It worked! What did I do?", lost: "Again! Again!"}
