# A bot picks one of the remarks between the bars.
bot:
  mouse:
    name: Mouse
    style: "Timid: stops early"
    glee: Ooh, for me? | Phew! | That's plenty.
    gloom: Oh dear. | I knew it.
    taunt: Sorry! | Please don't be cross.
    bust: Eek! | I was so careful!
  bull:
    name: Bull
    style: "Reckless: one more, always"
    glee: MORE! | Told you! | Charge!
    gloom: Bah! | Worth it.
    taunt: Catch! | Out of my way!
    bust: No regrets! | Who put that there?
  viper:
    name: Viper
    style: "Spiteful: strikes its neighbour"
    glee: Mine. | Ssssplendid.
    gloom: I'll remember this. | Choke on it.
    taunt: Enjoy. | Nothing personal. | Draw, dear.
    bust: Cursesss! | You'll all follow.
  shark:
    name: Shark
    style: "Calculating: the one to beat"
    glee: As expected. | The odds held.
    gloom: Variance. | Noted.
    taunt: Your odds are poor. | Do the sums.
    bust: Still the right move. | Improbable.
  steady:
    name: Steady
    style: Stops on its third card
    glee: Good.
    gloom: Hm.
    taunt: Your turn.
    bust: Error.
  random:
    name: Dice
    style: Does anything
    glee: Whee!
    gloom: Oops!
    taunt: Boo!
    bust: Oops!
