# Customers' turns from whole conversations with invented businesses; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    Hiya! My son's home from Australia and he's been going on about a proper steak for weeks, so I thought we'd all come for {day:Sunday} lunch. There'll be {people:six of us}, about {time:one o'clock} if you can fit us in?{+book}{*availability}{*greet}
    yo can i get a tabel for {people:3} {day:sat} nite at {time:8}{+book}{*availability}{*greet}
    Good morning. I should like to reserve a table for {people:five persons} on {day} at {time:half past six in the evening}.{+book}{*greet}
    Hello, is possible one table for {day:this evening}? We are in {people:two}, at {time:20:00}{+book}{*availability}{*greet}
    hey [asked:how much] is the [asked:ribeye]?{?price}{*amenity}{*greet}{+price}
    I'd like to make a reservation{+book}
    Need a table for {people:14} on {day} at {time}, [note:work leaving do].{+book}
    My husband uses a [asked:wheelchair], will he be able to get in alright?{+amenity}
    Hi, before I book, is the steak [asked:halal]?{+amenity}{*hold}{*greet}
    Can you do {people:two of us} {day:next Monday} at {time:7}?{+availability}{*book}
    Table for {people:4} on {day} at {time} please, name's [person:<first-name> <surname>], [phone:07700 900113]{+book}
    I'd like to book for {people:2} on {day} at {time}{+book}
    Hi there, have you got space for {people:three} on {day:Wednesday 17th} at {time}?{+availability}{*book}{*greet}
    I have a rather nice claret I'd like to open. Could I [asked:bring it along] on Friday, or is Thursday better for that?{+amenity}
    Hello, I want order a table for {people:6 person}, {day:March 27}, {time:evening 7 o'clock}{+book}{*greet}
    we're at a gig {day:tomorrow}, any chance of a table for {people:2} after, like {time:10pm}?{+availability}{*book}
    Just checking, do you have anything free {day} at {time:7} for {people:two}?{+availability}{+hold}
    My mum is [asked:coeliac], is there much she can eat?{+amenity}
    Hello, I booked for [was:next Wednesday] but something's come up and I need to move it. I can't find the reference, sorry.{+change}{+has_booking}{*greet}
    Hi, I'm afraid we can't make it any more. Booking ref [reference:<code>], can you take it off?{+cancel}{+has_booking}{*greet}
    Hello, I want to check my booking is still ok. Number is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a table for {people:two} {day:this Friday} at {time} please.{+book}{*greet}
    table for {people:4} {day} {time}{+book}{*availability}
    Hello there! It's [note:my sister's 60th] on {day:Saturday} and she absolutely adores your food, so I was hoping you could fit {people:six of us} in for lunch, about {time:1 o'clock}?{+book}{*availability}{*greet}
    hiya u got room for {people:3 of us} {day:tonite} at {time:8}{+availability}{*book}{*greet}
    Good morning. I should like to reserve a table for {people:five persons} on {day} at {time:12.30}.{+book}{*greet}
    Hello, I want make reservation {day} {time:6 pm}. We are {people:2 adult and 2 children}{+book}{*greet}
    Hi, I'm organising a work do, {people:14 of us} on {day} at {time}. Can you take us?{+availability}{*book}{*greet}
    Can I book a table?{+book}
    Hi, before I book, my partner is [asked:coeliac]. Is there much she can eat?{+amenity}{*hold}{*greet}
    Table for {people:two} {day:next Monday} at {time} please{+book}
    Hi can I get a table for {people:4} on {day} at {time}, name is [person:<first-name> <surname>]{+book}{*availability}{*greet}
    Need a table {day} {time} for {people:me and my girlfriend}{+book}
    Which night are you [asked:open later], {day:Friday} or [day:Saturday]?{?openhours}{*compare}{+hours}
    Could I book for {people:2} on {day} at {time:half six}?{+book}{*availability}
    We'd like to come for {day:Sunday} lunch, {people:five of us} at {time:1pm}{+book}
    Could {people:two of us} come in at {time} on {day}?{+book}{*availability}
    I'd like a table for {people:3} on {day:Saturday the 20th} at {time}{+book}
    Hi, I've got a booking, ref [reference:<code>]. Two more friends are joining so we're {people:6} now, and could we [shift:push it back half an hour]?{+change}{+has_booking}{*greet}{*join}
    I booked for [was:Saturday] but we can't make it any more. Lost the reference sorry{+cancel}{+has_booking}
    Hello, I can't remember what time I booked for on [was:Sunday]. The reference is [reference:<code>]{+recall}{+has_booking}{*greet}
- scenes: checked
  domains: restaurant
  turns: |
    Ooh lovely, yes please, he'll be made up!{+affirm}{*book}
    Please do. [person:Nadia Hussain], [phone:07700 900115]{+affirm}{*book}
    Hang on, we'd have our [asked:labrador] with us. Is that ok?{+amenity}{*hold}
    Yep. [person:<first-name> <surname>], [phone:07700 900112]{+affirm}{*book}
    ok {time:9} will have to do, we'll leave early. [person:<first-name> <surname>] [phone:07700 900118]{+affirm}{*book}{*hedge}
    Ah, he's just a pet. We'll leave it then, thanks anyway{+decline}{+hold}{*thanks}{*bye}
    Oh lovely, yes please! And would it be alright if we [asked:brought a cake] along for her?{+affirm}{+amenity}{*book}
    Wonderful. Yes, do book it please.{+affirm}{*book}
    Yes please. [person:<first-name> <surname>], [phone:07700 900118]{+affirm}{*book}
    Not yet, I need to check with the others first. Thanks{+hold}{*decline}{*thanks}
- scenes: naming
  domains: restaurant
  turns: |
    [person:kyle benn], numbers [phone:07700 900104]{*book}{*affirm}
    Certainly. The name is [person:Dr <first-name> <surname>], and I may be reached on [phone:0113 496 0105].{*book}{*affirm}
    My name [person:Wei Zhang], phone is [phone:07700 900117]{*book}{*affirm}
    It's [person:<first-name> <surname>], love, and my mobile's [phone:07700 900103]{*book}{*affirm}
    [person:Giulia Rossi], my number it is [phone:07700 900106]{*book}{*affirm}
    I mean the [asked:steaks]. What are their [asked:prices]?{?price}{*amenity}{+price}
    Yes that's it. [person:<first-name> <surname>], [phone:07700 900120]{+affirm}{*book}
    [asked:How much] is the [asked:fillet steak]?{?price}{*amenity}{+price}
    Thank you. [person:<first-name> <surname>], [phone:07700 900116].{*book}{*affirm}{*thanks}
    Certainly. It is [person:Dr <first-name> <surname>], and my number is [phone:0113 496 0105].{*book}{*affirm}
    My name is [person:Tran Van Minh], phone [phone:07700 900106]. You have [asked:chair for baby]?{+amenity}{*book}{*affirm}
    Sure, [person:<first-name> <surname>] [phone:07700 900108]{*book}{*affirm}
    Put it under [person:Okafor], [phone:07700 900117]{*book}{*affirm}
    [person:<first-name> <surname>], [phone:07700 900120]. What happens [asked:if I need to cancel], is there a [asked:charge]?{+amenity}{*book}{*affirm}{+price}{+forfeit}
    Of course, it's [person:<first-name> <surname>] and my mobile is [phone:07700 900103], though I never hear it ring!{*book}{*affirm}
- scenes: told
  domains: restaurant
  turns: |
    ok cool. can i [asked:wear trainers and jeans] or is it fancy{+amenity}
    Ok that's good. And do you do [asked:anything smaller for kids]? Mine are [age:6 and 9]{+amenity}
    Brilliant. It's her 70th, would you mind if we [asked:brought our own cake]?{+amenity}
    That's a help, thank you dear.{+thanks}
    Great. Then a table for {people:2 adults and 2 children} {day:this Saturday} at {time}, and we'd like [note:two of the halal ribeyes] please{+book}
    {day:Thursday} it shall be, then. And which is [asked:dearer, the sirloin or the fillet]?{?price}{*amenity}{*compare}{*book}{+price}
    Lovely. Could we have a table for {people:seven} on {day} at {time}?{+book}{*availability}
    cool, [asked:how much] is the [asked:beef pho]{?price}{*amenity}{+price}
    Good. And I've got a [asked:peanut allergy] myself, is that a problem?{+amenity}
    OK. Book us in for {day} at {time:7} then, {people:three people}, and please note the [note:peanut allergy]{+book}
    Would you have space for {people:7} on {day:Friday 19th} around {time:8}?{+availability}{*book}
- scenes: answered
  domains: restaurant
  turns: |
    Oh good. And is there [asked:somewhere close to leave the car]? He can't go far.{?parking}
    And [asked:whereabouts] are you? Is there [asked:parking] nearby?{?address}{?parking}
    Same then. Let's do {day}, {time:9.30pm}, {people:four people}{+book}
    ok and do you have anything for [asked:vegans]? also can we [asked:bring our own beer]{+amenity}
    no i mean what does the [asked:beef pho] [asked:cost]{?price}{*amenity}{*decline}{+price}
    nvm ill look on deliveroo{+hold}{*bye}{*decline}
- scenes: asking
  domains: restaurant
  turns: |
    There'd be {people:four of us}{*book}{*affirm}
    I'm not booking yet. I asked whether I may [asked:bring my own wine].{+hold}{+amenity}{*decline}
    {people:Two}, at {time:eight}. But you haven't said: does the [asked:fillet cost more than the sirloin]?{?price}{*amenity}{*compare}{*book}{*affirm}{+price}
- scenes: retimed
  domains: restaurant
  turns: |
    Ah didn't realise. Go on then, {day}, [time:same time]{+affirm}{*book}{+same_time}
    hmm so 9 is [time:the very latest] you do?{+availability}{*later}{*last}
    No, that's too late. What about [shift:the day before], {day:the Saturday}?{+decline}{+availability}{*book}{*change}{*earlier}
    Hmm, that's too late. Is there a [asked:lunch offer] on if we come earlier?{+decline}{+amenity}{*earlier}{+price}
- scenes: confirming
  domains: restaurant
  turns: |
    Yes, and have you got the [note:halal ribeyes] down too?{+affirm}{*book}{*hedge}{*recall}
    Please add a note that [note:we need two halal ribeyes].{*message}{*change}
    Yes. Please [note:keep one baby chair for us]{+affirm}{*book}
    Yes, that's it, thank you so much!{+affirm}{+thanks}{*book}
- scenes: made
  domains: restaurant
  turns: |
    Oh no sorry, I forgot my brother. Can we make that {people:5}, and [shift:half an hour later]?{+change}{*later}{*join}
    Oh no, sorry, I've just remembered I'm working [was:Wednesday]. Can we do {day} instead, [time:same time]?{+change}{+same_time}
- scenes: changing
  domains: restaurant
  turns: |
    No, not the 10th! I want {day:Thursday the 18th}, [time:same time].{+decline}{+change}{+same_time}
- scenes: recalled
  domains: restaurant
  turns: |
    Good. But two friend cannot come, so now only {people:4 person}{+change}{*has_booking}
    Thanks. Can my dad [asked:bring his dog]?{+amenity}{*thanks}
- scenes: cancelled
  domains: restaurant
  turns: |
    Argh, wait, my wife's just said we can come after all. Can you put it back?{+undo}
- scenes: site
  domains: hotel
  turns: |
    Good morning. I should like to reserve the [wanted:[term:Bacchus]] room for {people:my husband and myself}, for {stay:two} nights from {day}.{+book}{*greet}
    [rank:cheapest] room, {people:1 person}, {day:tomorrow} night{+book}{*availability}
    Hi there! It's our tenth wedding anniversary next month and we've been drooling over the photos of the [wanted:[term:Pinot Loft]]. Any chance it's free [day:16th to 18th April]?{+availability}{*book}{*greet}
    hiya u got a room {day:this sat} for {people:2 of us} + [wanted:the dog], just the {stay:1} nite{+availability}{*book}{*greet}
    Hello, we are family of {people:2 adults and 2 childrens}. We like to stay from [day:2 April until 5 April], you have room for all together?{+availability}{*book}{*greet}
    What's the [asked:earliest we could get into a room] on the day?{+amenity}
    I need a room with [wanted:two separate beds] for {people:me and my brother}, {stay:three} nights from {day}.{+book}{*availability}
    We'd love to spend Christmas with you. Do you have a room for {people:two} from [day:24 to 26 December]?{+availability}{*book}
    Please book [wanted:[term:Seyval]] for {people:3 adults}, arriving {day} for {stay} nights. [person:<first-name> <surname>], [phone:07700 900109].{+book}
    My mother can't manage stairs. Do you have any rooms on the [wanted:ground floor]?{*list}{*amenity}{*availability}{+among}
    What's the difference between [wanted:[term:Bacchus]] and the [wanted:[term:Pinot Loft]]?{+compare}
    Can I book [wanted:[term:Seyval]] for {people:two people}, {day}, {stay:two} nights?{+book}{*availability}
    I'd like the [wanted:[term:Pinot Loft]] on {day} for {stay:one} night, {people:two of us}{+book}
    hey, want to book the [wanted:[term:pinot loft]] for {day:4th june}, {stay} nights, {people:me and my partner}{+book}{*greet}
    Hello. I will come without a car. Is there a [asked:train station] near you?{+amenity}{*greet}
    We're {people:two couples} coming for the weekend of {day:18 June}, [length:Friday and Saturday nights]. Which rooms [wanted:look out over the vines]?{+list}{*availability}{*book}{+among}
    Is the [wanted:[term:Press House]] available [day:9-12 July]?{+availability}
    Hi, which of your rooms [wanted:take dogs]?{+list}{*amenity}{*greet}{+among}
    Looking to stay for [length:a fortnight] from {day}, {people:two of us}, in [wanted:[term:Seyval]] if possible{+book}{*availability}
    Morning, is [wanted:[term:Bacchus]] free on {day:the 19th of March} for {stay:two} nights? {people:Two adults}.{+availability}{*book}{*greet}
    Hello, I have a booking, ref [reference:<code>]. Something's come up, could we [shift:push it back by a week]?{+change}{+has_booking}{*greet}
    Hi, I booked a room for [was:the 20th] but I may not be able to come. Would I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    Hi again, I booked [wanted:[term:Ortega]], reference [reference:<code>]. Could we stay on [shift:the Sunday night as well]? It's the bank holiday.{+change}{+has_booking}{*availability}{*greet}{+also}
    Hello, I want to confirm my reservation is okay. Number is [reference:<code>]. Which day do I leave?{+recall}{+has_booking}{*greet}
    Good morning. I should like to reserve the [wanted:[term:Kingfisher]] room for {people:two people}, arriving {day}, for {stay:two} nights.{+book}{*greet}
    Hi there! {people:My partner and I} fancy a weekend by the river and we'd be bringing our old labrador. Have you got a room that [wanted:takes dogs]?{*availability}{*list}{*amenity}{*book}{*greet}{+among}
    hiya need a room for {people:me the wife n 2 kids} {day:sat 3rd april} {stay:2} nites{+book}{*availability}{*greet}
    Hello, I like to have room with [wanted:view on river], for {people:2 persons}, from [day:15 to 18 April]. Which is [rank:most cheap]?{*book}{*availability}{*list}{*compare}{*greet}{+price}
    What's the [asked:earliest we can get into the room]?{+amenity}
    Hello, could I book [wanted:[term:Heron]] for {people:two of us} for [day:Christmas Eve and Christmas night] please?{+book}{*availability}{*greet}
    Please book the [wanted:[term:Boathouse]] for {people:3 adults}, {day} for {stay} nights. [person:<first-name> <surname>], [phone:07700 900108].{+book}
    Hello dear, {people:my sister and I} would like to come and stay but I can't manage stairs. Do you have a [wanted:twin room] on the [wanted:ground floor]?{*availability}{*list}{*book}{*greet}{+among}
    hey is [wanted:[term:Heron]] free {day:this saturday} night?{+availability}{*greet}
    What's the difference between [wanted:[term:Kingfisher]] and [wanted:[term:Heron]]?{+compare}
    Before I book anything, can guests [asked:fish from your stretch of the river]?{+amenity}{*hold}
    I'd like [wanted:[term:Heron]] for {stay} nights from {day}, {people:two of us}{+book}
    Can I book [wanted:[term:Willow]] from {day} for {stay:two} nights, {people:2 adults}?{+book}{*availability}
    Hi, we'd love the [wanted:[term:Boathouse]] on [day:11th and 12th June], just {people:me and my husband}{+book}{*greet}
    Want the [wanted:[term:Kingfisher]] for {day}, {stay:one} night, {people:2 people}.{+book}
    Good day, we are {people:family of 4}, we want [wanted:[term:Mill Loft]], arrive [day:12 July and go away [*end:15 July]].{+book}{*greet}
    We're {people:two couples} coming for a wedding, {day:18 June} for {stay} nights. Could we have [wanted:[term:Kingfisher]] and [wanted:[term:Heron]]?{+book}{*availability}{+also}
    got anything for {people:two people} [bound:under £100 a night]?{*availability}{*list}
    Hello, I think I'd like the [wanted:[term:Heron]] room, {day} for {stay:two} nights, for {people:two}.{+book}{*greet}
    Hello, I have a booking, ref [reference:<code>]. We'd like to stay [shift:one more night] if possible.{+change}{+has_booking}{*greet}{*also}
    Hi, I'm so sorry but we need to cancel our stay in [was:June]. I can't find the reference.{+cancel}{+has_booking}{*greet}
    Hello, I made reservation [reference:<code>]. Can you say me again the dates and [asked:how much I pay]?{+recall}{+has_booking}{?price}{*greet}{+price}{+total}
- scenes: naming
  domains: hotel
  turns: |
    Certainly. [person:Mrs <first-name> <surname>], and the number is [phone:01632 960101].{*book}{*affirm}
    Perfect. My name is [person:Giulia Conti], telephone [phone:+39 347 555 0105]{*book}{*affirm}
    Is that definitely a [asked:twin]?{+amenity}
    It's [person:<first-name> <surname>], and my mobile's [phone:07700 900103]{*book}{*affirm}
    You didn't answer. Does [wanted:[term:Ortega]] have [asked:twin beds]?{+amenity}
    No matter. [person:<first-name> <surname>], [phone:07700 900120]{*book}{*affirm}
    Good. [person:<first-name> <surname>], [phone:07700 900107].{*book}{*affirm}
    [person:Kenji Sato], phone is [phone:07700 900116]{*book}{*affirm}
    Certainly. [person:Mrs <first-name> <surname>], [phone:01632 960101].{*book}{*affirm}
    Yes good. My name is [person:Marta Kowal], telephone is [phone:07700 900105]{+affirm}{*book}
    [person:<first-name> <surname>], and my mobile is [phone:07700 900115]{*book}{*affirm}
    Oh wait, sorry, I've got the wrong week. It's {day:the 13th}, not the 6th.{*change}{*decline}{*book}
    That's a relief. It's [person:<first-name> <surname>], and the number is [phone:01632 960109].{*book}{*affirm}
    [person:Luca Bianchi], number [phone:07700 900117]{*book}{*affirm}
    That's it. [person:<first-name> <surname>], [phone:07700 900120]. Could you make a note that [note:we won't arrive until about 8:30pm]?{+affirm}{*book}{*message}
    [person:<first-name> <surname>], [phone:07700 900103]. The dog's called Biscuit!{*book}{*affirm}
    hmm 190 is more than i can stretch to right now. leave it thanks{+decline}{+hold}{*thanks}
