# Patterns for invented values. A rule is named for its slot, or for its domain and slot.
adjective: >
  Golden, Silver, Red, Blue, Green, Black, White, Old, New, Little, Grand, Royal, Happy, Lucky, Wild,
  Hungry, Crooked, Hidden, Salty, Sweet, Smoky, Jolly, Quiet, Twisted, Copper, Velvet, Rustic, Secret,
  Three, Seven, Two, Four, Northern, Eastern, Merry, Painted, Sleepy, Fat, Good, Urban, Sunday, First
noun: >
  Lion, Dragon, Anchor, Lantern, Spoon, Fork, Oak, Willow, Swan, Fox, Crown, Bell, Garden, Harbour, Mill,
  Bridge, Lotus, Olive, Pepper, Lemon, Barrel, Kettle, Moon, Star, Rose, Boar, Heron, Otter, Table, Oven,
  Ladle, Orchard, Meadow, Compass, Palace, Pearl, Tiger, Fig, Saffron, Basil, Plough, Ship, Castle, Gate,
  Abbey, Tower, River, Hill, Cedar, Maple, Ivy, Stag, Goose, Pig, Bamboo, Ember, Salt, Smoke, Wheel, Keys
proper:
  - <Word>
  - <Word> <Word>
  - <Word>'s
  - <adjective> <noun>
  - <adjective> <noun>
  - <noun> (and|&) <noun>
  - <noun>
  - <Word> <noun>
  - <town>
  - (Number|No.|Pier|Studio|Unit|Room) (<digit>|<many>)
  - (<digit>|<many>) <noun>s
restaurant-name:
  - (The |||)<proper>
  - <proper> (Kitchen|Grill|Bistro|Cafe|Diner|Brasserie|House|Restaurant|Tavern|Bar|Canteen|Express)
  - (Casa|Chez|La|Le|El|Il|Da|Café|Trattoria|Osteria|Bistro|Taste of|Mama|Little) <Word>
  - <noun> (<digit>|<many>)
hotel-name:
  - (The ||)<proper> (Hotel|Inn|Lodge|Guest House|House|Hostel|Suites|Arms|Manor|Rooms|B&B|Court|View)
  - (Hotel|Villa|The) <proper>
  - <proper>
attraction-name:
  - (The ||)<proper> (Museum|Gallery|Park|Gardens|Theatre|Castle|Zoo|Hall|Cinema|Baths|Tower|Arena|Caves)
  - (Museum|House|Gallery) of <noun>s
  - St <Word>'s (Church|Cathedral|College)
  - <proper>
town:
  - <Word>(ton|ford|bury|ham|field|wick|by|mouth|port|ville|burg|dale|chester|stead|haven|bridge)
  - <Word>
station:
  - <town>
  - <town>
  - <town> (Central|Parkway|Junction|Airport|Cross|Road|East|North|Harbour|Spa|on Sea)
  - (Port|St|Great|Upper|New|West|South) <town>
  - (York|Leeds|Bristol|Oxford|Glasgow|Paris|Boston|Berlin|Dublin|Bath|Reading|Manchester|Derby|Milan)
departure: <station>
destination: <station>
place:
  - <restaurant-name>
  - <hotel-name>
  - <attraction-name>
  - <station>( station|)
  - (<digit>|<many>) (<town>|<noun>|High|Station|Church) (Street|Road|Lane|Avenue|St|Rd|Close)
  - (the airport|the station|the train station|home|my house|my office|the bus station|the town hall)
taxi-departure: <place>
taxi-destination: <place>
food: >
  ethiopian, peruvian, georgian, nepalese, burmese, filipino, malaysian, sri lankan, persian, syrian,
  armenian, ukrainian, hungarian, basque, sicilian, cajun, creole, hawaiian, argentinian, colombian,
  nigerian, moroccan, tibetan, sichuan, tex-mex, soul, vegan, vegetarian, seafood, sushi, pizza, tapas,
  ramen, burgers, curry, steak, barbecue, dim sum, noodles, fish and chips, street, middle eastern,
  south indian, modern british, pan asian, italian, chinese, indian, thai, french, greek, mexican, japanese,
  <word>ian, <word>ese, <word>ish, <word>i, <word>an, <word>
area:
  - (old town|riverside|harbour|docklands|waterfront|uptown|midtown|seafront|marina|downtown|suburbs)
  - <noun> (Quarter|District|Square|End|Park|Hill|Side|Green|Quay|Heights|Village)
  - (Upper|Lower|Old|New|North|West|East|South) (<town>|<noun>|Bank|Side|End)
  - <town>
  - <noun>(side|gate|field)
  - (north|south|east|west|centre|city centre|north east|southwest)
pricerange: >
  cheap, budget, inexpensive, affordable, moderate, mid-range, mid priced, reasonably priced, expensive,
  upmarket, fancy, posh, high-end, luxury, pricey, premium, moderately priced, cheap, expensive, low cost
hotel-type: >
  guesthouse, guest house, hostel, b&b, bed and breakfast, apartment, inn, motel, lodge, resort, cabin,
  boutique hotel, campsite, cottage, aparthotel, villa
attraction-type: >
  museum, gallery, park, zoo, aquarium, castle, beach, market, garden, theatre, cinema, church, spa,
  monument, library, stadium, viewpoint, theme park, bowling alley, escape room, nature reserve, brewery,
  lighthouse, nightclub, swimming pool, historic house, planetarium, ice rink, <word>
