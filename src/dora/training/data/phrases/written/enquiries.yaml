# Customers' turns from whole conversations with invented businesses; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    Hello there! My sister's coming down from Leeds at the weekend and my husband and I would love to take her out for {day:Sunday} [time:lunch]. Could you fit {people:the three of us} in?{+availability}{*book}{*greet}
    hiya any chance of a tabel {day:2nite} for {people:2}, {time:8ish}{+availability}{*book}{*greet}
    Good morning. I should like to reserve a table for a party of {people:six} on {day} at {time:seven o'clock in the evening}.{+book}{*greet}
    Hello, I want make reservation for {day:Saturday} [time:night]. We are {people:two person}.{+book}{*greet}
    Hey, can I get a table for {people:2} {day:next Monday} at {time:7}?{+book}{*availability}{*greet}
    Hi, I'm organising a leaving do for our office, {people:14 of us} on {day:Friday 19th} at {time}. Can you do that?{+book}{*availability}{*greet}
    Table for {people:5} on {day} at {time} please, [note:we'll need a high chair]. Name is [person:<first-name> <surname>], [phone:07700 900110].{+book}
    Before I book, my partner is [asked:vegan]. Is there anything she could actually eat?{+amenity}{*hold}
    Is it [asked:cheaper to come at lunch or in the evening]?{?price}{*compare}{*amenity}{+price}
    Can I book for {people:4} on {day:Saturday 20th} at {time}?{+book}{*availability}
    Need a table {day} at {time:7} for {people:me and my wife}{+book}
    Good day, is possible table for {people:3 persons} in {day:Thursday} at {time:20:00}?{+availability}{*book}{*greet}
    Good morning dear. My husband uses a [asked:wheelchair], will he be able to get in all right?{+amenity}{*greet}
    got anything {day:sunday} night for {people:2}? about {time:7}{+availability}{*book}
    It's my mum's 70th soon and we're thinking of coming to you. Would we be allowed to [asked:bring our own cake]?{+amenity}
    Do you have anything free on {day} around {time:8} for {people:two}? Just checking for now{+availability}{+hold}
    Hi, I'd like to book Easter Sunday lunch, {day:28 March}, for {people:four} at {time:1pm}.{+book}{*greet}
    Hi, I booked for [was:Friday] but the babysitter's cancelled. Can I move it to {day:Saturday}, [time:same time]? Ref [reference:<code>]{+change}{+has_booking}{*greet}{+same_time}
    Hello, I made reservation for [was:Thursday] but my friend is sick, we cannot come. I don't have the code.{+cancel}{+has_booking}{*greet}
    Hi again, my booking is [reference:<code>]. My uncle's decided he's coming too, can you add [shift:one more]?{+change}{+has_booking}{*greet}{+join}
    Hello, it's [person:<first-name> <surname>], [phone:01632 960116]. I've lost my bit of paper. What time did I say we were coming [was:tomorrow]?{+recall}{+has_booking}{*greet}
    Hello there! My sister and my niece are coming down from Leeds this weekend and I'd love to bring them to you for {day:Sunday} lunch, so that's {people:three of us}. About {time:one o'clock} if you can?{+book}{*availability}{*greet}
    hiya can i get a tabel for {people:5} {day:tmrw} at {time:8}{+book}{*availability}{*greet}
    Good morning. I should like to reserve a table for a party of {people:six} on {day:Saturday 20th March} at {time:seven o'clock in the evening}.{+book}{*greet}
    Hello. I want make reservation for {day}, we are {people:two person}.{+book}{*greet}
    hey, got room for {people:two} on {day:monday} around {time:7}?{+availability}{*book}{*greet}
    Hi, I'm organising a team dinner for {people:14} on {day}, about {time:7pm}. Can you fit us in?{+availability}{*book}{*greet}
    Need a table {day} {time:12:30} for [people:2 adults and 2 kids], and [note:a high chair] please{+book}
    Before I book, my daughter is [asked:allergic to sesame]. Is that something you can handle?{+amenity}{*hold}
    Do you have a table for {people:4} at {time} on either {day:Friday} or [day:Saturday]?{+availability}{*book}
    Hi can I book for {people:4} {day:next Wednesday the 17th} at {time:7}{+book}{*availability}{*greet}
    Marhaba! I'd like to bring {people:my wife} for dinner on {day}, {time:8pm}{+book}{*greet}
    Hi, sorry to bother you, is there any chance of a table for {people:3} {day:this Thursday} at {time}?{+availability}{*book}{*greet}
    Hello, is possible to have lunch {day:tomorrow} at {time:13:00}? For {people:2 persons}{+availability}{*book}{*greet}
    Can we [asked:bring our own cake] and [asked:our own wine]?{+amenity}
    heyy r [asked:dogs] allowed? got a lil cockapoo{+amenity}{*greet}
    {people:2 people} {day} {time:10pm}, after the theatre{+book}{*availability}
    Hello again, my booking is [reference:<code>]. My wife has to work [was:that Friday], could we move it to {day:the Saturday}, [time:same time]?{+change}{+has_booking}{*greet}{+same_time}
    Hi, I'm really sorry but I need to cancel my table on [was:Thursday], and I've lost the reference{+cancel}{+has_booking}{*greet}
    Good afternoon, [person:<first-name> <surname>] here. I booked with you earlier and can't read my own handwriting. Could you tell me what time we are expected? My number is [phone:0117 496 0116].{+recall}{+has_booking}{*greet}
    hiii its [person:nia], ref [reference:<code>], can u add [shift:1 more person]{+change}{+has_booking}{*greet}{+join}
- scenes: asking
  domains: restaurant
  turns: |
    Oh, {time:half past twelve} would be lovely, she has a train to catch at four you see.{*book}{*affirm}
    {time:19:00} is good for us{*book}{*affirm}
    {time:Half past six in evening} is good for us{*book}{*affirm}
    Which night do you [asked:stay open later]?{?openhours}{*compare}{+hours}
    Same both nights then. [asked:How much] is the [wanted:set mezze]?{?price}{+price}
- scenes: naming
  domains: restaurant
  turns: |
    [person:kez doyle] [phone:07700 900104] ta{*book}{*affirm}{*thanks}
    Certainly. The name is [person:Dr <first-name> <surname>] and my telephone number is [phone:01632 960105].{*book}{*affirm}
    Sure, it's [person:<first-name> <surname>] on [phone:07700 900109]{*book}{*affirm}
    It's [person:Dorothy Whitlock], though everyone calls me Dot, and the number's [phone:01632 960103].{*book}{*affirm}
    My name is [person:Yuki Tanaka]. Phone is [phone:07700 900106]{*book}{*affirm}
    [person:Marta Kowalska], number [phone:07700 900115]{*book}{*affirm}
    [person:<first-name> <surname>], [phone:07700 900118]. Please make a note that [note:we're bringing a birthday cake].{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>], [phone:07700 900101].{*book}{*affirm}
    Oh lovely! I'm Maureen, [person:Maureen Doyle], and my mobile is [phone:07700 900103]. They'll be thrilled.{*book}{*affirm}
    [person:josh reed] [phone:07700 900104] cheers{*book}{*affirm}{*thanks}
    The name is [person:Dr <first-name> <surname>], and I may be reached on [phone:0117 496 0105].{*book}{*affirm}
    Sure, [person:<first-name> <surname>], [phone:07700 900109]{*book}{*affirm}
    My name is [person:Yuki Tanaka]. Telephone is [phone:07700 900106]{*book}{*affirm}
    [person:<first-name> <surname>], and it's [phone:07700 900115]{*book}{*affirm}
    [person:<first-name> <surname>] [phone:07700 900120]. do you take [asked:amex]?{+amenity}{*book}{*affirm}{*price}
    [person:<first-name> <surname>]. We only have the landline, [phone:0117 496 0116].{*book}{*affirm}
    [person:Marta Ruiz], my number [phone:07700 900117]{*book}{*affirm}
- scenes: retimed
  domains: restaurant
  turns: |
    Ah ok. Yeah {day:Tuesday} works, [time:same time]{+affirm}{*book}{+same_time}
    nah has to be evening. whats [time:the latest you can do] on {day:saturday}?{+decline}{+availability}{*book}{*later}{*change}{+last}
    No, it has to be a Sunday. What about [shift:the Sunday before]?{+decline}{+availability}{*book}{*change}{*earlier}
    I mean {day:Sunday 21 March}.{*decline}{*book}{*change}{*availability}
    ah no, monday's the only night i'm in town. never mind{+decline}{+hold}{*bye}
    No, I need [time:lunch], not dinner. Which days you [asked:open for the lunch]?{+decline}{?openhours}{+hours}
    noo thats too late, what about the day before, {day:sat 27th}?{+decline}{+availability}{*book}{*change}{*earlier}
- scenes: told
  domains: restaurant
  turns: |
    Great. And I'm coeliac, can you do [asked:gluten free]?{+amenity}
    Perfect. Can we have a table for {people:seven} on {day:Saturday 27th} at {time} then?{+book}{*availability}
    OK that works. Table for {people:four} {day:this Thursday} at {time:7} then please{+book}
    Right, lunch it is. {people:Two of us}, {day:Wednesday next week}, {time:12.30}.{+book}
    OK, it's mild so traces are fine. And is there much for [asked:vegans]?{+amenity}
    Fine. {people:Eight of us}, {day:Saturday 27th}, {time}.{+book}
    Very good. We should like to come on {day:Sunday the 21st} at {time:half past twelve}, {people:the two of us}.{+book}
- scenes: answered
  domains: restaurant
  turns: |
    I meant the prices. [asked:How much] is [wanted:lunch] and how much is [wanted:dinner]?{?price}{*compare}{+price}
    Oh good. And may we [asked:bring Monty, our little terrier]?{+amenity}
    And can I [asked:bring my own bottle] on a Wednesday?{+amenity}
    We'll leave him at home then, it's too cold for that. Could we come {day:tomorrow} at {time:noon}, just {people:the two of us}?{+book}{*availability}
    Great. What time are you [asked:open] on {day:Saturdays}?{?openhours}{+hours}
    That's a relief. And is there [asked:somewhere to leave the car]?{?parking}
    cute thats fine. can we do {day:sun 28th} at {time:1} for {people:4 ppl}{+book}{*availability}
    And [asked:where exactly] are you?{?address}
    Good. Then I'd like a table for {people:three} on {day:Thursday 18th} at {time}.{+book}
    Ah ok. Then {day} at [time:the same hour] please{+book}{*change}{+same_time}
- scenes: noted
  domains: restaurant
  turns: |
    Great, thanks. I'll wait to hear.{+thanks}{*bye}
- scenes: checked
  domains: restaurant
  turns: |
    OK, I'll leave it for now and check with my friend first{+hold}{*decline}
    Yes. [person:<first-name> <surname>], [phone:07700 900112]{+affirm}{*book}
- scenes: confirming
  domains: restaurant
  turns: |
    That's the one, thank you ever so much!{+affirm}{+thanks}{*book}
    Yes, and please put down that [note:I'm coeliac] too{+affirm}{*book}
    That's it exactly, go ahead my love{+affirm}{*book}
    Yes, it is correct. Thank you{+affirm}{+thanks}{*book}
    Yes that's right, thanks so much{+affirm}{+thanks}{*book}
    Actually hold off. Seven quid a bottle adds up, I'll ask the others first.{+hold}{*decline}
    yes book it. any [asked:charge if we cancel]?{+affirm}{+amenity}{*book}{+price}{+forfeit}
    lol no my name is just [person:nia evans]{*decline}{*change}
    I said yes, book it{+affirm}{*book}
- scenes: made
  domains: restaurant
  turns: |
    Oh no, sorry, I forgot my brother and his girlfriend. Can we make it {people:6}, and [shift:half an hour earlier]?{+change}{*earlier}{*join}
    Oh wait, I forgot my brother and his girlfriend! Can it be {people:6}, and [shift:half an hour later]?{+change}{*later}{*join}
    Ugh, just seen the show doesn't finish till 9:45. Scrap that booking.{+cancel}{*undo}
- scenes: changing
  domains: restaurant
  turns: |
    Yes. Also can I [asked:pay with Amex] on the night?{+affirm}{+amenity}{*change}{*price}
    No, {people:6 people}, not 2!{+decline}{+change}
- scenes: recalled
  domains: restaurant
  turns: |
    That's right, thank you dear. See you then.{+thanks}{+bye}{*affirm}
- scenes: finding
  domains: restaurant
  turns: |
    It's [person:<first-name> <surname>], [phone:07700 900115]{*has_booking}{*affirm}
- scenes: cancelling
  domains: restaurant
  turns: |
    Yes please, so sorry again{+affirm}{*cancel}
- scenes: site
  domains: hotel
  turns: |
    Good morning. I should like to reserve [wanted:[term:The Nash]] for {people:two people} for {stay:two} nights, arriving {day:this Friday}.{+book}{*greet}
    Hiya! We're coming down for the Easter hols, [people:me, my husband and our two kids], and wondered if you had a [wanted:family room] from [day:2nd to 5th April]?{+availability}{*book}{*greet}
    hi u got a [wanted:twin room] {day:sat 20th march} just the {stay:1} nite, {people:2 of us}{+availability}{*book}{*greet}
    Hello, I would like one [wanted:double room] for {people:me and my husband}, from [day:15 March until 18 March] please{+book}{*greet}
    Do you have a room where we can [wanted:bring our labrador]?{*amenity}{*availability}{*list}{+among}
    Is there anywhere to [asked:park]?{?parking}
    Please book the [wanted:[term:Austen]] for {people:2 adults}, {stay} nights from {day}. [person:<first-name> <surname>], [phone:07700 900108]{+book}
    Have you a room for {people:two} from [day:24th to 26th December]?{+availability}{*book}
    I need your [rank:cheapest] room for {people:one person}, checking in {day:22 March} and checking out [end:[day:25 March]].{+book}
    What's the difference between the [wanted:[term:Nash]] and the [wanted:[term:Austen]]?{+compare}
    My mother is 86 and [wanted:can't manage stairs]. Would any of your rooms suit her?{*amenity}{*list}{+among}
    Hi, can I book the [wanted:[term:Herschel]] for {people:me and my sister} on {day} for {stay:two} nights?{+book}{*availability}{*greet}
    Need the [wanted:[term:Loft]] for {people:3 adults}, {day}, {stay:two} nights{+book}
    could i have the [wanted:[term:austen]] on {day:7 may} for {stay:one} night, {people:two people}{+book}{*availability}
    Is the [wanted:[term:Nash]] free {day:this Saturday} night?{+availability}
    Hello. I travel {people:alone}. I want to stay in [wanted:[term:The Snug]] from {day:April 12}, {stay:two} nights.{+book}{*greet}
    [asked:How much] would the [wanted:[term:Loft]] be for {people:four of us}, [day:11 to 13 June]?{?price}{*availability}{+price}{+total}
    We're [people:two couples] and would like the [wanted:[term:Nash]] and the [wanted:[term:Austen]] for {stay:two} nights from {day}.{+book}{+also}
    I'd like to book the [wanted:[term:Austen]] for {people:my wife and me}, {day} for {stay} nights{+book}
    Hello, I booked a room for [was:23 April], ref [reference:<code>]. Could we move it to the following {day:Friday, the 30th}?{+change}{+has_booking}{*greet}
    I've got a booking in [was:May] but our plans have fallen through. Do you [asked:charge if I cancel]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Hello, I made reservation before. Number is [reference:<code>]. Can you tell me my dates again?{+recall}{+has_booking}{*greet}
    Good morning. I should like to reserve [wanted:[term:The Old Dairy]] for {people:my husband and myself}, arriving on {day} for {stay:three} nights.{+book}{*greet}
    [wanted:[term:granary]] [day:19-21 march], {people:4 people}{+book}{*availability}
    Hi there! We're after a summer break on a farm, there's {people:five of us} plus [wanted:our soppy labrador], and the kids are desperate for a [wanted:hot tub]. Have you got anything?{+availability}{*book}{*list}{*greet}{*among}
    hiya u got anythin with a [wanted:hot tub] {day:this fri} for {stay:2} nites, just {people:me n the gf}{+availability}{*book}{*greet}{*among}
    Hello, I search a cottage for [people:2 adults and 2 childrens] from [day:3 May until 8 May]. The [rank:most cheap] please.{+book}{*availability}{*greet}
    I need a cottage for {people:8 people}, {stay} nights from {day}.{+book}{*availability}
    Hello, what's the [asked:earliest we could arrive] on the day?{+amenity}{*greet}
    Hey, have you got a cottage that'd take {people:12 of us} for [length:a weekend] in [day:September]?{+availability}{*book}{*greet}
    My wife cannot manage stairs any more. Do you have a cottage [wanted:all on one level]?{*amenity}{*availability}{*list}{+among}
    Can I book the [wanted:[term:Granary]] for {people:3 people} on {day} for {stay:two} nights?{+book}{*availability}
    Before I book anything, which of your cottages [wanted:take dogs]?{+list}{*amenity}{*hold}{+among}
    What's the difference between the [wanted:[term:Old Dairy]] and [wanted:[term:Shepherd's Rest]]?{+compare}
    I'd like the [wanted:[term:Granary]] for {people:3 of us}, {day}, {stay:two} nights please{+book}
    Hi, is the [wanted:[term:Farmhouse]] free from {day} for {stay} nights? We are {people:7}.{+availability}{*greet}
    Could I book the [wanted:[term:Old Dairy]] for {people:two} from {day}, {stay} nights{+book}{*availability}
    Is the [wanted:[term:Granary]] available on {day} for {stay} nights? {people:Four adults}.{+availability}
    Hi, we've got a 10 month old, do you have a [asked:cot] we could use?{+amenity}{*greet}
    [asked:How much] would the [wanted:[term:Farmhouse]] be from [day:23rd to 27th December] for {people:six of us}?{?price}{*availability}{+price}{+total}
    Good day, is possible to come in the [wanted:[term:Granary]] with [asked:my small dog]?{+amenity}{*greet}
    can i get [wanted:[term:swallow barn]] {day:8th oct} {stay} nights {people:4 ppl}{+book}{*availability}
    Hello, I booked a cottage for [was:September] but I've lost the reference. Can you check the dates for me?{+recall}{+has_booking}{*greet}
    hi its about my booking [reference:<code>], 2 more r coming so {people:6 of us} now{+change}{+has_booking}{*greet}{*join}
    Hi, I have booking [reference:<code>]. Would I [asked:lose any money if I cancelled] now?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
- scenes: naming
  domains: hotel
  turns: |
    Certainly. [person:Mrs <first-name> <surname>], [phone:07700 900101].{*book}{*affirm}
    My name is [person:Yuki Sato]. Phone is [phone:07700 900117].{*book}{*affirm}
    no. a [wanted:single bed room], not that{+decline}{*book}{*change}{*another}
    Sure, it's [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{*book}{*affirm}
    [person:Giulia Conti], my number is [phone:07700 900105]{*book}{*affirm}
    which room is it? do you have a [wanted:single] or not{*availability}{*amenity}{*list}{*recall}{*among}
    Certainly. [person:Mrs <first-name> <surname>], and the number is [phone:07700 900101].{*book}{*affirm}
    My name is [person:Marta Nowak], telephone [phone:07700 900105]{*book}{*affirm}
    Course, it's [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{*book}{*affirm}
    [person:Luca Bianchi], [phone:07700 900119]. [asked:How I must pay]?{+amenity}{*book}{*affirm}{*price}
- scenes: asking
  domains: hotel
  turns: |
    {people:just me}. i said [wanted:single]{*book}{*affirm}{*change}
    {people:Two}, my mother and father.{*book}{*affirm}
    Ooh lovely. We were thinking {day:the 24th of July} for [length:a week], once school's broken up. And the [asked:dog]'s ok there?{+amenity}{*book}{*affirm}
    say {day:Friday the 10th}, {stay:two} nights{*book}{*affirm}
    Ah, pity. Which cottage for {people:2 persons} [wanted:accepts the dog]?{+list}{*amenity}{*another}{*availability}{+among}
    And the [wanted:[term:Granary]] has [asked:no steps], is that right?{+amenity}
    Then that is no good to us. Which one is [wanted:step free]?{+list}{*decline}{*another}{*amenity}{+among}
    Not the [unwanted:[term:Granary]]. Have you any other cottage that is [wanted:step free]?{+another}{*decline}{*list}{*availability}{*amenity}{+among}
    {day:The 10th of May}, for {stay:four} nights, please.{*book}{*affirm}
- scenes: listed
  domains: hotel
  turns: |
    The first one is good, the [rank:less expensive]{*book}{*affirm}
    The ground floor one you just mentioned, the [wanted:[term:Garden Room]].{*book}{*affirm}
    Is there an [asked:extra charge for the dog] at [wanted:[term:Swallow Barn]]?{+amenity}{+price}{*covers}
    I take the [wanted:[term:Old Dairy]]. We arrive {day} and stay {stay} nights.{+book}{*affirm}
- scenes: answered
  domains: hotel
  turns: |
    Perfect. We'd like that for {stay:two} nights from {day}, {people:two adults} plus [wanted:the dog].{+book}{*affirm}
    I do love a soak, so the one with the [wanted:bath] please. {people:Two of us}, {day} for {stay:two} nights.{+book}
    Sorry, I mean what time is [asked:check out]?{+amenity}
    Ah. Can we swap to a room with a [wanted:king] then, [day:same dates]?{+change}
    Do they both have a [asked:wood burner]?{+amenity}{*compare}
    And what would {stay:three} nights there from {day} [asked:come to], for {people:four of us}?{?price}{*availability}{+price}{+total}
    OK we'll go for the one with the [wanted:hot tub]. [day:4th to 6th June], {people:two of us}.{+book}
    Right, they're all in. Please book it.{+book}{*affirm}
- scenes: told
  domains: hotel
  turns: |
    OK. And what time can we [asked:check in], and is [asked:breakfast included]?{+amenity}{+price}{+covers}
    That sounds right. Could we have it for {stay:three} nights from {day}? It's for {people:her and my father}.{+book}{*availability}{*affirm}
    OK then please cancel it. Can't find the reference, sorry. [person:<first-name> <surname>], [phone:07700 900114]{+cancel}{*has_booking}
    Thank you. And is there somewhere to [asked:plug in our Tesla]?{+amenity}{*thanks}
    Brilliant. And can little ones [asked:see the animals]?{+amenity}
    Lovely. Is there a [asked:pub within walking distance]?{+amenity}
    Great, we'd like the [wanted:[term:Granary]] then, [day:Monday 14 June to the Friday], {people:2 adults} and the baby. [note:We'll need the cot] please.{+book}
- scenes: stumped
  domains: hotel
  turns: |
    Oh dear. I mean a cottage with [wanted:no steps], for {people:the two of us}.{*amenity}{*list}{*availability}{*book}{*among}
- scenes: checked
  domains: hotel
  turns: |
    Before that, can you do a [asked:gluten-free breakfast]? My son is coeliac.{+amenity}{*hold}
    Not just yet, I need to talk to my wife first. Thanks.{+hold}{*decline}{*thanks}
    Hmm, that's more than I thought. I'll talk to my sister first, don't book anything.{+hold}{*decline}
    Let me just check with the others, one moment{+hold}
    Go on then, yes! They'll be thrilled.{+affirm}{*book}
    What happens [asked:if we have to cancel]?{+amenity}{+price}{+forfeit}
    That's fair. Yes, book it please. [person:<first-name> <surname>], [phone:07700 900111].{+affirm}{*book}
- scenes: retimed
  domains: hotel
  turns: |
    No, {people:two people} in each room. The [wanted:[term:Nash]] for two and the [wanted:[term:Austen]] for two.{+decline}{*book}{*change}{+also}
    No, it had to be Christmas. Never mind, thanks.{+decline}{+hold}{*thanks}{*bye}
    Has that got a [asked:double bed]? We'd want a double.{+amenity}
    No, it has to be that weekend, it's for a wedding. Thanks anyway.{+decline}{+thanks}{*hold}{*bye}
    Oh, too slow! [asked:How much] would that one be in total?{?price}{+price}{+total}
    OK, we'll take [wanted:[term:Swallow Barn]]. [person:<first-name> <surname>], [phone:07700 900116]{+affirm}{*book}
- scenes: confirming
  domains: hotel
  turns: |
    That's the one, yes please{+affirm}{*book}
- scenes: made
  domains: hotel
  turns: |
    oh hang on, one night is silly for that drive. can we stay [shift:the saturday night too]{+change}{+also}
    Hmm, my wife's just said she wants a [asked:king size bed]. Has the [wanted:[term:Austen]] got one?{+amenity}
    And the [wanted:[term:Nash]] for the other {people:couple}?{+book}{*availability}{+also}
    Oh no, I've just seen that's my mum's birthday. Can we move it to [shift:the following weekend]?{+change}
- scenes: recalled
  domains: hotel
  turns: |
    Thank you. And until [asked:what time I must leave the room] on last day?{+amenity}{*thanks}
    I know, but is the bed a [asked:king size]?{+amenity}
    The room. I want one with a [wanted:king bed].{+change}
    Your website shows the Nash has a king. Change my booking to the [wanted:[term:Nash]] please.{+change}{*has_booking}
    Right. I'm afraid the trip's fallen through, so please cancel it.{+cancel}{*has_booking}
    Thanks. Could we stay on [shift:one extra night]?{+change}{*thanks}{*has_booking}{+also}
    no i mean wot time is [asked:check in]{+amenity}{*decline}
- scenes: changed
  domains: hotel
  turns: |
    Thanks. Could you make a note that [note:we'll arrive about 8pm]?{*message}{*thanks}
    ta. wot [asked:time can we get in]{+amenity}{*thanks}
- scenes: site
  domains: business
  turns: |
    Hello, I'd like to book the [wanted:[term:Owl Encounter]] for {people:two people} {day:this Saturday} at {time} please.{+book}{*greet}
    [wanted:[term:hawk walk]] {day:thursday} {time} {people:x3}{+book}{*availability}
    Hello dear, {people:my two grandchildren} are staying this weekend and they're mad about birds. Could I book them on the [wanted:[term:Junior Falconer]] on {day:Sunday} [time:morning]?{+book}{*availability}{*greet}
    Good morning. I wish to reserve the [wanted:[term:Eagle Experience]] for {people:myself} on {day}.{+book}{*greet}
    hiya can we do the [wanted:owl thing] {day:tomoz}, theres {people:4 of us}{+book}{*availability}{*greet}
    Hello, I want make reservation for [wanted:[term:photography session]]. Is {day:17 March} possible?{+book}{*availability}{*greet}
    Are [asked:dogs] allowed at the centre?{+amenity}
    Please book [wanted:[term:Half Day Falconry]] for {people:2} on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900108]{+book}
    Hi, {people:me and my partner} fancy a [wanted:[term:hawk walk]] {day:next Monday} at {time:11}{+book}{*availability}{*greet}
    I run a Brownie pack and would like to bring {people:15 girls} for the [wanted:[term:Owl Encounter]] on {day} at {time}{+book}{*availability}
    [asked:How much] is the [wanted:[term:hawk walk]]?{?price}{+price}
    What's the difference between the [wanted:[term:Hawk Walk]] and the [wanted:[term:Eagle Experience]]?{+compare}
    Can I book an [wanted:[term:owl encounter]] for {people:2} on {day} at {time:11}?{+book}{*availability}
    I'd like the [wanted:[term:eagle experience]] for {people:me and my dad} on {day}, {time}{+book}
    Hi there, [wanted:[term:hawk walk]] for {people:two} on {day} at {time:10} please{+book}{*greet}
    My daughter is [asked:[age:7]], which of your experiences can she do?{+amenity}{*list}{+among}
    My mum uses a [asked:wheelchair]. Would she be able to do the [wanted:[term:owl encounter]]?{+amenity}
    [wanted:[term:Owl encounter]] for {people:2} on {day} at {time} please{+book}
    Good day, my husband love very much the [wanted:peregrine falcon]. You have some experience with this bird?{*amenity}{*list}{*greet}{*offers}{*among}
    Do you have any space for [wanted:the eagles] on {day} around {time:noon}? {people:Two of us}. Just checking for now{+availability}{+hold}
    Hi, I need to cancel my booking [reference:<code>], my dad's not well{+cancel}{+has_booking}{*greet}
    Hello, I booked a [wanted:[term:hawk walk]] but I've lost the reference. I need to move it to [shift:the day after]{+change}{+has_booking}{*greet}
    Hello, could you remind me what time my mum's [wanted:owl visit] is? It's under [person:<first-name> <surname>], [phone:07700 900117]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:repair assessment]] for {day} at {time} please.{+book}{*greet}
    Good morning. I should like to arrange a [wanted:[term:conservation assessment]] with [wanted:[term:Hester]] on {day} at {time:eleven o'clock}.{+book}{*greet}
    Hi there! My daughter's getting married in June and I'd love to talk to someone about [wanted:having a wedding album made]. Could I pop in on {day}?{+book}{*availability}{*greet}
    hiya need a [wanted:[term:repair assesment]] {day:fri} at {time:3} if u got it{+book}{*availability}{*greet}
    Hello, I want make [wanted:a box for protect my book]. Is possible [wanted:consultation] on {day}?{+book}{*availability}{*greet}
    [asked:How much] do you charge to [wanted:repair a book]?{?price}{+price}
    I have an old family bible and [wanted:the spine has broken]. I would like somebody to have a look at it.{+book}
    Can I get a [wanted:[term:repair assessment]] on {day}?{+book}{*availability}
    Please book a [wanted:[term:bespoke binding consultation]] with [wanted:[term:Ivo]] on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900110].{+book}
    Before I book anything, is there a [asked:charge] for a [wanted:[term:repair assessment]]?{?price}{*hold}{+price}
    What's the difference between the [wanted:[term:repair assessment]] and the [wanted:[term:conservation assessment]]?{+compare}
    can I book a [wanted:[term:repair assessment]] {day:tomorrow} at {time}{+book}{*availability}
    I need a [wanted:[term:bespoke binding consultation]] on {day} at {time:10}.{+book}
    Hi, sorry, do you have anything on {day:Saturday 20th} for a [wanted:[term:repair assessment]]?{+availability}{*book}{*greet}
    Good day. I must [wanted:bind my dissertation], can I come {day} at {time:10 in morning}?{+book}{*availability}{*greet}
    hey, after a [wanted:slipcase] for a set of books, can I do a [wanted:[term:box consultation]] {day:friday}?{+book}{*availability}{*greet}
    I have a first edition Dickens. Can you [asked:tell me what it's worth]?{+amenity}{*offers}{*price}
    Um, I think I'd like a [wanted:[term:repair assessment]], maybe on {day:the 25th} around {time:noon}?{+book}{*availability}
    Hello! My friend says [wanted:[term:Hester]] is wonderful. Could she do a [wanted:[term:repair assessment]] for my cookbook {day:next Tuesday} at {time:11}?{+book}{*availability}{*greet}
    I have a booking, reference [reference:<code>]. I need to push it to [shift:the following day], [time:same time].{+change}{+has_booking}{+same_time}
    Hello, I made booking before but I am not sure the hour. Number is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hi, so sorry, I booked for a [was:Saturday] but can't come now, and I've lost the reference. Can I cancel?{+cancel}{+has_booking}{*greet}
    Hello, could I book a [wanted:[term:gel manicure]] for {day} at {time} please?{+book}{*greet}
    Good morning. I should like to arrange a [wanted:[term:luxury facial]] on {day} at {time:half past ten}.{+book}{*greet}
    hiya can i get a [wanted:[term:spray tan]] {day:fri} at {time:6} x{+book}{*availability}{*greet}
    Hello, I want make [wanted:wax for the full legs], is possible {day} at {time:10 in morning}?{+book}{*availability}{*greet}
    Hi there, I've been digging the garden all weekend and my back is killing me. Any chance of a [wanted:[term:back massage]] on {day} around {time:4}?{+availability}{*book}{*greet}
    [asked:how much] is a [wanted:[term:pedicure]]?{?price}{+price}
    [wanted:[term:Express facial]] with [wanted:[term:Priya]] on {day} at {time:noon} please. [person:<first-name> <surname>], [phone:07700 900109]{+book}
    I'd like to get [wanted:my feet done] sometime {day:Wednesday} [time:afternoon]{+book}{*availability}
    Hi, I'm thinking about a [wanted:[term:lash lift]]. Would I need a [asked:patch test] first?{+amenity}{*greet}
    What's the difference between the [wanted:[term:express facial]] and the [wanted:[term:luxury]] one?{+compare}
    Can I book a [wanted:[term:classic manicure]] on {day} at {time:12}?{+book}{*availability}
    Need a [wanted:[term:full body massage]] {day:tomorrow} at {time}{+book}
    hey, [wanted:[term:bikini wax]] {day:friday} {time:3ish}?{+book}{*availability}{*greet}
    Hello, {day:today} {time} can do [wanted:gel nails]?{+availability}{*book}{*greet}
    Hi! Off on holiday soon so I need a [wanted:[term:half leg wax]] and [wanted:my eyebrows threaded], one after the other, on {day:Wednesday 17th} from {time:10am} if you can{+book}{*availability}{*greet}{+also}{+straight_after}
    I'm five months [asked:pregnant], am I OK to have a [wanted:massage]?{+amenity}
    Can [wanted:[term:Helen]] fit me in for a [wanted:[term:half leg wax]] {day} at {time:11}?{+availability}{*book}
    My daughter is [asked:[age:14]], can she have a [wanted:manicure] with you?{+amenity}
    Hi, something's come up at work. Can I move booking [reference:<code>] to {day}, [time:same time]?{+change}{+has_booking}{*greet}{+same_time}
    hi i booked a [wanted:wax] for [was:friday] but cant make it now, do i get [asked:charged if i cancel]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    Hello, I have booking but I forget what time. Number is [reference:<code>]{+recall}{+has_booking}{*greet}
    Good morning. I should like to reserve {people:two places} on the [wanted:[term:Paperweight Taster]] {day:this Thursday} at {time}, please.{+book}{*greet}
    Hiya! My two kids, [age:9 and 11], are desperate to [wanted:blow their own baubles] and I'd love a go too. Could {people:the three of us} come on {day} at {time:4}?{+book}{*availability}{*greet}
    can i get {people:me n my gf} on the [wanted:[term:date nite]] thing {day:this fri}{+book}{*availability}
    Hello, I want [wanted:make the glass beads] {day:tomorrow}. I am {people:one person}. Is possible?{+book}{*availability}{*greet}
    {people:One place} on the [wanted:[term:vase masterclass]], {day}.{+book}
    Hello, [asked:how much] is the [wanted:[term:paperweight] session] please?{?price}{*greet}{+price}
    Hi!! Organising my sister's hen do, there's {people:10 of us}, can we do [wanted:baubles] on {day:Saturday 20th}?{+book}{*availability}{*greet}
    hey, any chance of [wanted:making paperweights] on {day:monday}? {people:two of us}{+availability}{*book}{*greet}
    Please book [wanted:[term:Bead Making]] for {people:4} on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900110].{+book}
    My son is [age:10]. Which of your sessions is he [asked:[age:old enough]] for?{+amenity}{*list}{+among}
    What's the difference between the [wanted:[term:paperweight taster]] and the [wanted:[term:tumbler workshop]]?{+compare}
    I'd like to book the [wanted:[term:paperweight taster]] on {day} for {people:2}{+book}
    Can I book {people:2} for [wanted:[term:blow a bauble]] {day:this Saturday} at {time:noon}?{+book}{*availability}
    [wanted:[term:Tumbler workshop]] on {day}, {people:just me}{+book}
    Good day. I [asked:never did glass blowing before], it is problem?{+amenity}{*greet}
    [wanted:[term:Date night]] {day:this Friday} for [people:two couples] please{+book}
    I was thinking of [wanted:[term:bead making]] {day:next Wednesday, the 17th}, for {people:me and my friend}{*book}{*availability}
    I work days. Do you have anything in the [time:evenings]?{+availability}{*list}{*hours}
    whats the [rank:cheapest] thing you do{*list}{*compare}{+price}
    Hi, I have a booking, reference [reference:<code>]. Could we come to the {time:4pm} one instead?{+change}{+has_booking}{*greet}
    Hello, I might have to [asked:drop out] of my session. Will I be [asked:charged]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    Hello, I have reservation [reference:<code>] but I forgot, what hour we must come?{+recall}{+has_booking}{*greet}
    hi booked [wanted:baubles] for [was:the 21st], ref [reference:<code>], can u add [shift:1 more person]{+change}{+has_booking}{*greet}{+join}
    Hello, I'd like to book a [wanted:[term:hat fitting]] for {day} at {time} please.{+book}{*greet}
    Hi!! I'm getting married in July and I'm so excited, I'd love to come in and talk about [wanted:a veil and headpiece]. Have you got anything {day:this Saturday} at {time:10}?{+availability}{*book}{*greet}
    Good morning. I should like to arrange a [wanted:[term:bespoke consultation]] on {day:the 17th of March} at {time:half past two}.{+book}{*greet}
    hiya can i get a [wanted:[term:fasinator consult]] {day:tmrw} {time}{+book}{*availability}{*greet}
    Hello, my [wanted:hat is too big] for my head. I want [wanted:make it smaller]. Is possible {day} {time:11:00}?{+book}{*availability}{*greet}
    [wanted:[term:Hat fitting]] with [wanted:[term:Priya]] on {day} at {time} please. [person:<first-name> <surname>], [phone:07700 900107]{+book}
    hey what time are you [asked:open] on {day:saturdays}?{?openhours}{*greet}{+hours}
    Good day. My old trilby got sat on and is rather crushed. Can you [wanted:reshape it]?{*book}{*amenity}{*greet}{*offers}
    Hi there, can I [asked:hire a hat] for a wedding next month?{+amenity}{*greet}{+offers}
    [asked:How much] would [wanted:a made-to-order hat] set me back?{?price}{+price}
    What's the [asked:price] difference between the [wanted:[term:fascinator consultation]] and the [wanted:[term:bespoke]] one?{?price}{+compare}{+price}
    Could I come for a [wanted:[term:hat fitting]] {day} at {time:10}?{+book}{*availability}
    Need a [wanted:[term:hat alteration]] on {day} at {time:11}{+book}
    Hello! I'd like a [wanted:[term:bridal consultation]] on {day} at {time}{+book}{*greet}
    I want [wanted:a hat altered] on {day}.{+book}
    I'd like to bring my mum in but she uses a [asked:wheelchair]. Will she be able to get in?{+amenity}
    Is [wanted:[term:Odette]] free {day} at {time} for a [wanted:[term:bespoke consultation]]?{+availability}{*book}
    Book me a [wanted:[term:fascinator consultation]] for {day:the 18th} at {time}!{+book}
    I need two appointments on {day}: a [wanted:[term:hat fitting]] for me at {time:11}, and an [wanted:[term:alteration]] for my husband's panama at [time:11:30].{+book}{+also}
    Something's come up, I have to cancel [reference:<code>]{+cancel}{+has_booking}
    Hello again, I booked a [wanted:[term:bridal consultation]] but I've lost the reference. Could I move it to {day:Saturday 20th} at {time:11}?{+change}{+has_booking}{*greet}
    Hello, I just want to check my mum's [wanted:fitting] went through. It's under [person:<first-name> <surname>], [phone:07700 900117].{+recall}{+has_booking}{*greet}
    yo can i get a [wanted:[term:skin fade]] w [wanted:[term:dean]] {day:thursday} {time}{+book}{*availability}{*greet}
    Good morning. I should like to arrange a [wanted:[term:hot towel shave]] for {day:Friday the 12th} at {time:eleven o'clock}, if that is possible.{+book}{*availability}{*greet}
    Hiya! [wanted:My little boy] is [age:7] and his hair's got completely out of hand, could you squeeze him in {day} at {time:9}?{+book}{*availability}{*greet}
    Hello, I want [wanted:make my beard shorter]. Is possible {day:today} {time:15:00}?{+book}{*availability}{*greet}
    need a [wanted:[term:buzzcut]] {day:thurs} {time:half 12} if u got it{+book}{*availability}
    What time do you [asked:open] on {day:Saturdays}?{?openhours}{+hours}
    Hi, I'd like to get [wanted:my hair bleached blonde], can you do that [day:this week]?{+availability}{*book}{*greet}
    Please book a [wanted:[term:haircut and beard]] with [wanted:[term:Kemal]] on {day:Tuesday 16th} at {time}. [person:<first-name> <surname>], [phone:07700 900109].{+book}
    Hello there, I'm due a [wanted:haircut], just a [wanted:short back and sides]{+book}{*greet}
    [asked:how much] is a [wanted:[term:fade]]?{?price}{+price}
    What's the difference between the [wanted:[term:classic haircut]] and the [wanted:[term:haircut and beard]]?{+compare}
    Can I book a [wanted:[term:classic haircut]] for {day} at {time}?{+book}{*availability}
    [wanted:[term:beard trim]] {day:friday} morning at {time:10} please{+book}
    Hi, I need appointment for [wanted:cut the hair], {day} at {time:11}{+book}{*greet}
    I need a [wanted:haircut] for me and [wanted:one for my [age:9 year old] son], {day:Saturday 20th} around {time}{+book}{+also}
    Do any of your barbers know what they're doing with [asked:afro hair]?{+amenity}{*staff}{*offers}{*among}
    Can I get a [wanted:wet shave] {day:this Sunday}?{+book}{*availability}
    Hi, [wanted:regular haircut] on {day:Thursday 18th} at {time:3} please{+book}{*greet}
    hi, need to cancel my appointment, ref [reference:<code>]{+cancel}{+has_booking}{*greet}
    Hello, I have appointment [was:this Saturday] but I must work. I can change for {day:next Saturday, day 20}, [time:same hour]? I lost the code{+change}{+has_booking}{*greet}{+same_time}
    Hi, I booked for [was:Friday] but can't remember what time. [person:Kwame Boateng], [phone:07700 900118]{+recall}{+has_booking}{*greet}
    Hi, I've got a haircut booked, ref [reference:<code>]. Could I have a [wanted:[term:skin fade]] instead, [time:same time]? Don't mind who does it{+change}{+has_booking}{*greet}{+same_time}{*any}
- scenes: asking
  domains: business
  turns: |
    No dear, {day:Sunday}, not Saturday. {time:Eleven o'clock} would be lovely.{*book}{*change}{*decline}
    {time:Ten o'clock} would suit me best.{*book}{*affirm}
    {people:Only me}. {time:10 in morning} please{*book}{*affirm}
    [asked:How much it cost] for {people:two persons}?{?price}{+price}{+total}
    Ok is good. We come on {day}, at {time:11 o'clock}{*book}{*affirm}
    {people:One} taking part, I'm only watching{*book}{*affirm}
    {time:Half ten} would be lovely, gives me time to walk the dog first!{*book}{*affirm}
    {time:13:00} is good for me{*book}{*affirm}
    {day:Wednesday of next week} would suit, in the [time:morning], as my son can drive me then.{*book}{*affirm}
    {time:11} would be great if that's no trouble{*book}{*affirm}
    {time:Two o'clock} would be just right.{*book}{*affirm}
    {time:Half one} would suit me{*book}{*affirm}
    Tomorrow is just for the patch test. I'd like the [wanted:[term:lash lift]] on {day} at {time}.{+book}{*change}
    Is there room for {people:3} {day:this Thursday} [time:evening]?{+availability}{*book}
    Ah, no day then, I only wanted to hire. Thanks anyway!{+hold}{+thanks}{*decline}{*bye}
    Ah ok, never mind then. Thanks{+hold}{+thanks}{*decline}{*bye}
    No no, nothing like that, just an [wanted:ordinary haircut]. {day:Wednesday the 17th}, in the [time:morning]{*decline}{*book}{*change}
    {time:Half past ten} would suit me nicely{*book}{*affirm}
- scenes: told
  domains: business
  turns: |
    Shame. And is there somewhere to [asked:park]?{?parking}
    Oh good. Can I [asked:come along just to watch]?{+amenity}
    OK thanks, I'll talk to my brother and get back to you{+hold}{+thanks}{*bye}
    OK, let's book it for {people:me and my son} on {day:Sunday 21st} at {time}{+book}
    Lovely. Please book it {people:just for her} then, {day} at {time}{+book}
    And [asked:how long] does it usually take?{?duration}
    Fine. If I wanted it repaired could I [asked:post it]?{+amenity}
    Good. Is there anywhere to [asked:park]?{?parking}
    Right. I'll think about it.{+hold}{*bye}
    OK, I'll book one then. {day:Friday the 19th} at {time:11}.{+book}
    OK, I can pop in tomorrow for that. [asked:How long] does the [wanted:[term:lash lift]] itself take?{?duration}
    Lovely. [asked:How much] is the [wanted:ordinary one], not [unwanted:gel]?{?price}{+price}
    great thanks, I'll have a think{+thanks}{+hold}{*bye}
    ok cancel it then pls. dont have the ref tho{+cancel}{*has_booking}
    And can I [asked:take it home with me the same day]?{+amenity}
    Good. My husband is in [asked:wheelchair], he can enter?{+amenity}
    ok cool. {people:2 of us} on {day:sunday 21st} then{+book}
    I see. Thank you, I shall have a think. Goodbye.{+thanks}{+hold}{+bye}
    Then I like to reserve [wanted:[term:paperweight]] for {people:we two}, {day}{+book}
    OK then please cancel it. I don't have the reference, it's [person:<first-name> <surname>], [phone:07700 900115]{+cancel}{*has_booking}
    And [asked:how long would it take to make]? I need it for Ascot in June.{+amenity}
    Oh good. And is it all right if I [asked:stay with her during the appointment]?{+amenity}
    Sorry, I meant can she [asked:bring someone with her]?{+amenity}
    Thank you. Could I book her a [wanted:[term:hat fitting]] {day:next Tuesday} at {time} then?{+book}{*availability}{*thanks}
    Hmm, you know what, I've been too hasty. Scrap it, sorry!{+cancel}{*undo}{*hold}
    Great. Put me down with [wanted:[term:Dean]] for a [wanted:[term:classic cut]] {day} at {time:5}{+book}
    Do you [asked:take card] or is it [asked:cash only]?{+amenity}{*price}
    ok cool, can I get one {day:tomorrow} at {time:4} then{+book}{*availability}
- scenes: answered
  domains: business
  turns: |
    And is there an [asked:[age:age limit]]? My son's [age:13]{+amenity}
    Good. What do you do if the [asked:weather's bad]?{+amenity}
    We'll go with the [rank:cheaper] one then. {people:Two adults}, {day} at {time:11}{+book}
    [wanted:The owls] then. It'd be [people:her, me and my wife], {day:Saturday 27th} at {time}{+book}
    Is it booked? I wanted the [wanted:[term:owl encounter]] for {people:one person} on {day} at {time:11}{*recall}{*book}
    And does that [asked:come off the bill] if I have the work done?{+amenity}{+price}{*covers}
    Mine is [wanted:from 1790] and has some [wanted:mould] on it. Which would you recommend?{*compare}{*list}
    Sounds like the [wanted:[term:conservation]] one then. {day} at {time:noon}?{+book}{*availability}
    ok and is there anywhere to [asked:park] near you?{?parking}
    I'll go for the [rank:cheaper] one. {day} at {time:11}?{+book}{*availability}
    Are you [asked:open] on {day:Sundays}?{?openhours}{+hours}
    OK, the [wanted:[term:classic]] one on {day:Saturday the 20th} at {time:11} then please{+book}
    Thank you. And [asked:what ought one to wear]?{+amenity}{*thanks}
    I'd rather have something I can use. When does the [wanted:[term:tumbler]] one [asked:run]?{?openhours}{*availability}{+hours}
    Sorry, I mean, I [asked:need experience] for come?{+amenity}
    Good. [asked:How much] is it and [asked:when is it on]?{?price}{?openhours}{*availability}{+price}{+hours}
    Right, [time:the earlier one] on {day:Saturday 20th}, for {people:him and me}.{+book}{*earlier}
    cool, anywhere to [asked:park] nearby?{?parking}
    I'll go with the [rank:cheaper] one then. {day:Next Tuesday} at {time:noon}?{+book}{*availability}
    That works. Can I book the [wanted:[term:bespoke consultation]] for {day:Thursday 18th} at {time}?{+book}{*availability}
    do [asked:students get anything off]?{+amenity}{+price}
    Is it [asked:cheaper than getting the two separately]?{?price}{*compare}{*amenity}{+price}
    Hmm. [asked:How much] is a [wanted:[term:beard trim]] on its own?{?price}{+price}
    OK so the [wanted:combo] saves me a couple of quid. I'll go for that, {day} at {time}{+book}
    I still need a [wanted:[term:classic haircut]] for myself, [day:same day] at {time}{+book}{+also}
- scenes: stumped
  domains: business
  turns: |
    So is that a no? What do you offer?{+list}
    What's the [asked:[age:minimum age]] for the [wanted:[term:bauble]] one?{+amenity}
- scenes: listed
  domains: business
  turns: |
    But which ones are [asked:ok for a [age:7 year old]]?{+amenity}{*list}{+among}
    No, I'm asking whether it's safe to have a [wanted:massage] while [asked:pregnant]{+amenity}{*decline}
    Oh well, no [unwanted:massage] then. Could I have an [wanted:[term:express facial]] on {day} at {time:2} instead?{+book}{*availability}{*decline}{*change}
    Which of those run [time:after 5pm]?{+availability}{*list}{+hours}{*among}
    [asked:When] is the [wanted:[term:tumbler workshop]] on?{?openhours}{*availability}{+hours}
    [wanted:[term:Reblocking]], I believe that's the word. {day} [time:morning] would suit me.{*book}{*affirm}
    Oh ha, just the [wanted:[term:kids cut]] please!{*book}{*affirm}
    The [wanted:[term:classic]] one, I have no [unwanted:beard]{*book}{*affirm}
    I just want to know if [wanted:[term:Roz]] is working {day:today}{+availability}{*hold}{+staff}{+hours}
    [wanted:[term:Skin fade]]. With [wanted:[term:Roz]], {day:today}{*book}{*affirm}
    Nothing more, I have my appointment already. Goodbye{+bye}{*decline}{*hold}{*has_booking}
- scenes: offered
  domains: business
  turns: |
    maybe. is there anywhere to [asked:park]{?parking}{*hold}
    Yes, {day:Thursday the 18th} for {people:two of us}{+affirm}{*book}
- scenes: retimed
  domains: business
  turns: |
    Ah ok, yeah {day:Tuesday}'s fine{+affirm}{*book}
    No, Monday's my only day off. I'll leave it, thanks.{+decline}{+hold}{*thanks}{*bye}
    yeah go on then, {time:2ish}?{+affirm}{*book}{*availability}
    Oh, what a shame. Mornings any earlier are tricky for me. Has she got anything [time:after lunch] [day:that day]?{+availability}{*decline}{*later}{*book}
    {day:Tomorrow} I work until 5. [time:After 5] have?{+availability}{*later}{*book}{*decline}
    Oh, that went quickly. {time:Quarter to twelve} is fine as long as it's [wanted:[term:Helen]]{+affirm}{+hedge}{*book}
    Ah, too slow. Yes {day:the 19th} then{+affirm}{*book}
    No, weekdays are no good. What about {day:Saturday} at {time:2}?{+decline}{+availability}{*book}{*change}
    Yeah go on then, {time}{+affirm}{*book}
- scenes: naming
  domains: business
  turns: |
    Yes, it's [person:<first-name> <surname>], [phone:07700 900110]{+affirm}{*book}
    [person:Amira Haddad], my number is [phone:07700 900115]{*book}{*affirm}
    It's [person:<first-name> <surname>], and my telephone is [phone:07700 900103]{*book}{*affirm}
    [person:Dr <first-name> <surname>]; my telephone number is [phone:07700 900104].{*book}{*affirm}
    No, {people:three of us} - my daughter, me and my wife{*decline}{*change}{*book}
    Certainly. [person:Dr <first-name> <surname>], and my number is [phone:01632 960103].{*book}{*affirm}
    My name is [person:Pavel Novak], telephone [phone:07700 900116]{*book}{*affirm}
    [person:<first-name> <surname>], it's [phone:07700 900119]{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>] and my mobile's [phone:07700 900104].{*book}{*affirm}
    [person:Fumiko Sato]. Phone is [phone:07700 900106]{*book}{*affirm}
    It's [person:<first-name> <surname>], [phone:07700 900120]. Oh, and I use a [asked:wheelchair], will I be able to get in?{+amenity}{*book}{*affirm}
    [person:<first-name> <surname>]. The telephone is [phone:01632 960108].{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and my telephone number is [phone:01632 960103].{*book}{*affirm}
    Sure, [person:<first-name> <surname>], and you can get me on [phone:07700 900106]{*book}{*affirm}
    My name is [person:Ana Ribeiro], number [phone:07700 900105]{*book}{*affirm}
    It's for [person:<first-name> <surname>], and my number is [phone:07700 900120]{*book}{*affirm}
    Oh that's just my eldest's age! It's [person:<first-name> <surname>], [phone:07700 900103]{*book}{*affirm}
    Ah ok! [person:<first-name> <surname>], [phone:07700 900108], thanks!{*book}{*affirm}{*thanks}
    My name is [person:Hiro Tanaka], telephone is [phone:07700 900105]{*book}{*affirm}
    Sorry about that. [person:<first-name> <surname>], [phone:07700 900117]{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:01632 960104].{*book}{*affirm}
    [person:<first-name> <surname>], and it's [phone:07700 900115]{*book}{*affirm}
    No, the [wanted:[term:fitting]] should be at {time:11}. It's the alteration that's at 11:30.{+decline}{*change}{*book}{*also}
    [person:Marek Nowak], number is [phone:07700 900106]{*book}{*affirm}
    [person:<first-name> <surname>]. The telephone is [phone:01632 960109].{*book}{*affirm}
    Put it under [person:<first-name> <surname>], [phone:07700 900117]{*book}{*affirm}
    Certainly. It is [person:Mr <first-name> <surname>], and my number is [phone:01632 960103].{*book}{*affirm}
    My name [person:Piotr Nowak], telephone [phone:07700 900105]{*book}{*affirm}
    [person:Luis Ortega], my number is [phone:07700 900115]{*book}{*affirm}
    Hmm, actually leave it, I need to check with my wife first{+hold}{*decline}
    Sure, it's [person:<first-name> <surname>] and my mobile's [phone:07700 900104]{*book}{*affirm}
    No, the [wanted:[term:haircut and beard]]{+decline}{*change}{*book}
- scenes: checked
  domains: business
  turns: |
    Not yet. What [asked:if we have to cancel]?{+hold}{+amenity}{*decline}{+price}{+forfeit}
    Yes please. [person:<first-name> <surname>], [phone:07700 900119]{+affirm}{*book}
    OK yes. Name [person:Mei Lin], phone [phone:07700 900116]{+affirm}{*book}
    Yes, I just need a sec to find my number{+affirm}{*book}
    Hmm, actually, could we do the [wanted:[term:paperweight]] on {day:the Thursday} instead?{*change}{*book}{*availability}{*decline}
    Please do. [person:<first-name> <surname>], [phone:07700 900112]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900118]{+affirm}{*book}
    Yes. [person:Marta Nowak], [phone:07700 900116]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900119]{+affirm}{*book}
    No, not [unwanted:[term:fitting]]. I have already the hat, I need you [wanted:change the size], [wanted:[term:alteration]].{+decline}{*change}{*book}
- scenes: confirming
  domains: business
  turns: |
    Hmm, actually my girlfriend says she'd rather do the [wanted:[term:hawk walk]]. Can we do that instead, [time:same time]?{*change}{*book}{*availability}{*decline}{+same_time}
    Yes please dear, they'll be thrilled{+affirm}{*book}
    Yes, that will do nicely.{+affirm}{*book}
    Go on then, you're a lifesaver{+affirm}{*book}{*thanks}
    Yes, if you would be so kind.{+affirm}{*book}
    No. I want the [wanted:[term:hat fitting]] at {time:11:00}.{+decline}{*change}{*book}
    No, {time:11:30} is a [wanted:[term:hat alteration]], for my husband's panama.{+decline}{*change}{*book}{*also}
    No, the second one is for me, an [wanted:adult haircut]{+decline}{*change}{*book}{*also}
    Goodness, no. Only the one haircut{+decline}{*hold}
- scenes: noted
  domains: business
  turns: |
    Thanks, I'll wait to hear from them{+thanks}{*bye}
- scenes: made
  domains: business
  turns: |
    Oh no, I forgot I've got the dentist that morning. Could we make it {time} instead?{+change}
    oh no wait, I've got the school run then. can we do [shift:an hour later]?{+change}{*later}
    Actually, sorry, I don't think the book is worth spending that on. Could you scrap that?{+cancel}{*undo}
    No that's all, thank you!{+thanks}{*decline}{*bye}
    Hmm, actually I wish I'd gone for [wanted:[term:gel]], it lasts longer. Can you swap it?{+change}
    Oh no, I've just remembered she's at her dad's that weekend. Sorry, can you scrap that?{+cancel}{*undo}
    Oh wait, my dad wants to come as well. Can you [shift:add him]?{+change}{+join}
    Oh no, I've just remembered I'm on a late shift that day. Scrap that, sorry.{+cancel}{*undo}
    Oh hang on, I've got the dentist that morning. Could we make it {time} instead?{+change}
    What happens [asked:if I need to cancel]?{+amenity}{+price}{+forfeit}
    Ah hang on, I've got a meeting then. Can we make it {time:4} instead?{+change}
- scenes: changing
  domains: business
  turns: |
    Yes. And my sister wants to join, so {people:3 of us}{+affirm}{+change}{*join}
    Yes. What does that [asked:come to] altogether?{+affirm}{?price}{*change}{+price}{+total}
- scenes: recalled
  domains: business
  turns: |
    Thank you. And [asked:how many days until thesis is ready]?{+amenity}{*thanks}
    The number of people, {people:3} instead of 2{+change}
    The day. {day:Saturday 20}, [time:same hour]{+change}{+same_time}
- scenes: cancelling
  domains: business
  turns: |
    Yes please, sorry for the bother{+affirm}{*cancel}
    No don't cancel, change it to a [wanted:[term:gel manicure]]{+decline}{+change}{*hold}
- scenes: finding
  domains: business
  turns: |
    I haven't a booking yet. I should like to make one, to have [wanted:my hat reshaped].{+book}{*decline}
- scenes: site
  domains: restaurant
  turns: |
    Table for {people:2}, {day:Friday} {time:7pm}{+book}
    Good morning. I should like to reserve a table for {people:four} for luncheon on {day:Saturday 20th March}, at {time:one o'clock}.{+book}{*greet}
    Hiya! It's our [note:25th anniversary] on {day:Thursday} and my wife loves a bit of lobster, so I was hoping you could squeeze {people:the two of us} in about {time:half seven}?{+book}{*availability}{*greet}
    hi can i get a tabel for {people:3} {day:tmrw} at {time:6}{+book}{*availability}{*greet}
    Hello, I want make reservation for {people:5} persons in {day:this Sunday}, hour {time:13:00} please{+book}{*greet}
    Hello, I'd like to come for [time:lunch]{+book}{*greet}
    Hi, I'm organising a leaving do for work, there'll be {people:14} of us on {day:Friday 19th March} at {time:7pm}. Can you fit us in?{+availability}{*book}{*greet}
    Hi there, any chance of dinner for {people:two} {day:next Monday}, around {time:7}?{+availability}{*book}{*greet}
    Please book {people:6} people on {day:2 April} at {time:8pm} under [person:<first-name> <surname>], [phone:07700 900110]{+book}
    Before I book, I'm [asked:coeliac]. Is there anything I can safely eat?{+amenity}{*hold}
    Do you do [asked:smaller meals for kids]?{+amenity}
    Could I book for {people} on {day:Wednesday 17th} at {time}?{+book}
    I need a table for {people:four} on {day:Thursday 18 March} at {time:7 in the evening}{+book}
    Hi, table for {people:me and my sister} on {day:Friday the 19th}, {time:8pm} please{+book}{*greet}
    have you got anything {day:friday} night for {people:4}, like {time:9.30}?{+availability}{*book}
    Hi! Planning my mum's 70th. Would it be ok if we [asked:brought our own cake]?{+amenity}{*greet}
    Excuse me, your [asked:fish is local]? From where it comes?{+amenity}
    Hello, I booked earlier, ref [reference:<code>]. [shift:Two more] are joining us, so can we make it {people:six} and push it back to {time:7.30}?{+change}{+has_booking}{*greet}{*join}
    Hi, I've got a table with you on [was:the 19th] but my sister's ill so we can't come. I've lost the reference, sorry{+cancel}{+has_booking}{*greet}
    Good afternoon. I made a booking with you and cannot for the life of me remember what time I said. The reference is [reference:<code>].{+recall}{+has_booking}{*greet}
    Hello, I have reservation [reference:<code>]. [was:Thursday] is not possible now. Can I move to {day:Friday}, same time?{+change}{+has_booking}{*greet}{+same_time}
    Table for {people}, {day} {time}.{+book}
    Good morning. I should like to reserve a table for {people:four} on {day:Saturday 13th March} at {time:half past six in the evening}, if possible.{+book}{*availability}{*greet}
    hiya can i get a tabel {day:tmrw} {time:8pm} theres {people:3} of us{+book}{*availability}{*greet}
    Hello, I want make reservation for eat barbecue {day:this Sunday} noon {time:12:30}, we are {people:5} person{+book}{*greet}
    Hi!! It's my [note:sister's 30th] and she's obsessed with Korean food, so I'd love to bring her on {day:Saturday the 20th}. There'd be {people:six} of us, around {time:7.30}?{+book}{*availability}{*greet}
    what time are you [asked:open] on {day:sunday}{?openhours}{+hours}
    Could I get a table for {people} {day:next Monday} at {time}?{+book}{*availability}
    Hello, I'm organising our team dinner. Can you fit {people:16} of us on {day:Thursday 18 March} at {time:6pm}?{+availability}{*book}{*greet}
    I'd like to book a table{+book}
    Salaam, is your meat [asked:halal]?{+amenity}{*greet}
    What's the price difference between the [asked:lunch set] and the [asked:unlimited bbq]?{+compare}{?price}{+price}
    Book me in for {people:4} on {day:Friday 19th} at {time:8pm} please{+book}
    Hi, table for {people} on {day} at {time} please. [person:<first-name> <surname>], [phone:07700 900114]{+book}{*greet}
    I need a table {day:Saturday} night at {time:8} for {people:me, my wife and our son}.{+book}
    Good day, is possible one table for {people:2} persons in {day:17 of March}, at {time:19h}?{+availability}{*book}{*greet}
    One of us is [asked:coeliac], is there anything she can eat?{+amenity}
    got room for {people:4} {day:thursday} at {time:10pm}? coming after a gig{+availability}{*book}
    Just looking at options for now. Do you have space for {people:8} on {day:Friday 19th} at {time:7}?{+availability}{+hold}
    My dad uses a [asked:wheelchair], will he be able to get in ok?{+amenity}
    Hi, something's come up and I can't make [was:Thursday]. My ref is [reference:<code>]{+cancel}{+has_booking}{*change}{*greet}
    Hello, I booked for [was:this Saturday] but I've lost the reference. Can we move it to {day:Sunday}, same time?{+change}{+has_booking}{*greet}{+same_time}
    Hello, I want to see if my reservation is ok. The code is [reference:<code>]{+recall}{+has_booking}{*greet}
    table for {people:4} {day:tonight} {time:8pm}{+book}
    Hiya! My daughter's coming down from Leeds this weekend and we thought we'd all do {day:Sunday} lunch at yours, there'll be {people:five} of us, about {time:one o'clock} if you can fit us in?{+book}{*availability}{*greet}
    yo can i get a tabel for {people:3} ppl {day:sat} nite like {time:8}{+book}{*availability}{*greet}
    Good morning, I want make reservation for {people:6} persons in {day:Thursday}, at {time:20h}.{+book}{*greet}
    Good morning. I should like to reserve a table for luncheon on {day:Friday 19th March} at {time:half past twelve}, for a party of {people:four}.{+book}{*greet}
    Hi, I'm organising a leaving do for {people:14} people on {day:Friday 19th} at {time:7pm}. Can you take us?{+availability}{*book}{*greet}
    Hi, can I make a reservation?{+book}{*greet}
    Before I book, do you have anything for [asked:vegans]?{+amenity}{*hold}
    Are you [asked:dog friendly]? We've got a greyhound{+amenity}
    Could I book for {people} people on {day} at {time}?{+book}
    Need a table for {people:me and my girlfriend} {day:Friday} at {time:9}{+book}
    Trying to decide between a Thursday and a Friday. Which night is the [asked:fado] on?{+amenity}{+hours}
    book us in for {day:saturday} {time:7pm}, {people:2} people{+book}
    It's my mother's 85th soon and she uses a [asked:wheelchair]. Would she be able to get in alright?{+amenity}
    Roughly how much is [asked:dinner per head]?{?price}{+price}
    Hello, we land late {day:tomorrow}. Can {people:2} people eat at {time:9:45pm}?{+availability}{*book}{*greet}
    Hi, do you have a table on {day:Sunday 28th March} at {time:12.30} for {people:2 adults and 2 children}?{+availability}{*book}{*greet}
    Hi, I have a booking, ref [reference:<code>]. [shift:Two more] friends are joining so we'll be {people:6}, and could we push it [shift:back half an hour]?{+change}{+has_booking}{*later}{*greet}{*join}
    hey i booked for [was:friday night] but we cant make it anymore. lost the reference sorry{+cancel}{+has_booking}{*greet}
    Hello, I booked for my mother's birthday but can't remember what time I said. The name is [person:<first-name> <surname>], [phone:020 7946 0117].{+recall}{+has_booking}{*greet}
- scenes: naming
  domains: restaurant business hotel
  turns: |
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:01632 960102].{*book}{*affirm}
    Lovely! It's [person:<first-name> <surname>], mobile's [phone:07700 900103]{*book}{*affirm}
    My name is [person:Marek Nowak], telephone [phone:+44 7700 900105]{*book}{*affirm}
    The name is [person:<first-name> <surname>]. We are on [phone:01632 960117].{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>] and we're on [phone:07700 900103].{*book}{*affirm}
    Oh brilliant, it's [person:<first-name> <surname>], and my mobile's [phone:07700 900103]{*book}{*affirm}
    My name [person:Agnieszka Nowak], telephone is [phone:07700 900105]{*book}{*affirm}
    It's [person:Mrs <first-name> <surname>], and I'm on [phone:01632 960108].{*book}{*affirm}
    Great. [person:<first-name> <surname>], [phone:07700 900118]{*book}{*affirm}
    Certainly. My name is [person:Alistair Finch-Hume] and my number is [phone:07700 900102].{*book}{*affirm}
    Certainly. [person:Mr <first-name> <surname>], telephone [phone:01632 960104].{*book}{*affirm}
    [person:jo banks] [phone:07700 900105] thx{*book}{*affirm}{*thanks}
    Certainly. It is [person:Dr <first-name> <surname>], and my telephone number is [phone:01632 960202].{*book}{*affirm}
    Ok. My name is [person:Agnieszka Wrona], phone is [phone:07700 900105]{*book}{*affirm}
    Sure, it's [person:<first-name> <surname>] on [phone:07700 900109]{*book}{*affirm}
    Fine. [person:<first-name> <surname>], [phone:07700 900119]{*book}{*affirm}
    [person:<first-name> <surname>] for now, ha! and it's [phone:07700 900103]{*book}{*affirm}
    Certainly. Her name is [person:Mrs <first-name> <surname>], and our telephone number is [phone:01632 960104].{*book}{*affirm}
    That's it. [person:<first-name> <surname>], [phone:01632 960109].{*book}{*affirm}
    [person:kyle dunn], numbers [phone:07700 900104]{*book}{*affirm}
    My name is [person:João Figueiredo] and the telephone is [phone:+351 912 345 678]{*book}{*affirm}
    Certainly. [person:Dr <first-name> <surname>], and you may reach me on [phone:020 7946 0106].{*book}{*affirm}
    Of course, it's [person:Maureen O'Neill], and my mobile's [phone:07700 900103], I never pick up the landline these days{*book}{*affirm}
- scenes: naming
  domains: restaurant
  turns: |
    No 12:00, I say {time:12:30}. My name [person:Wei Zhang], phone [phone:07700 900104]{*decline}{*change}{*book}
    Amazing! I'm [person:<first-name> <surname>], [phone:07700 900105]. Could you put down that [note:it's her birthday]?{*book}{*affirm}
- scenes: answered told
  domains: restaurant
  turns: |
    And where's the nearest [asked:place to leave the car]?{?parking}
    Do you [asked:stay open later] on {day:Friday} or on [day:Saturday]?{?openhours}{*compare}{+hours}
    Splendid. Then may we have a table for {people:three} {day:next Tuesday, the 16th}, at {time:half past twelve}?{+book}{*availability}
    [wanted:Terrace] is fine. {people:Two} of us {day:this Saturday} at {time:12.30} then, and please put down that [note:I'm coeliac].{+book}{*affirm}
    Perfect. {day:Sunday} at {time:noon} then, {people:2 adults and 2 kids}{+book}
    Same both nights then. Have you got room for {people:four} at {time:8pm} on {day:Friday}?{+availability}{*book}
    Hmm. The [asked:fish, where does it come from]?{+amenity}
    no I mean the [asked:unlimited bbq], how much is that?{?price}{*decline}{+price}
    and is there [asked:parking] nearby{?parking}
    Good. Never done Korean bbq before, do we have to [asked:grill it ourselves]?{+amenity}
    Great. He likes his own red wine, can we [asked:bring a bottle]?{+amenity}
    ok thanks, will have a think{+hold}{+thanks}{*bye}
    And the [asked:unlimited]? And how much for [asked:children]?{?price}{+price}{+echo}
    Never mind, we'll do lunch. {day:Saturday} at {time:1}, {people:two adults and two kids}.{+book}
    And [asked:whereabouts] are you? Is there [asked:parking]?{?address}{?parking}
    Is the [asked:terrace heated]? He feels the cold{+amenity}
    Good. Could we [asked:bring our own cake] for her?{+amenity}
    Hmm ok. Would you have space for {people:two} on {day:Thursday} around {time:7}?{+availability}{*book}
    Perfect, thanks, we might wander by.{+thanks}{*hold}{*bye}
    Brilliant. {people:Two} of us plus the dog {day:this Saturday} at {time:1pm} then, [note:on the terrace] please{+book}
- scenes: told
  domains: restaurant
  turns: |
    Good. And can our [asked:labrador] come with us?{+amenity}
    Great, and have you got a [asked:high chair] for the little one?{+amenity}
    Brilliant. What about [asked:bringing a couple of bottles of champagne], is there a charge?{+amenity}{?price}{+price}
    No, not allergy. I ask [asked:where do you buy the fish].{+amenity}{*decline}
    Fab. So there'll be {people:seven} of us on {day:Saturday 27th March}, {time:7pm}{+book}
    Good. I would like table for {people:two} person, {day:Thursday} {time:1pm}.{+book}
    Ok but what does each one cost?{?price}{*compare}{+price}
    Thanks. And my other friend is [asked:vegan], would she be ok?{+amenity}{*thanks}
    Sounds good. {people:Four} of us {day:this Thursday} at {time:7} then{+book}
    Brilliant, can I book for {people:the three of us} on {day:Friday} at {time:6pm}?{+book}
    Right, then I'd like a table for {people:seven} on {day:Sunday 28 March} at {time:1pm}.{+book}
    Great. And my husband is [asked:coeliac], is that a problem?{+amenity}
    OK that works. Can we have a table for {people:three} on {day:Saturday the 20th} at {time:7}?{+book}{*availability}
    Wonderful. Please book {people:seven} of us for {day:Sunday 21st} at {time:1.30}, and note that [note:we need room for the wheelchair].{+book}
- scenes: retimed
  domains: restaurant
  turns: |
    Ah shame, we're only down till Monday night. Never mind, thanks anyway!{+decline}{+hold}{*thanks}{*bye}
    yeah go on {time:9} is fine{+affirm}{*book}
    yeah {time:9} could work, we'll leave early{+affirm}{*book}{*hedge}
    Oh, Easter, of course. What about [shift:the day before], {day:the Saturday}?{+availability}{*decline}{*book}{*earlier}
    Ah right. Yes {day:Tuesday}'s fine, same time{+affirm}{*book}{+same_time}
    OK {time:9} is tight but we will make it. Do you take [asked:Amex]?{+affirm}{+amenity}{*book}{*hedge}{*price}
    No, it has to be that weekend. What about {day:the Saturday}?{+decline}{+availability}{*book}
- scenes: confirming
  domains: restaurant
  turns: |
    That's the one, go for it!{+affirm}{*book}
    Yes! And what's your [asked:address], for the invitations?{+affirm}{?address}{*book}
    That's the one, thank you my love{+affirm}{+thanks}{*book}
- scenes: noted
  domains: restaurant business
  turns: |
    Thanks, I'll wait to hear from them.{+thanks}{*bye}{*hold}
    Thanks, I'll wait for their call.{+thanks}{*bye}{*hold}
- scenes: checked
  domains: restaurant
  turns: |
    hang on, mate cant do friday. same time {day:saturday}?{+availability}{*decline}{*change}{*book}{+same_time}
    And how about {day:Saturday}, is that free too?{+availability}{*echo}
    {day:Saturday}'s better, let's go with that one.{+affirm}{*book}
    Not yet. What about {day:the Saturday}, same time?{+availability}{+hold}{*decline}{+same_time}
    Would I have to pay a [asked:deposit]?{+amenity}{+price}
    No, I'll ask the others first and come back to you.{+decline}{+hold}{*bye}
    Actually no, leave it for now, I need to check with my partner{+decline}{+hold}
    Do you have a [asked:kids menu]? And we'd need a [note:high chair] for the little one{+amenity}
    Yes, under [person:<first-name> <surname>], [phone:07700 900115]{+affirm}{*book}
    Great, yes please. [person:<first-name> <surname>], [phone:07700 900120]{+affirm}{*book}
- scenes: asking
  domains: restaurant
  turns: |
    {people:Two} of us, {day:tonight} at {time:6}{*book}{*affirm}
    And can we [asked:bring our own wine] on both of those nights?{+amenity}
    Thursday wins then. Not this week though, {day:the 18th}. {people:Four} of us at {time:7.30}{*book}{*affirm}{*change}
- scenes: made
  domains: restaurant
  turns: |
    Oh no, I've just seen I'm working late that night. Sorry, can you scrap that?{+cancel}{*undo}
    Oh hang on, forgot my brother. Make it {people:5}, and can we do [shift:half an hour earlier]?{+change}{*earlier}{*join}
    Argh, my wife's just reminded me we're at a wedding that day. Scrap that, sorry.{+cancel}{*undo}
    oh no wait, I'm an idiot, we've got a gig [was:saturday]. can you move it to {day:sunday} at {time:2} instead?{+change}
- scenes: recalled
  domains: restaurant
  turns: |
    Ah, half past twelve. Thank you so much.{+thanks}{*bye}{*affirm}
    Perfect. Now come also my parents, so we will be {people:4}. Is possible?{+change}{*availability}{*has_booking}{*join}
    Half past one, that's it. Thank you.{+thanks}{*affirm}{*bye}
- scenes: site
  domains: hotel
  turns: |
    [wanted:[term:Double room]], {day:this Friday}, {stay:2} nights, {people:2} people.{+book}
    Good morning. I should like to reserve a [wanted:[term:single room]] for {stay:three} nights from {day:Tuesday 16th March}.{+book}{*greet}
    Hiya! It's our [note:tenth anniversary] and I'd love to surprise my wife with the [wanted:[term:four-poster]] on {day:Saturday 20th March}, just the {stay:one} night. Is it free?{+availability}{*book}{*greet}
    hi need the [wanted:[term:famly room]] for {people:2 adults 2 kids} [day:2nd-4th april]{+book}{*greet}
    Hello, I want please one room with [wanted:two separate beds] for {people:me and my sister}. We arrive {day:23 March} and stay {stay:two} nights.{+book}{*greet}
    What's the earliest I can [asked:check in], and have you got [asked:parking]?{+amenity}{?parking}
    Hi there, do you have a room where we could [wanted:bring our labrador]?{*amenity}{*list}{*availability}{*greet}{+among}
    I need two [wanted:[term:double rooms]] for {people:four} colleagues on {day:14 April}, {stay:one} night.{+book}{*also}
    Hello, could I book a [wanted:[term:double]] for {people:the two of us} for {stay:10} nights from {day:3rd May} please?{+book}{*greet}
    What sorts of room do you have?{+list}
    What's the difference between the [asked:[term:Classic Double]] and the [asked:[term:Four-Poster Suite]]?{+compare}
    Can I get a [wanted:[term:double]] for {people:me and my partner} on {day:the 19th of March}, {stay:one} night{+book}{*availability}
    I'd like a [wanted:[term:single]] for the night of {day:24 March} please, {people:just me}.{+book}
    Hi, a [wanted:[term:classic double]] for {people:2} please, arriving {day:7 May} and leaving [end:[day:9 May]]{+book}{*greet}
    Have you a [wanted:[term:twin room]] free on {day:30th April}? {stay:One} night, {people:two} of us.{+availability}{*book}
    I'm bringing my mother who can't manage stairs. Do you have anything on the [wanted:ground floor]?{*amenity}{*list}{*availability}{+among}
    We've got a baby and a [age:five year old], do you provide [asked:cots]?{+amenity}
    Looking for a [wanted:[term:double]] on {day:Saturday 5 June} for a wedding, {people:2} adults, {stay:1} night{+book}{*availability}
    Hello, I'm afraid my trip's off and I need to cancel. Reference [reference:<code>].{+cancel}{+has_booking}{*greet}
    Hi, I booked for [was:7 May] [reference:<code>] but we need to push it [shift:back a week], same length of stay.{+change}{+has_booking}{*later}{*greet}
    Is the [wanted:[term:four poster suite]] available on {day:20 March} for {stay:one} night? {people:2} adults{+availability}
    Hi, I've got a double booked, ref [reference:<code>]. Any chance of upgrading to the [wanted:[term:suite]]?{+change}{+has_booking}{*availability}{*greet}
    Hi, I booked a room for [was:the end of April] but I've lost the reference. Can you check it's there? [person:<first-name> <surname>], [phone:07700 900116]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book the [wanted:[term:Kittiwake]] room for {people:two} of us on {day:Friday 19 March} for {stay:two} nights please.{+book}{*greet}
    Hi there! We're hoping to bring the kids to the seaside over the Easter holidays, {people:2 adults and 2 children}. Have you got anything from [day:29 March to 2 April]?{+availability}{*book}{*greet}
    Good morning. {people:My sister and I} require a [wanted:twin room] from [day:the 12th to the 15th of April]. Would that be possible?{+book}{*availability}{*greet}
    hiya u got a room {day:this sat} for {people:2} of us n [wanted:the dog]{+availability}{*book}{*greet}
    Hello, I want room with [wanted:view to the sea], for {people:2} person. We arrive {day:5 May} and stay {stay:3} nights.{+book}{*greet}
    Please book [wanted:[term:Sandpiper]] for {people:2} adults, arriving {day:22 April}, {stay:2} nights. Name is [person:<first-name> <surname>], [phone:07700 900108].{+book}
    My husband can't manage stairs any more. Do you have a room on the [wanted:ground floor]?{*amenity}{*list}{*availability}{+among}
    hey, I'm finishing a novel and want to take the [wanted:[term:Puffin]] room for [length:three weeks] from {day:1 July}{+book}{*greet}
    What's the difference between [asked:[term:Curlew]] and [asked:[term:Kittiwake]]?{+compare}
    Can I get [wanted:[term:Curlew]] for {day}, {stay:two} nights, {people:two} people?{+book}{*availability}
    I'd like [wanted:[term:Sandpiper]] for the weekend of {day:16 April}, [length:Friday and Saturday night], for {people:me and my partner}{+book}
    Working in the area {day:23rd March} for {stay:2} nights, {people:just me}. What's your [rank:cheapest] room?{*availability}{*book}{*list}{*compare}{+price}
    Do any of your [wanted:sea view] rooms [wanted:take dogs]?{*amenity}{*list}{+among}
    It's [note:our anniversary]! We'd love the room with the [wanted:balcony], {day:10 September} for {stay:3} nights{+book}
    Is the [wanted:family room] free [day:6-9 August]? {people:Three} of us{+availability}
    We're {people:two couples} coming for a wedding on {day:2 October}, need two rooms for the {stay:one} night{+book}{*availability}{*also}
    Hi, I booked a room with you for [was:later this month] but lost the reference. I need to stay [shift:an extra night].{+change}{+has_booking}{*greet}{+also}
    Is [wanted:[term:Kittiwake]] available on {day:Saturday 20 March}? {stay:One} night, {people:2} adults{+availability}
    Hi, something's come up and I have to cancel. The ref is [reference:<code>].{+cancel}{+has_booking}{*greet}
    Hello, could you remind me which dates I booked? Reference [reference:<code>]{+recall}{+has_booking}{*greet}
- scenes: asking
  domains: hotel
  turns: |
    Just {people:the two of us}!{*book}{*affirm}
    A week, so {stay:seven} nights.{*book}{*affirm}
- scenes: listed
  domains: hotel
  turns: |
    The [wanted:[term:twin]], it has [asked:two beds] yes?{+amenity}{*book}{*affirm}{*hedge}
    Nothing for now, that's all I needed. Thanks.{+hold}{+thanks}{*decline}{*bye}
    Does the price of the [asked:[term:double]] [asked:include breakfast]?{+amenity}{+price}{+covers}
    None for now, thanks. Bye.{+hold}{+bye}{*decline}{*thanks}
    The [rank:most cheap] one please. [wanted:[term:Curlew]] I think.{*book}{*affirm}
- scenes: answered
  domains: hotel
  turns: |
    Brilliant, we'll have that one then. {people:Two} of us plus the dog, {day:26th March} for {stay:two} nights.{+book}{*affirm}
    Does the [asked:[term:suite]] have a [asked:shower] as well?{+amenity}
    No, I meant the [asked:[term:Stable Twin]]. Does it have a [asked:shower]?{+amenity}{*decline}
    So only [asked:[term:Kittiwake]] has a [asked:bathtub]? How much more is it per night?{+amenity}{?price}{*compare}{+price}
    That's fine. We'll have it [day:18th to 20th June], {people:two} adults.{+book}{*affirm}
    Then I want [wanted:[term:Curlew]] please.{+book}{*change}
    Right, we'll take [wanted:[term:Kittiwake]] then. {day:21 May}, {stay:two} nights, {people:two} people.{+book}
- scenes: told
  domains: hotel
  turns: |
    Good. How much would the [asked:[term:family room]] come to for {stay:3} nights from {day:28 May}? {people:Two adults and the two little ones}.{?price}{*availability}{+price}{+total}
    Fair enough. I'll take the [wanted:[term:double]] for [day:9th and 10th April], {stay:two} nights, for {people:my husband and me}.{+book}
    And can I [asked:park] there?{?parking}
    I'm [asked:coeliac], can you cope with that?{+amenity}
    Good. And [asked:if I have to cancel], do I lose any money?{+amenity}{+price}{+forfeit}
    I wasn't asking about a cot. Does [asked:[term:Curlew]] have a [asked:bath]?{+amenity}
    OK then, I'd like a [wanted:double room] for {people:two}, [day:14 to 16 May].{+book}
- scenes: naming
  domains: hotel
  turns: |
    [person:<first-name> <surname>], [phone:07700 900109]. Can you put a note that [note:we'll arrive about 9pm]?{*book}{*affirm}{*message}
    [person:<first-name> <surname>], [phone:07700 900107]. Is the [asked:dog included] in that price?{+amenity}{*book}{*affirm}{+price}{+covers}
    No, not March. [day:16 April to 18 April].{+decline}{*change}{*book}
    We don't want to share a room! Can we have [wanted:[term:Kittiwake]] for one couple and [wanted:[term:Sandpiper]] for the other?{*decline}{*change}{*book}{+also}
    [asked:[term:Sandpiper]] has the [asked:sea view]? I said [wanted:[term:Curlew]], I want [wanted:see the sea].{*amenity}{*change}{*decline}{*book}
    No dear, we arrive on {day:the 7th of June} and go home on [end:[day:the 14th]].{+decline}{*change}{*book}
    [person:<first-name> <surname>], [phone:07700 900111]. Please put down that [note:I need a gluten-free breakfast].{*book}{*affirm}
- scenes: retimed
  domains: hotel
  turns: |
    No, it has to be the full ten I'm afraid. I'll leave it, thanks.{+decline}{+hold}{*thanks}{*bye}
    ah no, it's got to be the full three weeks. I'll leave it, cheers{+decline}{+hold}{*thanks}{*bye}
    Shame. OK, the [wanted:[term:double]] will do.{+affirm}{*book}{*hedge}
    Hmm, we really wanted to [wanted:see the sea]. Any other room with a view [day:that night]?{+another}{+availability}{*decline}{*list}{+among}
- scenes: offered
  domains: hotel
  turns: |
    Is it a [asked:bath or a shower] in that one? She can't climb into a bath.{+amenity}
    Go on then, we'll splash out on the [rank:dearer] one. {day:17 April}, {stay:one} night, {people:two} people.{+book}{*affirm}
    No! I want the [wanted:[term:Stable Twin]], for {people:the two of us}, {stay:three} nights from {day:11 May}. What would that cost altogether?{+decline}{?price}{*book}{*availability}{+price}{+total}
    Yes please dear, for {people:the two of us}, [length:a week] from {day:the 7th of June}.{+affirm}{*book}
    Is there any [asked:extra charge for the dog]? She's a small terrier{+amenity}{?price}{+price}{*covers}
    Yes, {day:2 October}, {stay:one} night, {people:two} people{+affirm}{*book}
- scenes: checked
  domains: hotel
  turns: |
    Ooh yes please. I'm [person:<first-name> <surname>], [phone:07700 900103]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Oh lovely, yes please, the kids will be thrilled!{+affirm}{*book}
- scenes: confirming
  domains: hotel
  turns: |
    Hmm, that's more than I'd hoped. Let me talk to my husband first.{+hold}{*decline}
    Yes, is good. Thank you{+affirm}{+thanks}{*book}
    OK so she's extra, that's fine. Go ahead.{+affirm}{*book}
    Yes, and [wanted:[term:Kittiwake]] as well for [day:the same night]{+affirm}{+book}{+also}
- scenes: made
  domains: hotel
  turns: |
    Ah hang on, we might as well stay the Saturday too. Can you [shift:add a night]?{+change}{+also}
    Oh hang on, I've just seen that's Easter weekend and we're at my mum's. Can you push it [shift:back a week]?{+change}{*later}
    Hmm, actually £375 is more than we should be spending. Could we swap to your [rank:cheapest] room for {people:two} instead?{+change}
    So that's both rooms booked?{+recall}{*every}
- scenes: recalled
  domains: hotel
  turns: |
    The dates. Arrive {day:14 May} instead.{+change}
    The room. Isn't there a [rank:cheaper] one than [unwanted:[term:Kittiwake]]?{+change}{*another}{*list}{*compare}{*price}
    Thanks. Could you put [note:a cot in the room]? And [note:we won't get there until about 9.30pm]{*message}{*change}{*thanks}
    Change it to [wanted:[term:Sandpiper]], if that's cheaper{+change}{*hedge}{*price}
    What about [wanted:[term:Sandpiper]]? We need that one too, for the other couple.{+book}{*availability}{+also}
- scenes: changing
  domains: hotel
  turns: |
    No, keep Kittiwake. I want a second booking for [wanted:[term:Sandpiper]] on [day:the same night].{+decline}{+book}{+also}
- scenes: site
  domains: business
  turns: |
    Good morning. I should like to book the [wanted:[term:Tower Climb]] for {people:two} people on {day:Thursday 11 March} at {time:10 o'clock}, please.{+book}{*greet}
    [wanted:[term:cottage tour]] {day:tomorrow} {time:3pm}, {people:4} people{+book}
    Hello! My husband is mad about old engines and we heard you [wanted:sound the foghorn]. Could {people:the two of us} come along to that {day:this Saturday}?{+book}{*availability}{*greet}
    hiya can i get {people:4} tix for the [wanted:[term:stargazin]] {day:this sat}{+book}{*availability}{*greet}
    Hello, we are {people:3} persons and we want [wanted:go up the tower] on {day:Sunday}. Is possible?{+availability}{*book}{*greet}
    [wanted:[term:Sunset Lantern Visit]] {day:this Friday} for {people:2} please. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    Is there [asked:somewhere to park] at the lighthouse?{?parking}
    Hi, what tours do you have on {day:Friday} [time:morning]?{+list}{*availability}{*greet}{*hours}
    Could I book the [wanted:[term:tower climb]] for {people:two} {day:next Monday} at {time:2pm} please?{+book}
    I'm a teacher and would like to bring {people:20} pupils [wanted:up the tower] on {day:18 March} at {time:10am}.{+book}
    My mum uses a [asked:wheelchair]. Are any of your tours suitable for her?{+amenity}{*list}{+among}
    What's the difference between the [asked:[term:sunset visit]] and the [asked:[term:stargazing night]]?{+compare}
    Can my [asked:[age:4 year old]] do the [asked:[term:tower climb]]?{+amenity}
    [wanted:[term:Tower climb]] for {people} on {day} at {time:noon} please{+book}
    Hi, I'd like {people:two} places on the {time:10am} [wanted:[term:tower climb]] on {day:Wednesday 17th}{+book}{*greet}
    Can I book the [wanted:[term:keeper's cottage]] for {people:three} of us on {day} at {time}?{+book}
    Any room on the [wanted:[term:stargazing]] {day:this Saturday}? There's {people:four} of us{+availability}{*book}
    Good day, I like to reserve [wanted:[term:tower climb]] on {day:Thursday} at {time:11} for {people:me and my friend}{+book}{*greet}
    We'd like to do both the [wanted:[term:tower climb]] and the [wanted:[term:fog signal tour]] on {day:Saturday 20 March}. {people:Two} adults. What times do they run?{+availability}{*book}{+also}{+hours}
    What happens [asked:if it's really windy] on the day?{+amenity}
    Hi, something's come up and I need to cancel my visit. The reference is [reference:<code>].{+cancel}{+has_booking}{*greet}
    Hello, I booked a tour earlier but I've lost the reference. Can you tell me what time it's at?{+recall}{+has_booking}{*greet}
    Good morning. I should like to arrange a [wanted:fitting for a pair of bespoke shoes] on {day:Thursday} at {time:2 pm}, if that is possible.{+book}{*availability}{*greet}
    Hiya! So the [wanted:zip on my favourite boots] has completely gone, typical, right before a weekend away. Could I pop in {day:Friday} about {time:11} and get it fixed?{+book}{*availability}{*greet}
    can u do a [wanted:polish on my shoes] {day:sat} {time:9.30}{+book}{*availability}
    Hello, I have pain in foot and need make [wanted:fitting for insoles]. Is possible {day:Thursday} {time:10 o'clock}?{+availability}{*book}{*greet}
    Need [wanted:[term:half soles]] done {day:today} at {time:3}, with [wanted:[term:Stan]] please.{+book}
    hey do you guys [asked:cut keys]?{+amenity}{*greet}{+offers}
    Hello dear, the [wanted:stitching has come away] on my brown shoes and I'd like them mended.{+book}{*greet}
    Please book a [wanted:[term:full leather resole]] for {day:Friday} at {time:9:30}. I'm [person:<first-name> <surname>], [phone:07700 900109].{+book}
    Could you [asked:dye my wedding shoes] navy?{+amenity}{*book}{+offers}
    How much is it to get [asked:a pair of shoes reheeled]?{?price}{+price}
    What's the difference in price between [asked:[term:half soles]] and a [asked:[term:full resole]]?{+compare}{?price}{+price}
    I'd like [wanted:new heels] put on, {day} at {time}{+book}
    Can I book an [wanted:[term:insole fitting]] for {day} at {time}?{+book}
    [wanted:[term:clean and polish]] {day:friday} {time:1pm} please{+book}
    I need a [wanted:zip repaired], can I come {day} at {time}?{+book}{*availability}
    Hi, I want to get [wanted:measured for bespoke shoes] on {day:Wednesday 17th} at {time:11}.{+book}{*greet}
    [wanted:[term:Half soles]] on {day} at {time} please{+book}
    I've got two pairs, one needs [wanted:heels] and the other a [wanted:polish]. Can I come on {day:Friday 19th} at {time:10}?{+book}{*availability}{+also}
    Could [wanted:[term:Stan]] do [wanted:my heels] on {day:Thursday} at {time:2:30}?{+availability}{*book}
    Hi, I booked heels earlier, ref [reference:<code>]. Something's come up, can I move it to {day:Friday}, same time?{+change}{+has_booking}{*greet}{+same_time}
    I need to cancel my insole appointment [was:tomorrow] but I've lost the reference{+cancel}{+has_booking}
    Hello, I've got a fitting booked [was:next week] but forgot to write down the time. Reference [reference:<code>].{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:first osteopathy consultation]] on {day} at {time} please.{+book}{*greet}
    Hiya! I've been hunched over a laptop all month and my shoulders are like concrete. Any chance of a [wanted:[term:deep tissue massage]] {day:this Friday} around {time:11}?{+availability}{*book}{*greet}
    Good morning. I should like to arrange a [wanted:[term:follow-up]] appointment with [wanted:[term:Rahul]] on {day:Tuesday 16th March} at {time:5.30pm}.{+book}{*greet}
    can i get a [wanted:[term:relaxin masage]] {day:sat} {time:10am}{+book}{*availability}
    Hello, I am pregnant 24 weeks and I want make the [wanted:massage for pregnancy]. Is possible {day:Monday} at {time:14:00}?{+availability}{*book}{*greet}
    How much is a [asked:[term:sports massage]]?{?price}{+price}
    Hi, I'd like to bring my 8 week old in for [wanted:[term:cranial osteopathy]]. Have you got anything {day:Thursday} [time:afternoon]?{+availability}{*book}{*greet}
    Can I get a [wanted:[term:deep tissue massage]] {day:this Sunday}?{+book}{*availability}
    I have put my back out gardening and need to [wanted:see an osteopath]. I [wanted:haven't been to you before].{+book}
    Do I need to [asked:see my doctor first] before coming to an osteopath?{+amenity}
    What's the difference between the [asked:[term:sports massage]] and the [asked:[term:deep tissue]]?{+compare}
    I'd like a [wanted:[term:relaxing massage]] on {day:Wednesday 17th} at {time}{+book}
    Need a [wanted:[term:follow up]] with [wanted:[term:Helen]] {day:next Monday} at {time:9am}{+book}
    Hi can I book [wanted:[term:deep tissue]] for {day} at {time}{+book}{*greet}
    Good day. I would like [wanted:[term:sport massage]] with Mr [wanted:[term:Rahul]], {day:Saturday 20 March}, {time:9:30 morning}.{+book}{*greet}
    Could I see [wanted:[term:Helen]] for a [wanted:[term:follow-up]] on {day} at {time}?{+book}{*availability}
    I'd like to book [wanted:[term:relaxing massages]] for {people:me and my wife} on {day:Friday 19th}, one after the other, starting at {time:noon}{+book}{+also}{+straight_after}
    Which of your osteopaths [asked:works evenings]?{+amenity}{*list}{*availability}{+staff}{+hours}{*among}
    Hi, I need to move my appointment [reference:<code>] to {day:the Tuesday}, same time{+change}{+has_booking}{*greet}{+same_time}
    Hi, I booked a massage for [was:the 22nd] but I can't make it. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*cancel}{*greet}{+price}{+forfeit}
    Hello, I have booking but I forget what hour it is. The code is [reference:<code>]{+recall}{+has_booking}{*greet}
    I've got a follow-up booked, ref [reference:<code>]. Could I swap it for a [wanted:[term:sports massage]] at the same time?{+change}{+has_booking}{+same_time}
    Good morning. I should like to arrange a [wanted:[term:barefoot trim]] with [wanted:[term:Megan]] on {day:Friday 12th March} at {time:2pm}, please.{+book}{*greet}
    hiya my geldings [wanted:pulled a shoe] in the field can u put it back on {day:tmrw} {time:9am}{+book}{*availability}{*greet}
    Hello! My mare Poppy is getting a bit footsore now we're hacking out more, so I'd like to get [wanted:[term:front shoes]] on her. Anything {day:this Saturday} [time:morning]?{+availability}{*book}{*greet}
    Hello, I have one donkey, he need [wanted:trim of the hoofs]. Is possible {day:Monday 15 March} at {time:11}?{+availability}{*book}{*greet}
    I need [wanted:my Shire shod] {day:next Tuesday, the 16th}, at {time:9}.{+book}
    Hi there, we've a four month old [wanted:foal] and I'd love someone to [wanted:check her hooves]. Could we come on {day:17 March} at {time:3pm}?{+book}{*availability}{*greet}
    Please book [wanted:[term:remedial shoeing]] for {day} at {time}. Name is [person:<first-name> <surname>], [phone:07700 900108].{+book}
    any chance of a [wanted:[term:trim]] {day:this sunday}?{+availability}{*book}
    Before I book, is there [asked:space to turn a 3.5 tonne lorry] at yours?{+amenity}{*hold}
    What's the price difference between [asked:[term:front shoes]] and a [asked:[term:full set]]?{+compare}{?price}{+price}
    Can I get a [wanted:[term:trim]] for my pony on {day} at {time}{+book}{*availability}
    Need [wanted:[term:front shoes]] done {day} at {time} please{+book}
    I'd like to book a [wanted:[term:barefoot trim]] on {day} at {time}{+book}
    My mare is a rescue and [asked:gets really nervous] having her feet done. Are you ok with that?{+amenity}
    Can you [asked:come out to my livery yard] to shoe two horses?{+amenity}{*book}{*offers}{*also}
    My pony has had laminitis and the vet says he needs [wanted:remedial shoes]. Do you need [asked:anything from the vet]?{+amenity}
    Hi, [wanted:[term:front shoes]] on {day} at {time} please{+book}{*greet}
    I've got two ponies that both need a [wanted:[term:trim]]. Can I bring them on {day:24 March} at {time:10}, one after the other?{+book}{*availability}{+also}{+straight_after}
    Hi, my horse has gone lame so I have to cancel [was:Friday]. Ref [reference:<code>]{+cancel}{+has_booking}{*greet}
    I booked a trim for [was:next week] but I've lost the reference. Can you tell me when it is?{+recall}{+has_booking}
    Hello, I'd like to book the [wanted:[term:modern calligraphy taster]] for {day} at {time} please.{+book}{*greet}
    Hi! I'm getting married in September and I'd love to come in and [wanted:chat about our invitations]. Could you do {day:this Saturday} at {time:11}?{+book}{*availability}{*greet}
    Good day. I want learn [wanted:[term:Arabic calligraphy]], is possible {day:tomorrow} at {time:15:00}?{+availability}{*book}{*greet}
    hiya can i get a [wanted:[term:brush letering lesson]] {day:thurs} {time:6pm}{+book}{*availability}{*greet}
    Dear Sir or Madam, I wish to [wanted:commission a framed poem] for my wife and should like a [wanted:[term:consultation]] on {day:16 March} at {time:half past ten}.{+book}{*greet}
    [wanted:[term:Italic lesson]] with [wanted:[term:Farid]], {day:Friday} {time:2pm}. [person:<first-name> <surname>], [phone:07700 900107].{+book}
    Got anything for the [wanted:[term:gilding class]] on the [time:morning] of {day:the 18th}?{+availability}{*book}
    Can I do a [wanted:[term:taster]] on {day:Sunday} [time:afternoon]?{+book}{*availability}
    I'm [asked:left-handed]. Is the [asked:[term:Arabic lesson]] ok for me?{+amenity}
    I'd like a [wanted:[term:copperplate lesson]] on {day} at {time}{+book}
    Could I book [wanted:[term:brush lettering]] on {day} at {time}?{+book}
    We need a [wanted:[term:wedding stationery consultation]], {day:Saturday 20th March} at {time:10am} if you have it{+book}{*availability}{*hedge}
    Book me an [wanted:[term:Arabic calligraphy lesson]] on {day:the 18th} at {time:11am} please{+book}
    Is [wanted:[term:Yuki]] teaching {day:next Tuesday}? I'd like a [wanted:[term:brush lesson]] with her{+availability}{*book}{+staff}{+hours}
    Hey, organising a hen do for {people:8} of us, can we all do a [wanted:[term:taster]] on {day:Saturday 27th}?{+book}{*availability}{*greet}
    I'd like an [wanted:[term:italic lesson]] on {day:23 March} at {time:noon}{+book}
    Hi, I need to cancel my lesson, reference [reference:<code>]. Will I be [asked:charged]?{+cancel}{+has_booking}{+amenity}{*greet}{+price}{+forfeit}
    Hello, I booked a wedding consultation but I've lost the reference. I need to move it to {day:the following Saturday}.{+change}{+has_booking}{*greet}
    Hi, what time is my lesson again? The ref is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:cut and blow dry]] with [wanted:[term:Carla]] on {day} at {time} please.{+book}{*greet}
    hiya can i get my [wanted:gel nails] done {day:sat} at {time:11} x{+book}{*availability}{*greet}
    Good morning. I should like to arrange a [wanted:[term:facial]] for my wife on {day:Friday 19th March}, at {time:two o'clock} if that is convenient.{+book}{*availability}{*greet}
    Hello, is possible make [wanted:wax for eyebrows] {day:today}?{+availability}{*book}{*greet}
    Hi there! My [wanted:son is [age:7]] and can barely see through his fringe, could you fit him in for a [wanted:haircut] [time:after school] on {day:Thursday}?{+book}{*availability}{*greet}
    Need [wanted:my roots doing]. {day:Next Tuesday}, {time:9.30}.{+book}
    Please book a [wanted:[term:pedicure]] for {day:tomorrow} at {time:noon}. [person:<first-name> <surname>], [phone:07700 900108].{+book}
    hey do you guys do [asked:back massages]?{+amenity}{*greet}{+offers}
    can i get a [wanted:hiarcut] {day:sunday} [time:mornin], just a [wanted:mens short back n sides]{+book}{*availability}
    I'm thinking about getting [asked:[term:balayage]]. How much is it and how long does it take?{?price}{?duration}{+price}
    What's the difference in price between [asked:[term:Carla]] and [asked:[term:Dev]] for a [asked:women's cut]?{+compare}{?price}{+price}
    Hi, could I get a [wanted:[term:lash lift]] on {day} at {time}?{+book}{*availability}{*greet}
    Hi, I need a [wanted:gents haircut] {day:Friday} lunchtime, {time:12} ideally{+book}{*greet}
    Have you got anything for [wanted:[term:highlights]] on {day:Wednesday the 17th}, around {time:1pm}?{+availability}{*book}
    Hello dear, I use a [asked:wheelchair] these days, will I be able to get in all right?{+amenity}{*greet}
    Hi!! I'm off on holiday and want a [wanted:[term:gel manicure]] and a [wanted:[term:pedicure]] on {day:Thursday}, starting at {time:1} if poss{+book}{*availability}{*greet}{+also}
    Hi, what is [rank:more cheap], the [asked:[term:gel manicure]] or the [asked:[term:classic]]?{+compare}{?price}{*greet}{+price}
    What's the latest you're [asked:open] in the week? I work till 6.{?openhours}{+hours}
    Can [wanted:[term:Carla]] do me a [wanted:[term:ladies cut]] on {day} at {time}?{+availability}{*book}
    Hi, I've got a booking, ref [reference:<code>]. Something's come up at work, can I move it to {day} at {time}?{+change}{+has_booking}{*greet}
    Hi, I booked highlights for [was:next week] but I don't think I can make it now. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*cancel}{*greet}{+price}{+forfeit}
    Hello, it's [person:<first-name> <surname>]. I'm coming in on [was:Thursday] but I've lost my bit of paper, what time was it?{+recall}{+has_booking}{*greet}
    Hi, I'm booked for a blow dry on [was:Thursday evening] [reference:<code>]. Could I have a cut as well, so the [wanted:[term:ladies cut and blow dry]] instead?{+change}{+has_booking}{*greet}{*also}
- scenes: checked
  domains: business
  turns: |
    Oh lovely, yes please, he'll be thrilled!{+affirm}{*book}
    hang on, let me check with the others. [asked:how long] does it last?{+hold}{?duration}
    Yes please. [person:<first-name> <surname>], [phone:07700 900112]{+affirm}{*book}
    How much it costs for both together?{?price}{+price}{+total}
    Yes please. It's [person:<first-name> <surname>], [phone:07700 900111].{+affirm}{*book}
    Ok, so 18 pounds. Yes, book. [person:<first-name> <surname>] [phone:07700 900118]{+affirm}{*book}
    Yes, go on. [person:<first-name> <surname>], [phone:07700 900120]{+affirm}{*book}
    No, not a [unwanted:[term:follow-up]]. I need the [wanted:[term:first consultation]], on {day:Wednesday the 17th} in the [time:morning].{+decline}{*book}{*change}
    Yes. [person:<first-name> <surname>], [phone:07700 900110]{+affirm}{*book}
    No, the [wanted:[term:taster]], not [unwanted:[term:italic]]{+decline}{*change}{*book}
- scenes: asking
  domains: business
  turns: |
    At {time:midday} is good for us{*book}{*affirm}
    {time:Half past ten} would be lovely, after my bus gets in.{*book}{*affirm}
    {time:2pm} would be good, she's usually just fed then{*book}{*affirm}
    {time:Half past nine} would suit me nicely.{*book}{*affirm}
    {time:Ten} would be lovely, gives me time to muck out first{*book}{*affirm}
    {time:2pm}. And that's ok for all {people:8} of us?{*book}{*affirm}{*availability}{*amenity}{*hedge}
    But is that one ok for [asked:left-handers]?{+amenity}
    Can be {time:15:00}? Is better for me{*availability}{*book}
    He finishes at half three, so could you do {time:4}?{*availability}{*book}
    No, I want to change my existing [was:7pm] booking to that, same time{+change}{+has_booking}{*decline}{+same_time}
- scenes: told
  domains: business
  turns: |
    Great. And can we [asked:bring our labrador]?{+amenity}
    And [asked:if we need to cancel] ourselves, is there a charge?{+amenity}{+price}{+forfeit}
    And how much is it to [asked:go up the tower]?{?price}{+price}
    Alright then, the [wanted:[term:sunset]] one on {day:Friday 19th} for {people:two} please.{+book}
    nice, and can i [asked:pay with card]? what time do you [asked:shut] {day:saturday}{+amenity}{?openhours}{+hours}{*price}
    Ah that's a shame. Thanks anyway, bye{+thanks}{+bye}{*hold}
    OK but how much for [asked:new heels]?{?price}{+price}
    That's not what I asked. Do I need a [asked:referral from my GP]?{+amenity}
    I meant what [asked:hours] do they work? I can only come [time:after 5.30]{?openhours}{*availability}{+hours}{*staff}
    Good. I'm with [asked:Bupa], will they cover it?{+amenity}{*price}
    Shame. How much is the [asked:first appointment] then?{?price}{+price}
    Thank you. Can I [asked:stay with her] while it's done?{+amenity}{*thanks}
    OK I have those. How much is it and can you do a {day:Saturday}?{?price}{+availability}{+price}
    Good. And do you [asked:take cards]?{+amenity}{*price}
    Shame. [asked:Where] are you then?{?address}
    Right, a [wanted:[term:full set]] on {day:Monday 15th} at {time:2pm} then please{+book}
    That's not what I asked. Are [asked:left-handers] welcome in the [asked:[term:Arabic calligraphy lesson]]?{+amenity}
    No, I mean do you [asked:teach children]? She's [age:12].{+amenity}{*decline}{*offers}
    Great. Could I get it as a [asked:gift voucher] for my sister?{+amenity}
    Lovely. Does she need to [asked:bring anything]?{+amenity}
    Thanks, that's all for now{+thanks}{+bye}{*hold}
    Let's book her the [wanted:[term:taster]] on {day:Saturday 20th} at {time:1pm} then{+book}
    Oh lovely. And is there somewhere my daughter can [asked:leave the car]?{?parking}
    That's fine, I'll pop in this week for that. Could you do the [wanted:[term:balayage]] on {day:Saturday 20th} at {time:10}?{+book}{*availability}
    Good. I'd like just a [wanted:[term:blow dry]] then, on {day:Thursday} at {time:half past eleven}.{+book}
    Nice. I'll go with the [rank:cheaper] one then, {day:tomorrow} at {time:2}{+book}
    OK, please cancel it then. I haven't got the reference, sorry.{+cancel}{*has_booking}
- scenes: listed
  domains: business
  turns: |
    Which one's [asked:easier on the knees]? I'm not keen on [unwanted:stairs].{+compare}{*amenity}{*among}
    Both please. The [wanted:[term:tower]] at {time:10} first.{+book}{*affirm}{+also}
    The [wanted:[term:stitching repair]], please. Would {day:next Tuesday} [time:morning] suit, [day:the 16th]?{*book}{*availability}{*affirm}
    Well it can't be a [unwanted:[term:follow-up]], I am a new patient. Don't you do a [wanted:first appointment]?{*book}{*amenity}{*decline}{*another}{+offers}
    It was the deep tissue one. Please cancel it. I don't have the reference, it's under [person:<first-name> <surname>], [phone:07700 900115]{+cancel}{+has_booking}
    I meant is there [asked:parking for my horsebox]?{?parking}
    The [wanted:[term:full set]]. {day:Friday 19th}, [time:as early as you can]{*book}{*affirm}{*soonest}
    Oh, the [wanted:[term:wedding stationery]] one please!{*book}{*affirm}
- scenes: retimed
  domains: business
  turns: |
    Yes, {day:Tuesday}'s fine, same time.{+affirm}{*book}{+same_time}
    10 is too early for us. {time:12} is possible?{+availability}{*decline}{*book}{*later}
    argh too slow. yeah {day:the 20th} works{+affirm}{*book}
    Yes, {time:13:00} for the [wanted:[term:fog signal]].{+affirm}{*book}
    no not a [unwanted:[term:fitting]] just a [wanted:[term:polish]]{+decline}{*change}{*book}
    Yes {day:Tuesday}'s fine, same time{+affirm}{*book}{+same_time}
    No, it has to be {time:2:30}. Is anyone else free then?{+decline}{+availability}{*another}{*staff}{*same_time}
    No, Sunday's my only day off. Never mind, thanks.{+decline}{+hold}{*thanks}{*bye}
    Monday's no good. What about {day:this Thursday}, same time?{+decline}{+availability}{*book}{+same_time}
    nah I work all week, I'll leave it thanks{+decline}{+hold}{*thanks}{*bye}
    I can't do the 15th. {day:Monday 22nd} at {time:9}?{+decline}{*availability}{*book}
    Hmm, I work weekdays. What about {day:Saturday} at {time:2}?{+availability}{*decline}{*book}
    {day:Wednesday}'s fine if it's after work, say {time:6.30}?{+affirm}{+hedge}{*availability}{*book}
    nah im workin tues. {day:saturday} mornin any good? {time:10ish}{+decline}{+availability}{*book}
    No, that's the school run. What's she got in the [time:afternoon]?{+decline}{+availability}{*later}
- scenes: naming
  domains: business
  turns: |
    Yes, it's [person:<first-name> <surname>], [phone:01632 960110].{*book}{*affirm}
    Oh brilliant! It's [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{*book}{*affirm}
    Hmm, actually he'd better have backs too. Make it a [wanted:[term:full set]]{*change}{*book}{*decline}{*also}
    [person:<first-name> <surname>], [phone:07700 900120]. That's for both ponies, yes?{*book}{*affirm}{*hedge}{*recall}{*also}
    [person:<first-name> <surname>], [phone:07700 900116]. Please let Megan know [note:she's nervous]{*book}{*affirm}{*message}
    Hang on, do you actually [asked:take groups]? There's {people:8} of us{+amenity}{*hold}
    No, don't book it, I'll give you a ring{+decline}{+hold}{*bye}
    I'm [person:<first-name> <surname>], [phone:07700 900106]. He's called Theo.{*book}{*affirm}
    Of course, it's [person:<first-name> <surname>] on [phone:07700 900107]{*book}{*affirm}
    My name [person:Marta Kowal], number is [phone:07700 900104]{*book}{*affirm}
- scenes: offered
  domains: business
  turns: |
    Oh. So the [asked:[term:cottage]] has [asked:no steps] at all?{+amenity}
    My daughter is [age:4]. Is she [asked:[age:old enough]] to [asked:go up the tower]?{+amenity}
    No he's just a normal horse, a thoroughbred. Needs [wanted:shoes on all four feet]{+decline}{*book}{*change}
    No, I'm asking whether you [asked:come out to yards]{+amenity}{*decline}{*offers}
- scenes: answered
  domains: business
  turns: |
    OK, we'll take the [rank:cheaper] one, on {day:Saturday 20th}, {people:two} of us.{+book}
    The [wanted:[term:cottage]] then, for {people:two} of us.{+book}
    Good. Please book that for {people:the two of us} on {day:Thursday} [time:morning].{+book}
    Ah, shame. What could we do with her instead?{+list}{*another}{*among}
    I want to book the [wanted:[term:Tower Climb]] at {time:10am} on {day:Saturday 20 March} for {people:two} adults.{+book}
    ok they're all in, book it{+book}{*affirm}
    And does the [rank:dearer] one have a [asked:longer guarantee]?{+amenity}{*compare}
    Can you do it [asked:while I wait]? [asked:How long] would I be there?{+amenity}{?duration}
    I'll go with the [rank:cheaper] one. {day:Saturday} at {time:11}?{+book}{*availability}
    Right, I'll come in my lunch break {day:tomorrow} then, {time:12:30}{+book}
    And is there [asked:anywhere to park]?{?parking}
    I'll go with the [rank:cheaper] one. {day:Friday 19th} at {time:5pm}?{+book}{*availability}
    5.30 in the evening. Can I get an [wanted:[term:osteopathy follow-up]] on {day:Thursday 25th} at {time:6pm}?{+book}{*availability}
    OK, I'll book that for {day:Thursday 18th} at {time:2pm}{+book}
    I'll go with the [rank:cheaper] one then. {day:Wednesday 17th} at {time:10}?{+book}{*availability}
    And can you do a {day:Saturday}?{+availability}
    And what time do you [asked:shut] on {day:Saturdays}?{?openhours}{+hours}
    What about the [asked:[term:taster]]? How does that compare with the [asked:[term:italic]] one?{+compare}{*echo}
    I only asked about the taster and italic. How much is the [asked:[term:taster]]?{?price}{+price}
    OK, the [wanted:[term:taster]] then. {day:Next Tuesday} at {time:3pm}?{+book}{*availability}
    Good, I'll take that on {day:Wednesday 17th} at {time:11am}{+book}
    And would I need an [asked:allergy test] beforehand?{+amenity}
    I'm [asked:at uni], do I [asked:get anything off]?{+amenity}{+price}
    Ok I take the [wanted:[term:classic]]. {day:Tuesday 16} at {time:4 in the afternoon}{+book}
    Great, a [wanted:[term:blow dry]] with [wanted:[term:Dev]] at {time:7} on {day:Thursday} then{+book}
    And for both of them together?{?price}{+price}{+total}{*echo}
- scenes: stumped
  domains: business
  turns: |
    Is the [asked:[term:cottage tour]] OK for [asked:little ones]?{+amenity}
    Well, let's try the [wanted:[term:cottage]] anyway. {day:Sunday} at {time:3}, {people:two adults and one child}.{+book}
    I only got one reference. Did you book the tower climb at [was:10]?{+recall}
    OK no worries. How about a [wanted:[term:sports massage]] on {day:Thursday 18th} at {time:6pm}?{+availability}{*book}
    Oh, ok. Well I'd like to book her a [wanted:[term:trim]] with [wanted:[term:Megan]] on {day:Monday 22nd} at {time:10} please{+book}
    I mean what time do you [asked:close] on weekdays?{?openhours}{+hours}
    Is there a [asked:student discount]?{+amenity}{+price}
- scenes: made
  domains: business
  turns: |
    Oh wait, sorry, my brother's coming too and can't get there till after 1. Can we make it {people:3} of us at {time:2pm}?{+change}{*join}
    Oh dear, I've just remembered we're at a wedding that day. Please scrap it, sorry!{+cancel}{*undo}
    So are both tours booked now?{+recall}{*every}
    oh hang on, ive just remembered im at work then. scrap that sorry{+cancel}{*undo}
    Oh hang on, I forgot I'm on the school run. Can we make it {time:5.30} instead?{+change}
    Oh no, I forgot the school run. Can we do {time:4} instead?{+change}
    Oh blast, I've got the dentist at 2 that day. Can we push it to {time:4}?{+change}
    Oh no, I've just remembered I have the dentist that morning. Can we make it {time:3pm} instead?{+change}
    How much will that be altogether?{?price}{+price}{+total}
    Ah sorry, my boss say I must work this day. Please remove it{+cancel}{*undo}
- scenes: confirming
  domains: business
  turns: |
    Yes. And then the [wanted:[term:fog signal tour]] [day:the same day], please.{+affirm}{+book}{+also}{*straight_after}
    Actually, they're pretty far gone. Make it the [wanted:[term:full resole]] instead.{*change}{*book}{*decline}
    How much will that be?{?price}{+price}{+total}
    That's right, yes. Thank you.{+affirm}{+thanks}{*book}
    Yes go for it, can't wait!{+affirm}{*book}
    Yes, that one's for my wife, Laura{+affirm}{*book}
    Hmm, actually leave it for now, I need to check my shifts first{+hold}{*decline}
    Yes, and I need the second pony done straight after{+affirm}{+book}{+also}{+straight_after}
    Yes please, see you Saturday!{+affirm}{*book}{*bye}
    That would be most kind.{+affirm}{*book}{*thanks}
    Actually, could I make that [wanted:[term:copperplate]] instead? How much more is it?{?price}{*change}{*book}{*decline}{*compare}{+price}
    No! Not [unwanted:[term:italic]]. The [wanted:[term:Modern calligraphy taster]].{+decline}{*change}{*book}
    No. Forget it, I'll phone.{+decline}{+hold}{*bye}
- scenes: recalled
  domains: business
  turns: |
    Thanks. Could we move it to {day:Sunday}, same time?{+change}{*thanks}{+same_time}
    Thanks. Do I need to [asked:bring anything] with me?{+amenity}{*thanks}
    Thank you. And [asked:which clothes I must to wear]?{+amenity}{*thanks}
    Ah, I'm at the dentist then. Could you move it to {day:the Thursday}, same time?{+change}{+same_time}
    I wanted to move my trim to {day:Thursday 18th} at {time:2pm}. Ref [reference:<code>]{+change}{+has_booking}
    The date, to {day:the following Saturday}, same time{+change}{+same_time}
    Thank you dear, see you then.{+thanks}{+bye}
- scenes: cancelling
  domains: business
  turns: |
    Yes. Will I be [asked:charged]?{+affirm}{+amenity}{*cancel}{*hedge}{+price}{+forfeit}
    But will I be [asked:charged for cancelling]?{+amenity}{*hold}{+price}{+forfeit}
- scenes: changing
  domains: business
  turns: |
    Yes, thanks, sorry about that{+affirm}{+thanks}{*change}
- scenes: site answered
  domains: business
  turns: |
    I want to book the [wanted:[term:taster]] {day:next Tuesday} at {time:3pm}{+book}