- scenes: asking
  domains: hotel
  turns: |
    Just {people:the two of us}, we're leaving the kids with granny!{*book}{*affirm}
    {day:The 20th of April}, for {stay:four} nights. And there are [asked:no steps] to it, are there?{+amenity}{*book}{*affirm}
    From [day:12 to 15], so {stay:3} nights.{*book}{*affirm}
    {day:23 april}, {stay} nights. whats that [asked:come to]?{?price}{*book}{*affirm}{+price}{+total}
    no, {day:23 april} for {stay} nights{*book}{*decline}{*change}
- scenes: listed
  domains: hotel
  turns: |
    No, I meant what time can we [asked:check in]?{+amenity}{*decline}
    The [rank:cheaper] one please. It's for {people:the two of us}, {day} for {stay:two} nights.{+book}{*affirm}
    [wanted:[term:Ortega]] sounds grand. {people:Two of us} and [wanted:the collie], {day} for {stay:two} nights.{+book}{*affirm}
    Not booking yet. Is [asked:breakfast part of the price], and can we [asked:do a tasting]?{+hold}{+amenity}{*decline}{+price}{+covers}{*offers}
    Both of them please, one for each couple.{+book}{*affirm}{+also}
    [wanted:[term:Bacchus]] for {people:two of us} first, then.{*book}{*affirm}{*also}
    well theres {people:4 of us} so the [wanted:[term:loft]]{*book}{*affirm}
- scenes: retimed
  domains: hotel
  turns: |
    No, it was only for Christmas itself. Thanks anyway.{+decline}{+thanks}{*hold}{*bye}
    Hmm, make it just [length:a week] then. Is there a [asked:swimming pool]?{+amenity}{*book}{*change}{*decline}
    I was really after the [wanted:vineyard view]. Is there another one with that?{+another}{*availability}{*decline}{*list}{+among}
    No, the dates are fixed. I'll take the [wanted:[term:Ortega]] you mentioned.{+decline}{+book}{*change}
    Oh, what a shame. No, it was only Christmas we wanted. Thanks anyway.{+decline}{+thanks}{*hold}{*bye}
    Does anything else with a [wanted:river view] have space [day:that night]?{+availability}{+another}{*decline}{*among}
- scenes: answered
  domains: hotel
  turns: |
    Do they both have a [asked:bath]?{+amenity}{*compare}
    I'd rather have the [wanted:balcony], so I'll take that one. {day}, {stay:two} nights, {people:two adults}.{+book}
    I do love a soak, so I'll take the one with the [wanted:bath]. [day:14 to 16 May], {people:two adults}.{+book}
- scenes: told
  domains: hotel
  turns: |
    Thank you. Can I [asked:eat evening meal] at your house?{+amenity}{*thanks}
    Sorry, I mean dinner. Do you have [asked:dinner]?{+amenity}
    OK, the pub is fine. I would like the [wanted:single room] from [day:20 April to 22 April], {people:only me}.{+book}
    Great, I'll get back to you. Bye{+bye}{*hold}
    OK then please cancel it. I can't find the reference though.{+cancel}{*has_booking}
    And [asked:somewhere to leave the car]?{?parking}
    Good. Do you do [asked:evening meals]?{+amenity}
    I meant [asked:dinner]. Do you serve it?{+amenity}
    And [asked:if I had to cancel], would I be [asked:charged]?{+amenity}{+price}{+forfeit}
    Fair enough. I'll have your [wanted:single room], {people:just me}, {stay:three} nights from {day}.{+book}
- scenes: offered
  domains: hotel
  turns: |
    Ooh lovely. Which of those two is [rank:cheaper]?{+compare}{?price}{+price}
    Yes let's do [wanted:[term:Willow]]! [day:Friday the 19th to Sunday the 21st] of this month.{+affirm}{+book}
- scenes: checked
  domains: hotel
  turns: |
    No, we want a room per couple. Which rooms have a [wanted:vineyard view]?{+decline}{+list}{*another}{+among}{*also}
    Not yet, I need to talk to my wife first. Does that price [asked:include breakfast]?{+hold}{+amenity}{*decline}{+price}{+covers}
    Yes. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900114]{+affirm}{*book}
- scenes: confirming
  domains: hotel
  turns: |
    Yes!! Can't wait, thank you so much{+affirm}{+thanks}{*book}
    Yes, that's for the other couple.{+affirm}{*book}{*also}
- scenes: made
  domains: hotel
  turns: |
    oh wait, just looked at my bank balance lol. could we swap to [wanted:[term:bacchus]] instead, [day:same dates]?{+change}
    And now the [wanted:[term:Pinot Loft]] for the other couple, [day:same nights]{+book}{+also}
    Hmm, now I wish I'd gone for the one with the balcony. Can I swap to [wanted:[term:Kingfisher]]?{+change}
    What's the [asked:total] for both rooms?{?price}{*every}{*recall}{+price}{+total}
- scenes: changing
  domains: hotel
  turns: |
    No no, keep [was:Friday and Saturday] and [shift:add Sunday]. {stay:Three} nights in all.{+decline}{+change}{+also}
    No! Arriving [day:Friday 30 April, leaving [*end:Monday 3 May]].{+decline}{+change}
    No. I want {stay} nights from {day}.{+decline}{+change}
