# Cards by chatty newcomers; model-written, without a look at the grammar.
format: 1
name: Fresh D
game: dvorak
counters: [gold, mana]
cards:
  # --- Things that other cards name ---
  - {title: "Kitten", type: "Thing - Pet", value: 1, copies: 4}
  - {title: "Hamster", type: "Thing - Pet", value: 2, copies: 2}
  - {title: "Cookie", type: "Thing - Snack", value: 1, copies: 4}
  - {title: "Glass of Milk", type: "Thing - Drink", value: 2}
  - {title: "Teddy Bear", type: "Thing - Toy", value: 3, copies: 2}
  - {title: "Red Sock", type: "Thing - Laundry", corner: 2}
  - {title: "Blue Sock", type: "Thing - Laundry", corner: 2}
  - {title: "Sofa", type: "Thing - Furniture", value: 5}
  - {title: "Cactus", type: "Thing - Plant", value: 2, copies: 3}
  - {title: "Toaster", type: "Thing - Gadget", corner: 4}
  - {title: "Best Mate", type: "Thing - Friend", value: 3, copies: 2}
  - {title: "Closet Monster", type: "Thing - Monster", value: 6}

  # --- Drawing ---
  - {title: "Shopping Spree", type: "Action", text: "go ahead and draw yourself three cards!!"}
  - {title: "Pizza For Everyone", type: "Action", text: "Everyone gets to draw 2 cards, including you"}
  - {title: "Study Buddy", type: "Action", text: "pick another player, you both draw a card"}
  - {title: "Seconds Please", type: "Action", text: "Keep drawing cards until youve got 6 in your hand"}
  - {title: "Junk Drawer", type: "Thing - Furniture", value: 2, text: "action: grab a card off the top of the deck"}
  - {title: "Eyes Bigger Than Belly", type: "Action", text: "You get to draw five cards but then you have to discard three"}
  - {title: "Party Bag", type: "Thing - Toy", value: 1, text: "Yay! Draw a card , and so does the player on your left."}

  # --- Discarding ---
  - {title: "Dog Ate It", type: "Action - Prank", text: "Pick someone, they have to discard 2 cards. Sorry!"}
  - {title: "Tidy Your Room", type: "Action", text: "everybody except you has to throw away a card"}
  - {title: "Rage Quit", type: "Action", text: "Throw your whole hand away and draw four new ones"}
  - {title: "Big Sneeze", type: "Action - Prank", text: "Achoo! the player to your right discards a random card from their hand"}
  - {title: "Diet Starts Monday", type: "Action", text: "everyone shows their hand and has to discard any Snacks they have in it"}
  - {title: "Little Brother", type: "Thing - Friend", value: 1, text: "ACTION: choose an opponent and make them discard a card at random"}
  - {title: "Baggage Allowance", type: "Action", text: "All the other players discard until they only have 3 cards left.."}

  # --- Destroying and sacrificing ---
  - {title: "Oops", type: "Action", text: "Pick any thing on the table and destroy it!"}
  - {title: "House Party", type: "Action", text: "all the Furniture gets destroyed, even yours"}
  - {title: "Forgot To Water It", type: "Action - Prank", text: "destroy one of somebody elses Plants"}
  - {title: "Moving Day", type: "Action", text: "Everyone has to destroy one of their own things (they get to pick which one)"}
  - {title: "Water Balloon", type: "Thing - Toy", value: 1, text: "Action: destroy a Gadget, and then destroy this card too"}
  - {title: "Tantrum", type: "Action", text: "Destroy one of your things and one of an opponents things"}
  - {title: "Toddler", type: "Thing - Monster", value: 3, text: "Uh oh. When you play this a random Thing gets destroyed"}

  # --- Stealing, giving and swapping control ---
  - {title: "Mine Now", type: "Action", text: "take one of another players things and put it in front of you"}
  - {title: "Swapsies", type: "Action", text: "Swap one of your Things with one of someone else's Things, you choose both"}
  - {title: "Tin Opener", type: "Action", text: "You get control of every Pet on the table!!!"}
  - {title: "Hand Me Down", type: "Action", text: "give a thing you control to the player on your right, then you get 2 points"}
  - {title: "Greedy Cousin", type: "Thing - Friend", value: 2, text: "Action : steal a Snack off any other player"}
  - {title: "Show And Share", type: "Action", text: "Choose an opponent, they have to pick one of their Things and give it to you."}

  # --- Taking, giving, swapping and passing hand cards ---
  - {title: "Yoink", type: "Action - Prank", text: "take a card out of someones hand without looking"}
  - {title: "Wrong Coat", type: "Action", text: "You and a player of your choice trade hands"}
  - {title: "Conga Line", type: "Action", text: "everybody gives their whole hand to the person on their right"}
  - {title: "Trick or Treat", type: "Action", text: "Each of the other players has to give you 1 card from their hand, they choose"}
  - {title: "Thank You Note", type: "Action", text: "Give somebody a card from your hand and then draw 3 cards for yourself"}
  - {title: "Nosy Aunt", type: "Thing - Friend", value: 4, text: "Action: look through another players hand and take whichever card you want"}

  # --- Returning to hand ---
  - {title: "Put That Back", type: "Action", text: "Choose a thing, it goes back into the hand of whoever controls it"}
  - {title: "Bedtime", type: "Action", text: "everyone has to put all their Toys back in their hand"}
  - {title: "Yo-Yo", type: "Thing - Toy", value: 2, text: "Action: put this card back in your hand and you get a point"}
  - {title: "Changed My Mind", type: "Action", text: "You can take one of your own things back into your hand if you want, then draw a card"}
  - {title: "Walkies Is Over", type: "Action", text: "send an opponents Pet back to their hand"}
  - {title: "Spring Clean", type: "Action", text: "Return every Thing that isnt Furniture to it's controllers hand."}

  # --- The discard pile ---
  - {title: "Five Second Rule", type: "Action", text: "Grab the top card of the discard pile and put it in your hand. Still tasty!"}
  - {title: "Lost Property", type: "Action", text: "look through the discard pile and take any 2 cards you like"}
  - {title: "Nine Lives", type: "Action - Magic", text: "Bring a Pet back from the discard pile and put it into play in front of you"}
  - {title: "Bin Day", type: "Action", text: "shuffle all of the discard pile back in to the deck and then everyone draws one"}
  - {title: "Handy Grandad", type: "Thing - Friend", value: 3, text: "Action: if theres a Gadget in the discard pile you can put it in your hand"}
  - {title: "Car Boot Sale", type: "Action", text: "Everybody gets a random card out of the discard pile, starting with you"}

  # --- Searching, peeking, milling and shuffling ---
  - {title: "Here Kitty", type: "Action", text: "go through the deck and find a Kitten, put it in your hand then shuffle the deck"}
  - {title: "Spoilers", type: "Action", text: "Have a look at the top 4 cards of the deck and put them back in whatever order you like"}
  - {title: "Box of Chocolates", type: "Action", text: "look at the top 3 cards of the draw pile, keep the one you want and discard the other two"}
  - {title: "Knocked Over", type: "Action", text: "Whoops, the top three cards of the deck go straight in the discard pile"}
  - {title: "Midnight Fridge Raid", type: "Action", text: "Keep flipping cards off the deck until you find a Snack. you keep the Snack and the rest get discarded"}
  - {title: "Behind The Sofa", type: "Action - Prank", text: "take any Thing in play and stick it on the bottom of the deck"}
  - {title: "Claw Machine", type: "Thing - Gadget", value: 3, text: "Action: flip over the top card of the deck, if it's a Toy put it in your hand, if not discard it"}

  # --- Removing from the game ---
  - {title: "Gone Forever", type: "Action - Magic", text: "Pick a Thing and take it out of the game completely"}
  - {title: "Wood Chipper", type: "Thing - Gadget", value: 2, text: "Action: choose a card in the discard pile, its removed from the game"}
  - {title: "Birthday Wish", type: "Action - Magic", text: "you get 6 gold and then this card is removed from the game"}
  - {title: "Tumble Dryer", type: "Action", text: "All Laundry on the table is removed from the game for good."}
  - {title: "Forgetful", type: "Action", text: "remove a card in your hand from the game and then draw two"}
  - {title: "Confiscated", type: "Action - Prank", text: "Choose an opponent, a random card from their hand gets removed from the game!"}

  # --- Looking and revealing ---
  - {title: "Sneaky Peek", type: "Action", text: "you get to look at the hand of the player on your left"}
  - {title: "No Secrets", type: "Action", text: "Everyone else has to show you their cards in hand"}
  - {title: "Big Mirror", type: "Thing - Furniture", value: 3, text: "as long as this is in play everybody has to play with their hand face up"}
  - {title: "Look What I Got", type: "Action", text: "Show everyone your hand, you get 2 points for each Pet in it"}
  - {title: "X-Ray Specs", type: "Thing - Toy", value: 1, text: "You can peek at the top card of the draw pile whenever you want"}
  - {title: "Bag Check", type: "Action - Prank", text: "Look at someone's hand and pick a card from it, they have to discard that one"}

  # --- Points ---
  - {title: "Well Done You", type: "Action", text: "Congratulations! You get 5 points"}
  - {title: "Naughty Step", type: "Action - Prank", text: "take 3 points away from a player of your choice and add them to your score"}
  - {title: "Participation Trophy", type: "Action", text: "everybody gets 2 points and you get 1 more"}
  - {title: "Start Over", type: "Action", text: "Pick a player, their score goes back to zero."}
  - {title: "Copied Homework", type: "Action", text: "you and another player swap scores"}
  - {title: "Sticker Chart", type: "Thing", value: 2, text: "Action: give yourself a point"}

  # --- Player tokens and counters on cards ---
  - {title: "Pocket Money", type: "Action", text: "You get 3 gold, everyone else gets 1 gold"}
  - {title: "Lunch Money", type: "Action - Prank", text: "choose someone and take 2 of their gold"}
  - {title: "Cooties", type: "Action - Prank", text: "Eww! every other player gets a germ token"}
  - {title: "Bubble Bath", type: "Action", text: "get rid of all your germ tokens and gain 2 mana"}
  - {title: "Sunflower", type: "Thing - Plant", value: 1, text: "put a counter on this at the start of each of your turns, when it has 3 counters on it destroy it and you get 8 points"}
  - {title: "Tube of Crisps", type: "Thing - Snack", value: 2, text: "This starts with 4 counters on it. Action: take a counter off this to draw 2 cards"}
  - {title: "Left Out Overnight", type: "Action", text: "Put a mould counter on every Snack , then any Snack that has 2 or more mould counters gets destroyed"}

  # --- Costs ---
  - {title: "Gumball Machine", type: "Thing - Gadget", value: 2, text: "Action: you can pay 1 gold to get 2 points"}
  - {title: "Snack Break", type: "Action", text: "sacrifice one of your Snacks to draw 4 cards"}
  - {title: "Pony", type: "Thing - Pet", value: 8, text: "You have to pay 5 gold to play this card"}
  - {title: "Abracadabra", type: "Action - Magic", text: "This costs 2 mana to play. steal any Thing you want"}
  - {title: "Slingshot", type: "Thing - Toy", value: 2, text: "Action: throw away a card from your hand to make someone lose 3 points"}
  - {title: "Hot Tub", type: "Thing - Furniture", value: 7, text: "to play this you need to discard 3 cards first"}

  # --- Dice and coins ---
  - {title: "Roll With It", type: "Action", text: "Roll a dice, whatever number you get thats how many cards you draw"}
  - {title: "Heads or Tails", type: "Action", text: "flip a coin, if its heads you get 4 points if its tails you lose 2"}
  - {title: "Mystery Meat", type: "Action", text: "Roll a die! 1 or 2 you discard a card, 3 or 4 you draw a card, 5 or 6 you gain 3 points"}
  - {title: "Wobbly Shelf", type: "Thing - Furniture", value: 5, text: "At the end of your turn roll a dice and if you get a 1 this gets destroyed"}
  - {title: "Raffle", type: "Action", text: "everyone rolls a die, anybody who rolls a 5 or a 6 gets 3 gold"}
  - {title: "Scratch Card", type: "Action", text: "Flip 2 coins and you get 3 gold for every one that lands on heads"}
  - {title: "Magic 8 Ball", type: "Thing - Toy", value: 2, text: "Action: roll a die. if its odd gain 2 mana, if its even draw a card"}

  # --- Modes ---
  - {title: "Cake or Pie", type: "Action", text: "You can either draw 3 cards or get 3 gold, your choice"}
  - {title: "Would You Rather", type: "Action - Prank", text: "Pick an opponent, they have to choose: lose 4 points or discard their hand"}
  - {title: "TV Remote", type: "Thing - Gadget", value: 2, text: "Action: pick one.. gain a point, gain a mana, or draw a card"}
  - {title: "Meal Deal", type: "Action", text: "Do two of these:\n* draw 2 cards\n* get 2 gold\n* destroy a Drink"}
  - {title: "Good Twin Bad Twin", type: "Action", text: "either everyone draws a card OR everyone discards a card (you decide)"}
  - {title: "Breakfast Bar", type: "Thing - Furniture", value: 3, text: "When your turn starts you get 1 gold or 1 mana, whichever you want"}

  # --- May, if you do, unless, otherwise ---
  - {title: "No Pressure", type: "Action", text: "If you want you can discard your hand. if you do you get 6 points"}
  - {title: "Pay Up", type: "Action - Prank", text: "Choose someone, unless they give you 2 gold they have to discard 2 cards"}
  - {title: "Hungry Puppy", type: "Thing - Pet", value: 5, text: "at the start of your turn you have to discard a card, if you cant then destroy this"}
  - {title: "Dunking", type: "Action", text: "If you've got a Cookie in play you get 5 points, if not you only get 1"}
  - {title: "Free Samples", type: "Action", text: "anyone who wants to can draw 2 cards. You get 1 gold for each player who does"}
  - {title: "Rainy Day Fund", type: "Action", text: "Gain 2 gold, but if you dont have any Things gain 6 gold instead"}

  # --- For each, and computed amounts ---
  - {title: "Cuddle Pile", type: "Action", text: "count how many Pets you have in play and draw that many cards"}
  - {title: "Electric Bill", type: "Action", text: "Everyone loses 2 gold for every Gadget they control"}
  - {title: "Halfsies", type: "Action - Prank", text: "Pick a player and take half of their gold (rounded down)"}
  - {title: "Online Auction", type: "Action", text: "destroy one of your own things, you get as many points as it was worth"}
  - {title: "Declutter", type: "Action", text: "Discard as many cards as you like and get 2 gold for each one"}
  - {title: "Greenhouse", type: "Thing", value: 3, text: "Action: you gain mana equal to how many Plants there are on the table"}

  # --- Most and fewest ---
  - {title: "Blue Shell", type: "Action - Prank", text: "whoever has the highest score has to discard 3 cards, if its a tie you pick"}
  - {title: "Pity Party", type: "Action", text: "The person with the least points gets to draw two cards"}
  - {title: "Robin Hood", type: "Action", text: "Take 3 gold from whoever has the most gold."}
  - {title: "This Is Why", type: "Action", text: "the Thing thats worth the most gets destroyed (if theres a tie you choose which)"}
  - {title: "Wooden Spoon", type: "Thing", value: 1, text: "At the end of your turn if you have less cards in your hand than everyone else, draw a card"}
  - {title: "Hoarder Alert", type: "Action", text: "Whoever controls the most Things loses 3 points, if people are tied they all do"}

  # --- Filters by subtype, title and value ---
  - {title: "Vacuum Cleaner", type: "Action", text: "Destroy everything on the table thats worth 2 or less"}
  - {title: "Sock Goblin", type: "Thing - Monster", value: 2, text: "Action: steal any thing that has Sock in its name"}
  - {title: "Scratching Post", type: "Thing - Furniture", value: 1, text: "all your Kittens are worth 2 extra"}
  - {title: "Tornado", type: "Action", text: "Destroy all the things apart from Pets and Friends"}
  - {title: "Pet Rock", type: "Thing - Toy", value: 1, text: "this counts as a Pet too!"}
  - {title: "Expensive Taste", type: "Action", text: "Take control of a Toy or a Gadget, but it has to be worth at least 3"}

  # --- Hand limits and draw modifiers ---
  - {title: "Huge Backpack", type: "Thing", value: 2, text: "Your hand limit is now 8 cards instead of 5"}
  - {title: "Mum's Handbag", type: "Thing", value: 3, text: "you dont have a hand limit anymore"}
  - {title: "Oven Mitts", type: "Thing - Laundry", value: 1, text: "Everybody elses hand limit goes down by 1"}
  - {title: "Energy Drink", type: "Thing - Drink", value: 3, text: "While you have this you get to draw one extra card on your turn"}
  - {title: "All You Can Eat", type: "Thing - Rule", text: "everyone draws 3 cards at the start of their turn instead of just 1"}
  - {title: "Snooze Button", type: "Thing - Gadget", value: 1, text: "Instead of drawing at the start of your turn you can gain 2 gold if you want"}

  # --- Extra plays ---
  - {title: "Too Much Coffee", type: "Action", text: "You get to play 3 more actions this turn!!"}
  - {title: "Extra Pair of Hands", type: "Thing - Friend", value: 3, text: "your allowed to play two Things on your turn instead of one"}
  - {title: "Adoption Day", type: "Action", text: "Put as many Pets as you want from your hand into play"}
  - {title: "Freebie", type: "Action", text: "get 1 gold, this doesnt count as your action for this turn"}
  - {title: "Nibbles", type: "Thing - Rule", text: "Snacks don't count as your Thing for the turn"}
  - {title: "Second Breakfast", type: "Action", text: "draw a card and then you can play another thing this turn"}

  # --- Extra turns, skipped turns and turn order ---
  - {title: "Again Again", type: "Action", text: "After this turn you get to have another turn!"}
  - {title: "Grounded", type: "Action - Prank", text: "choose somebody, they miss their next go"}
  - {title: "Wrong Way", type: "Action", text: "Play now goes in the opposite direction"}
  - {title: "Food Coma", type: "Action", text: "You get 7 points but you have to skip your next turn"}
  - {title: "Dinner's Ready", type: "Action", text: "draw three cards and then your turn is over"}
  - {title: "Pushed In", type: "Action - Prank", text: "The player after you has to skip their turn, and you draw a card"}

  # --- Bans and immunities ---
  - {title: "Old Brick Phone", type: "Thing - Gadget", value: 2, text: "nothing can destroy this card"}
  - {title: "Strict Landlord", type: "Thing - Rule", text: "No one is allowed to play Pets while this is out"}
  - {title: "Name Labels", type: "Thing", value: 1, text: "other people cant steal your things"}
  - {title: "Blanket Fort", type: "Thing - Furniture", value: 3, text: "Nobody else can target you with Pranks."}
  - {title: "Superglue", type: "Thing", value: 1, text: "Your opponents aren't allowed to take cards from your hand"}
  - {title: "Night Light", type: "Thing - Gadget", value: 2, text: "as long as you have a Teddy Bear in play you can't lose any points"}

  # --- Play conditions ---
  - {title: "Flat Broke", type: "Action", text: "You can only play this if you have no gold at all. Get 5 gold"}
  - {title: "Cat Castle", type: "Thing - Furniture", value: 7, text: "you need to have at least 2 Pets in play to play this"}
  - {title: "Last Biscuit", type: "Action", text: "Only play this if its the only card in your hand, draw 4 cards"}
  - {title: "Shy Mouse", type: "Thing - Pet", value: 4, text: "You cant play this if there is a Kitten on the table"}
  - {title: "Humble Brag", type: "Action", text: "this can only be played when you have more points than everyone else. Everybody else discards a card"}
  - {title: "Unboxing Video", type: "Action", text: "You can't play this unless you already played a Thing this turn. you get 3 gold"}

  # --- Playing into another's control ---
  - {title: "Itchy Jumper", type: "Thing - Laundry", text: "Put this in front of another player when you play it, they lose a point at the start of each of their turns"}
  - {title: "Kick Me Sign", type: "Thing - Jinx", text: "play this on someone else. They cant play Pranks"}
  - {title: "Fruitcake", type: "Thing - Snack", value: 0, text: "You can play this in front of anyone you like. Whoever controls it has a hand limit of 4"}
  - {title: "Hiccups", type: "Thing - Jinx", text: "Play this in front of an opponent, at the end of their turn they have to discard a card.\nAction: pay 3 gold to destroy this"}
  - {title: "Secret Santa", type: "Action", text: "choose a Thing in your hand and put it into play in front of somebody else, then draw 3"}
  - {title: "Stray Cat", type: "Thing - Pet", value: 2, text: "When you play this give it to the player on your left and take 2 gold from them"}

  # --- Durations ---
  - {title: "Can I Borrow That", type: "Action", text: "take control of someones Gadget until the end of your next turn"}
  - {title: "Quiet Time", type: "Action", text: "Shhh. Nobody can play any Actions until your next turn starts"}
  - {title: "Bubble Wrap", type: "Action", text: "your things cant be destroyed until its your turn again"}
  - {title: "Next Day Delivery", type: "Action", text: "When your next turn starts you get 4 gold and draw a card"}
  - {title: "Ice Lolly", type: "Thing - Snack", value: 6, text: "At the end of your next turn this gets destroyed. So sticky!"}
  - {title: "Growing Up", type: "Action", text: "From now on you draw an extra card every turn, for the rest of the game"}

  # --- Triggers: arriving and leaving ---
  - {title: "Grandma", type: "Thing - Friend", value: 3, text: "as soon as Grandma comes into play everybody gets 2 gold"}
  - {title: "Money Box", type: "Thing - Toy", value: 1, text: "If this ever gets destroyed you get 5 gold!"}
  - {title: "Stink Bomb", type: "Thing - Toy", value: 1, text: "if another player destroys this they lose 4 points"}
  - {title: "Dog Walker", type: "Thing - Friend", value: 2, text: "Every time a Pet comes into play (anyones) you get a point"}
  - {title: "Tattletale", type: "Thing - Friend", value: 1, text: "whenever somebody steals one of your things, you get to draw 2 cards"}
  - {title: "Helium Balloon", type: "Thing - Toy", value: 2, text: "You get 3 points when this comes into play, but when it leaves play you lose 3 points"}

  # --- Triggers: start and end of turn ---
  - {title: "Paper Round", type: "Thing", value: 2, text: "every time your turn starts you get 2 gold"}
  - {title: "Bedtime Story", type: "Thing", value: 2, text: "When your turn ends, you can draw a card if you want to"}
  - {title: "Noisy Neighbour", type: "Thing - Monster", value: 3, text: "at the start of every other players turn that player loses 1 point"}
  - {title: "Bean Bag", type: "Thing - Furniture", value: 2, text: "At the end of your turn if you didnt play a Thing you get 2 mana"}
  - {title: "The Sniffles", type: "Thing - Jinx", text: "At the end of your turn you get a germ token and then pass this to the player on your right"}
  - {title: "Fruit Bowl", type: "Thing - Snack", value: 1, text: "Everyone gets 1 point at the start of their own turn."}

  # --- Triggers: playing, drawing, discarding and scoring ---
  - {title: "Swear Jar", type: "Thing", value: 2, text: "Any time someone else plays a Prank they have to give you 1 gold"}
  - {title: "Top Hat", type: "Thing", value: 2, text: "whenever you play a Magic card you get to draw a card"}
  - {title: "Goat", type: "Thing - Pet", value: 2, text: "Each time anybody discards a card you get 1 point. Nom nom"}
  - {title: "Jealous Sister", type: "Thing - Friend", value: 2, text: "when another player gets points, you can draw a card"}
  - {title: "Found a Fiver", type: "Action", text: "If you draw this card show it to everyone and gain 5 gold"}
  - {title: "Step Counter", type: "Thing - Gadget", value: 1, text: "you gain a mana every time you draw a card"}

  # --- Responses, cancelling and redirecting ---
  - {title: "Nope", type: "Action", text: "Play this when someone else plays an action, that action doesnt happen"}
  - {title: "Not In My House", type: "Action", text: "play this when another player plays a Pet or a Monster and it gets destroyed"}
  - {title: "It Wasn't Me", type: "Action", text: "Play this when someone targets you with an Action, pick a different player to be the target instead"}
  - {title: "I'm Telling", type: "Action", text: "You can play this when an opponent plays a Prank. Cancel it and they lose 2 points!"}
  - {title: "Babysitter", type: "Thing - Friend", value: 3, text: "Action: when somebody plays an Action you can pay 2 gold to stop it"}
  - {title: "Payback", type: "Action", text: "play this right after someone steals one of your Things, they have to discard 3 cards"}
  - {title: "Ooh Gimme", type: "Action", text: "Play when an opponent plays an Action card, it gets cancelled and you get to put it in your hand"}

  # --- Would ... instead ---
  - {title: "Bouncy Ball", type: "Thing - Toy", value: 1, text: "if this would get destroyed it just goes back in your hand instead"}
  - {title: "Big Brother", type: "Thing - Friend", value: 3, text: "If one of your Pets is about to be destroyed you can destroy this card instead"}
  - {title: "Coupon Book", type: "Thing", value: 3, text: "whenever you would get gold you get double that much instead"}
  - {title: "Doctor's Note", type: "Thing", value: 1, text: "If you would have to miss a turn, draw a card instead"}
  - {title: "Crash Mat", type: "Thing - Furniture", value: 2, text: "any time you would lose points you can discard a card instead"}
  - {title: "It Was All A Dream", type: "Thing", value: 4, text: "If you would lose the game you dont, just destroy this card instead"}

  # --- Once-per-turn and any-player abilities ---
  - {title: "Lemonade Stand", type: "Thing", value: 3, text: "once on each of your turns you can discard a card to get 2 gold (it doesnt use your action)"}
  - {title: "Water Cooler", type: "Thing - Gadget", value: 2, text: "Action: gain 2 mana. anybody can use this, not just you"}
  - {title: "Party Popper", type: "Thing - Toy", value: 1, text: "Action: everyone else discards 2 cards. You can only use this once in the whole game"}
  - {title: "The Comfy Chair", type: "Thing - Furniture", value: 5, text: "Anyone can use their action to pay 3 gold and take control of this"}
  - {title: "Arcade Cabinet", type: "Thing - Gadget", value: 3, text: "On your turn you can pay 2 gold to get 1 point, as many times as you like"}
  - {title: "Little Library", type: "Thing - Furniture", value: 2, text: "once per turn, on their own turn, any player can discard a card to take the top card of the deck"}

  # --- Copying an Action ---
  - {title: "What They Said", type: "Action", text: "This card does the same thing as the last Action card that was played"}
  - {title: "Rerun", type: "Action", text: "pick any action card in the discard pile and do what it says on it"}
  - {title: "Copycat", type: "Thing - Pet", value: 3, text: "When another player plays an Action card you can pay 1 mana to copy it"}
  - {title: "Same Here", type: "Action", text: "Play this when somebody else plays an Action, you get to copy it for yourself"}
  - {title: "Double Trouble", type: "Thing - Friend", value: 4, text: "all the Pranks you play happen twice"}
  - {title: "Dress Rehearsal", type: "Action", text: "Show everyone an Action from your hand and do what it says, you get to keep the card"}

  # --- Winning and losing ---
  - {title: "Crazy Cat Lady", type: "Thing - Goal", text: "if you ever have 4 Pets in play at the same time you win!!"}
  - {title: "Milk and Cookies", type: "Thing - Goal", text: "Whoever controls both a Cookie and the Glass of Milk wins the game"}
  - {title: "A Matching Pair", type: "Action", text: "If you have Red Sock and Blue Sock in front of you, you win! otherwise you get 1 point"}
  - {title: "Sent Home Sick", type: "Thing - Rule", text: "anyone who has 4 or more germ tokens is out of the game"}
  - {title: "Early Retirement", type: "Thing - Goal", text: "The first person to get 20 gold is the winner"}
  - {title: "Last Balloon", type: "Thing - Toy", value: 3, text: "You get 2 points at the end of each of your turns. but if this gets destroyed you lose the game"}
  - {title: "Sore Loser", type: "Thing - Friend", value: 2, text: "nobody else can win as long as you have this in play"}

  # --- Real-world facts and offers ---
  - {title: "Comfy Feet", type: "Action", text: "If your wearing slippers you get to draw 3 cards, if not just draw 1"}
  - {title: "Hug It Out", type: "Action", text: "offer someone a hug, if they say yes you both get 3 points"}
  - {title: "Only Child", type: "Action", text: "Everybody who has a brother or sister in real life has to discard a card"}
  - {title: "Karaoke Machine", type: "Thing - Gadget", value: 3, text: "Action: dare another player to sing a song. If they wont they lose 3 points"}
  - {title: "Morning Person", type: "Action", text: "anyone who ate breakfast today gets 2 gold"}
  - {title: "Happy Dance", type: "Action", text: "Gain 2 points and 2 mana! (You can do a little dance if you like)"}
