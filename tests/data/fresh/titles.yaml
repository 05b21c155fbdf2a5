# Titles and their numbers; model-labelled, without a look at the vocabulary.
"Route 66": 66
"Catch-22": 22
"Room 101": 101
"7-Eleven": 7
"Area 51": 51
"Apollo 13": 13
"24 Hour Party": 24
"Top 40": 40
"1,000 Paper Cranes": 1000
"20,000 Leagues Under the Sea": 20000
"Fahrenheit 451": 451
"Platform 9": 9
"3 Blind Mice": 3
"99 Red Balloons": 99
"The 39 Steps": 39
"Heinz 57": 57
"#1 Fan": 1
"$5 Footlong": 5
"100% Cotton": 100
"18-Wheeler": 18
"Agent 007": 7
"9 to 5": 9
"360 Spin": 360
"Formula 1": 1
"52 Pickup": 52
"Size 0": 0
"No. 10 Downing Street": 10
"1984": 1984
"4x4": 4
"3D Glasses": 3
"One Trick Pony": 1
"Two Left Shoes": 2
"Three Wise Men": 3
"Four Poster Bed": 4
"Five Gold Rings": 5
"Six Pack": 6
"Seven Deadly Sins": 7
"Eight Days a Week": 8
"Cloud Nine": 9
"Ten Gallon Hat": 10
"Ocean's Eleven": 11
"Twelve Angry Men": 12
"Unlucky Thirteen": 13
"Fourteen Carat": 14
"Fifteen Minutes of Fame": 15
"Sixteen Candles": 16
"Edge of Seventeen": 17
"Eighteen Holes": 18
"Nineteen Candles": 19
"Twenty Questions": 20
"Thirty Pieces of Silver": 30
"Forty Winks": 40
"Fifty Shades": 50
"Gone in Sixty Seconds": 60
"Seventy Trombones": 70
"Around the World in Eighty Days": 80
"Ninety Degrees": 90
"Zero Tolerance": 0
"Hundred Acre Wood": 100
"Thousand Island Dressing": 1000
"Million Dollar Baby": 1000000
"THREE CHEERS!": 3
"Four-Letter Word": 4
"Behind the Eight-Ball": 8
"Nought to Sixty": 0
"Twenty-One Gun Salute": 21
"Forty Two": 42
"Seventy-Six Trombones": 76
"Ninety-Nine Bottles": 99
"One Hundred and One Dalmatians": 101
"A Thousand and One Nights": 1001
"Five Hundred Miles": 500
"Two Thousand Years": 2000
"Three Dozen Eggs": 36
"Half a Dozen Roses": 6
"Half-Dozen Oysters": 6
"Four Score and Seven Years Ago": 87
"Three Score and Ten": 70
"Four and Twenty Blackbirds": 24
"Ten Thousand Hours": 10000
"Half a Million": 500000
"A Quarter of a Million": 250000
"One Hundred Eighty": 180
"Twelve Hundred": 1200
"Three Hundred Sixty-Five Days": 365
"Sixty-Four Thousand Dollar Question": 64000
"2 Dozen Doughnuts": 24
"Half a Hundred": 50
"Two Hundred Thousand": 200000
"Five Dozen": 60
"Two Birds, One Stone": 2
"One in a Million": 1
"Nine Times Out of Ten": 9
"Three Men and Two Dogs": 3
"Five Loaves and Two Fishes": 5
"Seven Brides for Seven Brothers": 7
"Two for the Price of One": 2
"Ten to One": 10
"Fifty-Fifty": 50
"First of Three": 1
"Once Bitten, Twice Shy": 1
"At Sixes and Sevens": 6
"Two Steps Forward, One Step Back": 2
"Four by Two": 4
"24/7": 24
"First Aid": 1
"Second Fiddle": 2
"Third Time Lucky": 3
"Fourth Wall": 4
"Fifth Column": 5
"Sixth Form": 6
"Seventh Heaven": 7
"Eighth Wonder": 8
"Bottom of the Ninth": 9
"Tenth Anniversary": 10
"The Eleventh Hour": 11
"Twelfth Night": 12
"Friday the 13th": 13
"21st Birthday": 21
"Twentieth Century": 20
"Twenty-Fifth Hour": 25
"Hundredth Monkey": 100
"42nd Street": 42
"3rd Rock from the Sun": 3
"Fiftieth State": 50
"The Nineteenth Hole": 19
"Thousandth Customer": 1000
"Henry VIII": 8
"Rocky IV": 4
"Louis XIV": 14
"World War II": 2
"Richard III": 3
"Super Bowl XX": 20
"Final Fantasy VII": 7
"Chapter IX": 9
"Pope Pius XII": 12
"George VI": 6
"Henry V": 5
"Elizabeth I": 1
"Louis XVI": 16
"Super Bowl XLII": 42
"Part XI": 11
"Once Upon a Time": 1
"Think Twice": 2
"Thrice Blessed": 3
"Double Agent": 2
"Triple Jump": 3
"Quadruple Bypass": 4
"Single File": 1
"Treble Chance": 3
"Tenfold": 10
"Quintuple Threat": 5
"A Pair of Aces": 2
"Odd Couple": 2
"Dynamic Duo": 2
"Jazz Trio": 3
"String Quartet": 4
"Brass Quintet": 5
"Sextet": 6
"Septet": 7
"Octet": 8
"Evil Twin": 2
"Triplets": 3
"Quadruplets": 4
"Solo Flight": 1
"Piano Duet": 2
"Dirty Dozen": 12
"Baker's Dozen": 13
"A Gross of Pencils": 144
"Holy Trinity": 3
"Film Trilogy": 3
"Foursome": 4
"A Brace of Pheasants": 2
"Dual Carriageway": 2
"Unicycle": 1
"Unicorn": 1
"Monocle": 1
"Bicycle": 2
"Biplane": 2
"Triangle": 3
"Tripod": 3
"Trident": 3
"Triceratops": 3
"Quadrilateral": 4
"Tetrahedron": 4
"Pentagon": 5
"Pentathlon": 5
"Hexagon": 6
"Heptathlon": 7
"Octagon": 8
"Octopus": 8
"Octave": 8
"Nonagon": 9
"Decathlon": 10
"Decade": 10
"Dodecagon": 12
"Icosahedron": 20
"Century": 100
"Centipede": 100
"Millennium": 1000
"Bicentennial": 200
"Quadruped": 4
"Penny Lane": 1
"A Bad Penny": 1
"Plugged Nickel": 5
"Dime Store": 10
"Nickel and Dime": 5
"Dime a Dozen": 10
"Hat Trick": 3
"Snake Eyes": 2
"Ace of Spades": 1
"Deuces Wild": 2
"A Crisp Fiver": 5
"Lend Me a Tenner": 10
"Back to Square One": 1
"Dressed to the Nines": 9
"On All Fours": 4
"Terrible Twos": 2
"Nil Points": 0
"My Two Cents": 2
"Life of Pi": null
"Googolplex": null
"Two Billion Years": null
"A Trillion Stars": null
"To Infinity": null
"Three Million Fans": null
"2.5 Children": null
"Half Measures": null
"Two and a Half Men": null
"Three Quarters Full": null
"1,000,001 Ways": null
"0.5 Litres": null
"Someone Special": null
"Tennis Elbow": null
"Anyone Home": null
"Money Tree": null
"Stone Age": null
"Honey Pot": null
"Phone Booth": null
"Lonely Hearts": null
"Network Cable": null
"Artwork": null
"Driftwood": null
"Weight Lifter": null
"Freight Train": null
"Height of Fashion": null
"Canine Friend": null
"Feminine Touch": null
"Kitten Heels": null
"Tent Peg": null
"Tender Loving Care": null
"Often Wrong": null
"Attention Span": null
"Tenant Farmer": null
"Forte": null
"Fortress": null
"Sleight of Hand": null
"Tribal Council": null
"Trial and Error": null
"Trip Wire": null
"Trifle": null
"Biscuit Tin": null
"Big Bird": null
"Bishop": null
"Uninvited Guest": null
"Monday Blues": null
"Decadent Dessert": null
"Pent-Up Rage": null
"Hex Curse": null
"I Am Legend": null
"Mix Tape": null
"Vivid Dream": null
"Civil War": null
"X-Ray Specs": null
"Vitamin C": null
"Washington DC": null
"Repair Shop": null
"Dozing Off": null
"Sediment": null
"Onerous Task": null
"Car Wash": null
"Quarterback Sneak": null
"The Magnificent Seven": 7
"Gimme Five!": 5
"Three-Legged Race": 3
"Ten-Pin Bowling": 10
"Thirty-Three Revolutions": 33
"Eighty-Eight Keys": 88
"A Hundred Bottles": 100
"Double-Decker Bus": 2
"Second-Hand Smoke": 2
"Triathlon": 3
"Hexagonal Tile": 6
"Edward VII": 7
"The 12 Days of Christmas": 12
"101st Airborne": 101
"Cheaper by the Dozen": 12
"10,000 Maniacs": 10000
"Nine-Banded Armadillo": 9
"Hole in One": 1
"One-Trick Pony": 1
"Once in a Blue Moon": 1
"Love at First Sight": 1
"It Takes Two to Tango": 2
"Goody Two-Shoes": 2
"Playing Second Fiddle": 2
"Three Sheets to the Wind": 3
"Three's a Crowd": 3
"The Third Degree": 3
"Breaking the Fourth Wall": 4
"Take Five": 5
"Plead the Fifth": 5
"Deep-Six It": 6
"Sixth Sense": 6
"In Seventh Heaven": 7
"Behind the Eight Ball": 8
"Pieces of Eight": 8
"The Whole Nine Yards": 9
"Hang Ten": 10
"Friday the Thirteenth": 13
"Sweet Sixteen": 16
"The Roaring Twenties": 20
"All for Naught": 0
"Nil Desperandum": 0
"Tenpin Bowling": 10
"Fourposter Bed": 4
"Two Birds with One Stone": 2
"Nine to Five": 9
"Four Weddings and One Funeral": 4
"Five and Dime": 5
"A Dime a Dozen": 10
"Two-by-Four": 2
"Third Time, First Prize": 3
"20/20 Hindsight": 20
"Open 24/7": 24
"Double or Triple": 2
"Put Two and Two Together": 2
"Catch Twenty-Two": 22
"The Thirty-Nine Steps": 39
"Fifty Two Pickup": 52
"When I'm Sixty-Four": 64
"Ninety-Nine Red Balloons": 99
"A Hundred and One Dalmatians": 101
"One Hundred and Eighty!": 180
"Fifteen Hundred Metres": 1500
"Twenty Thousand Leagues Under the Sea": 20000
"The Sixty-Four Thousand Dollar Question": 64000
"Half a Million Strong": 500000
"Thanks a Million": 1000000
"Three Dozen Roses": 36
"A Half-Dozen Oysters": 6
"Two Baker's Dozens": 26
"Threescore and Ten": 70
"Half a Century": 50
"Twenty-First Birthday": 21
"Forty-Second Street": 42
"The Hundredth Monkey": 100
"A Couple of Dozen": 24
"Error 404": 404
"The 19th Hole": 19
"Miracle on 34th Street": 34
"1,000,000 Years B.C.": 1000000
"Summer of '69": 69
"Public Enemy No. 1": 1
"Love Potion #9": 9
"3 Dozen Eggs": 36
"Flying Solo": 1
"The Odd Couple": 2
"A Safe Pair of Hands": 2
"Double Trouble": 2
"Triple Threat": 3
"The Trilogy": 3
"Barbershop Quartet": 4
"Golfing Foursome": 4
"Wind Quintet": 5
"Quintuplets": 5
"Brass Sextet": 6
"String Septet": 7
"Vocal Octet": 8
"The Dirty Dozen": 12
"A Long Dozen": 13
"A Fortnight Away": 14
"A Score of Years": 20
"Lost Decade": 10
"Sale of the Century": 100
"Millennium Bug": 1000
"A Penny for Your Thoughts": 1
"Tuppence a Bag": 2
"Threepenny Opera": 3
"Wooden Nickel": 5
"Lend Me a Fiver": 5
"Sing a Song of Sixpence": 6
"Stop on a Dime": 10
"A Crisp Tenner": 10
"A Shiny Quarter": 25
"Monorail": 1
"Bicycle Thief": 2
"Bifocals": 2
"Tricycle": 3
"Bermuda Triangle": 3
"Neptune's Trident": 3
"Quad Bike": 4
"The Pentagon": 5
"Modern Pentathlon": 5
"Pentagram": 5
"Octopus Garden": 8
"Hendecagon": 11
"Act VII": 7
"Title IX": 9
"Apollo XIII": 13
"Pope John XXIII": 23
"Two-Thirds Majority": null
"A Billion Stars": null
"The Six Million Dollar Man": null
"To Infinity and Beyond": null
"Version 2.5": null
"1,000,001 Excuses": null
"Trillion Dollar Coin": null
"Platform Nine and Three-Quarters": null
"Often Overlooked": null
"Stone Soup": null
"Money Talks": null
"Phone Home": null
"Honest Mistake": null
"Network Error": null
"Heavyweight Champion": null
"Canine Companion": null
"Feminine Wiles": null
"Fortune Cookie": null
"Hold the Fort": null
"Back and Forth": null
"Too Many Cooks": null
"Trick or Treat": null
"Tribal Elder": null
"Trivial Matters": null
"Trifle Bowl": null
"Bishop's Move": null
"Bitter End": null
"Billy Goat": null
"Bingo Hall": null
"Decaf Latte": null
"Penthouse Suite": null
"Septic Tank": null
"Witch's Hex": null
"Central Station": null
"Centaur": null
"Miller's Tale": null
"Monkey Business": null
"Quagmire": null
"Headquarters": null
"Gross Negligence": null
"Settle the Score": null
"Brace Yourself": null
"Cake Mix": null
"X Marks the Spot": null
"Civil Servant": null