department: >
  cardiology, neurology, maternity, radiology, oncology, paediatrics, orthopaedics, dermatology, urology,
  emergency, a&e, x-ray, intensive care, physiotherapy, outpatients, eye clinic, <word>ology
small: one, two, two, three, four, four, five, six, seven, eight, nine, ten, twelve
people: <digit>, <digit>, <digit>, <digit>, <small>, <small>, <small>, (<many>|0|zero|fifteen|twenty)
stay: <digit>, <digit>, <digit>, <digit>, <small>, <small>, <small>, (14|10|0|21)
stars: 1, 2, 3, 4, 5, 3, 4, two, three, four, five
hour: <h12>, one, two, three, four, five, six, seven, seven, eight, eight, nine, ten, eleven, twelve
minutes: 00, 15, 30, 30, 45, 10, 20, 05, 50, <many>
time:
  - <h24>:<minutes>
  - <h24>:<minutes>
  - <h12>(:|:|.)<minutes>
  - <h12>(:|:|.)<minutes>(pm| pm|am| am| PM| p.m.)
  - <h12>(pm|pm| pm|am| am|PM| p.m.)
  - <h12>(pm|pm| pm|am| am)
  - <hour>
  - <hour>( o'clock| oclock| pm|ish| in the evening| in the morning| in the afternoon)
  - (half|half past|half past|quarter past|quarter to|a quarter to|a quarter past) <hour>
  - (ten past|twenty to|five to|twenty past|ten to|half) <hour>( in the morning| in the evening|||| pm)
  - <hour> (thirty|fifteen|forty-five|forty five)
  - (noon|midday|midnight|noon|12 noon|<h24><minutes>)
leave: <time>
arrive: <time>
weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
month: >
  January, February, March, April, May, June, July, August, September, October, November, December, Jan,
  Feb, Mar, Apr, Aug, Sept, Oct, Nov, Dec
nth: 1st, 2nd, 3rd, <digit>th, 1<digit>th, 21st, 22nd, 23rd, 30th, 31st, first, third, fifth, twelfth
day:
  - <weekday>
  - <weekday>
  - (next|this|this coming|next) <weekday>
  - (today|tomorrow|tonight|tomorrow|tonight|the day after tomorrow|this evening|tmrw)
  - (today|tomorrow|tonight|yesterday|last <weekday>|<weekday> next week|in <digit> days|a week today)
  - (mon|tue|tues|wed|weds|thu|thurs|fri|sat|sun)
  - (<dom> <month>|<month> <dom>|<nth> <month>|<month> <nth>|<nth> of <month>)
  - (<weekday> <dom> <month>|<weekday> the <nth>|<dom> <month> 20<many>|the <nth>|20<many>-0<digit>-1<digit>)
  - (<small>|<digit>|a|a couple of) (weeks|week|days|months) (from|after) (today|now|tomorrow|<weekday>|next <weekday>)
  - (in (<small>|<many>|a couple of) (days|weeks)(|| time)|<many> days from now|<small> <weekday>s from now|a week on <weekday>|<weekday> week|the <weekday> after next|in a fortnight)
  - (the (first|second|third|last) <weekday> (of|in) (<month>|next month)|next month on the <nth>|the <nth> of next month|<weekday> night <nth> <month>|<weekday>, <month> <nth>|<weekday> <dom>|<dom>/<digit>|<digit>/<dom>/2027)
  - (<holiday>|<weekday>|this <weekday>|tomorrow)
holiday: >
  Christmas Eve, Christmas Day, Boxing Day, New Year's Eve, New Year's Day, Valentine's Day, Good Friday,
  Easter Sunday, Easter Monday, Mother's Day, Father's Day, Thanksgiving, Halloween, the 4th of July,
  Labor Day, Memorial Day, St Patrick's Day, Bonfire Night, NYE, the bank holiday
noun-word: <noun>
first-name: >
  Sarah, James, Priya, Tom, Aisha, Wei, Olivia, Mohammed, Grace, Liam, Sofia, Raj, Emma, Kwame, Hannah, Luca,
  Chloe, Yuki, Ben, Fatima, Jack, Ana, Dev, Niamh, Carlos, Zoe, Omar, Kate, Sam, Ingrid, Pete, Mei, Josh, Lena,
  Tariq, Beth, Andre, Siobhan, Dan, Rosa, Nick, Amara, Jo, Piotr, Ellie, Hugo, Maya, Chris, Noor, Gary, Jen,
  Will, May, April, Mark, Bill, Rose, June, Pat, Sue, Dawn, Max, Tony, Jess, Leo, Nina, <Word>, <Word>, <Word>
surname: >
  Smith, Patel, Nguyen, Garcia, O'Brien, Khan, Williams, Chen, Okafor, Murphy, Rossi, Kowalski, Taylor, Kim,
  Singh, Brown, Müller, Davies, Cohen, Silva, MacDonald, Ali, Evans, Tanaka, Lopez, Wright, van der Berg, Lee,
  Green, Day, Cook, Hall, King, West, Young, Price, Baker, Park, Long, Church, French, Booker, Knight, Bell,
  Johnson, Thompson, Hughes, Petrov, Adeyemi, <Word>, <Word>, <Word>, <Word>son, <Word>ski, Mc<Word>, <town>
telephone:
  - 07700 900<digit><many>
  - 07700900<digit><many>
  - (+44 7700|020 7946|0161 496|+1 415 555) 0<digit><many>
  - <digit><many>(-555-| 555 |.555.)01<many>
