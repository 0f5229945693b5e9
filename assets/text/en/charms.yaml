# The Descent: a run of nine tables, each with a target score. A charm is a lucky object that adds
# to a row's score. {amount} and {more} are numbers.
charms:
  own: "{text}"
  # The names of charms and twists. Keep each short: 16 letters at most.
  title:
    sweetheart: Sweetheart
    spadework: Spadework
    clover: Clover
    prism: Prism
    courtier: Courtier
    small_fry: Small Fry
    quick_draw: Quick Draw
    herald: Herald
    snowball: Snowball
    hat_trick: Hat Trick
    long_haul: Long Haul
    rainbow: Rainbow
    tripwire: Tripwire
    lifeline: Lifeline
    reaper: Reaper
    medium: Medium
    good_sport: Good Sport
    twins: Twins
    red_carpet: Red Carpet
    midnight: Midnight
    powder_keg: Powder Keg
    gravedigger: Gravedigger
    grimoire: Grimoire
    marathon: Marathon
    metronome: Metronome
    hot_streak: Hot Streak
    last_stand: Last Stand
    early_bird: Early Bird
    magpie: Magpie
    boomerang: Boomerang
    royal_pair: Royal Pair
    lucky_seven: Lucky Seven
    tower: Tower
    deep_diver: Deep Diver
    plain: No Twist
    wild: Jokers
    double_deck: Double Deck
    bloom: Bloom
    graveyard: Graveyard
    seance: Seance
    low_ceiling: Low Ceiling
    high_bar: High Bar
    hush: Hush
    wet_powder: Wet Powder
    exorcist: Exorcist
    heartless: Heartless
  # What each does to the score of a row.
  does:
    sweetheart: "+{amount} for each ♥."
    spadework: "+{amount} for each ♠."
    clover: "+{amount} for each ♣."
    prism: "+{amount} for each ♦."
    courtier: "+{amount} for each J, Q or K."
    small_fry: "+{amount} for each 2, 3, 4 or 5."
    quick_draw: "+{amount} for a row of 1 or 2 cards."
    herald: "+{amount} if you called THE LAST CARD."
    snowball: "+{amount} for any row. Grows by {more} each time."
    hat_trick: "×{amount} for exactly 3 cards."
    long_haul: "×{amount} for 6 cards or more."
    rainbow: "×{amount} with all four suits."
    tripwire: "×{amount} if an armed suit ends your turn, with no call."
    lifeline: "×{amount} if your turn ends in LIFE."
    reaper: "×{amount} if your turn ends in DEATH."
    medium: "×{amount} for your SUMMON."
    good_sport: "A GIFT that you give scores for you, with +{amount}."
    twins: "×{amount} with two cards of one rank."
    red_carpet: "×{amount} with only ♥ and ♦."
    midnight: "×{amount} with only ♠ and ♣."
    powder_keg: "×{amount} for each suit with two cards side by side."
    gravedigger: "×{amount} for your DEATH. Grows by {more} each time."
    grimoire: "+{amount} for your SUMMON. Grows by {more} each time."
    marathon: "×{amount} for 5 cards or more. Grows by {more} each time."
    metronome: "×{amount} for 3 cards or fewer. Grows by {more} each time."
    hot_streak: "×{amount} for each turn in your scoring streak."
    last_stand: "×{amount} for each life that you are missing."
    early_bird: "×{amount} for your first row at a table."
    magpie: "+{amount} for a row from your rival's GIFT or DEATH."
    boomerang: "A GIFT that you give scores for you, with ×{amount}."
    royal_pair: "×{amount} with two or more of J, Q and K."
    lucky_seven: "×{amount} for each 7."
    tower: "+{amount} for each card."
    deep_diver: "×{amount} once the bank has 35 cards or fewer."
    plain: The usual rules.
    wild: Two jokers are in the bank.
    double_deck: Two decks, and still one Ace.
    bloom: ♠ is LIFE too.
    graveyard: ♣ is DEATH too.
    seance: ♥ is SUMMON too.
    low_ceiling: "×{amount} for 6 cards or more."
    high_bar: "×{amount} for 3 cards or fewer."
    hush: "×{amount} if you called THE LAST CARD."
    wet_powder: "×{amount} if an armed suit ends your turn, with no call."
    exorcist: "×{amount} for your SUMMON."
    heartless: "×{amount} for each ♥."
  # What winning a table gives.
  reward:
    charm: A charm
    two_charms: Two charms
    life: A charm and a life
    victory: Victory
  # How each depth is harder than the one before.
  depth:
    "1": Nine tables, three lives.
    "2": Targets are a quarter higher.
    "3": Lost lives never come back.
    "4": Boss targets are 50% higher.
    "5": You have only two lives.
  # What unlocks a charm. {count} is 3 or more, except for a depth.
  feat:
    row: Score a row of {count} cards.
    points: Score {count} with one row.
    table: Reach table {count}.
    summon: Score {count} cards with a SUMMON.
    death: Score {count} cards with your DEATH.
    armed: Score {count} cards on an armed suit, with no call.
    given: Give {count} GIFTs at one table.
    streak: Score in {count} turns running.
    depth: Win at depth {count}.
  hint:
    draw: "{points} to go: a longer row is worth the risk."
    call: "{points} to go: a longer row is not worth the risk."
    stop: This row is worth most as {suit}.
    name: No suit is likelier than {suit}.
    forced: Nothing to decide here.
  share:
    won: "Shliff Shloff, the Descent: won at depth {depth}! Score {score}, best row {best}. Seed {seed}"
    lost: "Shliff Shloff, the Descent: table {table} at depth {depth}. Score {score}, best row {best}. Seed {seed}"