- scenes: site
  domains: business
  turns: |
    Good morning. I should like to reserve a [wanted:[term:beginner lesson]] on {day} at {time:ten o'clock}.{+book}{*greet}
    Hiya! My poor [wanted:ficus is dropping leaves] everywhere and I'm a bit worried. Could someone take a look at it {day:tomorrow} around {time:2}?{+book}{*availability}{*greet}
    can i get [wanted:[term:wireing]] w [wanted:[term:kenji]] {day:fri} {time}{+book}{*availability}
    Hello, I want make appointment for [wanted:pruning my maple], day {day:16 March} at {time:11} hours please{+book}{*greet}
    Book a [wanted:[term:valuation]] on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    Hi there, I'd love to do the [wanted:[term:garden tour]] {day:this Sunday} at {time:11} if there's space{+book}{*availability}{*greet}
    hey is there somewhere to [asked:park] at yours?{?parking}{*greet}
    Could I bring my juniper in to be [wanted:repotted] on {day} at {time} please?{+book}{*availability}
    Hello dear, I had [wanted:[term:Owen]] [wanted:prune my elm] last year and would like him to do it again. Is he free {day} [time:afternoon]?{+availability}{*book}{*greet}
    [asked:How much] is the [wanted:[term:beginner lesson]]?{?price}{+price}
    What's the [asked:price] difference between [wanted:[term:pruning]] and the [wanted:[term:wiring and styling]]?{?price}{+compare}{+price}
    I'd like to book a [wanted:[term:repotting]] for {day} at {time:10} please{+book}
    Need a [wanted:[term:tree health check]] on {day} at {time}{+book}
    I've inherited my grandfather's pine and need [wanted:it valued]. Is {day} at {time} possible?{+book}{*availability}
    Can I sign up for a [wanted:beginners class] on {day:the 24th} at {time}?{+book}{*availability}
    Do you have a [wanted:[term:wiring and styling]] slot on {day:Saturday 20th} at {time:10}?{+availability}{*book}
    I'd like a [wanted:[term:health check]] for my azalea on {day} at {time}{+book}
    My son is [age:12], is he [asked:[age:old enough]] for a [wanted:lesson]?{+amenity}
    Hi, I can't make my appointment any more, please cancel it. Ref [reference:<code>]{+cancel}{+has_booking}{*greet}
    Hi, I booked a [wanted:lesson] with you but I've lost the reference and can't remember what time it is{+recall}{+has_booking}{*greet}
    I want [wanted:[term:Kenji]] to [wanted:repot my black pine] {day:this Thursday} at {time:10}. Only [wanted:[term:Kenji]], please.{+book}
    Hello, I have a [wanted:[term:valuation]] booked, reference [reference:<code>]. Could you move it to {day}, [time:same time]?{+change}{+has_booking}{*greet}{+same_time}
    Hello, I'd like to have [wanted:a ring resized] please. Could I come in on {day} at {time:10}?{+book}{*availability}{*greet}
    Hiya! We just got engaged, eek! We'd love to come and talk about [wanted:having our wedding rings made], is there anything {day:this Saturday} around {time:11}?{+availability}{*book}{*greet}
    Good morning. I require a [wanted:[term:valuation]] of a Georgian teapot for my insurers. Might I attend on {day:the 17th of March} at {time:2.30 pm}?{+book}{*availability}{*greet}
    hi my [wanted:chain snaped] can u look at it {day:tmrw} {time:3ish}{+book}{*availability}{*greet}
    Hello. I want to [wanted:learn make a ring] by myself. Is possible {day} in [time:morning]?{+book}{*availability}{*greet}
    I've got a pair of candlesticks that have gone black. Can you [wanted:clean them up]?{*book}{*amenity}{+offers}
    Please book a [wanted:[term:commission consultation]] for {day} at {time}, [note:it's for a bespoke pendant]. [person:Amara Obi], [phone:07700 900108].{+book}
    What time do you [asked:close] on {day:Saturdays}?{?openhours}{+hours}
    Can you put [wanted:a new battery in my watch]?{*amenity}{*book}{+offers}
    I've inherited some silver spoons from my gran. Could they be [asked:melted down and made into a bangle]?{+amenity}{+offers}
    What's [rank:cheaper], a [wanted:[term:polish]] or a [wanted:[term:valuation]]?{+compare}{?price}{+price}
    My [wanted:ring is too loose], I need [wanted:it made smaller]. {day:Tuesday 16th} at {time}?{+book}{*availability}
    I'd like to get [wanted:initials engraved] on a hip flask, {day:Thursday 18th} at {time:3} if you can{+book}{*availability}
    Good day, the [wanted:clasp of my bracelet is broken]. I can come {day} at {time:12} for [wanted:repair]?{+book}{*availability}{*greet}
    Can I book the [wanted:[term:ring making lesson]] for {day:Friday the 19th} at {time}{+book}{*availability}
    I need an appointment to get [wanted:some cutlery valued], on {day} at {time:11} please{+book}
    do you do [asked:platinum wedding bands]?{+amenity}{+offers}
    Hi, [wanted:[term:ring resizing]] on {day} at {time} please{+book}{*greet}
    Can [wanted:[term:Maren]] [wanted:resize my ring] {day:this Saturday} at {time:11}? It has to be her, she made it.{+book}{*availability}
    Hi, I booked an [wanted:[term:engraving]] for [was:next week] but the flask hasn't turned up so I need to cancel. I've lost the reference sorry{+cancel}{+has_booking}{*greet}
    Hello, I've forgotten what time my appointment is. The reference is [reference:<code>].{+recall}{+has_booking}{*greet}
    Hi, something's come up at work. Can I move [reference:<code>] to {day:the Wednesday} at {time:4} instead?{+change}{+has_booking}{*greet}
    Hello, could I book a [wanted:[term:cut and blow dry]] with [wanted:[term:Maureen]] on {day} at {time:10} please?{+book}{*greet}
    hiya can i get [wanted:[term:half head highlights]] {day:fri} at {time:1} xx{+book}{*availability}{*greet}
    Good morning. I should like to arrange a [wanted:[term:shampoo and set]] for {day:Wednesday the 17th of March} at {time:half past nine}.{+book}{*greet}
    Hello, I want [wanted:make my beard shorter]. Is possible {day} {time:9 in the morning}?{+book}{*availability}{*greet}
    Hi there! [wanted:My little boy] is [age:7] and can barely see out from under his fringe. Could you fit him in for a [wanted:haircut] after school on {day}, say {time:quarter past four}?{+book}{*availability}{*greet}
    What time do you [asked:shut] {day:Saturday}?{?openhours}{+hours}
    [wanted:[term:Root tint]] with [wanted:[term:Kirsty]] on {day:Tuesday 16th} at {time} please. [person:<first-name> <surname>], [phone:07700 900108]{+book}
    hey do you guys do [wanted:gel nails]?{*amenity}{*list}{*greet}{+offers}
    need a [wanted:mens haircut] {day} {time:10ish}{+book}{*availability}
    What's the difference in [asked:price] between [wanted:[term:half head]] and [wanted:[term:full head highlights]]?{+compare}{?price}{+price}
    Alright, can [wanted:[term:Dev]] do us a [wanted:[term:gents cut]] {day} at {time:11}?{+book}{*availability}{*greet}
    Hello, I'd like to have a [wanted:[term:perm]] on {day:Friday 19th}, {time:10 o'clock} if you can{+book}{*availability}{*greet}
    Could I get a [wanted:[term:blow dry]] on {day}? I've got a wedding to go to{+book}{*availability}
    Hello dear, I'm in a [asked:wheelchair] since my hip, will I be able to get in all right?{+amenity}{*greet}
    I need a [wanted:[term:gents cut]] and a [wanted:[term:beard trim]] with [wanted:[term:Dev]], {day:Wednesday 17th} at {time}.{+book}{+also}
    Hello, which is the [rank:most cheap] [wanted:haircut for woman]?{*compare}{*list}{?price}{*greet}{+price}
    [asked:How much] is it to get [wanted:my roots done]?{?price}{+price}
    I'd like to book a [wanted:[term:full head of highlights]] for {day} at {time}.{+book}
    Hi, I need a [wanted:[term:cut and blow dry]] with [wanted:[term:Maureen]] {day:this Thursday} at {time}{+book}{*greet}
    Booked in with [wanted:[term:Dev]] [was:Friday] but work's come up. Can you shove it to {time}? Ref is [reference:<code>]{+change}{+has_booking}
    I'm so sorry, I booked a [wanted:[term:perm]] for [was:next week] but I have to cancel, and I've lost the reference.{+cancel}{+has_booking}
    Hello, I have appointment [was:Friday] but I forget what hour. My name [person:Maria Costa], phone [phone:07700 900118]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:taster session]] on {day} at {time} please.{+book}{*greet}
    Hi there! My sister made the most gorgeous [wanted:scarf] with you last year and I've been jealous ever since. Could I come and [wanted:weave one] {day:this Saturday} at {time:10}?{+book}{*availability}{*greet}
    hiya can i do the [wanted:[term:rag rug]] thing {day:tomoz} at {time:1}{+book}{*availability}{*greet}
    Good morning. I should like to reserve a [wanted:[term:floor loom lesson]] with [wanted:[term:Morag]] on {day} at {time:1 pm}.{+book}{*greet}
    Hello, I want try weaving first time. Is possible [wanted:[term:taster]] on {day}, {time:11 o'clock}?{+book}{*availability}{*greet}
    [wanted:[term:Warping clinic]] with [wanted:[term:Ellis]], {day} at {time}. [person:<first-name> <surname>], [phone:07700 900107].{+book}
    hey, any chance of a [wanted:[term:taster]] {day:this sunday} around {time:noon}?{+availability}{*book}{*greet}
    [asked:How much] is the [wanted:[term:scarf weaving]]?{?price}{+price}
    I'd love to book [wanted:some time on a loom]{+book}
    I've [asked:never woven anything] in my life. Is that a problem?{+amenity}
    Which is [rank:cheaper], the [wanted:[term:tapestry lesson]] or the [wanted:[term:rag rug]] one?{+compare}{?price}{+price}
    Can I book a [wanted:[term:taster]] for {day} at {time}?{+book}{*availability}
    I'd like a [wanted:[term:tapestry lesson]] on {day} at {time:11}.{+book}
    Good day, I would like make booking for [wanted:[term:floor loom lesson]], {day} at {time:10:00}{+book}{*greet}
    Could you put me down for the [wanted:[term:warping clinic]] on {day} at {time:midday}?{+book}
    I want to do the [wanted:[term:scarf weaving]] on {day} at {time}{+book}
    Is there a [wanted:[term:tapestry lesson]] free on {day} at {time}?{+availability}{*book}
    [wanted:[term:Taster session]] on {day} at {time:10} please{+book}
    My daughter is [age:12], is she [asked:[age:old enough]] to have a go?{+amenity}
    Hi, something's come up and I can't make my [wanted:lesson]. Please cancel it, the ref is [reference:<code>].{+cancel}{+has_booking}{*greet}
    Hello, I have booking [reference:<code>]. I need move it to {day}, [time:same hour].{+change}{+has_booking}{*greet}{+same_time}
    I booked with you earlier but I've lost the reference. What time am I meant to be there?{+recall}{+has_booking}
    Good morning. I should like to arrange a [wanted:[term:memorial consultation]] for my late husband's stone, on {day} at {time:ten} if possible.{+book}{*availability}{*greet}
    Hi there! We've just moved into a cottage and I'd love a [wanted:slate house sign] for it. Could I pop in {day:tomorrow} around {time:2} to talk it over?{+book}{*availability}{*greet}
    hiya can i bok the [wanted:[term:gilding leson]] {day:fri} at {time:2}{+book}{*availability}{*greet}
    Hello, I want make [wanted:lesson of [term:Roman capitals]], is possible {day} in {time:10 o'clock}?{+book}{*availability}{*greet}
    Please book a [wanted:[term:garden commission consultation]] for {day} at {time}. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    [asked:How much] is the [wanted:[term:taster lesson]]?{?price}{+price}
    hey, any chance of a [wanted:[term:taster lesson]] {day:this sunday}?{+availability}{*book}{*greet}
    Hello, could I book a [wanted:[term:house sign consultation]] with [wanted:[term:Owen]] please?{+book}{*greet}
    My dad died in January and we need to talk to someone about [wanted:a headstone].{+book}
    I've never carved anything before. Which of your lessons are ok for a [wanted:complete beginner]?{+list}{*amenity}{+among}
    What's the [asked:price] difference between the [wanted:[term:taster]] and the [wanted:[term:gilding lesson]]?{+compare}{?price}{+price}
    Can I do [wanted:[term:gilding]] on {day:Saturday the 20th} at {time:10}?{+book}{*availability}
    I wish to book a [wanted:[term:memorial consultation]] on {day} at {time}.{+book}
    Hello, [asked:how many weeks it takes for make a house sign]?{+amenity}{*greet}
    got a [wanted:[term:taster]] slot {day:this sat} at {time:11}?{+availability}{*book}
    Hi! My [asked:son is [age:10]] and mad about castles and stone, could he [asked:do one of your lessons]?{+amenity}{*greet}
    I'm thinking of the [wanted:[term:Roman capitals lesson]], {day:Friday 26th} at {time}{*book}{*availability}
    Hello dear, I use a [asked:wheelchair], will I be able to get into your workshop?{+amenity}{*greet}
    Good afternoon. I have a booking, reference [reference:<code>], and need to move it to {day} at {time}.{+change}{+has_booking}{*greet}
    Need to cancel my [wanted:lesson]. Lost the reference.{+cancel}{+has_booking}
    Hello, I forget what time is my appointment. [person:Ahmed Saleh], [phone:07700 900116]{+recall}{+has_booking}{*greet}
    Hello there! I've got my niece's engagement do at the weekend and my hair's a fright. Could [wanted:[term:Karen]] fit me in for a [wanted:[term:cut and blow dry]] on {day} at {time:2}?{+book}{*availability}{*greet}
    hiya can i get [wanted:my gel nails done] {day:thurs} at {time:6}{+book}{*availability}{*greet}
    Good morning. I should like to arrange a [wanted:[term:facial]] for {day} at {time:11 o'clock}, if that is convenient.{+book}{*availability}{*greet}
    Hello, I want make [wanted:wax for eyebrows]. Is possible {day} in [time:morning]?{+book}{*availability}{*greet}
    Need a [wanted:haircut for my son], he's [age:7]. {day} after school, {time:4ish}?{+book}{*availability}
    Hi, could you tell me [asked:how much] [wanted:[term:half a head of highlights]] is please?{?price}{*greet}{+price}
    Hey, [wanted:[term:pedicure]] {day:this Friday} at {time:11} please. I'm [person:<first-name> <surname>], [phone:07700 900108]{+book}{*greet}
    I need a [wanted:[term:blow dry]] on {day} [time:morning].{+book}{*availability}
    Hi, [wanted:my roots need doing]! Have you got anything on {day:Wednesday 17th} at {time:10}?{+availability}{*book}{*greet}
    hey whats the difference in [asked:price] between [wanted:[term:karen]] and [wanted:[term:josh]] for a [wanted:womens cut]?{+compare}{?price}{*greet}{+price}
    Hi, I've never had a [wanted:[term:lash lift]] before. [asked:How long] does it take?{?duration}{*greet}
    Can I book a [wanted:[term:half leg wax]] for {day} at {time}{+book}{*availability}
    Hi I'd love to book [wanted:[term:balayage]] for {day}, {time}{+book}{*greet}
    Alright, any chance of a [wanted:men's haircut] {day} at {time:11}?{+availability}{*book}{*greet}
    I'd like a [wanted:[term:gel manicure]] and a [wanted:[term:pedicure]] {day:next Tuesday the 16th}, starting at {time}, one after the other{+book}{+also}{+straight_after}
    Excuse me, which day you are [asked:open late]? I finish work 6pm.{?openhours}{+hours}
    I'd like a [wanted:[term:cut and blow dry]] with [wanted:[term:Karen]] on {day} at {time} please.{+book}
    Hi, I've got a [wanted:[term:balayage]] booked, ref [reference:<code>], but something's come up [was:that Saturday]. Could I move it to {day:Thursday 18th} at {time}?{+change}{+has_booking}{*greet}
    Hi, I booked a [wanted:haircut] for [was:Saturday] but I can't make it now. Lost the reference sorry{+cancel}{+has_booking}{*change}{*greet}
    Hello, I have booking [was:this week] but I forget what time. Name is [person:Mei Lin], phone [phone:07700 900118]{+recall}{+has_booking}{*greet}
- scenes: naming
  domains: business
  turns: |
    Certainly. It is [person:Dr <first-name> <surname>], and my number is [phone:07700 900102].{*book}{*affirm}
    My name is [person:Ilona Kovacs], telephone is [phone:07700 900105]{*book}{*affirm}
    Sure, [person:<first-name> <surname>], [phone:07700 900107]{*book}{*affirm}
    It's [person:<first-name> <surname>], [phone:07700 900103]. Thanks so much!{*book}{*affirm}{*thanks}
    It's [person:Mrs <first-name> <surname>], and the number is [phone:01632 960110].{*book}{*affirm}
    The name is [person:Mr <first-name> <surname>], and my telephone number is [phone:01632 960104].{*book}{*affirm}
    Sure! I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900103] x{*book}{*affirm}
    its [person:chloe marsh] [phone:07700 900103]{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and my telephone number is [phone:01632 960104].{*book}{*affirm}
    My name [person:Tomasz Wrona], number is [phone:07700 900105]{*book}{*affirm}
    [person:<first-name> <surname>], and it's [phone:07700 900113]{*book}{*affirm}
    It's [person:<first-name> <surname>], dear, [phone:01632 960115]{*book}{*affirm}
    Oh lovely! It's [person:<first-name> <surname>], and my mobile is [phone:07700 900103], though I never hear it ring.{*book}{*affirm}
    [person:dev patel] [phone:07700 900104] ta{*book}{*affirm}{*thanks}
    Certainly. My name is [person:Dr <first-name> <surname>] and my telephone number is [phone:01632 960105].{*book}{*affirm}
    My name [person:Olga Ivanova], telephone [phone:07700 900115]{*book}{*affirm}
    [person:<first-name> <surname>]. Number's [phone:07700 900116]{*book}{*affirm}
    [person:Yuki Mori]. Phone is [phone:07700 900106]{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:07700 900101].{*book}{*affirm}
    Lovely! I'm [person:<first-name> <surname>] and you can get me on [phone:07700 900103]{*book}{*affirm}
    My name [person:Marek Nowak], telephone is [phone:07700 900105]{*book}{*affirm}
    I'd rather just book a time to come in about [wanted:the headstone]. {day:Friday 19th}, in the [time:afternoon].{+book}{*availability}{*decline}
    [person:<first-name> <surname>], [phone:07700 900109]. Thank you.{*book}{*affirm}{*thanks}
    [person:<first-name> <surname>], and it's [phone:07700 900111]{*book}{*affirm}
    [person:Ahmed Saleh], number [phone:07700 900116]{*book}{*affirm}
    Oh lovely. It's [person:<first-name> <surname>], and my mobile's [phone:07700 900102], though I never hear it ring!{*book}{*affirm}
    Certainly. [person:Mrs <first-name> <surname>], and my telephone number is [phone:01632 960104].{*book}{*affirm}
    Great. Put it under me, [person:<first-name> <surname>], [phone:07700 900106]{*book}{*affirm}
    My name [person:Ilona Kovacs], number [phone:07700 900105]{*book}{*affirm}
- scenes: listed
  domains: business
  turns: |
    Oh the [wanted:[term:health check]] sounds like the one!{*book}{*affirm}
    No, not these. I want the [wanted:[term:taster]] please.{+decline}{*book}
    The [wanted:[term:taster]] sounds less scary. Would I have to [asked:buy any chisels] or anything?{+amenity}{*book}{*affirm}{*price}{*covers}
    [wanted:[term:gel]] then, {day:sat} at {time:1}{+book}{*affirm}
    [wanted:[term:Ladies cut]]. {day} {time:6:30 evening} is possible?{+availability}{*book}{*affirm}
- scenes: told
  domains: business
  turns: |
    nice. and ok if the [asked:labrador] comes along?{+amenity}
    Great. Could we book him a [wanted:[term:beginner lesson]] on {day} at {time:10}?{+book}{*availability}
    No, I want to book a [wanted:[term:repotting]] too, [time:right after] the health check.{+book}{*decline}{+also}{+straight_after}
    Lovely. [asked:How long would it take to make]? And is there a [asked:charge] for the [wanted:[term:consultation]]?{+amenity}{?price}{+price}
    ah ok, white gold might do. can we come in about [wanted:wedding rings] on {day} at {time:10}?{+book}{*availability}
    No, I don't want them [unwanted:melted]! Just [wanted:cleaned and polished]. {day:Next Tuesday} at {time:10} if possible.{+book}{*decline}{*availability}
    Oh good. And is it any [asked:cheaper for pensioners]? I'm 81.{+amenity}{+price}
    Well then I'll come {day:tomorrow}, that's Wednesday isn't it. Just a [wanted:[term:dry trim]] with [wanted:[term:Maureen]], about {time:eleven}.{+book}
    Fine, I'll pop in for that this week. I'll go for the [wanted:[term:half head]] then, {day:Thursday 18th} at {time}.{+book}
    Great. What would she [asked:take home] from the [wanted:[term:taster]]?{+amenity}
    And is there [asked:anywhere to leave the car]?{?parking}
    Good. [asked:Wool brings me out in a rash], do you have anything else I could use?{+amenity}
    Great, that's all I needed. Cheers.{+thanks}{*bye}
    Then I'd like to [wanted:make a scarf] on {day}, starting at {time:11}.{+book}
    Oh, good. But which lessons are for [wanted:beginners]?{+list}{*amenity}{+among}
    Ah, shame, he'll have to wait! My husband would love it though, do you do [asked:gift vouchers]?{+amenity}
    Oh good. My sister's [asked:name needs adding to our parents' headstone], is that something you do?{+amenity}{+offers}
    Ok good. I want come for the [wanted:[term:consultation]] on {day}, {time:11 morning}.{+book}
    Brilliant, I'll give you a ring. What's the [asked:number]?{?phone}
    Then I'd like to book one of those for {day:Tuesday the 30th} at {time:eleven}.{+book}
    Okay, I'll be brave. Could I come on {day:Wednesday 24th} at {time}?{+book}{*availability}
    Fine. A [wanted:[term:facial]] {day:this Thursday} at {time:midday} then please.{+book}
    That's great, I'll have a think. Thank you!{+hold}{+thanks}{*bye}
    nice, ill go with the [rank:cheaper] one then, {day} at {time:5}?{+book}{*availability}
    Okay, I can pop in this week for that. Could I have the [wanted:[term:lift]] on {day:Friday the 19th} at {time}?{+book}{*availability}
- scenes: answered
  domains: business
  turns: |
    Do I need to [asked:bring my own tree] for that?{+amenity}
    No, I meant for the [wanted:[term:beginner lesson]]. Do I [asked:need my own tree]?{+amenity}{*decline}
    I'll go with the [rank:cheaper] one then, {day} at {time}{+book}
    Good. [asked:What do I get] for the £60?{+amenity}{+price}{+covers}
    OK, book me in for {day} at {time}.{+book}
    Ok I'll go with the [rank:cheaper] one then. {day} at {time}?{+book}{*availability}
    I meant [asked:how much] does the [wanted:[term:consultation]] cost?{?price}{+price}
    The [wanted:[term:commission]] one then please, {day:Wednesday 17th} at {time:10}. I'm [person:<first-name> <surname>], [phone:07700 900111]{+book}
    Oof, that's more than I thought. Sorry, scrap it{+cancel}{*hold}{*undo}{*decline}
    I mean cancel the booking please{+cancel}
    And [asked:how long] does the [wanted:[term:half head]] take? Would I need a [asked:skin test] first?{?duration}{+amenity}
    Ok. Have you got anything on {day:Thursday 18th} around {time:3}?{+availability}{*book}
    And do I need a [asked:skin test] first?{+amenity}
    Does that [asked:include the yarn]?{+amenity}{+price}{+covers}
    I meant, do I [asked:need experience]?{+amenity}
    And [asked:how long] does each one take?{?duration}{*compare}
    I'll take the [rank:cheaper] one then, {day} at {time}{+book}
    Ok, book her a [wanted:[term:taster]] on {day} at {time}. I'll stay with her.{+book}
    And [asked:how long] is each one?{?duration}{*compare}
    OK, I'll take the [rank:cheaper] one, {day} at {time}.{+book}
    Thanks. And is there anywhere to [asked:park] nearby?{?parking}{*thanks}
    ok and do [asked:students get anything off]?{+amenity}{+price}
    And do I have to have some kind of [asked:allergy test] first? My eyes are quite sensitive{+amenity}
- scenes: offered
  domains: business
  turns: |
    I mean [asked:what's included] in it?{+amenity}{*price}{*covers}
    No, I am woman, no [unwanted:beard]! I want [wanted:cut my hair, only the ends]{+decline}{*book}
    Yes ok. {day} {time:9:30 in morning} please{+affirm}{*book}
    No, I mean [asked:how long until the sign is finished]?{+amenity}{*decline}
- scenes: stumped
  domains: business
  turns: |
    Oh. Do you not [wanted:polish silver]? They're tarnished.{*amenity}{*list}{+offers}
    ah ok no worries, cheers{+thanks}{*bye}{*hold}
    What do you [asked:get to take home] from a [wanted:[term:taster session]]?{+amenity}
    ok what [wanted:nail stuff] do u do then{+list}
- scenes: asking
  domains: business
  turns: |
    {time:Three o'clock} would suit me nicely, after my nap.{*book}{*affirm}
    {time:10:30} is good for me. [asked:How much it costs]?{?price}{*book}{*affirm}{+price}
    {time:11:30} then. Can I [asked:pay by card] on the day?{+amenity}{*book}{*affirm}
    {time:12} works. [person:<first-name> <surname>], [phone:07700 900116]{*book}{*affirm}
    I'm a [wanted:complete beginner] though, is there [wanted:something short just to try it out]?{*list}{*another}{*decline}{*among}
    The [wanted:[term:taster]] sounds right. {day:Friday the 19th}?{*book}{*availability}{*affirm}
    {time:2 o'clock} would be nice{*book}{*affirm}
    {day:Wednesday the 17th} at {time:half past ten}, please.{*book}{*affirm}
    {time} is good for me{*book}{*affirm}
- scenes: checked
  domains: business
  turns: |
    I suppose so. [asked:How much] will that set me back though?{+affirm}{+hedge}{?price}{*book}{+price}{*total}
    Oof, 85 is more than I thought. I'll leave it for now.{+decline}{+hold}
    Ooh yes please, that's perfect!{+affirm}{*book}
    Yes please. My name is [person:Yuki Tanaka], phone [phone:07700 900106].{+affirm}{*book}
    Oh, is that the kids' one? He's only [age:7], I thought you did a [wanted:children's cut]{*change}{*decline}{*amenity}{*hold}
    Yes that's the one, lovely{+affirm}{*book}
    Hmm, actually no, leave it for now. I need to check my shifts first.{+decline}{+hold}
    Yes please. [person:<first-name> <surname>], [phone:07700 900120]{+affirm}{*book}
    Hmm, hang on, what does that one [asked:cost]?{?price}{*hold}{+price}
    Bit steep for me. Could I do the [wanted:[term:taster]] instead, [time:same time]?{*change}{*decline}{*book}{*availability}{+same_time}
- scenes: retimed
  domains: business
  turns: |
    Ah, okay. Yes, {day} at [time:the same time] is fine.{+affirm}{*book}{+same_time}
    {day:Saturday} works. Please make a note that [note:he's left-handed].{+affirm}{*book}{*message}
    If it's with [wanted:[term:Kenji]], fine. Should I [asked:water it beforehand]?{+affirm}{+hedge}{+amenity}{*book}
    Yes, I said {time:10:45} is fine.{+affirm}{*book}
    Is not a [unwanted:watch], is [wanted:bracelet]. But yes {day} is ok, [time:same hour].{+affirm}{*hedge}{*book}{*change}{+same_time}
    no it has to be a {day:saturday}. [shift:the one before]?{+decline}{+availability}{*earlier}{*book}{*change}
    {time:Half ten}'s fine. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Is that [time:the latest] you could start it?{+availability}{*later}{*last}
    No, I'm on the school run then. What has she got later [day:that day]?{+decline}{+availability}{+later}
    ah no, I can only do sundays. never mind, thanks{+decline}{+hold}{*thanks}{*bye}
    Is that [time:the latest] I can start?{+availability}{*later}{*last}
    Possibly. Could I [asked:bring my dog] along?{+amenity}{*hold}{*hedge}
    Never mind, he can stay home. {day:Saturday the 27th} is fine.{+affirm}{*book}
    nah only free sundays, never mind{+decline}{+hold}{*bye}
    No, it has to be the weekend. {day:Saturday} at {time:9}?{+decline}{+availability}{*book}{*change}
    I can't get there before two. Has she anything later [time:that afternoon]?{+decline}{+availability}{+later}
- scenes: confirming
  domains: business
  turns: |
    Yes. Do I [asked:pay now or on the day]?{+affirm}{+amenity}{*book}{*price}
    hang on, she's at the gym till 11. make it {time:12}{*change}{*decline}{*book}
    No, after the resizing, so {time:10:30}{+decline}{*change}{*book}{*also}{+straight_after}
    No! Leave the resizing at [was:10]. I want a [wanted:[term:clean and polish]] at {time:10:30} as well.{+decline}{+book}{+also}
    Yes. [asked:How much] is that altogether?{+affirm}{?price}{*book}{+price}{+total}
    Yes that's right, thank you dear{+affirm}{+thanks}{*book}
    Yes, go ahead, I can't wait!{+affirm}{*book}
    Hmm, actually could I do the [wanted:[term:tapestry]] instead, [time:same time]?{*change}{*decline}{*book}{*availability}{+same_time}
    Before I say yes, do I have to [asked:pay anything now]?{+amenity}{*hold}{+price}
    Yes please, that is very kind.{+affirm}{*book}{*thanks}
    Yes, that is all correct, thank you.{+affirm}{+thanks}{*book}
    Yes. And what will that [asked:come to] altogether?{+affirm}{?price}{*book}{+price}{+total}
- scenes: made
  domains: business
  turns: |
    Oh hang on, I've got the dentist at ten. Can we make it {time:11} instead?{+change}
    Could I also get it [wanted:repotted] [time:straight afterwards]?{+book}{*availability}{+also}{+straight_after}
    wait [asked:how much] is that actually?{?price}{+price}{*total}
    Could I also get [wanted:a couple of bracelets polished] [time:straight after that]?{+book}{*availability}{+also}{+straight_after}
    Oh no wait, I forgot I've got my nails at half ten. Could it be {time:12} instead?{+change}
    Oh no, I've just remembered I have the dentist that morning. Can we make it {time}?{+change}
    Oh hang on, she's at her dad's that week. Scrap that, sorry.{+cancel}{*undo}{*hold}
    Oh no, I forgot I've got swimming that morning! Can we make it {time} instead?{+change}
    Oh silly me, I gave you the wrong number. It's [phone:07700 900220].{+change}{+mistyped}
    Oh no wait, I forgot about the school run! Can we make it {time:half 4} instead?{+change}
    Actually, sorry, I've just looked at my bank balance. Better scrap that.{+cancel}{*undo}{*hold}
- scenes: recalled
  domains: business
  turns: |
    I know. I'd like a second booking: [wanted:[term:repotting]] on {day} at {time}.{+book}{+also}
    Thank you. My husband is coming too and he uses a [asked:wheelchair], will he get in all right?{+amenity}{*thanks}{*join}
- scenes: cancelling
  domains: business
  turns: |
    Yes please. Do you do [asked:vouchers]? I might ask for one for my birthday instead.{+affirm}{+amenity}{*cancel}
    Yes, I said cancel it.{+affirm}{+cancel}
- scenes: site
  domains: restaurant
  turns: |
    Table for {people:2}, {day:Friday} {time:8pm}{+book}{*availability}
    Good morning. I should like to reserve a table for {people:four} for luncheon {day:this Saturday} at {time:one o'clock}, if that is possible.{+book}{*availability}{*greet}
    Hiya! It's our [note:tenth anniversary] on {day:Thursday} and we met in Seville so it has to be tapas! Any chance you could fit {people:the two of us} in around {time:half seven}?{+availability}{*book}{*greet}
    u got a tabel for {people:3} {day:tmrw} at {time:7}{+availability}{*book}
    Hello, I want make reservation for {day:Sunday}, we are {people:5} person, at {time:2 in afternoon}{+book}{*greet}
    What time do you [asked:open] on {day:Sundays}?{?openhours}{+hours}
    Hi, I'm organising a leaving do for {people:14} of us on {day:Friday 19th March}, about {time:7pm}. Can you do that?{+availability}{*book}{*greet}
    I'd like to book a table please{+book}
    Hi, can I book for {people:2 adults and 2 kids} on {day:Saturday 20th} at {time:12.30}? We'll need [note:a high chair] for the little one.{+book}{*greet}
    Before I book, my sister is [asked:coeliac]. Is there much she can eat?{+amenity}{*hold}
    Which night is the [asked:flamenco] on?{+amenity}{+hours}
    Could I book for {people:four} on {day} at {time} please{+book}
    Hey, table for {people:two} {day:Saturday} night, {time:8.30} if you have it{+book}{*availability}{*greet}
    I'd like a table for {people:6} on {day:19 March} at {time:7.30pm}. Name is [person:<first-name> <surname>], number [phone:07700 900115].{+book}
    Hello. My wife uses a [asked:wheelchair], would she be able to get in all right?{+amenity}{*greet}
    got room for {people:2} {day:this sunday} evening, {time:7ish}?{+availability}{*book}
    Roughly [asked:how much] does it come to per person?{?price}{+price}
    Good evening, is possible to [asked:bring a cake] for the birthday of my friend?{+amenity}{*greet}
    Looking to book lunch on {day:Sunday 28th March} for {people:4}, {time:1.30pm}{+book}
    Hi, I have a booking on [was:the 19th] but half the group has dropped out. Is there a [asked:charge if I cancel]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    Hi, I booked earlier, ref [reference:<code>]. [shift:Three more] friends are joining us, can you fit them in?{+change}{+has_booking}{*availability}{*greet}{+join}
    Hello, I have reservation [reference:<code>]. Is possible to come [shift:half hour before]?{+change}{+has_booking}{*earlier}{*greet}
    Good afternoon, [person:<first-name> <surname>] here. I booked a table but I've mislaid my note of it. Could you remind me what time we are expected?{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a table for {people:four} {day:this Friday} at {time:7.30pm} please.{+book}{*greet}
    table for {people:2} {day:tonight} {time:7}{+book}{*availability}
    hiya can i get a tabel {day:sat} {time:1ish} theres {people:3} of us{+book}{*availability}{*greet}
    Good morning. I wish to reserve a table for a party of {people:six} on {day:Saturday 20th March} at {time:half past six in the evening}.{+book}{*greet}
    Hello, I want make reservation for {day:Sunday}, {people:me, my wife and two childrens}.{+book}{*greet}
    Hi there! My sister's coming up from Bristol {day:tomorrow} and she's been going on about dosas for weeks, so I thought I'd treat her to lunch. Could you fit {people:the two of us} in around {time:one}?{+book}{*availability}{*greet}
    Can I book for {people:two} people {day:next Monday} at {time}?{+book}
    Hi, I'm organising a leaving do, {people:14} of us on {day:Friday 19th} at {time:7}. Can you do that?{+availability}{*book}{*greet}
    Namaskaram. Kindly book one table for {people:5} members {day:coming Saturday} {time:morning 10.30} for tiffin.{+book}{*greet}
    Salaam, is the chicken [asked:halal] at your place?{+amenity}{*greet}
    My in-laws are [asked:Jain, so no onion or garlic]. Can you cook for them?{+amenity}
    How much is your [asked:thali] and when do you serve it?{?price}{+amenity}{+price}{+hours}
    Could I get a table for {people:2} on {day} at {time}?{+book}{*availability}
    need a table {day:tomorrow} {time:6pm}, {people:four} people{+book}
    Hi, table for {people:4} on {day:Saturday} at {time:8 in the evening} please. Name is [person:Meera Pillai], [phone:07700 900116]{+book}{*greet}
    I'd like to book [time:dinner] on {day:the 17th} for {people:me and my partner}{+book}
    Good morning dear, I would like to bring two friends on {day:Sunday} at {time:five o'clock}, so {people:three} of us.{+book}{*greet}
    My mum uses a [asked:wheelchair], will she be able to get in ok? And do you have a [asked:highchair] for the baby?{+amenity}
    Do I have to [asked:pay anything up front] to reserve?{+amenity}{+price}
    Hi, I booked earlier, ref [reference:<code>]. [shift:Two more] are joining us and we'd like to come [shift:half an hour earlier].{+change}{+has_booking}{*earlier}{*greet}{+join}
    Hello, I booked a table with you but I can't remember what time I said. The reference is [reference:<code>].{+recall}{+has_booking}{*greet}
    Hi, I need to cancel my table [was:next week], I've lost the reference though{+cancel}{+has_booking}{*greet}
- scenes: naming
  domains: restaurant business hotel
  turns: |
    Certainly. It is [person:Mrs <first-name> <surname>], and my telephone number is [phone:07700 900102].{*book}{*affirm}
    My name [person:Wei Zhang], phone is [phone:07700 900105]{*book}{*affirm}
    Sure, [person:<first-name> <surname>], [phone:07700 900108]{*book}{*affirm}
    It's Priya, [person:Priya Nair], and my mobile's [phone:07700 900103]{*book}{*affirm}
    [person:<first-name> <surname>], and it's a landline, [phone:01632 960116].{*book}{*affirm}
    [person:<first-name> <surname>], and you'd best have my mobile, it's [phone:07700 900103].{*book}{*affirm}
    My name [person:Agnieszka Nowak], telephone [phone:07700 900106]{*book}{*affirm}
    Certainly. [person:Dr <first-name> <surname>], on [phone:01632 960103].{*book}{*affirm}
    Brilliant, it's [person:<first-name> <surname>], [phone:07700 900109]{*book}{*affirm}
    Great. [person:<first-name> <surname>], [phone:07700 900117]{*book}{*affirm}
    [person:Mrs <first-name> <surname>], [phone:01632 960120]. What happens [asked:if I need to cancel]?{+amenity}{*book}{*affirm}{*price}{*forfeit}
    Amazing, you're a lifesaver! It's [person:<first-name> <surname>] and my number's [phone:07700 900103]{*book}{*affirm}{*thanks}
    [person:jas gill] [phone:07700 900104] thx{*book}{*affirm}{*thanks}
    Certainly. [person:Mrs <first-name> <surname>], telephone [phone:01632 960105].{*book}{*affirm}
    My name [person:Olga Petrenko], number is [phone:07700 900106]{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and the number is [phone:07700 900101].{*book}{*affirm}
    Yes. My name is [person:Jörg Weber], telephone [phone:+49 151 5550 0104]{+affirm}{*book}
    It's [person:<first-name> <surname>] and I'm on [phone:07700 900105], though text is best as I'm usually at work!{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>], [phone:07700 900101].{*book}{*affirm}
    [person:jaz gill] [phone:07700 900103] ta{*book}{*affirm}{*thanks}
    The name is [person:Dr <first-name> <surname>], and my telephone number is [phone:07700 900104].{*book}{*affirm}
    It's [person:Mrs <first-name> <surname>] and the number is [phone:07700 900118]{*book}{*affirm}
    It's [person:<first-name> <surname>], and my mobile's [phone:07700 900106], though I never hear it ring!{*book}{*affirm}
    My name [person:Tomasz Wrona], telephone [phone:07700 900105]{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>] and my mobile's [phone:07700 900107].{*book}{*affirm}
    Certainly. My name is [person:Mrs <first-name> <surname>] and my telephone number is [phone:01632 960103].{*book}{*affirm}
    [person:<first-name> <surname>], [phone:07700 900120]. Is there [asked:somewhere to park]?{?parking}{*book}{*affirm}
    [person:<first-name> <surname>] mate, [phone:07700 900107]{*book}{*affirm}
    Yay! [person:<first-name> <surname>], [phone:07700 900110]{*book}{*affirm}
    Certainly. [person:Mrs <first-name> <surname>], and the number is [phone:01632 960101].{*book}{*affirm}
    Ok good. My name is [person:Luca Bianchi], telephone [phone:+39 333 555 0105]{*book}{*affirm}
    It's [person:<first-name> <surname>], and our number is [phone:01632 960115].{*book}{*affirm}
    That's fine. [person:<first-name> <surname>], [phone:07700 900111].{+affirm}{*book}
- scenes: phoning
  domains: restaurant business hotel
  turns: |
    Of course, it's [phone:07700 900106].{*book}{*affirm}
- scenes: finding
  domains: restaurant business hotel
  turns: |
    The number is [phone:01632 960116].{*has_booking}
    Our number is [phone:01632 960115].{*has_booking}
- scenes: naming
  domains: restaurant
  turns: |
    [person:Kofi Mensah], [phone:07700 900119]. We'll need [note:the highchair and space for the wheelchair]{*book}{*affirm}
- scenes: phoning
  domains: restaurant
  turns: |
    No no, tiffin is not my name. Myself [person:Venkat Raman], mobile [phone:07700 900110].{*decline}{*change}{*book}
- scenes: answered told
  domains: restaurant business hotel
  turns: |
    And [asked:whereabouts are you]? Is there anywhere to [asked:leave the car]?{?address}{?parking}
    And [asked:where exactly are you], is there [asked:parking] nearby?{?address}{?parking}
    Thanks, that's all I needed{+thanks}{+bye}
    Thanks, that's all for now.{+thanks}{+bye}
    Cheers, I'll have a think.{+hold}{+thanks}{*bye}
    Great, I'll have a think. Bye{+hold}{+bye}
    Good to know. And is there [asked:somewhere to park]?{?parking}
    That's a relief. And can I [asked:pay with cash]?{+amenity}
    Excellent. And is [asked:payment required in advance]?{+amenity}{+price}
    Great. Do you [asked:take card]?{+amenity}
- scenes: told answered
  domains: restaurant
  turns: |
    Great. And I [asked:don't eat any animal products], anything for me?{+amenity}
    And can we get [asked:paella] that night too?{+amenity}{*also}
    That's a relief. Then we would like to come on {day:Sunday the 21st} at {time:1 o'clock}, {people:three} of us with our son.{+book}
    I meant in pounds, what's the [asked:average spend]?{?price}{+price}
    Perfect! So I would like a table for {people:seven} persons, {day:Saturday 27 March} at {time:21}{+book}
    Brilliant. {people:Three} of us then, {day:Wednesday next week} at {time:7pm}{+book}
    Yes but do you do [asked:paella] on Thursdays?{+amenity}{*hours}{*offers}
    OK. Could we [asked:bring a couple of our own bottles] if we came Friday, or is Wednesday better for that?{+amenity}
    OK then please cancel it. I can't find the reference, sorry{+cancel}{*has_booking}
    Great. Do you serve [asked:alcohol]?{+amenity}
    Good. Also my son is [asked:allergic to cashews], is that a problem?{+amenity}
    Is it the [asked:same price] on Saturday as on Sunday?{?price}{*amenity}{*compare}{+price}
    Perfect. Could we come {day:Thursday} at {time:4pm}, {people:three adults and the baby}?{+book}{*availability}
    OK. Could I [asked:bring my cockapoo]?{+amenity}
    That's fine, we don't drink anyway. Can I book for {people:five} of us on {day} at {time}?{+book}
    Understood. Please book {people:4} of us for {day} at {time}, and note that [note:two need Jain food].{+book}
    Hmm, shame. Well, have you got a table for {people:two} on {day:Friday} at {time:8}?{+availability}{*book}
    Right, let's do {day:Sunday} then. {people:Three} of us at {time:1pm}.{+book}
    How kind. Thank you, see you Sunday.{+thanks}{+bye}
- scenes: noted
  domains: restaurant business hotel
  turns: |
    Great, I'll wait to hear from them. Thanks{+thanks}{*bye}
- scenes: retimed
  domains: restaurant
  turns: |
    Ah no, Monday's my only night in town. Never mind, thanks.{+decline}{+hold}{*thanks}{*bye}
    nah too early. {day:saturday} at {time:7} instead?{+decline}{*availability}{*book}{*change}
    No, it needs to be a Sunday. What about {day:the Sunday after}?{+decline}{*availability}{*book}{*change}
    Ah ok. Yes {day:Tuesday}'s fine{+affirm}{*book}
- scenes: asking
  domains: restaurant
  turns: |
    {people:Just me and the wife}, {day:tonight}{*book}{*affirm}
    Never mind, I'll ask when we're there. {people:Four} of us, {time:8pm}, for the guitar on {day:Thursday the 18th}{*book}{*affirm}
    {day:Wednesday} it is then. {people:Six} of us at {time:8}{*book}{*affirm}
    {time:Half past twelve} is good for us{*book}{*affirm}
    Oh, is {time:one o'clock} not free? That's what I was hoping for.{+availability}{*book}
    I'm not booking yet, I'm asking if the [asked:thali] costs the same on both days{+hold}{?price}{*amenity}{*compare}{+price}
- scenes: checked
  domains: restaurant
  turns: |
    can [asked:the dog] come? he's a whippet{+amenity}
    terrace is fine, book it and [note:put us out there]{+affirm}{+book}
    Actually no, I can't really leave the dog on her own. I'll leave it, thanks.{+decline}{+hold}{*thanks}{*bye}
- scenes: checked confirming
  domains: restaurant business hotel
  turns: |
    That's the one, thank you so much, can't wait!{+affirm}{+thanks}{*book}
    Hmm, actually hold off, I should check with the others first{+hold}{*decline}
    Oh lovely, yes please do!{+affirm}{*book}
    Yes, please do the needful.{+affirm}{*book}
    Yes that's right, thank you{+affirm}{+thanks}{*book}
    Ooh yes, do! I can't wait.{+affirm}{*book}
    Before I say yes, do I have to [asked:pay anything up front]?{+amenity}{*hold}{+price}
    Actually, hold off. I need to check my lift with my daughter first, I'll come back to you.{+hold}{*decline}{*bye}
    And if I'm ill and [asked:have to drop out, do you charge]?{+amenity}{+price}{+forfeit}
    No, I mean is there a [asked:fee if I cancel]?{+amenity}{*decline}{+price}{+forfeit}
    wait [asked:how much] is it?{?price}{*hold}{+price}
    oof thats more than i thought, leave it for now{+hold}{*decline}
    That's fine. Yes, book it.{+affirm}{+book}
    Oh wait, I've just remembered I have the hospital that day. Don't book it, I'll get back to you.{+hold}{+decline}{*bye}
    Hmm, actually hold on, I'm not sure my partner is free that night. Don't book it.{+hold}{+decline}
    That's the one, thank you!{+affirm}{+thanks}{*book}
    Yes, that would be most kind.{+affirm}{*book}{*thanks}
    Yes!! Thank you so much{+affirm}{+thanks}{*book}
    Hang on, [asked:how much] is that going to be?{?price}{*hold}{+price}{*total}
    That's it, thanks ever so much{+affirm}{+thanks}{*book}
    Ooh lovely, the boys will love that. Yes please!{+affirm}{*book}
    What happens [asked:if we book and then have to cancel]?{+amenity}{*price}{*forfeit}
    Not just yet, I need to talk to my sister first. Thanks.{+hold}{*decline}{*thanks}{*bye}
    Ooh that sounds perfect, yes please!{+affirm}{*book}
    Hang on. If I booked and we [asked:had to pull out, would I lose any money]?{+amenity}{*hold}{+price}{+forfeit}
    That's all correct, thank you so much!{+affirm}{+thanks}{*book}
    Not yet, I'll talk to my wife first and get back to you.{+hold}{*decline}{*bye}
- scenes: checked
  domains: restaurant business hotel
  turns: |
    Yes. [person:<first-name> <surname>], [phone:07700 900118]{+affirm}{*book}
    Yes please. It's [person:<first-name> <surname>], and our telephone is [phone:01632 960109].{+affirm}{*book}
    Go ahead. [person:<first-name> <surname>], [phone:07700 900112].{+affirm}{*book}
    Yes please. I'm [person:<first-name> <surname>], [phone:07700 900111]{+affirm}{*book}
    Yes! [person:<first-name> <surname>], [phone:07700 900119]{+affirm}{*book}
    Yes please. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
- scenes: confirming
  domains: restaurant business hotel
  turns: |
    Oops, typo, the number is [phone:07700 900120]{*change}{*decline}{+mistyped}
- scenes: changing
  domains: restaurant business hotel
  turns: |
    Yes please, sorry to mess you about{+affirm}{*change}
    Yes. And [asked:how much] I must pay now for this?{+affirm}{?price}{*change}{+price}{*total}
    Yes please, thank you very much{+affirm}{+thanks}{*change}
    yes. [asked:whats that come to] altogether{+affirm}{?price}{*change}{+price}{+total}
- scenes: made
  domains: restaurant business
  turns: |
    Oh no, sorry, I've just remembered I'm working [was:Friday]. Can we do {day:Saturday} instead, same time?{+change}{+same_time}
    Oh no, I've just remembered I've got yoga on [was:Thursday]. Can we do [shift:the day after] instead, same time?{+change}{+same_time}
    ugh wait, mates just bailed. scrap that{+cancel}{*undo}
    Oh no, I've just remembered I've got the dentist that morning. Can we make it {time:1 in the afternoon} instead?{+change}
    Oh hang on, I've got the dentist in the morning. Can we make it {time:4} instead?{+change}
    Oh no, I forgot I've got the dentist that morning. Can we make it {time:3.30} instead?{+change}
    Oh no, just remembered I've got the dentist that morning. Can we make it {time:3pm} instead?{+change}
    ah wait my brother wants in too, can u make it {people:3}{+change}{*join}
- scenes: recalled
  domains: restaurant
  turns: |
    Oh good. It's my friend's 80th, would you mind if we [asked:brought a cake along]?{+amenity}
- scenes: site
  domains: hotel
  turns: |
    Good morning. I should like to reserve the [wanted:[term:Curlew]] room for {people:my husband and myself} for {stay:two} nights from {day:Friday 19th March}.{+book}{*greet}
    hiya u got anythin {day:this sat} for {people:2} of us n [wanted:the dog]{+availability}{*book}{*greet}
    Hello, we are {people:two} persons and we search a room with [wanted:two separate beds] from [day:12 until 15 April].{+availability}{*book}{*greet}
    Hi there! We're hoping to drag the kids up on the moors over the Easter holidays, {people:me, my husband and our two boys}. Have you got a [wanted:family room] for {stay:3} nights from {day:2nd April}?{+availability}{*book}{*greet}
    Hello, we'd love to spend Christmas with you. Have you a room for {people:two}, arriving {day:Christmas Eve} and leaving [end:[day:Boxing Day]]?{+availability}{*book}{*greet}
    Please book [wanted:[term:Heather]] for {people:2} adults, {day:7 May}, {stay:2} nights. [person:<first-name> <surname>], [phone:07700 900108].{+book}
    My husband can't manage stairs any more. Do you have a [wanted:double room] on the [wanted:ground floor]?{*availability}{*list}{*book}{+among}
    what's your [rank:cheapest] room for {people:two} people?{*list}{*compare}{+price}
    What's the difference between [asked:[term:Curlew]] and [asked:[term:Heather]]?{+compare}
    Do you [asked:take dogs]? We've got a border collie.{+amenity}
    Hi, is [wanted:[term:Heather]] free on {day:11 June} for {stay:two} nights? There's {people:two} of us.{+availability}{*greet}
    Need [wanted:[term:Merlin]] for {day:23 March}, {stay:two} nights, {people:just me}.{+book}
    Good afternoon, I want reserve the room [wanted:[term:Foxglove]] for {people:2} persons, {day:the 18 of June}, {stay:2} nights please{+book}{*greet}
    We're {people:two couples} looking for two rooms on {day:9 July} for {stay:two} nights, ideally [wanted:[term:Curlew]] and [wanted:[term:Heather]].{+book}{*availability}{+also}
    I'm only looking at the moment, but how much would the [asked:[term:Hayloft]] be for {stay:three} nights from {day:6 August}? There'd be {people:three} of us.{?price}{+hold}{*availability}{+price}{+total}
    I would like to book the [wanted:[term:Heather]] room from [day:3 to 5 September] for {people:two} guests.{+book}
    do u do [asked:vegan brekkie]?{+amenity}
    Alright, any chance of [wanted:[term:Curlew]] on {day:Saturday 20th March}? {stay:One} night, {people:me and the missus}.{+availability}{*book}{*greet}
    I need to cancel. Ref [reference:<code>].{+cancel}{+has_booking}
    Hello, I have a reservation in [was:June] but I lost the number. Is possible to move it [shift:one week later]?{+change}{+has_booking}{*later}{*greet}
    Good evening. Could you confirm the details of my booking, reference [reference:<code>]?{+recall}{+has_booking}{*greet}
    Good morning. I should like to reserve the [wanted:[term:Heron]] room for {people:my husband and myself}, for {stay:two} nights from {day:Friday 19th March}.{+book}{*greet}
    Hi there! We're hoping to bring the kids up over the Easter holidays, so {people:2 adults and 2 children}, arriving {day:2nd April} and leaving on [end:[day:the 5th]]. Have you got anything that would fit us all?{+availability}{*book}{*greet}
    hiya u got a room w [wanted:lake veiw] {day:this sat} for {people:2} of us just the {stay:1} nite{+availability}{*book}{*greet}
    Hello, I want a room with [wanted:two separate beds] for {people:me and my brother}, from {day:12 April} until [*end:[day:15 April]]{+book}{*availability}{*greet}
    Hello, we'd love to come with our labrador. Which rooms [wanted:take dogs]?{+list}{*amenity}{*greet}{+among}
    Hello! We'd love to spend Christmas with you. Is [wanted:[term:Heron]] free [day:24th to 26th December] for {people:two}?{+availability}{*book}{*greet}
    Please book [wanted:[term:Bracken]] for {people:3} adults, {day:7 May}, {stay:3} nights. [person:<first-name> <surname>], [phone:07700 900109].{+book}
    Can I get [wanted:[term:Heron]] for {stay:2} nights from {day:4 June}? {people:Two} of us.{+book}{*availability}
    I want to book [wanted:[term:Willow]] for {people:two} people on {day} for {stay} nights{+book}
    I'm in the area for work and need [wanted:[term:Wren]] on {day:Monday 15 March} for {stay:2} nights, {people:just me}.{+book}
    Hello dear, my friend stayed in [wanted:[term:Kingfisher]] and said it was lovely. Could {people:Harold and I} have it for {stay:three} nights from {day:the 26th of April}?{+book}{*availability}{*greet}
    Hello. Is possible to [asked:use kayak] at your hotel?{+amenity}{*greet}
    How much is the [asked:[term:Boathouse]]?{?price}{+price}
    We're {people:two couples} and would like two rooms, [wanted:[term:Heron]] and [wanted:[term:Kingfisher]], for {day:21 May} for {stay:two} nights.{+book}{+also}
    Hey, any chance of [wanted:[term:Heron]] on {day:the 19th of March}, [length:couple of nights], {people:me and my girlfriend}?{+availability}{*book}{*greet}
    I've got a booking, [reference:<code>], and we can't come now. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*cancel}{+price}{+forfeit}
    Booking [reference:<code>]. My job has overrun, I need to stay [shift:one extra night].{+change}{+has_booking}{*also}
    Hello, I booked a room with you but I've lost the bit of paper and can't remember which days we're coming. It's [person:<first-name> <surname>].{+recall}{+has_booking}{*greet}
    Hi, [person:<first-name> <surname>] here. The other couple have dropped out, so please cancel [wanted:[term:Kingfisher]], ref [reference:<code>]. We're still coming and keeping Heron.{+cancel}{+has_booking}{*greet}
- scenes: listed
  domains: hotel
  turns: |
    [wanted:[term:bracken]] will do, jus the {stay:1} nite{*book}{*affirm}
    no i meant do u serve [asked:evening meals]{+amenity}{*decline}
    which ones have a [wanted:bath] tho{+list}{*amenity}{+among}
    [wanted:[term:curlew]] pls. oh wait its {day:1 may} not 30 april soz{*book}{*affirm}{*change}
    Which one has [wanted:twin beds]?{+list}{*amenity}{+among}
    [wanted:[term:Willow]] will do nicely. {people:Two} of us plus [note:the dog], {day:23rd March} for {stay:two} nights.{*book}{*affirm}
    Does [asked:[term:Willow]] have its [asked:own bathroom]?{+amenity}
    A shower is better for her anyway. [wanted:[term:Willow]] then please, for {people:the two of us}, {day:10 May} for {stay:2} nights.{+book}{*affirm}
    [wanted:[term:Kingfisher]]'s cool, let's do that{*book}{*affirm}
- scenes: told answered
  domains: hotel
  turns: |
    Great. And can we [asked:leave the car] with you, and what's the [asked:earliest we can arrive]?{?parking}{+amenity}
    We'd rather [wanted:look out on the moor], so we'll have that one. {people:Two} of us, [day:14th to 16th May].{+book}
    Fair enough. We'll be walking all day, anywhere to [asked:dry our gear]?{+amenity}
    fab. n can we get [asked:dinner] there{+amenity}
    Champion. Which of the [wanted:dog rooms] is [rank:cheapest]? It's {people:me and my brother}, {day:4th June} for {stay:two} nights.{*list}{*compare}{*availability}{*book}{+price}
    ok pub it is. want a room with [wanted:a proper bath], {people:2} of us, {day:30 april} {stay:2} nights{+book}{*availability}
    No, I meant for [asked:both rooms together].{?price}{*decline}{*every}{+price}{+total}
    [asked:Parking]? And is [asked:breakfast] in the price?{?parking}{+amenity}{+price}{+covers}
    Nice! And can we [asked:eat dinner] there?{+amenity}
    Is it free [day:9 to 11 July]? There'd be {people:four} of us.{+availability}
    I can live without a balcony, so I'll go for the [rank:cheaper] one. [day:14 to 16 May], {people:two} adults. [asked:What would that come to]?{?price}{*book}{*availability}{+price}{+total}
    Ok I understand. I like to reserve [wanted:[term:Boathouse]], {people:2} persons, {day:June 11}, {stay:2} nights. Name is [person:Yuki Mori], [phone:07700 900118]{+book}
- scenes: stumped
  domains: hotel
  turns: |
    I mean what time is [asked:check-in]?{+amenity}
    I mean, do you serve [asked:evening meal]?{+amenity}
- scenes: retimed
  domains: hotel
  turns: |
    Oh what a shame. No, it had to be Christmas itself. Thanks anyway.{+decline}{*hold}{*thanks}{*bye}
    Oh what a shame. No, it had to be Christmas. Thanks anyway!{+decline}{*hold}{*thanks}{*bye}
    That's a twin isn't it? Got anything with a [wanted:double bed]?{+another}{*decline}{*availability}{*list}{+among}
    Was really after a [wanted:lake view]. Anything else on the lake side those nights?{+another}{*decline}{*availability}{*list}{+among}
- scenes: asking
  domains: hotel
  turns: |
    Just {people:the two of us}, dear. We'd come on {day:the 20th of April} and stay {stay:four} nights.{*book}{*affirm}
    {day:26th march}, just the {stay:one} night{*book}{*affirm}
    {day}, just {stay:one} night{*book}{*affirm}
    Just {people:the two of us}, dear.{*book}{*affirm}
- scenes: naming
  domains: hotel
  turns: |
    [person:<first-name> <surname>], [phone:07700 900111]. Before I confirm, does that price [asked:include breakfast]?{+amenity}{*hold}{+price}{+covers}
    [person:<first-name> <surname>], [phone:07700 900112]. Can you put down that [note:we're bringing the dog]?{*book}{*affirm}
- scenes: confirming
  domains: hotel
  turns: |
    Yes, that one's for our friends.{+affirm}{*book}{*also}
    Ah sorry, I mistake. Not 11, is {day:18 June}.{*change}{*decline}
- scenes: made
  domains: hotel
  turns: |
    Oh, hang on, it's a long drive for just two nights. Could we stay [shift:the Sunday night as well]?{+change}{+also}
    Hmm, actually £290 is a bit steep. Could we swap to [wanted:[term:Kingfisher]] instead?{+change}
- scenes: recalled
  domains: hotel
  turns: |
    Thank you. My wife would prefer a king-size bed. Might we switch to [wanted:[term:Curlew]] for the same dates?{+change}{*thanks}{*has_booking}
    Never mind, I'll add it up myself. Thanks, bye.{+thanks}{+bye}{*hold}
    Right, cancel it then please.{+cancel}{*has_booking}
- scenes: site
  domains: business
  turns: |
    Hello, I'd like to book a [wanted:[term:taster session]] for {day:this Thursday} at {time} please.{+book}{*greet}
    Hiya! My late dad always had a lathe in the shed and I've finally decided to have a go myself. I'd love to [wanted:make a bowl], with [wanted:[term:Martin]] if he's about, as my neighbour raves about him.{+book}{*availability}{*greet}
    hi can i get in {day:2moro} at {time:4} for the [wanted:tool sharpning]{+book}{*availability}{*greet}
    Good morning. I wish to reserve a [wanted:[term:spindle turning]] session on {day:Tuesday 16 March} at {time:2 pm}. My name is [person:Dr <first-name> <surname>] and my telephone number is [phone:07700 900105].{+book}{*greet}
    Hello, I want [wanted:learn to make bowl from wood]. Is possible on {day:17 March}?{+availability}{*book}{*greet}
    How much is it to [asked:make a pen]?{?price}{+price}
    Could I do a [wanted:[term:taster]] on {day:Sunday} [time:afternoon]?{+book}{*availability}
    I'm after the [wanted:[term:hollow forms]] session on {day:Thursday 18th}, what's [time:the earliest you have in the morning]?{+availability}{*book}{*soonest}
    Hi, can I have a [wanted:[term:taster]] with [wanted:[term:Freya]] on {day:Friday 19th} at {time:half three}?{+book}{*availability}{*greet}
    I've never touched a lathe in my life. Which of your sessions would suit [wanted:a complete beginner]?{+list}{*amenity}{+among}
    What's the difference in price between the [asked:[term:pen turning]] and the [asked:[term:bowl turning]]?{+compare}{?price}{+price}
    [wanted:[term:Bowl turning]] on {day} at {time:10} please{+book}
    I'd like to book [wanted:[term:spindle turning]], {day}, {time}.{+book}
    Hi there, is there space for [wanted:[term:pen turning]] on {day:Saturday 20th} at {time:10}?{+availability}{*greet}
    My son is [age:13] and mad about woodwork. Is he [asked:[age:old enough]] for the [asked:[term:bowl turning]]?{+amenity}
    I use a [asked:wheelchair], would I be able to work at your lathes?{+amenity}
    Good day, I would like reserve one [wanted:[term:taster]] lesson for {day:the 31 of March} at {time:11 hours}{+book}{*greet}
    Can I book the [wanted:bowl session] for {day:1st April} at {time:4pm}?{+book}
    Hello, I booked earlier, reference [reference:<code>]. Something's come up at work and I won't be able to come.{+cancel}{+has_booking}{*greet}
    Need [wanted:my gouges sorting]. Has [wanted:[term:Martin]] got a [wanted:[term:sharpening]] slot {day:this Saturday} at {time:10}?{+availability}{*book}
    Hi, I've got a session booked with you but I've lost the reference. Can you remind me what time it is?{+recall}{+has_booking}{*greet}
    Hello, I have reservation [reference:<code>]. I prefer now [wanted:make the bowl] and not the [unwanted:[term:taster]], same day same hour. Is possible to change?{+change}{+has_booking}{*greet}{+same_time}
    Hello, we lost our old cat Biscuit at the weekend and I'd really like to come and [wanted:talk to someone about having her preserved]. Would {day:tomorrow} at {time:2} be possible?{+book}{*availability}{*greet}
    Good morning. I should like to arrange a [wanted:[term:restoration assessment]] for a Victorian cased pike, on {day:Friday 12 March} at {time:3 pm}.{+book}{*greet}
    hiya can i do the [wanted:mouse lessn] {day:this sat} at {time:10}{+book}{*availability}{*greet}
    Hello, I want take the [wanted:butterfly lesson]. {day:17 March}, {time:11 o'clock} is possible?{+book}{*availability}{*greet}
    Please book the [wanted:[term:bird mounting lesson]] on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    Just wondering, [asked:where do you get the animals from]?{+amenity}
    hey could I pop in for a [wanted:[term:commission consultation]] on {day:sunday} around {time:noon}?{+book}{*availability}{*greet}
    Hi there! I'd love a [wanted:[term:commission consultation]] with [wanted:[term:Felix]] {day:next Tuesday} at {time:half eleven} if he's free{+book}{*availability}{*greet}{*hedge}
    I fancy learning taxidermy. What [wanted:lessons] do you do?{+list}
    My daughter is [age:13]. Is she [asked:[age:old enough]] for the [asked:[term:mouse lesson]]?{+amenity}
    What's the price difference between the [asked:[term:mouse lesson]] and the [asked:bird one]?{+compare}{?price}{+price}
    I [asked:found a dead barn owl] by the road this morning. Can I bring it to you?{+amenity}{*offers}
    Need a [wanted:[term:restoration assessment]] {day:tomorrow} at {time:10} for a moth-eaten fox head{+book}
    Could I book [wanted:[term:butterfly pinning]] for {day:Thursday 25th March} at {time} please?{+book}
    I'd like a [wanted:[term:commission consultation]] on {day} at {time}{+book}
    Can I do the [wanted:[term:bird mounting lesson]] on a {day:Saturday}?{+availability}{*book}
    My dog is died today morning. [asked:How I must keep the body]?{+amenity}
    [wanted:[term:mouse lesson]] on {day:1 April} at {time:10} please{+book}
    I would like [wanted:[term:Morag]] to do a [wanted:[term:restoration assessment]] on {day:Tuesday the 16th} at {time:2pm}.{+book}
    Hi, I'm so sorry but I need to cancel my lesson. The reference is [reference:<code>]{+cancel}{+has_booking}{*greet}
    Hello, I booked a consultation for [was:the 23rd] but I've lost the reference. Can I move it to [shift:the day after] at {time:10am}?{+change}{+has_booking}{*greet}
    Hello, I forget what hour is my appointment. Number is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hello, could I book a [wanted:[term:ladies cut and blow dry]] with [wanted:[term:Carla]] on {day} at {time} please?{+book}{*greet}
    Hiya! I've got my sister's wedding on Saturday and my nails are a total state, any chance of a [wanted:[term:gel manicure]] {day:Friday} around {time:2}?{+availability}{*book}{*greet}
    can i get a [wanted:pedi] {day:sat} {time:11ish}{+book}{*availability}
    Good morning. I should like to have [wanted:my roots tinted] on {day:Tuesday 16th March} at {time:half past nine}, if that is possible.{+book}{*availability}{*greet}
    Hello, I want make [wanted:acrylic nails, full set]. Is possible {day:Thursday} {time:15:00}?{+book}{*availability}{*greet}
    Hi, [wanted:my son is [age:6] and needs a haircut]. Do you have anything {day:tomorrow} after school, about {time:4}?{+availability}{*book}{*greet}
    hey do you guys do [wanted:eyelash extensions]?{*amenity}{*list}{*greet}{+offers}
    Need a [wanted:[term:blow dry]] {day:today} at {time:3}, don't mind who{+book}{*any}
    hi do u do [asked:student discount]{+amenity}{*greet}{+price}
    I'm thinking about [asked:[term:balayage]] but I've never coloured my hair before. Would I need an [asked:allergy test] first?{+amenity}
    Can I get a [wanted:gents haircut] {day:Friday} at {time:noon}?{+book}{*availability}
    I'd like to book [wanted:gel nails] for {day:Wednesday 17th} at {time:11am}{+book}
    Can I come in {day:Monday} for a [wanted:[term:ladies cut and blow dry]]?{+book}{*availability}
    [wanted:[term:Classic manicure]] on {day:the 18th} at {time:10} please{+book}
    I need a [wanted:[term:blow dry]] and a [wanted:[term:gel manicure]] on {day:Saturday 20th}, hair first at {time:10} if poss{+book}{*availability}{+also}{*straight_after}
    My mobility isn't good and I use a [asked:wheelchair]. Will I be able to get in?{+amenity}
    What's [asked:the latest you're open] on {day:Thursdays}?{?openhours}{+hours}
    Hi, have you got a [wanted:[term:gel manicure]] {day:this Friday} at {time:2pm}?{+availability}{*book}{*greet}
    Hi, something's come up at work and I can't do [was:Friday]. Can I move to {day:Saturday} at {time:10}? Ref [reference:<code>]{+change}{+has_booking}{*greet}
    Hi, I need to cancel my nail appointment [was:next week]. I've lost the reference, sorry{+cancel}{+has_booking}{*greet}
    Hello, I booked earlier but didn't write down the time. Could you check? [person:<first-name> <surname>], [phone:07700 900112]{+recall}{+has_booking}{*greet}
    Hi, it's [person:<first-name> <surname>], [phone:07700 900120]. I'm booked [was:this Thursday evening] but might not make it. Is there a [asked:charge if I cancel]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    Hi, I'd like to book the [wanted:[term:suncatcher taster]] for {people:two} people {day:this Saturday} please.{+book}{*greet}
    [wanted:[term:coasters]] {day:thursday} {time:6.30pm}, {people:1} person{+book}{*availability}
    Good morning. I should like to reserve {people:one} place on the [wanted:[term:Leaded Panel Day]] on {day:Sunday 21st March}. My name is [person:<first-name> <surname>] and my number is [phone:07700 900103].{+book}{*greet}
    hiya can i bk the [wanted:mosaic thing] {day:sunday} for {people:me n my 2 kids}{+book}{*greet}
    Hello, I want make the [wanted:painting on glass course]. Is possible {day:this Thursday} [time:in morning]?{+availability}{*book}{*greet}
    I've got a [wanted:cracked leaded window] in my front door, is that something you can fix?{*amenity}{*book}{+offers}
    Hello! My friend did your [wanted:coaster class] and hasn't stopped going on about it, so {people:me and three friends} would love to come on {day:Saturday the 20th} if you've room.{+book}{*availability}{*greet}{*hedge}
    When is the next [wanted:[term:Tiffany lampshade]] workshop?{+soonest}{+availability}{*hours}
    I'm organising a hen do, {people:15} of us, can we do the [wanted:suncatchers] on {day:Saturday 27 March}?{+book}{*availability}
    Hi there, could {people:my husband and I} do the [wanted:suncatcher class] {day:next Monday} [time:evening]?{+book}{*availability}{*greet}
    I've never done any glass before. Which workshops are ok for [wanted:beginners]?{+list}{*amenity}{+among}
    What's the difference between the [asked:[term:suncatcher taster]] and the [asked:[term:leaded panel day]]?{+compare}
    Can I book {people:2} places for [wanted:[term:fused glass coasters]] on {day}?{+book}
    {people:One} for [wanted:[term:glass painting]] {day:next Tuesday the 16th} please{+book}
    Hello, I am [asked:pregnant] 5 months, is safe for me to do a workshop?{+amenity}{*greet}
    [wanted:[term:suncatcher]] on {day:sat 20th march} for {people:2} pls{+book}
    My son is [age:8], is he [asked:[age:old enough]] for the [asked:[term:suncatcher]] workshop?{+amenity}
    Good afternoon. I use a [asked:wheelchair]; would I be able to get into the studio and work at the benches?{+amenity}{*greet}
    Hey, there are {people:5} of us wanting to do the [wanted:Tiffany lamp] on {day:Friday 19th}{+book}{*availability}{*greet}
    I'd like {people:two} spots on the [wanted:[term:coasters]] workshop on {day}{+book}
    Hi, I booked earlier, ref [reference:<code>]. Something's come up on [was:the Thursday], could we switch to {day:the Saturday of that week}?{+change}{+has_booking}{*greet}
    I can't make my glass painting class [was:next week], need to cancel. Lost the reference sorry{+cancel}{+has_booking}
    Good morning. I hold a booking under reference [reference:<code>]. Would you remind me what time it begins?{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:sofa estimate]] for {day} at {time} please.{+book}{*greet}
    Good morning. I wish to arrange a [wanted:[term:fabric consultation]] on {day:Friday 12th March} at {time:eleven o'clock}.{+book}{*greet}
    hiya dog [wanted:scratched my lether settee] can sum1 look at it {day:sat} {time:10ish}{+book}{*availability}{*greet}
    Hello, I have [wanted:old armchair], I want know price for new cover. Can I come for [wanted:estimate] {day:16 March} at {time:15:00}?{+book}{*availability}{*greet}
    Hi there! I've just inherited my grandmother's [wanted:Victorian chaise longue], horsehair poking out everywhere, bless it. I'd love to come and talk to someone about [wanted:restoring it].{+book}{*greet}
    Hey, need [wanted:the cushions in my campervan redone]. Got anything {day:Friday} [time:afternoon] for a quote?{+availability}{*book}{*greet}
    Please book a [wanted:[term:chair estimate]] with [wanted:[term:Owen]] on {day:Thursday 18 March} at {time:9.30}. [person:<first-name> <surname>], [phone:07700 900109].{+book}
    Hi, could I get [wanted:a quote for some living room curtains]?{*book}{*greet}
    Before I book anything, do you charge for a [asked:[term:sofa estimate]]?{?price}{*hold}{+price}
    What's the difference in price between the [asked:[term:fabric consultation]] and the [asked:[term:antique restoration]] one?{+compare}{?price}{+price}
    Can I bring [wanted:a dining chair in for an estimate] on {day:Friday} at {time:9}?{+book}{*availability}
    I need [wanted:an estimate for recovering my sofa], {day:Wednesday 17th} at {time:2pm} if possible{+book}{*availability}
    Hi, I'd like some [wanted:help choosing fabric]. Could I come in on {day:Thursday 18th} at {time:11}?{+book}{*availability}{*greet}
    Can I pop in {day:Monday} [time:morning] with [wanted:a chair for an estimate]?{+book}{*availability}
    Excuse me, my sofa is very big. Can you [asked:come to my house] for looking it?{+amenity}{*offers}
    I'd like to see [wanted:[term:Maggie]] about [wanted:an antique wing chair], {day:Thursday} at {time:10} please.{+book}
    how much roughly to [asked:redo an armchair]{?price}{+price}
    Could I have a [wanted:[term:chair estimate]] {day:tomorrow} at {time}?{+book}{*availability}
    Hi, I need to cancel my appointment, reference [reference:<code>]. We've decided to buy a new sofa.{+cancel}{+has_booking}{*greet}
    Hello, I booked a fabric consultation for [was:next week] but I've lost the reference. Can I move it to {day:the Friday}, same time?{+change}{+has_booking}{*greet}{+same_time}
    Hello, [person:<first-name> <surname>] here, [phone:07700 900116]. What time did I book for [was:next week]?{+recall}{+has_booking}{*greet}
    Hello, could I book a [wanted:[term:cut and blow dry]] with [wanted:[term:Priya]] on {day:Thursday} at {time:10} please?{+book}{*greet}
    Hiya! My [wanted:little boy] is [age:7] and his hair is all in his eyes, bless him. Any chance you could fit him in for a [wanted:haircut] {day:this Saturday} [time:morning]?{+availability}{*book}{*greet}
    hi need [wanted:my roots doin] {day:fri} {time:2ish} dont mind who{+book}{*greet}{*any}
    Good morning. I should like to arrange a [wanted:[term:blow dry]] on {day:Tuesday 16th March} at {time:11.30 am}. My name is [person:<first-name> <surname>] and my telephone number is [phone:07700 900105].{+book}{*greet}
    Hello, I want make [wanted:[term:balayage]] for my hairs. Is possible {day:17 March} [time:in the morning]?{+availability}{*book}{*greet}
    alright, can someone [wanted:tidy up my beard] {day:thursday} after work, say {time:half six}?{+book}{*availability}{*greet}
    Can I get a [wanted:men's haircut] {day:this Sunday}?{+book}{*availability}
    I'm a bridesmaid on {day:Saturday 20th March} and need [wanted:my hair put up]!! Could you do {time:9am}?{+book}{*availability}
    What's the difference in price between your stylists for a [asked:[term:ladies cut]]?{+compare}{?price}{+price}
    I'd like a [wanted:gents cut] on {day:Friday} at {time:11}{+book}
    Can I book just a [wanted:[term:blow dry]] for {day} at {time}{+book}
    Hi, [wanted:women's haircut] with [wanted:[term:Callum]] {day:this Thursday} at {time:4} if he's got it{+book}{*availability}{*greet}{*hedge}
    Is [wanted:[term:Jade]] free {day:Thursday} at {time:9.30} for a [wanted:[term:men's cut]]?{+availability}
    I want a [wanted:full head of highlights] on {day} at {time}{+book}
    Hi, I need two appointments on {day:Saturday 20 March}, a [wanted:[term:men's cut]] for me at {time:10} and then [wanted:my daughter] straight after, she's [age:9]{+book}{*greet}{+also}{+straight_after}
    Hi, I'd like a [wanted:[term:ladies cut]] with [wanted:[term:Priya]] on {day} at {time}{+book}{*greet}
    Hi, something's come up and I can't make my blow dry on [was:Friday]. The ref is [reference:<code>]{+cancel}{+has_booking}{*change}{*greet}
    Hi, I booked with Callum for [was:Thursday] but need to move it. I've lost the reference, sorry{+change}{+has_booking}{*greet}
    Hello, I booked a haircut earlier and forgot to write down the time. Can you check? [person:<first-name> <surname>], [phone:07700 900116]{+recall}{+has_booking}{*greet}
- scenes: asking
  domains: business
  turns: |
    {day:This Saturday} would be lovely, first thing, say {time:9 o'clock}? I'm an early bird!{*book}{*affirm}{*availability}
    No, I mean at {time:11:00 in the morning}{*book}{*decline}{*change}{*availability}
    Hang on, I asked which sessions [wanted:a [age:13 year old]] is allowed to do.{+list}{*amenity}{*hold}{+among}
    Could he do the [asked:pen one]?{+amenity}{*book}{*availability}
    What's the [asked:[age:minimum age]] for [asked:[term:pen turning]]?{+amenity}
    Good. {day:Saturday 20th} at {time:2pm} please{*book}{*affirm}
    I don't know yet. Which lesson is open to [wanted:a [age:13 year old]]?{+list}{*amenity}{*hold}{+among}
    What about the [asked:butterfly one], [asked:[age:what age]] is that from?{+amenity}{*echo}
    Oh good. {day:Saturday 20th} at {time:10} then{*book}{*affirm}
    I mean which workshops are suitable for [wanted:an [age:8 year old]]?{+list}{*amenity}{+among}
    Not the [unwanted:[term:suncatcher]], he's too young. Do you have a [wanted:kids or family one]?{*list}{*another}{*decline}{*among}
    Ooh lovely. I'm at my sister's this week, so would {day:next Wednesday the 17th} at {time:half ten} suit?{*book}{*availability}{*affirm}
    Ooh {time:half ten} would be perfect, he's got swimming before that{*book}{*affirm}
    At {time:9} is good for me. [asked:How many hours] it takes?{?duration}{*book}{*affirm}
- scenes: asking refused
  domains: business
  turns: |
    Oh. What's [asked:the most you can take] on that one?{+amenity}
    [asked:How many places] are there on the [asked:[term:lampshade]] workshop?{+amenity}{*availability}
    Never mind the [unwanted:lamp]. Can {people:the five of us} do [wanted:[term:glass painting]] on {day:Thursday 18th} instead?{+book}{*availability}{*change}
- scenes: retimed
  domains: business
  turns: |
    No, I work in the week. {day:Saturday} at {time:2} then?{+decline}{*availability}{*book}{*change}
    So 3 is the latest I can start? OK, {time:3pm} then.{+affirm}{*book}{*last}
    Aye, {time:noon}'ll do. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    ah no, sundays are my only day off. never mind, cheers{+decline}{+hold}{*thanks}{*bye}
    I'm away that week. How about {day:Friday 26th} at {time:noon}?{*decline}{*availability}{*book}{*change}
    Very well, [wanted:[term:Felix]] will do.{+affirm}{*book}
    No, {time:10 in the morning}{+decline}{*change}{*book}
    Hmm, {day:Tuesday} could work, is [wanted:[term:Dev]] in that day? I usually see him{+availability}{*affirm}{*hedge}{+hours}{+staff}
    {day:Wednesday}'s ok but it'd have to be after work, {time:6pm}?{+affirm}{+hedge}{*availability}{*book}
    No I can't get there before 2. Anything [time:later that afternoon]?{+decline}{+later}{+availability}
    Wednesday's fine but could we do {day:this Wednesday}, tomorrow, instead?{*affirm}{*hedge}{*availability}{*change}{*book}
    I never said 8pm, but yes, {time:2 o'clock}.{+affirm}{*book}
    {day:Tuesday}'s fine, say {time:10 o'clock}{+affirm}{*book}
    No, {time:3.30 in the afternoon}!{+decline}{*change}{*book}
    no i dont want to book anything{+decline}{+hold}
    No, I work weekdays. What about {day:Saturday} at {time:2}?{+decline}{*availability}{*book}{*change}
    I can't do earlier because of the school run. Has she got anything later [day:that day]?{+later}{+availability}{*decline}
- scenes: listed
  domains: business
  turns: |
    [asked:What would I need to wear]? And is the [asked:wood included] or do I pay extra?{+amenity}{+price}{+covers}
    Oh, she wasn't roadkill, she was our pet. The [wanted:[term:pet memorial]] one, please.{*book}{*affirm}
    The [wanted:mouse one] sounds fun. Maybe {day:Wednesday 24th}, {time:1ish}?{*book}{*affirm}{*availability}
    A [wanted:[term:ladies cut and blow dry]]{*book}{*affirm}
    The [wanted:[term:mosaic]] then, for {people:him and me} on {day:Sunday 21st}.{+book}{*affirm}
- scenes: told answered
  domains: business
  turns: |
    Ah, shame. What can he do [wanted:at [age:13]] then?{+list}{*amenity}{*another}{+among}
    Great. I've also got a bad chest, is there a lot of [asked:sawdust in the air]?{+amenity}
    OK, I'll start small with the [wanted:[term:taster]]. {day:Tuesday 23rd} at {time:11}?{+book}{*availability}
    I'll go for the [rank:cheaper] one. {day:Wednesday 24th} at {time:1pm}.{+book}
    That's reassuring. Could I try a [wanted:[term:taster]] on {day} at {time}?{+book}{*availability}
    No, I meant which [wanted:lessons] can I choose from?{+list}{*decline}
    Ah, shame. Is there anything she could do [wanted:at [age:13]]?{+list}{*amenity}{*another}{+among}
    Roughly what would it cost to [asked:have it mounted]?{?price}{+price}
    Thank you. I want come for [wanted:[term:pet memorial consultation]], {day:Thursday} at {time:15:00}{+book}{*thanks}
    I'll go for the [rank:cheaper] one then. {day:Friday 19th} at {time:10}.{+book}
    and [asked:how long] does it take?{?duration}
    nice. whats the price difference between [asked:[term:gel]] and a [asked:[term:classic manicure]]{+compare}{?price}{+price}
    Is there anywhere to [asked:leave the car] nearby for that long?{?parking}
    ok ill go with the [rank:cheaper] one, {day:tomorrow} at {time:12}?{+book}{*availability}
    OK. Let's do {day:Friday the 19th} at {time:10} then, that leaves time for the test{+book}
    Good. I'd like a [wanted:[term:pedicure]] {day:next Tuesday, the 16th}, at {time:2 in the afternoon}.{+book}
    OK, rather than cancel could you push it [shift:back a week], same time?{+change}{*has_booking}{*later}{+same_time}
    No, I don't want a [unwanted:class]. Do you do [asked:window repairs]?{+amenity}{*decline}{+offers}
    Do we get [asked:lunch] on the [asked:[term:panel day]]?{+amenity}{*price}{*covers}
    Ok then the [wanted:[term:coasters]] is good. For {people:me and my sister}, {day:this Saturday}.{+book}
    Ah, shame. Is there anything he can do [wanted:at [age:8]]?{+list}{*amenity}{*another}{+among}
    Thanks. [asked:Anywhere to park] if I drop it round?{?parking}{*thanks}
    [unwanted:[term:Mosaic]] sounds a bit kiddy. [asked:What do you actually make] in the [asked:[term:suncatcher]] one, and can I [asked:take it home that day]?{+amenity}
    OK, we'll go for the [rank:longer] one. {people:Two} of us, {day:this Sunday}.{+book}
    Then please book {people:me} a place on the [wanted:[term:Leaded Panel Day]] on {day:Sunday 4 April}.{+book}
    Could I get her a [asked:gift voucher] instead, so she can pick the date?{+amenity}
    [wanted:[term:Suncatcher]] then. {people:Just me}, {day:Wednesday next week}.{+book}
    Good. Do I have to [asked:bring the actual sofa] with me?{+amenity}
    I see. If I order the work, you can [asked:pick up the sofa]?{+amenity}{*offers}
    All right then. I'll come on {day:Saturday} at {time:11}.{+book}
    No, I meant [asked:how long] is each [asked:consultation]?{?duration}{*compare}{*decline}
    Okay. Then I come with photo. {day:Friday 19 March}, {time:2 o'clock afternoon} is possible?{+availability}{*book}
    ok n [asked:how long wud u have it for]{+amenity}
    I'll take the [rank:cheaper] one then. {day} at {time}?{+book}{*availability}
    cud i [wanted:bring it in] {day:sat} at {time:12} for u to look at{+book}{*availability}
    And how long does the [asked:[term:half head]] take? I've never had colour with you, do I need an [asked:allergy test] first?{?duration}{+amenity}
    Which days does [asked:[term:Jade]] work?{?openhours}{*availability}{+hours}{+staff}
    OK I'll pop in this week. Can I have the [wanted:[term:half head]] on {day:Thursday 18th} at {time:1pm} then?{+book}{*availability}
- scenes: offered
  domains: business
  turns: |
    No, not a [unwanted:lesson]. How much would you charge to [asked:mount the owl] for me?{?price}{+decline}{+price}
    I don't want a [unwanted:lesson]. Can I just have a [wanted:consultation about commissioning it], {day:Friday} at {time:11}?{+book}{*decline}{*availability}
    [asked:Who would be doing it], and [asked:how long] would I be there?{+amenity}{?duration}{+staff}
    no i mean the [asked:actual reupholstery] whats that cost{?price}{*decline}{+price}
    And the [asked:allergy test]? Do I need one?{+amenity}
    OK, I'll go with the [rank:cheapest] one then. {day:Tomorrow} at {time:noon}?{+book}{*affirm}{*availability}
- scenes: stumped
  domains: business
  turns: |
    ah ok no worries, thanks{+thanks}{*bye}{*hold}
    Shame. What about nails, do you do [wanted:manicures]?{*amenity}{*list}{+offers}
    Never mind, I'll just have a [wanted:[term:blow dry]] then. {day:Tomorrow} at {time:2}?{+book}{*availability}
- scenes: naming
  domains: business
  turns: |
    Sorry, actually it's the sofa that needs doing more urgently. Can we make it a [wanted:[term:sofa estimate]] instead?{*change}{*book}
    actually nah leave it 450 is more than i got rn{+hold}{+decline}
    No, the {time:10 o'clock} is for me, the [wanted:[term:men's cut]]. Hers is after, at [time:10.30]{*decline}{*change}{*book}{*also}{*straight_after}
    No. [wanted:[term:Men's cut]] at {time:10:00}.{*decline}{*change}{*book}
    I'm [person:<first-name> <surname>], [phone:07700 900103], and he's Alfie{*book}{*affirm}
    No, not a [unwanted:[term:child's cut]]! The [wanted:[term:ladies cut]] with [wanted:[term:Jade]]{*decline}{*change}{*book}
- scenes: confirming
  domains: business
  turns: |
    My name's not fox, it's [person:<first-name> <surname>]{*change}{*decline}
    Could we say {time:11}, so I can grab a coffee in between?{*change}{*availability}{*book}{*decline}
    Yes please. And can I [asked:use my own fabric]?{+affirm}{+amenity}{*book}
    Ha, no, longue is the furniture! My name is [person:<first-name> <surname>].{*change}{*decline}
    Ouch. Can I do the [wanted:[term:half head]] instead, same time?{*change}{*book}{*decline}{+same_time}
- scenes: made
  domains: business
  turns: |
    Oh actually, I should have gone for [wanted:[term:gel]], [unwanted:normal polish] always chips on me. Can you swap it?{+change}
    And now [wanted:my daughter's cut] at {time:10.30} please{+book}{+also}
- scenes: changing
  domains: business
  turns: |
    No, keep mine. I want a second booking, a [wanted:[term:child's cut]] at {time:10.30}{+decline}{+book}{+also}
- scenes: recalled
  domains: business
  turns: |
    Ah, that clashes with swimming. Could you push it [shift:back a week], same time?{+change}{*later}{*has_booking}{+same_time}
    Thank you. And [asked:where is your place]?{?address}{*thanks}
    Make it a [wanted:[term:gel manicure]] instead of the [unwanted:[term:classic]]{+change}{*has_booking}
    Thank you. Is there anything in particular I [asked:ought to wear]?{+amenity}{*thanks}
    Thanks. [asked:What do I need to bring]?{+amenity}{*thanks}
    Could it be {day:Friday next week, the 19th}, same time?{+change}{*availability}{*has_booking}{+same_time}
