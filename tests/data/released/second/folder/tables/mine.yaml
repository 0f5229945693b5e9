format: 1
title: Cat and Bull
theme: reef
goals: {row: 2, pile: 1}
rivals: [{face: cat, bot: viper, name: Tiddles, wears: top_hat}, bull]
