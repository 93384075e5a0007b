# Customers' turns from whole conversations with invented businesses; model-written and model-labelled.
- scenes: site
  domains: business
  turns: |
    [wanted:[term:Taster paddle]], {people:2} people, {day:Thursday} {time:11am}.{+book}{*availability}
    Good morning. I should like to arrange a [wanted:[term:paddling lesson]] for {people:myself} with [wanted:[term:Gethin]] on {day:Tuesday 16 March} at {time:ten o'clock}, please.{+book}{*greet}
    Hiya! My husband and I saw you at the county show and we'd love to come and [wanted:make a coracle]. Have you got room for {people:the two of us} on {day:Saturday 20th March}?{+availability}{*book}{*greet}
    can i bok the [wanted:guided trip] {day:this sunday} [time:afternoon] theres {people:4} of us{+book}
    Hello, I want [wanted:learn to paddle the coracle]. Is possible [wanted:lesson] for {people:two} persons in {day:Friday} at {time:14}?{+availability}{*book}{*greet}
    {people:Three} places on the [wanted:dusk trip] on {day:Friday 19 March} please{+book}
    Hi, I'd like to book a [wanted:[term:taster]] for {people:me and my two kids} on {day:Sunday 21st March}, [time:first thing] if possible{+book}{*greet}
    how much is it to do the [asked:[term:making day]]?{?price}{+price}
    Hi! Organising my sister's hen do, can I book a [wanted:[term:coracle making day]] for {people:9} of us on {day:10 April}?{+book}{*greet}
    I would like to have a go at the [wanted:[term:taster]] {day:next Monday} at {time:2pm}, {people:just me}.{+book}
    I'm a bit nervous as I [asked:can't swim]. Can I still have a go?{+amenity}
    What's the difference between the [asked:[term:taster]] and the [asked:[term:lesson]]?{+compare}
    I'd like a [wanted:[term:paddling lesson]] for {people:2} on {day:24 March} at {time:1pm}{+book}
    Could we do the [wanted:[term:guided river trip]] on {day:Friday 26 March}, [time:morning] one? {people:3} adults{+book}{*availability}
    [wanted:[term:taster]] for {people:two} on {day:Sat 27 March} at {time:noon} please{+book}
    [asked:[age:How old do you have to be]] for the [asked:[term:river trip]]? My son is [age:9].{+amenity}
    Do you provide [asked:lunch] on the [asked:[term:making day]] or should I bring sandwiches?{+amenity}{*covers}{*price}
    We'd like to go on the [wanted:evening otter trip] on {day:2 April}, {people:two} of us{+book}
    Can I book a [wanted:[term:taster paddle]] for {people:2} on {day:Sunday 4 April} at {time:11}?{+book}
    Is there a [wanted:[term:making day]] on {day:Saturday 20 March}? It'd be {people:me and my dad}.{+availability}{*hours}
    Hi, I've got a lesson booked, ref [reference:<code>]. Something's come up, can we push it [shift:back a day], same time?{+change}{+has_booking}{*greet}{+same_time}
    Hello, I need to cancel our river trip but I've lost the reference{+cancel}{+has_booking}{*greet}
    Hello, I booked a making day under [person:<first-name> <surname>], [phone:07700 900118]. Can you remind me what time I start?{+recall}{+has_booking}{*greet}
    Good morning. I should like to arrange to have [wanted:my bow rehaired] {day:this Friday} at {time:2 pm}, if that is possible.{+book}{*availability}{*greet}
    hiya need [wanted:new strings puttin on my acoustic], can u do {day:sat} at {time:11}{+book}{*availability}{*greet}
    Hello! My daughter has her grade 5 coming up and her teacher says the [wanted:violin really needs a set-up]. Could we bring it in {day:tomorrow} after school, about {time:half past three}?{+book}{*availability}{*greet}
    Hello, my violin need [wanted:adjust the soundpost]. Is possible {day:Tuesday 16 March} at {time:10 in morning}?{+availability}{*book}{*greet}
    Please book an [wanted:[term:insurance valuation]] for my violin on {day:18 March} at {time:11am}. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    hey how much do you charge for a [asked:[term:fret dress]]?{?price}{*greet}{+price}
    Hello, my [asked:cello has an open seam]. Is that something you could repair?{+amenity}{*greet}{+offers}
    I've got [wanted:a pickup I want fitted] to my guitar. Anything on {day:Wednesday the 17th} in the [time:afternoon]?{+availability}{*book}
    The [wanted:bridge on my old fiddle has warped] and I am told I need a new one. May I come on {day:Friday the 19th}?{+book}{*availability}
    What does a [asked:[term:guitar set-up]] cost?{?price}{+price}
    Which is [rank:cheaper], a [asked:[term:fret dress]] or a [asked:[term:guitar set-up]]?{+compare}{?price}{+price}
    My guitar fell off its stand and the [asked:headstock has snapped]. Can you fix that?{+amenity}{*book}{+offers}
    I'd like a [wanted:[term:bow rehair]] on {day} at {time} please{+book}
    Can I get [wanted:my guitar restrung] on {day:Friday} at {time:4}?{+book}{*availability}
    Can I book a [wanted:[term:violin set-up]] for {day:this Saturday} [time:morning]?{+book}
    Book me a [wanted:[term:pickup fitting]] on {day:March 19th} at {time:11}{+book}
    I teach violin and need two things done on {day:Tuesday 23 March}: a [wanted:[term:bow rehair]] at {time:10}, then a [wanted:[term:soundpost adjustment]] straight after.{+book}{+also}{+straight_after}
    Could I have a [wanted:[term:guitar restring]] on {day:the 24th} at {time:3pm}?{+book}{*availability}
    Hi, I'd like [wanted:my guitar set up] {day:this Thursday} at {time:10:30}{+book}{*greet}
    Hi, I need to move my rehair, reference [reference:<code>], to {day:Thursday 18th} at {time:2pm}.{+change}{+has_booking}{*greet}
    I booked a restring for [was:Friday] but can't make it now. I've lost the reference, sorry. Can you cancel it?{+cancel}{+has_booking}
    Hi, it's [person:<first-name> <surname>], [phone:07700 900118]. Can you remind me what time my set-up is?{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:beginners' lesson]] {day:this Thursday} at {time:10am} please.{+book}{*greet}
    Hi there! I'm getting married in September, eek! and would love to come in and talk about [wanted:having our invitations hand-lettered]. Could you do {day:this Saturday} at {time:11}?{+book}{*availability}{*greet}
    Good day. I want [wanted:learn the Arabic writing]. Is possible {day:tomorrow} at {time:17 o'clock}?{+availability}{*book}{*greet}
    Good morning. I should like to arrange a [wanted:[term:commission consultation]] with [wanted:[term:Yusuf]] on {day:the 18th of March} at {time:two in the afternoon}.{+book}{*greet}
    hiya can i do the [wanted:brush letering] thing {day:tmrw} {time:3pm}{+book}{*availability}{*greet}
    Please book me a [wanted:[term:copperplate lesson]] on {day:Tuesday 16 March} at {time:11am}. [person:Olu Bankole], [phone:07700 900107].{+book}
    Hello dear, I've just retired and have always fancied [wanted:trying calligraphy], though I've never done any. My friend Jean says [wanted:[term:Imogen]] is ever so patient. Has she anything on {day:Friday} [time:morning]?{+availability}{*book}{*greet}
    How much is a [asked:[term:copperplate lesson]]?{?price}{+price}
    hey, got any [wanted:beginner lessons] {day:this Sunday}?{+availability}{*greet}
    I'm [asked:left handed] and I smudge everything, is that going to be a problem?{+amenity}
    What's the price difference between the [asked:[term:copperplate]] and [asked:[term:gothic lessons]]?{+compare}{?price}{+price}
    Can I get an [wanted:[term:Arabic calligraphy lesson]] on {day:Saturday} at {time:2pm}?{+book}{*availability}
    I need a [wanted:[term:copperplate lesson]] on {day:Wednesday 17th} at {time:2pm}{+book}
    I'd like a [wanted:[term:wedding stationery consultation]] on {day} at {time}.{+book}
    Hello, I want [asked:a poem written in beautiful letters] for my wife. How much it will cost?{?price}{*book}{*greet}{+price}
    Can I do [wanted:blackletter] {day:next Tuesday, the 16th}, at {time:5pm}?{+book}{*availability}
    My daughter is [age:12], is she [asked:[age:old enough]] for a lesson?{+amenity}
    [asked:Who teaches] the [asked:[term:Arabic calligraphy]]?{+amenity}{+staff}
    I'd like a [wanted:[term:copperplate lesson]] on {day:23 March} at {time:10}, and then a [wanted:[term:commission consultation]] straight afterwards.{+book}{+also}{+straight_after}
    Hi, something's come up. Will I be [asked:charged if I cancel] my lesson [was:next week]?{+amenity}{+has_booking}{*greet}{+price}{+forfeit}
    Hi, I booked a wedding consultation for [was:next Tuesday] but need to move it, and I've lost the reference.{+change}{+has_booking}{*greet}
    Sorry, I forget what time is my appointment. My name is [person:Wei Chen], phone [phone:07700 900116]{+recall}{+has_booking}
    Hello, could I book [wanted:[term:Centre Court]] for {day:Thursday} at {time:6pm} please?{+book}{*greet}
    hiya need a [wanted:indoor tenis court] {day:sat} {time:10am}{+book}{*greet}
    Good morning. I should like to reserve the [wanted:[term:Glassback Court]] on {day:Monday 15 March} at {time:12.30}.{+book}{*greet}
    Hello, I want play [wanted:tennis] in {day:Sunday} with my friend. It is possible?{+availability}{*book}{*greet}
    Hi there! My brother in law is down for the weekend and reckons he can still beat me at [wanted:squash], ha. Have you got a court on {day:Friday} about {time:half six}?{+availability}{*book}{*greet}
    Do you need to [asked:be a member] to play at your place?{+amenity}
    Book [wanted:[term:the Dome]] for {time:8} {day:tonight} please, [person:<first-name> <surname>], [phone:07700 900108]{+book}
    Can I book a [wanted:badminton court] for {day:Thursday} [time:evening]?{+book}
    Good morning, {people:four} of us ladies would like the [wanted:[term:Orchard Court]] for doubles {day:tomorrow} [time:morning]{+book}{*greet}
    I've never played squash before. Do you [asked:lend out rackets]?{+amenity}
    What [wanted:tennis courts] do you have and what's the difference between them?{+list}{+compare}
    Can I get a [wanted:squash court] {day:Thursday} at {time:1pm}{+book}{*availability}
    I'd like the [wanted:indoor tennis court] on {day:Friday} at {time:9 in the morning}{+book}
    need [wanted:squash court] {day:monday} {time:6pm}{+book}
    Hi, I want [wanted:[term:Centre Court]] on {day:Saturday} [time:from 2 to 4pm]{+book}{*greet}
    any [wanted:squash courts] free {day:sunday} {time:9pm}?{+availability}
    Is the [wanted:[term:Orchard Court]] free on {day:Friday} at {time:2}?{+availability}
    Hi, we'd like to play [wanted:tennis] on Easter {day:Sunday, the 28th}, at {time:11am}{+book}{*greet}
    Hi, is [wanted:[term:Centre Court]] available {day:this Thursday} at {time:6pm}?{+availability}{*greet}
    Hi, I have a booking [reference:<code>] but I've hurt my wrist. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*greet}{+price}{+forfeit}
    hi i booked a squash court for [was:next week] but lost the reference, can you check what time it is{+recall}{+has_booking}{*greet}
    Hello, just checking my booking went through, the reference is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hi, I'd like to book a [wanted:[term:Swedish massage]] for {day:this Thursday} at {time:2pm}, please.{+book}{*greet}
    [wanted:[term:Deep tissue]]. [wanted:[term:Derek]]. {day:Friday} {time:10am}.{+book}{*availability}
    Hey there! My sister's wedding is coming up and my skin is a total disaster lol. Could I get in for the [wanted:[term:signature facial]] {day:this Saturday} around {time:11}?{+book}{*availability}{*greet}
    yo can i get a [wanted:hot stone masage] {day:tmrw} at {time:3}{+book}{*availability}{*greet}
    Good morning. I wish to arrange a [wanted:[term:reflexology]] session on {day:Sunday, March 14th}, at {time:noon}.{+book}{*greet}
    Hello, I want make reservation for [wanted:[term:body scrub]]. {day:March 18} is possible?{+book}{*availability}{*greet}
    My daughter says I ought to get a [wanted:massage]. Never had one before. Do you have anything {day:next Tuesday} [time:morning]?{+availability}{*book}
    [wanted:[term:Express facial]] on {day:3/17} at {time:4:30pm} please. [person:<first-name> <surname>], [phone:208-555-0109]{+book}
    Hi do you guys do [asked:mani pedis]?{+amenity}{*greet}{+offers}
    Hi, I'm 22 weeks [asked:pregnant] and my back is killing me. Is it safe for me to get a [asked:massage]?{+amenity}{*greet}
    What's the difference between the [asked:[term:Swedish]] and the [asked:[term:deep tissue]]?{+compare}
    I think I'd like a [wanted:[term:Swedish massage]] on {day:Saturday the 20th} at {time:10am}{+book}
    I need a [wanted:[term:deep tissue massage]] on {day:Thursday, March 18} at {time:9 AM}.{+book}
    Hi! Could I schedule a [wanted:[term:signature facial]] for {day:March 23} at {time:2}?{+book}{*greet}
    Hi, it's our anniversary and I'd love to book [wanted:massages] for {people:my wife and me} at the same time on {day:Saturday March 27}.{+book}{*greet}{+same_time}{*also}
    I'd like to do a [wanted:[term:Swedish massage]] and then an [wanted:[term:express facial]] right after, on {day:Thursday March 25} starting at {time:1pm}.{+book}{+also}{+straight_after}
    Hello, I need the [wanted:[term:deep tissue massage]] for {day:Monday}, is my day free of work{+book}{*greet}
    is [wanted:[term:derek]] free {day:fri} at {time:10am} for [wanted:[term:deep tissue]]{+availability}
    What's the [rank:cheapest] [wanted:facial] you have?{*list}{*compare}{+price}
    I have an appointment, confirmation [reference:<code>]. A meeting came up and I need to push it to {day:Friday the 19th} at {time:2 PM}.{+change}{+has_booking}
    Hi, I'm so sorry, I booked a facial but I can't make it anymore and I lost the confirmation number. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{*cancel}{*greet}{+price}{+forfeit}
    Hello, I have reservation but I forget what hour is. The code is [reference:<code>]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book the [wanted:[term:sheepdog taster]] for {people:two} people {day:this Saturday} at {time:10am} please.{+book}{*greet}
    [wanted:[term:duck herding]] {day:sunday} {people:5} people{+book}{*availability}
    Hi there! I've got a ten month old collie called Fly who keeps rounding up the kids, and I'd love to get [wanted:her assessed on sheep]. Have you anything {day:Thursday} [time:afternoon]?{+availability}{*book}{*greet}
    Good morning. I wish to reserve the [wanted:[term:Half Day Shepherd]] for a party of {people:three} on {day:Friday 19th March}.{+book}{*greet}
    can i get a [wanted:herdin lesson] w [wanted:[term:morag]] {day:tmrw} {time:3pm}{+book}{*availability}
    Hello, {people:me and my wife} want try the [wanted:[term:sheepdog taster]]. Is possible {day:20 March}?{+availability}{*book}{*greet}
    [wanted:[term:Trial coaching]] {day:this Friday} {time:10am}, {people:just me}. [person:<first-name> <surname>], [phone:07700 900107].{+book}
    How much is the [asked:[term:sheepdog taster]]?{?price}{+price}
    Hi, I'm organising a hen do, {people:14} of us, can we do the [wanted:[term:taster]] on {day:Saturday 27 March}?{+book}{*availability}{*greet}
    hey, any chance of a [wanted:[term:taster] session] for {people:2} {day:next Monday}?{+availability}{*book}{*greet}
    What have you got that [wanted:a [age:6 year old] could do]?{+list}{*amenity}{*among}
    What's the difference between the [asked:[term:taster]] and the [asked:[term:half day]]?{+compare}
    I'd like a [wanted:[term:sheepdog taster]] for {people:2} on {day:Thursday 18 March} at {time:11}{+book}
    Need a [wanted:[term:herding lesson]] for {people:me} and my dog on {day:16 March} at {time:2pm}{+book}
    Can you book {people:three} of us on the [wanted:[term:taster]], {day:Sunday 21st} at {time:10}?{+book}
    My pup is 7 months, is he [asked:old enough to start on sheep]?{+amenity}
    We'd like to do the [wanted:[term:half day shepherd]] on {day:27 March}, {people:two} adults, starting at {time:10}{+book}
    My mum uses a [asked:wheelchair], would she be able to get around?{+amenity}
    [wanted:[term:Taster]] for {people:two} on {day:the 25th} at {time:10am} please{+book}
    If I book and then [asked:can't make it, do I get charged]?{+amenity}{+price}{+forfeit}
    Hi, I've got a booking, ref [reference:<code>]. Could we move it to {day:Friday 19th} at {time:2pm}?{+change}{+has_booking}{*greet}
    Hi, I booked the half day but forgot what time we start. Reference is [reference:<code>]{+recall}{+has_booking}{*greet}
    My dog's gone lame so I'll have to call off [was:next week's] lesson. Haven't got the reference.{+cancel}{+has_booking}
    Good morning. I should like to arrange an [wanted:assessment of my valve radio], a 1953 Bush, on {day:Thursday} at {time:ten o'clock}.{+book}{*greet}
    Hello! I was winding up my dad's old HMV and there was an almighty bang and now the handle just spins. I'm told it's the [wanted:mainspring]. Could you put a new one in for me?{+book}{*amenity}{*greet}{*offers}
    hiya can u [wanted:put bluetooth in] my old roberts radio, {day:sat} {time:10am} if poss{+book}{*availability}{*greet}
    Hello, I have old gramophone from my grandfather. I want [wanted:to know how much it is worth]. Can I make appointment?{+book}{*greet}
    I need an [wanted:[term:electrical safety check]] on a radiogram. What have you got {day:tomorrow} [time:morning]?{+availability}{*book}
    Please book a [wanted:[term:soundbox rebuild]] for my HMV No. 4 on {day:Thursday 18 March} at {time:3pm}. [person:<first-name> <surname>], [phone:07700 900107].{+book}
    Do you [asked:fix old tellies]? Got a 1970s Ferguson with no picture{+amenity}{+offers}
    Hi, what time are you [asked:open] on {day:Saturday}?{?openhours}{*greet}{+hours}
    Good morning dear, the veneer on my wireless [wanted:cabinet] is peeling and I would like to see someone about [wanted:having it refinished].{+book}{*greet}
    How much is the [asked:[term:Bluetooth conversion]]?{?price}{+price}
    What's the price difference between a [asked:[term:valuation]] and a [asked:[term:valve radio assessment]]?{+compare}{?price}{+price}
    Hi, could I get [wanted:my gramophone serviced] on {day:Thursday 18th} at {time:10}?{+book}{*availability}{*greet}
    I'd like a [wanted:[term:safety check]] for my radio {day:this Friday} at {time:3pm}{+book}
    Good day, my [wanted:tube radio makes loud humming]. I would like that somebody look at it on {day:17 March} at {time:14:00}.{+book}{*greet}
    [wanted:[term:Soundbox rebuild]]. {day:Next Tuesday the 16th}, {time:2 o'clock}.{+book}{*availability}
    I've just found my gran's valve radio in the loft. Is it [asked:safe to switch it on] and see if it works?{+amenity}
    Can I book a [wanted:[term:valuation]] with [wanted:[term:Marjorie]] on {day:Saturday 20th March} at {time:11}?{+book}
    I'd like a [wanted:[term:gramophone service]] and a [wanted:[term:soundbox rebuild]] on {day:Wednesday 24 March}, starting at {time:10} if possible.{+book}{+also}
    can i come {day:sunday} for a [wanted:[term:safety check]]{+book}{*availability}
    Hello, I have appointment with you but I lost the paper with number. When it is? [person:Marta Kowalska], [phone:07700 900115]{+recall}{+has_booking}{*greet}
    hey what time am i booked in? ref [reference:<code>]{+recall}{+has_booking}{*greet}
    Hi, I need to cancel my appointment, the reference is [reference:<code>]{+cancel}{+has_booking}{*greet}
    Good morning. I would like to schedule a [wanted:[term:health exam] for one of my koi] on {day:Thursday, March 11th} at {time:2:00 p.m.}{+book}{*greet}
    Hi there! We just bought a house with a big backyard and my husband finally agreed to a pond! Could we come in for a [wanted:[term:design consultation]] {day:this Saturday} at {time:9}?{+book}{*availability}{*greet}
    my [wanted:filter pump is makin a grinding noise] can u fix it {day:fri} at {time:4}{+book}{*availability}
    Hello, I am buying first aquarium and I want take the [wanted:lesson for beginner]. Is possible {day:17 March}, {time:11 in morning}?{+availability}{*book}{*greet}
    [wanted:[term:Reef tank consultation]] with [wanted:[term:Marcy]] on {day:3/18} at {time:3pm} please. Name's [person:<first-name> <surname>], [phone:937-555-0106].{+book}
    hey, I'd love to come [wanted:look at your koi for sale] on {day:Saturday the 20th}, [time:sometime in the morning]{+book}{*availability}{*greet}
    Where are you guys [asked:located]?{?address}
    Could I please book an [wanted:[term:aquascaping session]]?{+book}
    Hello dear, this is [person:Mrs. <first-name> <surname>]. I'd like [wanted:[term:Devon]] to [wanted:test my pond water] on {day:Thursday} at {time:10:30} if he's free.{+book}{*availability}{*hedge}{*greet}
    One of my [wanted:koi has red sores] on its side and isn't eating. Can you help?{*book}{*amenity}{*offers}
    What's the price difference between the [asked:reef consultation] and the [asked:beginner lesson]?{+compare}{?price}{+price}
    I need a [wanted:[term:pond design consultation]] on {day:March 18} at {time:10am}{+book}
    Can I get [wanted:my water tested] {day:Friday} at {time:11}?{+book}{*availability}
    I'd like a [wanted:[term:private koi viewing]] on {day:March 19th} at {time:2}{+book}
    Need to drop in with [wanted:a dead pond pump] on {day:Sunday} around {time:10}. Got anything?{+availability}{*book}
    Can somebody [asked:come out to my house] and look at my pond?{+amenity}{*offers}
    What do your [asked:koi] go for?{?price}{+price}
    I want to sign up for the [wanted:[term:beginner aquarium lesson]] on {day:March 23} at {time:4pm}{+book}
    Is [wanted:[term:Kenji]] available {day:today} at {time:3} for a [wanted:[term:koi health exam]]?{+availability}
    Hi, I need to move my appointment [reference:<code>] to {day:Saturday} at {time:1pm}{+change}{+has_booking}{*greet}
    I booked a koi viewing but I have to cancel. I lost the confirmation number.{+cancel}{+has_booking}
    Hi, it's [person:<first-name> <surname>], [phone:937-555-0119]. What time is my appointment again?{+recall}{+has_booking}{*greet}
- scenes: site
  domains: hotel
  turns: |
    Hello, I'd like to book the [wanted:[term:Heron]] room for {people:two} people {day:this Friday} for {stay:two} nights, please.{+book}{*greet}
    Hi there! {people:My husband and I} are coming up for some walking with our old labrador. Have you got a room that [wanted:takes dogs]?{*availability}{*amenity}{*list}{*greet}{+among}
    Good morning. I wish to reserve the [wanted:[term:Boathouse Suite]] for {people:two adults and two children}, arriving {day:2 April} and departing [end:[day:5 April]].{+book}{*greet}
    hiya whats ur [rank:cheapest] room with a [wanted:lake veiw]{*list}{*compare}{*greet}{+price}{*among}
    Hello, we are {people:3} persons, we need one room from [day:15 April until 17 April]. Is possible?{+availability}{*book}{*greet}
    What's the earliest we can [asked:check in]?{+amenity}
    My wife uses a wheelchair so we need a room [wanted:without any steps], [wanted:twin beds] if you have them.{*book}{*availability}{*among}
    Hey, could I get [wanted:[term:Kingfisher]] for {stay:12} nights from {day:June 1st}? {people:Just me}{+book}{*availability}{*greet}
    [wanted:[term:Fell Loft]] for {people:2} on {day:26 March}, {stay:2} nights. Name is [person:<first-name> <surname>], [phone:07700 900110]{+book}
    What's the difference between [asked:[term:Heron]] and [asked:[term:Kingfisher]]?{+compare}
    Is the [wanted:[term:Wren]] free on {day:22 March} for {stay:two} nights? It's {people:only me}.{+availability}
    We'd like [wanted:[term:Heron]] for our anniversary, [day:7th to 9th May], {people:two} of us.{+book}
    can I get the [wanted:[term:Heron]] {day:this Saturday} night for {people:2}{+book}{*availability}
    Book [wanted:[term:Kingfisher]] {day:14 May} for {stay:2} nights, {people:2} adults{+book}
    Before I book anything, can I [asked:bring my spaniel] to the [asked:[term:Boathouse Suite]]?{+amenity}{*hold}
    We're {people:two couples} looking for two [wanted:lake view] rooms, {day:11 June} for {stay:2} nights.{+book}{*availability}{*also}
    Hi, I need the [wanted:[term:Willow]] room on {day:April 12} for {stay:2} nights for {people:me and my sister}{+book}{*greet}
    Is the [wanted:[term:Boathouse Suite]] available [day:28 to 31 May] for {people:four}?{+availability}
    Which rooms have a [wanted:bath]? Don't want to pay [bound:more than £150] a night{+list}{+among}
    Hello, I have a booking in [was:May] but something's come up. Would I be [asked:charged if I cancelled]?{+amenity}{+has_booking}{*greet}{+price}{+forfeit}
    Hi, can you remind me what dates I booked? Ref [reference:<code>]{+recall}{+has_booking}{*greet}
    Hi, booking [reference:<code>]. My meeting has moved, can I arrive [shift:a day later]? Still {stay:two} nights.{+change}{+has_booking}{*greet}
- scenes: site
  domains: restaurant
  turns: |
    Good morning. I should like to reserve a table for {people:four} {day:this Friday} at {time:7.30pm}, please.{+book}{*greet}
    Hiya! My sister's over from Cork this weekend and she adores Lebanese food, so I was hoping to get us all in for {day:Sunday} [time:lunch]{+book}{*availability}{*greet}
    can i get a tabel {day:tmrw} {time:7ish} for {people:3} of us{+book}{*availability}
    Hello, I want make reservation for {day:Saturday} [time:evening], we are {people:six} persons{+book}{*greet}
    Salaam, is all your meat [asked:halal]?{+amenity}{*greet}
    do you [asked:deliver] to Redland?{+amenity}{*offers}
    Hi, I'm organising a team dinner for {people:16} people on {day:Friday 19 March}, about {time:7pm}. Can you fit us in?{+availability}{*book}{*greet}
    Please book {people:2} people {day:Saturday 20 March} {time:12:30}, [person:<first-name> <surname>], [phone:07700 900110]{+book}
    Before I book, one of my friends is [asked:vegan]. Will there be much for her to eat?{+amenity}{*hold}
    Have you got a table for {people:two} {day:next Monday} at {time:7}?{+availability}{*book}
    Hi, I'd like a table for {people} on {day} at {time}{+book}{*greet}
    Table for {people:me and my girlfriend} on {day:Wednesday the 17th} at {time:8} please{+book}
    I'm torn between Friday and Saturday. Which night has the [asked:live music]?{+amenity}{+hours}
    Alright, book us in {day:Thursday} at {time:eight}, {people:four} of us{+book}
    Hello. My husband uses a [asked:wheelchair], would he be able to get in all right?{+amenity}{*greet}
    Excuse me, is it possible lunch {day:tomorrow} {time:1 o'clock}? {people:Two} people.{+availability}{*book}
    yo u lot do [asked:shisha]?{+amenity}{*greet}{*offers}
    We'd like to come for lunch on {day:Sunday 28 March}, {people:two adults and two children}, around {time:1pm}{+book}
    Hi, I booked for [was:Saturday], ref [reference:<code>]. Two more friends are joining, can we make it {people:6} and push it [shift:back half an hour]?{+change}{+has_booking}{*greet}
    Hi, I need to cancel my table [was:next week] but I've lost the reference{+cancel}{+has_booking}{*greet}
    Hello, it's [person:<first-name> <surname>]. I booked for my husband's birthday and can't remember what time I said. The reference is [reference:<code>].{+recall}{+has_booking}{*greet}
- scenes: naming
  domains: business
  turns: |
    Certainly. It is [person:Dr <first-name> <surname>], and my telephone number is [phone:01632 960102].{*book}{*affirm}
    Ah shame. Yes it's [person:<first-name> <surname>], [phone:07700 900109]{*book}{*affirm}
    Ah, we can't leave her on her own so we'll give it a miss. Thanks anyway{+hold}{*decline}{+thanks}{*bye}
    No thanks, I don't want to book.{+decline}{+hold}{*thanks}
    Certainly. It is [person:Dr <first-name> <surname>], and my number is [phone:07700 900102].{*book}{*affirm}
    Lovely! I'm [person:<first-name> <surname>], and my mobile's [phone:07700 900104]. My daughter's called Anya, by the way.{*book}{*affirm}
    It's [person:Mr <first-name> <surname>], and the telephone is [phone:01632 960110].{*book}{*affirm}
    Is [asked:[term:Ingrid]] the one who does [asked:guitars]?{+amenity}{+staff}
    Great. [person:<first-name> <surname>], [phone:07700 900116]. Could you [asked:lend me a violin] while you have mine?{+amenity}{*book}{*affirm}
    OK, either's fine. [person:<first-name> <surname>], [phone:07700 900113]{*book}{*affirm}{+any}
    Of course! It's [person:<first-name> <surname>] and my mobile is [phone:07700 900103]. So excited!{*book}{*affirm}
    Certainly. [person:Dr <first-name> <surname>]; my number is [phone:01632 960105].{*book}{*affirm}
    [person:kev doyle], [phone:07700 900103] ta{*book}{*affirm}{*thanks}
    Certainly. [person:Dr <first-name> <surname>], telephone [phone:01632 960104].{*book}{*affirm}
    Yes I need [length:both hours]. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}{*also}
    [person:<first-name> <surname>], and it's [phone:01632 960110]{*book}{*affirm}
    Yay! It's [person:<first-name> <surname>] and my cell is [phone:208 555-0103]{*book}{*affirm}
    Certainly. [person:Dr. <first-name> <surname>]; my telephone number is [phone:208-555-0105].{*book}{*affirm}
    5:30 is when I get off work. Can you do {time:6}?{+availability}{*change}{*book}{*decline}{*later}
    Ah no, we all want to be together so I'll leave it. Thanks anyway{+decline}{+hold}{+thanks}{*bye}
    Hmm, actually could we do the [wanted:[term:half day]] instead? Same day and time.{*change}{*book}{*availability}{+same_time}
    [person:Dr <first-name> <surname>]; my telephone number is [phone:01632 960104].{*book}{*affirm}
    Certainly. [person:Mr <first-name> <surname>], on [phone:01632 960101].{*book}{*affirm}
    no not an [unwanted:[term:assessment]] i want the [wanted:bluetooth] thing{*decline}{*change}{*book}
    No, just the [wanted:[term:safety check]], not an [unwanted:[term:assessment]]{*decline}{*change}{*book}
    It's [person:<first-name> <surname>], and my mobile is [phone:07700 900103], though I never hear it ring!{*book}{*affirm}
    [person:Mrs <first-name> <surname>], and the number is [phone:01632 960110].{*book}{*affirm}
    Yay! It's [person:<first-name> <surname>], and my cell is [phone:937-555-0103]. We're so excited!{*book}{*affirm}
    My name is [person:Nguyen Thi Lan], telephone [phone:937 555 0105]{*book}{*affirm}
    Sure, it's [person:<first-name> <surname>] at [phone:937-555-0109].{*book}{*affirm}
- scenes: phoning
  domains: business
  turns: |
    Oh yes, it's [phone:937 555 0110]. That's the house phone.{*book}{*affirm}
- scenes: checked
  domains: business
  turns: |
    Ooh yes please! I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{+affirm}{*book}
    ye its [person:kev doyle] [phone:07700900104]{+affirm}{*book}
    Yes please. My name is [person:Agnieszka Wrona], telephone [phone:07700 900105]{+affirm}{*book}
    Yes. [person:Sian Bevan], [phone:07700 900106]{+affirm}{*book}
    Perfect. [person:<first-name> <surname>], [phone:07700 900107]. The [asked:kids are [age:9 and 11]], is that ok?{+affirm}{+amenity}{*book}{*hedge}
    Yes go ahead, [person:<first-name> <surname>] [phone:07700 900114]{+affirm}{*book}
    Before I do, can our [asked:collie come in the boat] with us?{+amenity}{*hold}
    Oh, {day:this Saturday}? Go on then. [person:<first-name> <surname>], [phone:07700 900116]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900118]{+affirm}{*book}
    Yes please. My name is [person:Katarzyna Wolak], telephone [phone:07700 900105]{+affirm}{*book}
    Yep. [person:<first-name> <surname>], [phone:07700 900109]{+affirm}{*book}
    Yes please. My name is [person:Marek Wozniak], telephone [phone:07700 900104]{+affirm}{*book}
    Yep. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Yes please dear. It's [person:Mrs <first-name> <surname>], and the telephone is [phone:01632 960108].{+affirm}{*book}
    Hmm, actually no, let me check with my partner first. Don't book anything yet.{+decline}{+hold}
    Go on then! I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900106]{+affirm}{*book}
    Yes please. [person:<first-name> <surname>], [phone:07700 900119]{+affirm}{*book}
    Yes. [person:Ana Ribeiro], [phone:07700 900120]{+affirm}{*book}
    yes, [person:chloe dunn] [phone:07700 900118]{+affirm}{*book}
    [asked:How much] is that one?{?price}{+price}
    Fine, go ahead. [person:<first-name> <surname>], [phone:07700 900116]{+affirm}{*book}
    Yes please. [person:Luis Ortega], [phone:208 555 0118]{+affirm}{*book}
    Yes, go ahead. The name's [person:<first-name> <surname>], [phone:208-555-0107].{+affirm}{*book}
    Yes please. [person:<first-name> <surname>], [phone:208-555-0111]. And it's definitely with [asked:[term:Maya]], right?{+affirm}{*book}{*amenity}{*hedge}{*staff}
    Yes do! I'm [person:<first-name> <surname>] and my mobile is [phone:07700 900103].{+affirm}{*book}
    Yes. My name is [person:Tomasz Wrobel], number [phone:07700 900106]{+affirm}{*book}
    go for it, [person:<first-name> <surname>] [phone:07700 900110]{+affirm}{*book}
    Yes please. [person:Yuki Tanaka], [phone:07700 900105]{+affirm}{*book}
    Yes. [person:<first-name> <surname>], [phone:07700 900106].{+affirm}{*book}
    Is that the right one for an [asked:old valve radio]? I wanted [wanted:it assessed], to see what's wrong with it.{*amenity}{*change}{*reopen}
    No, I'd like the [wanted:[term:valve radio assessment]] please{+decline}{*change}{*book}
    Yes please. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Yes please, is good for me.{+affirm}{*book}
    Yes please. [person:<first-name> <surname>], [phone:937-555-0111]{+affirm}{*book}
- scenes: confirming
  domains: business
  turns: |
    I meant my children are aged [age:9 and 11]. Are they [asked:[age:old enough]]?{+amenity}
    Hmm, actually an hour's not long. Could we do the [wanted:two hour lesson] instead?{*change}{*book}{*decline}
    Yes that's perfect, thanks so much{+affirm}{+thanks}{*book}
    Actually, the action's a bit high too. Make it a [wanted:full set-up] instead, same time.{*change}{*book}{*decline}{+same_time}
    Do I [asked:pay now or when I pick it up]?{+amenity}{*price}
    Oops, typo, the number ends 118 not 181. It's [phone:07700 900118].{*change}{+mistyped}
    That is correct. Please do.{+affirm}{*book}
    Yes, and [wanted:the second hour] too{+affirm}{*book}{*hedge}{+also}
    Yes!! Perfect, thanks so much{+affirm}{+thanks}{*book}
    Yes. [asked:How much] will that be altogether?{+affirm}{?price}{*book}{+price}{+total}
    No, we want to go at the same time. Can my wife have hers at {time:1pm} with [wanted:another therapist]?{+decline}{*change}{*book}{*availability}{*another}{+same_time}{*also}
    Oh yes please, Dad would be so pleased.{+affirm}{*book}
    Yes. What will the two [asked:come to altogether]?{+affirm}{?price}{*book}{+price}{+total}
    No, {time:11:30} as you said, straight after the service.{+decline}{*change}{*book}{+straight_after}
    No, the [wanted:[term:soundbox rebuild]] at {time:11:30}. The service is already booked for [was:10].{+decline}{*change}{*book}
    That's right, thank you dear.{+affirm}{+thanks}{*book}
    Hmm, wait. Actually I'd rather do the [wanted:[term:aquascaping session]] instead, same time.{*change}{*book}{*decline}{+same_time}
- scenes: retimed
  domains: business
  turns: |
    Yes, {day:Tuesday} would do nicely, at the same time.{+affirm}{*book}{+same_time}
    Dad can't do weekdays. What's the next {day:Saturday} you have free?{+availability}{*soonest}{*decline}
    Hmm, no, I need it before then. How about {day:this Friday} at {time:10}?{+decline}{*availability}{*book}{*earlier}
    Yeah {time:11:30} is fine. [person:Tariq Aziz], [phone:07700 900118]{+affirm}{*book}
    nah sundays are my only day off. no worries, thanks{+decline}{+thanks}{*hold}{*bye}
    Wednesday's no good. {day:Thursday} at the same time?{+decline}{*availability}{*book}{+same_time}
    is that [time:the latest you do] on a {day:sunday}?{*availability}{*later}{*last}
    Ah, no, Monday we travel. What about {day:the Saturday before}, same time?{+decline}{*availability}{*book}{+same_time}
    No, we can't get there before 6. Any other [wanted:tennis court] at that time?{+decline}{+another}{+availability}{*same_time}
    No, Tuesday I work. And {day:Sunday 21} you have? In the afternoon, {time:3 o'clock}{+decline}{+availability}{*book}
    nah too early, anything later that day w [wanted:[term:derek]]{+decline}{+later}{+availability}
    cant do weekdays. {day:sat 20th} at {time:noon}?{*decline}{*availability}{*book}
    Tomorrow's no good. How about {day:next Wednesday the 17th}, same time?{+decline}{*availability}{*book}{+same_time}
    I work weekdays. {day:Saturday} at {time:10} then{*decline}{*availability}{*book}
- scenes: offered
  domains: business
  turns: |
    not just yet. is there [asked:somewhere to leave the car] at yours?{?parking}{+hold}{*decline}
    Oh no, not [unwanted:Arabic], dear. Just [wanted:ordinary lettering for a complete beginner], with [wanted:[term:Imogen]].{+decline}{*book}{*change}
    No, I'm asking about tennis. [rank:Cheapest] [wanted:tennis court with lights]?{*decline}{*list}{*compare}{+price}{*among}
    Yes, {day:Wednesday next week, the 17th}, at {time:7pm}{+affirm}{*book}
    Sounds fun. Do the [asked:kids pay the same as adults]?{?price}{*amenity}{+price}
    Not [unwanted:ducks]. Which session is right for [wanted:a dog that has never seen sheep]?{*decline}{*list}{*amenity}{+among}
    Yes. [asked:What do I need to bring]?{+affirm}{+amenity}{*book}
    No, I mean how much does it cost to [asked:buy a koi]?{?price}{*decline}{+price}
    I'm asking about the price of [asked:the fish themselves]{?price}{+price}
- scenes: listed
  domains: business
  turns: |
    The [wanted:[term:taster]] then, for {people:him and me}, {day:Sunday 28 March} at {time:2pm}{+book}{*affirm}
    They're the same thing! Just book the [wanted:[term:taster]] please{+book}{*affirm}
    [wanted:[term:brush lettering]] like i said{*book}{*affirm}
    Neither, I want [asked:badminton]. Do you do it or not?{+amenity}{*decline}{+offers}
    Oh, the [wanted:[term:Swedish]] I suppose. Nothing too rough.{*book}{*affirm}
    Oh good. How much is the [asked:[term:prenatal]] one and how long does it last?{?price}{?duration}{+price}
    [wanted:[term:Swedish]] for {people:both of us}, at {time:1pm}.{*book}{*affirm}{*also}{*same_time}
    [wanted:[term:deep tissue]] like i said{*book}{*affirm}
    The [wanted:[term:duck herding]], like I said{*book}{*affirm}
- scenes: asking
  domains: business
  turns: |
    {time:Eleven o'clock} would suit me nicely, after the bus.{*book}{*affirm}
    {day:sat} at {time:11} like i said{*book}{*affirm}
    No, not a [unwanted:[term:restring]], a [wanted:[term:guitar set-up]]. At {time:3pm}.{*decline}{*change}{*book}
    {time:Half past ten} would suit me nicely, after my bus gets in.{*book}{*affirm}
    {time:3 in afternoon} is possible?{*availability}{*book}
    {time:Ten o'clock} would suit us nicely{*book}{*affirm}
    you said {time:19:15} before, i'll take that for [wanted:squash]{+book}{*affirm}
    {time:1 PM} is good for me{*book}{*affirm}
    {time:Ten o'clock} suits me fine.{*book}{*affirm}
    Could I come {day:Friday the 19th} at {time:11}?{*book}{*availability}
    Oh it's {people:only me}, and I'm well past 16! {time:Two o'clock} would be lovely.{*book}{*affirm}
    {time:Nine o'clock} would suit us admirably.{*book}{*affirm}
    {time:14:00} is good for us{*book}{*affirm}
    {day:Friday} would be lovely, say {time:ten in the morning}, as I've got my sister coming after lunch.{*book}{*affirm}
    No, I don't want [unwanted:service] or to sell. Only [wanted:to know the value]. {day:17 March} at {time:11} is possible?{+availability}{*book}{*decline}{*change}
    My son can bring me on {day:Friday the 19th}, at {time:half past two}.{*book}{*affirm}
    {day:Next Tuesday the 16th} at {time:1 pm}, if you have it.{*book}{*affirm}{*availability}
- scenes: told
  domains: business
  turns: |
    That's a relief. I'm also [asked:on the heavy side], about 16 stone. Is that a problem?{+amenity}
    Lovely. And how would I [asked:get the thing home]? I drive a Volvo estate{+amenity}
    great, cheers, I'll have a think{+hold}{+thanks}{*bye}
    OK, I'll be brave. Could I do the [wanted:[term:taster]] on {day:Thursday the 18th} at {time:2}? {people:Only me}.{+book}{*availability}
    Good. Put me down for the [wanted:[term:making day]] on {day:Wednesday 31 March} then, {people:one} person{+book}
    Just to be sure, you do take [asked:cellos]?{+amenity}{+offers}
    Phew. Can I have one of those [wanted:assessments] {day:tomorrow} at {time:noon}, with [wanted:whoever does the guitars]?{+book}{*availability}
    Ah, never mind. Thank you anyway.{+thanks}{+hold}{*bye}
    Is there any [asked:guarantee] if it still buzzes afterwards?{+amenity}
    Good. Then I'd like to book it for {day:next Tuesday, the 16th}, at {time:2pm}.{+book}
    Oh good. And do I have to [asked:buy any kit] beforehand?{+amenity}
    And [asked:how long time I must wait until it is finished]?{?duration}{*amenity}
    Great. What does the [asked:[term:brush lettering lesson]] [asked:cover]?{+amenity}
    And is there [asked:anywhere to park] when I come to get one?{?parking}
    Okay. How much would it be for [asked:someone who's never done it before]?{?price}{+price}
    OK. I like to come and [wanted:discuss about this commission]. {day:Thursday} {time:4pm} is okay?{+book}{*availability}
    OK, cancel it then please. Ref [reference:<code>]{+cancel}{*has_booking}
    Great. And how much is a [asked:tennis court] for an hour?{?price}{+price}
    ok and can I just [asked:wear my running trainers]?{+amenity}
    How much is a [asked:squash court] and how long do you get?{?price}{?duration}{+price}
    I'd rather not risk it. Can you switch me to the [wanted:indoor court], same time?{+change}{+same_time}
    And where do I [asked:park]?{?parking}
    Do you have [asked:gift certificates]? It's for my mom.{+amenity}
    I wasn't asking about tips. Do you do [asked:manicures or pedicures]?{+amenity}{+offers}
    Ok. Do I still get to use the [asked:steam room] with just the express one?{+amenity}{*covers}{*price}
    Forget it, I'll call. Bye{+hold}{+bye}
    OK, I'll go with [wanted:the firmer one]. What's [time:the latest you can do] on {day:Wednesday the 17th}? I work until 5:30.{+availability}{*book}{+last}
    Alright, put me down for the [wanted:[term:express]] on {day:Wednesday the 24th} at {time:11}. [person:<first-name> <surname>], [phone:208-555-0120]{+book}
    Oh good, it's two weeks out. Please cancel it then. It's under [person:<first-name> <surname>], [phone:208-555-0115].{+cancel}{*has_booking}
    The [wanted:ducks] then. Can she [asked:just watch without paying]?{+amenity}{*book}{+price}
    OK. Book a [wanted:[term:taster]] for {people:2} on {day:Friday 26 March} at {time:2pm} then{+book}
    I think it's the [wanted:[term:assessment]] I need. Can I bring him on {day:Wednesday 24 March} at {time:10}?{+book}{*availability}
    Great. {people:Three} of us taking part then, plus mum watching, {day:Sunday 28 March} at {time:1pm}{+book}
    Great, thanks, I'll talk to my husband. Bye{+thanks}{+bye}{+hold}
    No, I mean [asked:what if it rains]?{+amenity}
    Oh gosh, glad I asked. It's quite big, could you [asked:come and pick it up]?{+amenity}{*offers}
    ah ok never mind, cheers{+hold}{+thanks}{*bye}
    And is the work [asked:guaranteed]?{+amenity}
    OK, I'll get my husband to drive it over. Could you [wanted:look it over] on {day:Tuesday 23rd} at {time:10am}?{+book}{*availability}
    Darn. I'm moving and have six big [asked:goldfish I can't keep]. Would you [asked:take them]?{+amenity}{*offers}
    Can I [asked:just stop by] or do I need an appointment?{+amenity}
    Okay, I'll try the club. Thanks anyway.{+thanks}{*hold}{*bye}
    And is it OK if my two [asked:kids come along]?{+amenity}
    Great. Put me down for a [wanted:[term:viewing]] on {day:March 26} at {time:11}.{+book}
- scenes: answered
  domains: business
  turns: |
    We'll go for the [rank:cheaper] one then. {people:Two} of us, {day:23 March} at {time:11}{+book}
    Oh, too young then. What [wanted:can he do at [age:9]]?{+list}{*amenity}{*another}{*among}
    No, I mean will the coracle [asked:fit in my car]?{+amenity}
    ok and what time do you [asked:shut] on {day:saturdays}{?openhours}{+hours}
    And does that [asked:include the strings]?{+amenity}{+price}{+covers}
    And [asked:how long] does each take?{?duration}{*compare}
    I'll go with the [rank:cheaper] one then. {day:Thursday 18th} at {time:10}?{+book}{*availability}
    Do you do [asked:gift vouchers]? It'd be for my sister.{+amenity}
    And which is your [rank:cheapest] [wanted:lesson]?{*list}{*compare}{+price}
    [asked:How long] does that one last?{?duration}
    Right, I'll have that one then. {day:Thursday 18th} at {time:10am}.{+book}{*affirm}
    She'd love that. Can we have {day:Saturday 20th March} at {time:10}?{+book}{*availability}
    Is he free on {day:Friday the 19th} at {time:1pm}?{+availability}
    The [wanted:[term:beginners']] one sounds safest. I finish work at five, could I come at {time:6} on {day:Wednesday the 17th}?{+book}{*availability}
    Which is the [rank:cheapest] one that [wanted:has lights]?{*list}{*compare}{+price}{*among}
    And is there [asked:somewhere to park]?{?parking}
    OK let's give it a go. One of the [bound:£9] ones, {day:Saturday} at {time:11}{+book}{*affirm}
    Are they the [asked:same length]? And can I use my [asked:HSA card]?{?duration}{+amenity}{*compare}{*price}
    Does that [asked:include the tip]?{+amenity}{+price}{+covers}
    And the [asked:HSA card], can I use it?{+amenity}{*price}
    And [asked:what do we need to wear]?{+amenity}
    We'll go for the [rank:cheaper] one. {people:Two} of us, {day:Wednesday 17th} at {time:1pm}.{+book}
    I meant the price, is it [asked:cheaper for children]?{?price}{*amenity}{+price}
    Never mind. Book it for {people:2 adults and 2 kids}, {day:Saturday 20 March} at {time:11}{+book}
    Yes but what's the [asked:total] for {people:the four of us}?{?price}{+price}{+total}
    Thanks. And [asked:where are you] exactly, and is there [asked:somewhere to leave the car]?{?address}{?parking}{*thanks}
    Does that [asked:include the parts], or are they extra?{+amenity}{+price}{+covers}
    I'll go for the [rank:cheaper] one then. {day:Thursday} at {time:2pm}?{+book}{*availability}
    Good. Let's do it {day:next Tuesday, the 16th}, at {time:2pm}.{+book}
    OK I'll go with the [rank:cheaper] one. {day:Friday} at {time:noon}?{+book}{*availability}
    Okay. What's the soonest you can see him?{+soonest}{*availability}{*book}
- scenes: stumped
  domains: business
  turns: |
    Ah ok, so no [asked:nail stuff] at all?{+amenity}{+offers}
    I mean do you [asked:repair TVs]?{+amenity}{+offers}
    I meant do you [asked:collect from people's homes]?{+amenity}{*offers}
    Hm. Do the fish come with any [asked:guarantee]?{+amenity}
- scenes: made
  domains: business
  turns: |
    oh hang on, my brother wants to come too. can you make it {people:3}?{+change}
    Oh hang on, I've just seen the pickup won't be delivered until April. Scrap that, sorry.{+cancel}{*undo}
    Thank you, it is all. Goodbye{+thanks}{+bye}{*decline}
    Oh wait, I forgot I've got a lunch that day. Can we push it to {time:4}?{+change}
    On second thoughts I'm not ready for the commission yet. Cancel the [wanted:[term:consultation]] but keep my lesson.{+cancel}
    No that's brilliant, wish me luck!{*decline}{*thanks}{*bye}
    Hmm, the forecast looks dodgy actually. [asked:What happens if it rains]?{+amenity}
    Argh, sorry, just seen I've got a meeting till 1.30. Can we make it {time:2} instead?{+change}
    What about the [time:3 to 4] slot? I asked for both hours{*book}{*availability}{*also}
    Hmm, actually now I wish I'd picked the [wanted:[term:hot stone]]. Can I switch to that instead, same time?{+change}{+same_time}
    Oh shoot, I just remembered my car payment is due that week. I really shouldn't. Can you take that off the books?{+cancel}{*undo}
    Oh wait, my brother wants to come too. Can you add [shift:one more]?{+change}{+join}
    Argh, just seen I'm working that day. Scrap that, sorry{+cancel}{*undo}
    Oh hang on, I've got the dentist that morning. Can we make it {day:the Friday} instead, same time?{+change}{+same_time}
    Actually, sorry, my wife says we're never selling it so there's no point. Please scrap that.{+cancel}{*undo}
    Oh shoot, I forgot I have the dentist that morning. Can we do {time:1pm} instead?{+change}
    Ugh, my wife just told me she already got the vet to come. Please cancel that.{+cancel}{*undo}
- scenes: changed
  domains: business
  turns: |
    so what's that [asked:come to altogether]?{?price}{+price}{+total}
    What does that [asked:come to altogether]?{?price}{+price}{+total}
- scenes: recalled
  domains: business
  turns: |
    {day:Friday the 19th} instead, same time please{+change}{+same_time}
    OK, please cancel it then{+cancel}
    The court. I want the [wanted:indoor tennis court] instead{+change}
    ah [was:monday]'s no good any more. can you move it to {day:the tuesday}, same time{+change}{*has_booking}{+same_time}
    Change it to [wanted:[term:The Dome]]{+change}
    Thanks. Does it still go ahead [asked:if it's chucking it down]?{+amenity}{*thanks}
    Is possible to make it later, {time:15:30} same day?{+change}{*later}{*availability}
    ta. can i [asked:pay cash]{+amenity}{*thanks}{*price}
- scenes: changing
  domains: business
  turns: |
    No, don't change it. Add another straight after it{+decline}{+book}{+also}{+straight_after}
- scenes: undone
  domains: business
  turns: |
    Book [wanted:[term:Centre Court]] on {day:Saturday} at {time:3pm} as well{+book}{+also}
- scenes: cancelling
  domains: business
  turns: |
    Will I be charged a [asked:fee for canceling]?{+amenity}{+price}{+forfeit}
- scenes: told
  domains: hotel
  turns: |
    Oh lovely, he'll be thrilled. Which of those two is [rank:cheaper]?{+compare}{+price}
    And can I [asked:leave the car] there?{?parking}
    Great. And could we [asked:eat with you in the evening]?{+amenity}
    [asked:Breakfast] extra or in the price?{+amenity}{+price}{+covers}
    OK, I'll take the [wanted:suite] then. {people:Three} of us, {day:23 April}, {stay:two} nights. What would that [asked:come to]?{+book}{?price}{+price}{+total}
    Right, I'd better cancel then. I can't find the reference, but it's [person:<first-name> <surname>], [phone:07700 900113].{+cancel}{*has_booking}
- scenes: naming
  domains: hotel
  turns: |
    Certainly. [person:Dr <first-name> <surname>], telephone [phone:07700 900104].{*book}{*affirm}
    No, we want two separate rooms, [wanted:[term:Heron]] and [wanted:[term:Kingfisher]], one couple in each.{+decline}{*change}{*book}{+also}
    I'm [person:<first-name> <surname>] and my mobile is [phone:07700 900103], though I never hear it ring!{*book}{*affirm}
- scenes: offered
  domains: hotel
  turns: |
    ye go on, {day:sat 20th march} just the {stay:1} nite, {people:2} of us{+affirm}{*book}
    No, [bound:UNDER £150]. With a [wanted:bath].{+decline}{*another}{*list}
    Yes, let's do that. We'd arrive on {day:Friday the 19th} and stay {stay:three} nights.{+affirm}{*book}
    Yes, {people:2} people, {day:21 May} for {stay:2} nights{+affirm}{*book}
    has that got a [asked:lake view]? that's the main thing really{+amenity}
- scenes: listed
  domains: hotel
  turns: |
    The [wanted:[term:Fell Loft]] please, is more cheap.{*book}{*affirm}
    [wanted:[term:Heron]] first then, for {people:2} people{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    Just {people:the two of us}, from {day:the 4th of May}, for {stay:four} nights. It is [asked:step-free], isn't it?{+amenity}{*book}{*affirm}{*hedge}
- scenes: retimed
  domains: hotel
  turns: |
    Nah, needs to be the full twelve. I'll leave it, thanks{+decline}{+hold}{*thanks}{*bye}
- scenes: answered
  domains: hotel
  turns: |
    Do they both [asked:look onto the lake]?{+amenity}{*compare}
    I can live without a balcony. We'll take the [rank:cheaper] one, {day:9 April} for {stay:two} nights, {people:two} people.{+book}
- scenes: checked
  domains: hotel
  turns: |
    Ouch, that's more than I thought. Does that at least include [asked:breakfast]?{+amenity}{+price}{+covers}
    No, I'll have a think and get back to you.{+decline}{+hold}{*bye}
    Go ahead. [person:<first-name> <surname>], [phone:07700 900116]{+affirm}{*book}
    No, we arrive on {day:Saturday 22nd} and stay {stay:2} nights{+decline}{*change}{*book}
- scenes: confirming
  domains: hotel
  turns: |
    Yes. And the same dates in [wanted:[term:Kingfisher]] for our friends please{+affirm}{+book}{+also}
    Oh wait, sorry, we can't get there till {day:the Saturday}. Still {stay:2} nights. And have you got a [asked:cot] for the baby?{+amenity}{*change}{*decline}
- scenes: made
  domains: hotel
  turns: |
    Hmm, actually I wish I'd gone for the one with the balcony. Can you swap us to [wanted:[term:Heron]]?{+change}
- scenes: recalled
  domains: hotel
  turns: |
    We'd like to stay on [shift:one more night] if it's free{+change}{*availability}{+also}
- scenes: naming
  domains: restaurant
  turns: |
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:07700 900101].{*book}{*affirm}
    Course you can, I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{*book}{*affirm}
    [person:<first-name> <surname>], [phone:07700 900120]. We'll need [note:a high chair] for the little one too.{*book}{*affirm}
    [person:Tanaka Yuki]. Number is [phone:07700 900118]{*book}{*affirm}
- scenes: asking
  domains: restaurant
  turns: |
    There'll be {people:five} of us including my mum, and {time:one o'clock} would be lovely{*book}{*affirm}
    And do you [asked:stay open as late] on {day:Friday} as on [day:Saturday]?{?openhours}{+hours}
    I meant what time do you [asked:close] on {day:Friday}?{?openhours}{+hours}
    {day:Friday} it is then, for the oud. {people:Two} of us at {time:8.30}{*book}{*affirm}
- scenes: answered
  domains: restaurant
  turns: |
    And [asked:where exactly are you]? Is there [asked:anywhere to leave the car]?{?address}{?parking}
    Great. Can I book for {people:four} on {day:Thursday} at {time:half six} then?{+book}
    Lovely. It's his 80th. May we [asked:bring our own cake]? And how much is the [asked:mezze feast]?{+amenity}{?price}{+price}
    Then I'd like a table for {people:eight} of us on {day:Sunday the 21st} at {time:two o'clock}.{+book}
- scenes: told
  domains: restaurant
  turns: |
    ah ok so i'd have to come and pick it up. whats the [asked:address]{?address}
    Good. I'm [asked:allergic to sesame] myself, is that a problem?{+amenity}
    sick. can i [asked:bring my staffy]{+amenity}
    OK, it's mild so traces are fine. Table for {people:3} on {day:Thursday} at {time:7pm}, and please note the [note:sesame allergy].{+book}
    cool. u got space for {people:5} {day:sat} at {time:9}? just checkin{+availability}{+hold}
- scenes: retimed
  domains: restaurant
  turns: |
    Oh, shame. Yes, {day:Tuesday}'s fine, same time{+affirm}{*book}{+same_time}
    No, evening I cannot. {day:Friday} lunch same time is OK?{+decline}{*availability}{*book}{+same_time}
    No, we're only in town that weekend. What about {day:the Saturday}, [shift:the day before]?{+decline}{*availability}{*book}
- scenes: noted
  domains: restaurant
  turns: |
    Thanks, I'll wait to hear.{+thanks}{*bye}
- scenes: stumped
  domains: restaurant
  turns: |
    my dog. are [asked:dogs] allowed{+amenity}
- scenes: confirming
  domains: restaurant
  turns: |
    That's the one, thanks ever so much!{+affirm}{+thanks}{*book}
    Yes, thank you very much{+affirm}{+thanks}{*book}
- scenes: made
  domains: restaurant
  turns: |
    Ah hang on, the match is on Thursday. Can we do {day:Friday} instead, same time?{+change}{+same_time}
- scenes: checked
  domains: restaurant
  turns: |
    nah not yet gotta ask the boys first{+decline}{+hold}
- scenes: site
  domains: business
  turns: |
    Good morning. I should like to arrange a [wanted:[term:site consultation]] on {day:Monday 15th March} at {time:10 o'clock}, if that is convenient.{+book}{*availability}{*greet}
    Hiya! I've always fancied having a go at [wanted:carving letters in stone], my grandad used to do it. Any chance of a lesson {day:this Saturday}?{+availability}{*book}{*greet}
    wanna do the [wanted:full day wallin] {day:fri 19th}{+book}
    Hello, I want make reservation for [wanted:[term:relief carving lesson]], {day:17 March} please{+book}{*greet}
    My husband died in the autumn and I would like to come and [wanted:talk to someone about a headstone].{+book}
    Got [wanted:a field wall come down], about ten yards of it. Can someone [wanted:come out and have a look]?{+book}{*availability}{*amenity}{*offers}
    Please book a [wanted:[term:walling taster]] on {day:20 March} at {time:2pm}. [person:<first-name> <surname>], [phone:07700 900108].{+book}
    hey can i do the [wanted:[term:walling taster]] {day:this sunday} at {time:11}?{+book}{*availability}{*greet}
    Hello, have you anything {day:next Tuesday} [time:afternoon], [day:the 16th], for a [wanted:[term:letter carving lesson]]?{+availability}{*book}{*greet}
    I'm 67 and thinking of trying [wanted:dry stone walling]. Is it [asked:very heavy work]?{+amenity}
    What's the difference between the [wanted:[term:letter carving]] and the [wanted:[term:relief carving]] lessons?{+compare}
    Can I book the [wanted:[term:taster]] for {day:Thursday 25 March} at {time:10}?{+book}{*availability}
    I need a [wanted:[term:site consultation]] on {day} at {time}{+book}
    Hi, I'd like [wanted:[term:letter carving]] on {day:the 1st of April} at {time:10am} please{+book}{*greet}
    My son is [age:15], is he [asked:[age:old enough]] to do a [wanted:walling lesson]?{+amenity}
    Good day, is possible the [wanted:[term:walling taster]] on {day:11 March} at {time:10 in the morning}?{+availability}{*book}{*greet}
    What do you [asked:charge] to [wanted:come out and quote for a garden wall]?{?price}{+price}
    I think I'd like the [wanted:[term:relief carving]], maybe {day:Wednesday 7 April} at {time:10}?{+book}{*availability}
    yo [wanted:[term:full day walling]] {day:sat 10 april} {time:9am} pls{+book}{*greet}
    Hello, we've sold the house so I need to cancel my site visit. Ref [reference:<code>]{+cancel}{+has_booking}{*greet}
    Hi, I booked a carving lesson and need to move it, but I've lost the reference{+change}{+has_booking}{*greet}
    Hello, I forget what hour is my lesson. The reference is [reference:<code>]{+recall}{+has_booking}{*greet}
    Need [wanted:a new ribbon put in]. {day:Tomorrow} {time:2pm}.{+book}
    Good morning. I would like to schedule a [wanted:[term:nib tuning]] for {day:Thursday, March 11th} at {time:3:00 p.m.}, if possible.{+book}{*availability}{*greet}
    Hi there! I just found my grandma's old Royal typewriter in the attic and I'd love to get [wanted:an estimate on fixing it up]. Could I bring it by {day:Saturday} around {time:11}?{+book}{*availability}{*greet}
    hey can i get [wanted:my fountian pen cleaned] {day:friday} at {time:4}{+book}{*availability}{*greet}
    Hello, I have [wanted:IBM Selectric, it need service]. Is possible {day:16 March} at {time:10 in morning}?{+availability}{*book}{*greet}
    [wanted:[term:Tune-up]] with [wanted:[term:Denise]], {day} at {time} please.{+book}
    I'd like to get [wanted:my Pelikan M800 ground to a cursive italic]. Anything open {day:Saturday} [time:morning]?{+availability}{*book}
    My [asked:HP laser printer] keeps jamming. Can you folks fix that?{+amenity}{*book}{+offers}
    Please book an [wanted:[term:ink sac replacement]] for my Esterbrook on {day:3/17} at {time:1pm}. I'm [person:<first-name> <surname>], [phone:518-555-0110].{+book}
    [asked:How much] do you charge to [wanted:recover a platen]?{?price}{+price}
    What's the difference in [asked:price] between [wanted:[term:nib tuning]] and a [wanted:[term:custom grind]]?{?price}{+compare}{+price}
    I want to book a [wanted:[term:typewriter tune-up]] for {day} at {time:4}{+book}
    Can I get [wanted:an estimate on my Underwood] {day:this Friday} at {time:noon}?{+book}{*availability}
    Hi, [wanted:[term:nib tuning]] on {day:March 18} at {time:noon} please{+book}{*greet}
    {day:Monday}'s my only day off [day:next week]. Can I come get [wanted:a ribbon replaced] then?{+book}{*availability}
    I need a [wanted:[term:ribbon replacement]] and a [wanted:[term:pen deep cleaning]], back to back if you can, on {day:March 18} starting at {time:2pm}{+book}{+also}{+straight_after}
    My Lamy 2000 is [wanted:really scratchy and skips]. Can someone [wanted:look at the nib] {day:today}?{+book}{*availability}
    Do you work on [asked:Selectrics]?{+amenity}{+offers}
    Can I just [asked:ship you my typewriter]?{+amenity}
    Hi, I need to cancel my appointment, my sister's taking the typewriter. Confirmation is [reference:<code>]{+cancel}{+has_booking}{*greet}
    I made an appointment with you but lost the confirmation number. Can you tell me when it is?{+recall}{+has_booking}
    Hello, could I book my mare in for a [wanted:[term:full set] of shoes] on {day} at {time} please?{+book}{*availability}{*greet}
    Morning! Our old [wanted:donkey Humphrey's feet are getting terribly long], bless him. Any chance we could bring him over on {day:Saturday} about {time:ten}?{+availability}{*book}{*greet}
    Good morning. My veterinary surgeon has referred my gelding for [wanted:[term:remedial shoeing]]. I should like an appointment on {day:Tuesday 16 March} at {time:2 pm}.{+book}{*greet}
    hiya my cob [wanted:pulled a shoe off] in the feild can u [wanted:put one back on] {day:today} at {time:3}{+book}{*availability}{*greet}
    Hello, my horse need [wanted:new shoes only on front feet]. Is possible {day:Friday} {time:11 o'clock}?{+availability}{*book}{*greet}
    [wanted:[term:Refit]] with [wanted:[term:Bryony]], {day:Wednesday 17th} at {time:1.30} please.{+book}
    Got [wanted:a Shire wants shoeing]. {day:Thursday 18th}, {time:8 in the morning} suit you?{+book}{*availability}
    hey [asked:how much] is a [wanted:[term:full set]] these days?{?price}{*greet}{+price}
    Hi there, can I bring my [wanted:pony for a trim] on {day:Sunday} [time:morning]?{+book}{*availability}{*greet}
    Hi, my mare is really [asked:scared of farriers], she had a bad experience. Would you be ok with her?{+amenity}{*greet}
    What's the difference between a [wanted:[term:refit]] and a [wanted:[term:full set]]?{+compare}
    Can I get a [wanted:[term:full set]] done {day:Friday 19th} at {time:9}?{+book}{*availability}
    I need [wanted:[term:front shoes]] for one horse on {day:23 March} at {time:10:00}. Name is [person:<first-name> <surname>], [phone:07700 900114].{+book}
    Sorry to bother you, could I book a [wanted:[term:barefoot trim]] for {day:the 24th} at {time:11}?{+book}{*availability}
    Good day. I would like to bring Major in to have [wanted:his shoes refitted] on {day:Saturday the 20th}, at {time:half past nine}.{+book}{*greet}
    Hi I've got two ponies that both need a [wanted:[term:barefoot trim]], can you do them one after the other on {day:Friday 26th} from {time:3pm}?{+book}{*availability}{*greet}{+also}{+straight_after}
    Does [wanted:[term:Bryony]] do [wanted:[term:remedial shoeing]]? I'd want a {day:Saturday}.{*amenity}{*availability}{*book}{+staff}
    Do you do [asked:stud holes]? Event season's about to start{+amenity}{+offers}
    What's the earliest [wanted:[term:Gareth]] can do a [wanted:[term:full set]] {day:this Thursday}?{+availability}{+soonest}
    I need to move booking [reference:<code>] to {day:Thursday 25th}, same time.{+change}{+has_booking}{+same_time}
    Hello, I'm so sorry but I've sold my horse and won't need my trim on [was:the 24th]. Is there a [asked:charge for cancelling]?{+amenity}{+has_booking}{*cancel}{*greet}{+price}{+forfeit}
    Good day, [person:<first-name> <surname>] here. I made an appointment but have mislaid my note of it. What time am I due, and who is it with?{+recall}{+has_booking}{*greet}{*staff}
    Hello, I'd like to book the [wanted:[term:Moon and Planets]] session for {people:two people} {day:this Friday}, please.{+book}{*greet}
    [wanted:[term:deep sky]] {day:thursday}. {people:1 person}{+book}{*availability}
    Hi there! My kids are space mad at the moment so we'd love to come to the [wanted:[term:family star hour]] on {day:Saturday}, there's {people:2 adults and 2 children}{+book}{*greet}
    Good morning. I wish to reserve {people:a place} at your [wanted:[term:collimation clinic]] on {day:Wednesday 17th March}.{+book}{*greet}
    hiya can i get on the [wanted:[term:telescop setup clinic]] {day:sat} {time:2pm} {people:jus me}{+book}{*availability}{*greet}
    Hello, we want to [wanted:see the moon] {day:tomorrow} in the [time:evening]. We are {people:three persons}. Is possible?{+availability}{*book}{*greet}
    What if it's [asked:cloudy] on the night?{+amenity}
    I run a Cub pack and would like to bring {people:15} to the [wanted:[term:Family Star Hour]] on {day:19 March}.{+book}
    Please book [wanted:[term:Deep Sky Night]] on {day:Saturday 20 March} at {time:10pm} for {people:4}. Name is [person:<first-name> <surname>], [phone:07700 900109].{+book}
    Hey, any chance of [wanted:[term:moon and planets]] on {day} for {people:2}?{+availability}{*book}{*greet}
    What's the [asked:price] difference between [wanted:[term:Moon and Planets]] and the [wanted:[term:Deep Sky Night]]?{?price}{+compare}{+price}
    Which of your sessions is [wanted:OK for a [age:6 year old]]?{+list}{*amenity}{+among}
    My husband uses a [asked:wheelchair]. Would he be able to do the [wanted:[term:Deep Sky Night]]?{+amenity}
    {people:Two} tickets for [wanted:[term:deep sky night]] {day:this Friday} please{+book}
    Can I book [wanted:[term:Moon and Planets]] for {people:me and my girlfriend} {day:this Saturday}?{+book}{*availability}
    I got a [wanted:telescope] for Christmas and can't work out [wanted:how to set it up]. Do you have a clinic on {day:Sunday}?{+availability}{*book}{*hours}
    [wanted:[term:family star hour]] {day:friday} for {people:5 of us} please{+book}
    What [wanted:telescope clinics] do you run?{+list}
    Thinking about [wanted:[term:Deep Sky Night]] on {day:Thursday the 18th}, for {people:2}{*book}{*availability}
    {people:Three of us} from the astro club would like the [wanted:[term:collimation clinic]] on {day:Saturday 20th March}{+book}
    Hi, I booked for [was:this Saturday], ref [reference:<code>], but she's got to work. Can we push it back to {day:the 27th}?{+change}{+has_booking}{*greet}
    Hi, I booked the other day but forgot what time we start. The reference is [reference:<code>]{+recall}{+has_booking}{*greet}
    I need to cancel my clinic on [was:Sunday], I'm afraid. I've lost the reference.{+cancel}{+has_booking}
    Hello, I'd like to book a [wanted:[term:beginner's taster lesson]] for {day:tomorrow} at {time} please.{+book}{*greet}
    Hi there! I'm getting married in September, eek! and would love to come in and [wanted:chat about invitations and place cards]. Any chance of {day:this Saturday} at {time:11}?{+availability}{*book}{*greet}
    Good morning. I wish to have [wanted:a poem written out] for my wife's birthday, and should like an appointment to discuss it. Would {day:Friday} at {time:ten o'clock} be convenient?{+book}{*availability}{*greet}
    hiya can i do the [wanted:[term:brush letering]] thing {day:tmrw} {time:4ish}{+book}{*availability}{*greet}
    Hello. I want to [wanted:learn italic writing]. {day:Next Tuesday} in [time:morning] is possible?{+availability}{*book}{*greet}
    What do you [asked:charge] for [wanted:addressing envelopes]?{?price}{+price}
    Hello dear, I have done calligraphy for many years and would like to try [wanted:working with gold leaf]. Could I come on {day:Thursday the 18th} at {time:eleven}?{+book}{*availability}{*greet}
    hey, got any [wanted:[term:taster lessons]] {day:this sunday}?{+availability}{*greet}
    Please book a [wanted:[term:commission consultation]] on {day:17 March} at {time:3.30pm}. [person:<first-name> <surname>], [phone:07700 900110].{+book}
    I'm [asked:left handed] and always smudge everything, is that going to be a problem?{+amenity}
    What's the difference in [asked:price] between the [wanted:[term:italic]] and [wanted:[term:copperplate]] lessons?{?price}{+compare}{+price}
    I'd like a [wanted:[term:brush lettering lesson]] on {day:Friday 19th March} at {time:10}.{+book}
    Could I book a [wanted:[term:copperplate lesson]] for {day} at {time}?{+book}{*availability}
    Need a [wanted:[term:wedding stationery consultation]], {day:Saturday 20th} at {time:10am}{+book}
    My daughter is [age:12] and mad about lettering. Is she [asked:[age:old enough]] for a lesson?{+amenity}
    Good day, I like make the [wanted:[term:gilding] class] on {day:Tuesday 23 of March}, at {time:10}.{+book}{*greet}
    Is there a [wanted:[term:brush lettering lesson]] free {day:tomorrow} at {time:10}?{+availability}
    thinking of an [wanted:[term:italic lesson]], {day:thursday 25th} at {time:3pm} maybe{*book}{*availability}
    Do you do [asked:family trees]? I'd like one made for my dad's 80th.{+amenity}{*book}{+offers}
    Hello, I have a lesson booked, reference [reference:<code>]. Could I move it to the {day:Wednesday}, same time?{+change}{+has_booking}{*greet}{+same_time}
    I booked a wedding consultation but we've postponed. Will I be [asked:charged if I cancel]?{+amenity}{+has_booking}{+price}{+forfeit}
    Hello, I've forgotten what time my lesson is [was:tomorrow]. It's [person:<first-name> <surname>], [phone:07700 900118].{+recall}{+has_booking}{*greet}
    Hello, I'd like to book a [wanted:[term:reupholstery consultation]] for {day} at {time} please.{+book}{*greet}
    Hiya! I've just retired and always fancied [wanted:making my own footstool]. Could I come in for a lesson {day:this Saturday} morning, about {time:ten}?{+book}{*availability}{*greet}
    can i do the [wanted:[term:drop in seat lesson]] {day:tmrw} {time:2pm} w [wanted:[term:idris]]{+book}{*availability}
    Good morning. I have inherited a Victorian chaise longue and should like to arrange an [wanted:[term:antique restoration consultation]] on {day:16 March} at {time:11 o'clock}.{+book}{*greet}
    Hello, I want [wanted:learn to make cushion with piping]. Is possible {day:Thursday} at {time:15:00}?{+availability}{*book}{*greet}
    Please book [wanted:[term:deep buttoning]] on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900107].{+book}
    is there [asked:anywhere to park] at your place?{?parking}
    I need [wanted:the seats in my MG recovered]. Do you do [asked:cars]?{+amenity}{*book}{+offers}
    What have you got for a [wanted:[term:springing lesson]] on {day:Friday 19th} in the [time:morning]?{+availability}
    I've never done any upholstery. Which lessons are [wanted:suitable for beginners]?{+list}{*amenity}{+among}
    What's the difference between the [wanted:[term:reupholstery consultation]] and the [wanted:[term:antique restoration]] one?{+compare}
    Hi, can I book the [wanted:[term:footstool lesson]] on {day:Tuesday 16th} at {time:10}?{+book}{*availability}{*greet}
    Need someone to [wanted:look at my armchair and quote for reupholstering it]. {day:Friday} at {time:4} any good?{+book}{*availability}
    I'd like to come and [wanted:choose some fabric] on {day} at {time:11}{+book}
    Can I get a [wanted:[term:drop-in seat lesson]] on {day} at {time}?{+book}{*availability}
    My [asked:daughter is [age:14]] and mad on crafts, could she have a lesson with you?{+amenity}{*book}
    I'm thinking about the [wanted:[term:deep buttoning lesson]]. [asked:How long] does it take and [asked:how much] is it?{?duration}{?price}{+price}
    I need two appointments on {day:25 March}: a [wanted:[term:reupholstery consultation]] at {time:10} and then a [wanted:[term:fabric consultation]] at [time:11].{+book}{+also}{*straight_after}
    Good day. I like to reserve the [wanted:class of footstool] for {day:this Saturday} at {time:11}, please.{+book}{*greet}
    Hi, I've sold the armchair so need to cancel. Ref [reference:<code>]{+cancel}{+has_booking}{*greet}
    Hello, I booked something with you but I've lost the reference. Can you tell me when it is?{+recall}{+has_booking}{*greet}
    Can you check both my appointments on [was:the 25th] are in? [person:<first-name> <surname>], [phone:07700 900120]{+recall}{+has_booking}{+every}
    Good morning. I should like to bring in my [wanted:mantel clock for repair] on {day:Thursday} at {time:two o'clock}, if that is convenient.{+book}{*availability}{*greet}
    hiya need [wanted:a couple links takin out of my watch bracelet], {day:sat} {time:11ish}?{+book}{*availability}{*greet}
    Hello, [wanted:the glass of my watch is broken]. I want to make appointment for change it please.{+book}{*greet}
    Hello there! I was clearing out the loft and found my grandad's old [wanted:pocket watch], it hasn't ticked in years bless it. I'd love to get it [wanted:serviced], could I pop in [day:next week]?{+book}{*availability}{*greet}
    Please book an [wanted:[term:insurance valuation]] on {day} at {time}. [person:<first-name> <surname>], [phone:07700 900106].{+book}
    hey can i get [wanted:a new strap put on] {day:today} at {time:4}?{+book}{*availability}{*greet}
    Hello, [asked:what time are you open] on {day:Saturdays}?{?openhours}{*greet}{+hours}
    cracked my [asked:apple watch screen], can u fix it{+amenity}{*book}{+offers}
    Good morning. My [wanted:grandfather clock has stopped striking] and I would like somebody to have a look at it.{+book}{*greet}
    I have an [asked:Omega Seamaster automatic] that's losing time. Do you work on those?{+amenity}{+offers}
    Which is [rank:cheaper], the [wanted:[term:pocket watch service]] or the [wanted:[term:mechanical watch service]]?{+compare}{?price}{+price}
    Hi! My watch needs [wanted:a new battery], can I come {day:Thursday} at {time:noon}?{+book}{*availability}{*greet}
    I need [wanted:my dive watch pressure tested for water resistance]. {day:Tuesday 16th} at {time:2pm}.{+book}
    Sorry to bother you, could I book my [wanted:carriage clock] in for {day:Friday 19th March} at {time:10}?{+book}{*availability}
    I need [wanted:a watch valued for insurance]. {day} at {time:10}.{+book}
    Hi, I'd like a [wanted:[term:battery replacement]] and a [wanted:[term:water resistance test]] on the same watch, {day:Wednesday 17th} at {time:3pm} please{+book}{*greet}{+also}
    Good day, is possible appointment with [wanted:[term:Edwin]] for my [wanted:mantel clock]? It not working.{+book}{*availability}{*greet}
    I've got a [wanted:longcase clock that keeps stopping]. Would you [asked:come out to the house]?{+amenity}{*book}{*offers}
    [asked:how much] 4 [wanted:new watch glass]{?price}{+price}
    Hello, I need to move booking [reference:<code>] to {day:Thursday 18th} at {time:3pm}.{+change}{+has_booking}{*greet}
    I'm so sorry, I booked my clock in for [was:the 19th] but I need to cancel, and I've lost the reference.{+cancel}{+has_booking}
    Hello, I forget what hour is my appointment. I am [person:<first-name> <surname>], [phone:07700 900118]{+recall}{+has_booking}{*greet}
    Hello, I'd like to book the [wanted:[term:Owl Encounter]] for {people:two of us} on {day:Thursday} [time:morning] please.{+book}{*greet}
    [wanted:[term:hawk walk]], [wanted:[term:gethin]], {day:friday} {time:2pm}{+book}{*availability}
    Good morning. I wish to reserve the [wanted:[term:Eagle Experience]] for {people:my son and myself} on {day:Saturday 13th March} at {time:11 o'clock}.{+book}{*greet}
    hiya can i get my little boy on the [wanted:[term:junior falconer]] thing {day:sunday} hes [age:7]{+book}{*availability}{*greet}
    Hello, I want [wanted:make photos of the birds], the [wanted:session for photograph]. Is possible {day:17 March}?{+availability}{*book}{*greet}
    Hello there! My husband has been mad about birds of prey ever since he saw Kes, and he's turning 70, so I thought {people:we'd both} do your [wanted:[term:half day]] {day:next Tuesday, the 16th}.{+book}{*greet}
    Can we [asked:bring our labrador] if he stays on a lead?{+amenity}
    Can I book [wanted:the owls] for {day} at {time:11}?{+book}{*availability}
    [wanted:[term:Hawk Walk]] with [wanted:[term:Rowan]] for {people:3 people} on {day:20 March} at {time:1pm} please. [person:<first-name> <surname>], [phone:07700 900109]{+book}
    hey, has [wanted:[term:Isla]] got anything {day:tomorrow} [time:afternoon] for [wanted:the owls]?{+availability}{*greet}
    What's the difference in [asked:price] between the [wanted:[term:owl encounter]] and the [wanted:[term:hawk walk]]?{?price}{+compare}{+price}
    Is my [age:8 year old] daughter [asked:[age:old enough]] for the [wanted:[term:hawk walk]]?{+amenity}
    I'd like a [wanted:[term:hawk walk]] for {people:2} on {day:Thursday 18th} at {time:10am}{+book}
    Hi, could I [wanted:fly the eagle] on {day:Friday 19 March} at {time:10}? {people:Just me}.{+book}{*availability}{*greet}
    [wanted:[term:Owl encounter]] for {people:me and the wife}, {day:23rd March}, {time:2pm}{+book}
    I'd like to do the [wanted:[term:eagle experience]] with [wanted:[term:Isla]], she was great last time{+book}
    Hi! Looking to book a [wanted:[term:hawk walk]] for {people:6 of us} on {day:Saturday 27th March} at {time:10}{+book}{*greet}
    [asked:Which falconers] take the [wanted:[term:hawk walk]]?{+amenity}{*list}{+staff}
    [wanted:[term:Eagle experience]] {day:this Saturday} at {time:11} for {people:one} please{+book}
    Hi, I've got a booking, [reference:<code>]. Would I be [asked:charged if I cancelled] it?{+amenity}{+has_booking}{*greet}{+price}{+forfeit}
    Hi, I booked the owls for [was:the 23rd] but need to move it to [shift:the day after]. Lost the reference, sorry.{+change}{+has_booking}{*greet}
    Hello, can you remind me what time we're booked for? Ref [reference:<code>]{+recall}{+has_booking}{*greet}
    Good morning. I'd like to book [wanted:[term:routine foot care]] with [wanted:[term:Helen]] on {day} at {time:10}, please.{+book}{*greet}
    Dear Sir or Madam, I wish to arrange a [wanted:[term:new patient assessment]] on {day:Monday 15 March} at {time:9.30am}. My name is [person:<first-name> <surname>] and my number is [phone:07700 900103].{+book}{*greet}
    hiya got [wanted:an ingrowing toenail] its killin me can u fit me in {day:tmrw} at {time:3}{+book}{*availability}{*greet}
    Hello, I need to [wanted:cut the nails of my feet]. Is possible {day:Saturday} in [time:morning]?{+availability}{*book}{*greet}
    Hello dear, my nurse at the surgery says I ought to have [wanted:my feet checked on account of my diabetes], I've been putting it off since Christmas! Could I come {day:next Tuesday, the 16th}?{+book}{*availability}{*greet}
    Need a [wanted:[term:biomechanical assessment]], {day:Wed 17th}, {time:5pm} if you have it.{+book}{*availability}
    [asked:How much] do you charge to [wanted:cut toenails]?{?price}{+price}
    Hi, can I get a [wanted:[term:routine foot care]] appointment {day:this Sunday}?{+book}{*availability}{*greet}
    My mum is housebound, could someone [asked:come out to her] to do her feet?{+amenity}{*book}{*offers}
    What's the difference between [wanted:[term:nail cutting]] and [wanted:[term:routine foot care]]?{+compare}
    I've had [wanted:heel pain] since I started running. Which appointment should I go for?{+list}{*amenity}{*book}{*among}
    Hi, could I book [wanted:[term:verruca treatment]] {day:tomorrow} at {time:11}?{+book}{*availability}{*greet}
    I'd like [wanted:[term:routine foot care]] on {day} at {time} please{+book}
    Hi, I haven't been to you before and would like [wanted:a first appointment]. {day:Thursday 18th} at {time:2pm}?{+book}{*availability}{*greet}
    Do you [asked:see kids]? My son is [age:9] and has [wanted:a verruca]{+amenity}{*offers}
    Can [wanted:[term:Helen]] [wanted:do my nails] on {day} at {time:noon}?{+book}{*availability}
    I'd like to book [wanted:[term:nail cutting]] for {people:myself and my husband}, one after the other, on {day:Tuesday 16th} from {time:2pm}.{+book}{+also}{+straight_after}
    Good day, when is the most early appointment for [wanted:[term:ingrown toenail]]?{+availability}{+soonest}{*greet}
    [wanted:[term:nail cutting]] on {day:19 March} at {time:half ten} please{+book}
    Hi, I've got an appointment on [was:Friday], ref [reference:<code>]. Would I be [asked:charged if I cancelled] it?{+amenity}{+has_booking}{*greet}{+price}{+forfeit}
    Hello, my booking is [reference:<code>]. I've got some hard skin too, so could I swap it to [wanted:[term:routine foot care]] instead?{+change}{+has_booking}{*greet}
    Hello, I booked with you earlier but lost the reference. Can you tell me when my appointment is?{+recall}{+has_booking}{*greet}
- scenes: site
  domains: hotel
  turns: |
    [wanted:[term:Puffin]], {people:2 people}, {day:this Friday}, {stay:2} nights{+book}{*availability}
    Good morning. I should like to reserve [wanted:[term:Kittiwake]] from [day:5th April to 9th April] for {people:two adults and two children}.{+book}{*greet}
    hiya u got anythin that [wanted:takes dogs] {day:19th march} {stay:3} nites theres {people:3 of us}{+availability}{*book}{*greet}{+among}
    Hello! It's my mum's 70th this summer and we're getting the whole family together, {people:seven of us}. We'd love [wanted:[term:The Boathouse]] for [length:a week] from {day:the 10th of July} if it's free?{+availability}{*book}{*hedge}{*greet}
    Hello, I want rent chalet with [wanted:view of sea], for {people:2 person}, from [day:3 May until 6 May].{+book}{*greet}
    What's the [asked:earliest we can get in] on arrival day?{+amenity}
    need your [rank:cheapest] chalet for {day:tonight}, just {stay:one} night, {people:two of us}{+book}{*availability}
    My husband uses a wheelchair so we need a chalet [wanted:without any steps]. Do you have one?{*amenity}{*list}{*availability}{*book}{+among}
    hey, got one place that'd fit {people:12 of us} for [day:a weekend in June]?{+availability}{*greet}{*among}
    Please book [wanted:[term:Curlew]] for {people:5 guests}, arriving {day:28 May}, leaving [end:[day:31 May]]. Name is [person:<first-name> <surname>], phone [phone:07700 900110].{+book}
    Which of your chalets [wanted:allow dogs]?{+list}{*amenity}{+among}
    What's the difference between [wanted:[term:Puffin]] and [wanted:[term:Kittiwake]]?{+compare}
    I'd like [wanted:[term:Sandpiper]] for {stay} nights from {day:2 August}, {people:4 people}{+book}
    Can I book [wanted:[term:Curlew]] for {day:Friday 18 June}, {stay:two} nights, {people:four adults}?{+book}{*availability}
    hi, is [wanted:[term:puffin]] free {day:10th sept} for {stay:3} nights? {people:me and my wife}{+availability}{*greet}
    Hello, I'd like to book [wanted:[term:Kittiwake]] for {people:3 people} from {day} for {stay} nights please.{+book}{*greet}
    We stayed in [wanted:[term:Curlew]] last year and loved it. Is it available {day:13 April} for {stay:3} nights? {people:Four of us} plus [wanted:the dog].{+availability}
    Could we have [wanted:[term:Puffin]] for {people:three people} on {day:1 October} for {stay:two} nights?{+book}{*availability}
    Is [wanted:[term:Puffin]] really only [asked:£85 a night]?{?price}{+price}
    Do you have anything for {people:six people} from {day:14 January next year} for {stay:three} nights?{+availability}
    Hi, I have a booking, ref [reference:<code>]. Could we push it [shift:back by a week]?{+change}{+has_booking}{*greet}
    Hello, I never got an email and I'm worried my booking didn't go through. The reference is [reference:<code>].{+recall}{+has_booking}{*greet}
    hi, [asked:if i cancel do i get charged] anything?{+amenity}{*has_booking}{*greet}{+price}{+forfeit}
- scenes: naming
  domains: business
  turns: |
    Certainly. [person:Mrs <first-name> <surname>], and my number is [phone:01632 960102].{*book}{*affirm}
    My name is [person:Tomasz Wrona], telephone [phone:07700 900105]{*book}{*affirm}
    Put it under [person:<first-name> <surname>], [phone:07700 900116]{*book}{*affirm}
    Certainly. My name is [person:Dr. <first-name> <surname>], and my number is [phone:518 555-0102].{*book}{*affirm}
    It's [person:<first-name> <surname>] and my cell is [phone:518-555-0103]. So excited!{*book}{*affirm}
    My name [person:Dmitri Volkov], telephone [phone:518 555 0105]{*book}{*affirm}
    Of course, I'm [person:<first-name> <surname>] and we're on [phone:01632 960103], that's the landline{*book}{*affirm}
    [person:Mrs <first-name> <surname>]. My telephone number is [phone:07700 900104].{*book}{*affirm}
    Of course, I'm [person:<first-name> <surname>] and my mobile is [phone:07700 900103]{*book}{*affirm}
    [person:Dr <first-name> <surname>]. My telephone number is [phone:01632 960104].{*book}{*affirm}
    Yay, that's the one! I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900103]{+affirm}{*book}
    It's [person:Mrs <first-name> <surname>], and the number is [phone:01632 960108].{*book}{*affirm}
    I'd rather just book a [wanted:[term:commission consultation]]. Is it [asked:free], and can it be [asked:done online]?{?price}{+book}{+amenity}{*decline}{*hedge}{+price}
    Put it under my name, [person:<first-name> <surname>], [phone:07700 900116]{*book}{*affirm}
    Ooh lovely. I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900103], if I remember to switch it on!{*book}{*affirm}
    Certainly. [person:Mr <first-name> <surname>], and the telephone number is [phone:01632 960105].{*book}{*affirm}
    My name [person:Agnieszka Nowak], number [phone:07700 900106]{*book}{*affirm}
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:01632 960102].{*book}{*affirm}
    its not a smartwatch lol but ok. [person:jay cole] [phone:07700900103]{*book}{*affirm}{*hedge}
    [person:Olek Nowak], telephone is [phone:07700 900104]{*book}{*affirm}
    Oh yes, I'm [person:<first-name> <surname>] and my mobile's [phone:07700 900105], though I never hear it ring!{*book}{*affirm}
    [person:<first-name> <surname>]. The telephone is [phone:01632 960110].{*book}{*affirm}
    My name [person:<first-name> <surname>], number [phone:07700 900118]{*book}{*affirm}
    Certainly. [person:Dr <first-name> <surname>], [phone:01632 960103].{*book}{*affirm}
    [person:<first-name> <surname>], mobile's [phone:07700 900115]{*book}{*affirm}
    Hmm, could the other two [asked:just watch]?{+amenity}
    [person:<first-name> <surname>], and the landline is best, [phone:01632 960106].{*book}{*affirm}
    No, {people:three of us}: her, me and her dad.{*change}{*decline}
    [person:Wojciech Nowak], my telephone is [phone:07700 900105]{*book}{*affirm}
    No, not [unwanted:[term:ingrown toenail]]. A [wanted:[term:diabetic foot check]], please.{*change}{*decline}{*book}
    That's it. [person:<first-name> <surname>], Mrs, and the number's [phone:01632 960106].{+affirm}{*book}
    Put it under me, [person:<first-name> <surname>], [phone:07700 900116]. His name's Oliver.{*book}{*affirm}
- scenes: naming
  domains: hotel
  turns: |
    Certainly. It is [person:Mrs <first-name> <surname>], and my number is [phone:01632 960202].{*book}{*affirm}
    Oh brilliant! I'm [person:<first-name> <surname>] and you can get me on [phone:07700 900104].{*book}{*affirm}
    Sure, [person:<first-name> <surname>] on [phone:07700 900114]{*book}{*affirm}
    [person:<first-name> <surname>]. Our telephone is [phone:01632 960208].{*book}{*affirm}
    No, not [unwanted:[term:the Boathouse]]. [wanted:[term:Sandpiper]].{*change}{*decline}{*book}
- scenes: asking
  domains: business
  turns: |
    Ooh could I do {time:half nine}? Gives me time to drop the kids off{*book}{*availability}{*affirm}
    At {time:1 in afternoon} is good for me{*book}{*affirm}
    Would {day:Friday} at {time:two} be all right?{*book}{*availability}{*affirm}
    {time:One o'clock} would suit, thank you.{*book}{*affirm}{*thanks}
    {time:10:30} is good for me.{*book}{*affirm}
    At {time:10}, like I said.{*book}{*affirm}
    And is the [wanted:consultation] [asked:free]?{?price}{+price}
    Never mind. {day:Tuesday 30th} at {time:noon} then. [person:<first-name> <surname>], [phone:07700 900120].{*book}{*affirm}
    {day:Friday}, {time:3 in afternoon} is good for me{*book}{*affirm}
    {day:Tuesday} would be lovely, say {time:half past ten}, after my aqua class{*book}{*affirm}
    {day:Thursday the 18th}, please. In the [time:morning] if you can.{*book}{*affirm}{*availability}
    {time:Half past ten} would suit me nicely.{*book}{*affirm}
    {day:Thursday 11 March} at {time:14:00} please{*book}{*affirm}
    {people:just him}, {time:half 10} if u can{*book}{*affirm}{*availability}
    {people:Only me}. At {time:10 in the morning} please{*book}{*affirm}
    Oh that's just his age, dear! {people:The two of us}, starting at {time:ten}.{*book}{*affirm}
    {time:half one} works, {people:two of us}{*book}{*affirm}
    Oh no dear, I haven't got an [unwanted:[term:ingrown toenail]], it's the [wanted:[term:diabetic check]] I'm after. {time:Eleven} would be lovely.{*book}{*change}{*decline}
- scenes: asking
  domains: hotel
  turns: |
    {day:friday 11th june}, {stay:2} nights{*book}{*affirm}
    {people:Two of us}, {day:14 May}.{*book}{*affirm}
- scenes: listed
  domains: business
  turns: |
    Neither, I don't want [unwanted:a lesson]. I want [wanted:somebody to come to the farm and price the repair].{*book}{*decline}
    No [unwanted:lessons]! A [wanted:site visit], to look at my wall. {day:Monday 22nd} at {time:2}.{+book}{*decline}
    That'd be the [wanted:[term:custom grind]].{*book}{*affirm}
    Just the [wanted:[term:tuning]] I think{*book}{*affirm}
    [wanted:[term:Barefoot]], she's a pony not a [unwanted:donkey]!{*book}{*affirm}
    [wanted:[term:Moon and Planets]], on {day:Friday 19th} for {people:the two of us}{*book}{*affirm}
    The [wanted:[term:commission consultation]], I should think.{*book}{*affirm}
    Which of those is [rank:cheapest]?{?price}{*compare}{+price}
    the [wanted:glass] one i guess, but u do [asked:apple watches] right?{+amenity}{*book}{*affirm}{*hedge}{+offers}
    [wanted:The owls] please, {day:Sunday 21st} at {time:11}. It'll be {people:her, me and her dad}.{+book}{*affirm}
    I guess the [wanted:[term:biomechanical]] one? [asked:How much] is it and can I [asked:claim on Bupa]?{?price}{+amenity}{*book}{*affirm}{+price}
- scenes: listed
  domains: hotel
  turns: |
    the [wanted:105 one] is fine{*book}{*affirm}
    The small one is enough for us, [wanted:[term:Puffin]].{*book}{*affirm}
    Do you [asked:charge extra for the dog]?{+amenity}{+price}{*covers}
    [wanted:[term:Sandpiper]] then, as long as it [asked:takes dogs].{+hedge}{*book}{*affirm}{*amenity}
- scenes: retimed
  domains: business
  turns: |
    nah can only do sundays. no worries, cheers{+decline}{*hold}{*thanks}{*bye}
    Ok, {time:12} is good also{+affirm}{*book}
    No, [shift:the day before] then. {day:Thursday 18th}, same time.{+decline}{*book}{*availability}{+same_time}
    Ugh. I could do {day:Tuesday} but not until {time:5}, after work.{*affirm}{*hedge}{*book}{*availability}
    No, I work in the week. {day:Saturday the 13th} at {time:9}?{+decline}{*book}{*availability}
    Not Tuesday. {day:Friday the 19th} at {time:3pm}.{+decline}{*book}{*availability}
    Thursday I work. {day:Friday 26} is possible, same hour?{+availability}{*decline}{*book}{+same_time}
    Oh, that went quickly. Yes, {time:11} will do.{+affirm}{*book}
    Can't do that day. What about the Tuesday after, {day:the 23rd}, same time?{+decline}{+availability}{*book}{+same_time}
    In afternoon I work. Is possible the {day:next Saturday, day 20}, at same hour {time:11}?{+availability}{*decline}{*book}{+same_time}
    No, not 13. {day:Saturday 20 March}, {time:11:00}.{+decline}{*book}{*availability}
    I work Tuesdays. What about {day:Saturday}?{+availability}{*decline}{*book}
    Fine. {day:Tuesday the 16th} then, but {time:4pm}, after work.{*book}{*availability}{*affirm}{*hedge}
    Before I cannot. Have you something more late, same day?{+later}{+availability}{*decline}
    nah [shift:day before], {day:25th} same time{+decline}{*book}{*availability}{+same_time}
    No, I'm only around on Monday. Never mind, thanks.{+decline}{+hold}{*thanks}{*bye}
    Too early for me. Anything [time:after lunch]?{+availability}{*decline}{*later}
    {day:Monday}'s ok, could you do {time:2 in the afternoon}?{*affirm}{*availability}{*book}{*hedge}
    I'm away Monday. What about {day:Thursday}, same time?{+availability}{*decline}{*book}{+same_time}
- scenes: retimed
  domains: hotel
  turns: |
    No, we've got those days off work. Is another [wanted:dog friendly] one free on the same dates?{+decline}{+another}{+availability}{*among}
    Ah, shame. How about [day:11 to 14 February] then?{+availability}{*book}{*decline}
    Sunday's no use. What about [shift:the weekend after], [day:Friday to Sunday] again?{+availability}{*decline}{*book}
- scenes: refused
  domains: business
  turns: |
    [wanted:[term:Gareth]]'s fine. Can he do {day:Saturday}?{+affirm}{+availability}{*book}
    What times is that one on {day:the 20th}?{+availability}{*hours}
    I meant the [wanted:[term:setup clinic]]. What times does it run [day:that day]?{+availability}{+hours}
    Oh ok, [wanted:[term:Gethin]] is fine. {day:Thursday 25th} at {time:2pm}, {people:just for me}{+affirm}{*book}
- scenes: offered
  domains: business
  turns: |
    Hm. Depends. I'm in Grassington, [asked:how far out do you come]?{+amenity}{*hold}
    Yes, {day:this Sunday}, {people:me, my wife and our son}{+affirm}{*book}
    Is that the only one? My [wanted:reflector's mirrors are out of alignment].{+another}{*list}
    [asked:What do I need to bring] to that?{+amenity}
    ok book me {day:26 march} {time:1pm}{+book}{*affirm}
    That's the appointment. What is the [asked:turnaround], and is the [asked:work guaranteed]?{+amenity}
- scenes: offered
  domains: hotel
  turns: |
    Hmm, does that have a [asked:sea view]? We really wanted to see the sea.{+amenity}
    OK. I'll have it this weekend then, [day:Friday to Sunday], {people:two of us}.{+book}{*affirm}
    Yes, [wanted:[term:Kittiwake]] then. Actually, can we make it {stay:three} nights?{+affirm}{*book}{*change}{*hedge}
- scenes: told
  domains: business
  turns: |
    I can manage that. Would I have to [asked:buy any tools]?{+amenity}
    Great, I'd stay with him. Do you do [asked:gift vouchers]? His gran was asking{+amenity}
    Good. And if it's [asked:pouring down] on the day?{+amenity}
    OK. Can I book him the [wanted:[term:taster]] on {day:Saturday 3 April} at {time:10} then{+book}{*availability}
    All right, I'll try the [wanted:two hour [term:taster]]. {day:Tuesday 23rd March} at {time:ten}, please.{+book}
    That's fine. Can you do {day:Friday the 19th}, {time:9am}?{+availability}{*book}
    ah tbh im skint, scrap it mate sorry{+cancel}{*undo}{*hold}
    [asked:What would that run me]?{?price}{+price}
    OK I'll drive it over then. Do you take [asked:Venmo]?{+amenity}{*price}
    [asked:how late r u open] {day:saturdays}{?openhours}{+hours}
    Great. Put me down for a [wanted:[term:tune-up]] on {day:the 20th} at {time:1}{+book}
    No. What is the [asked:turnaround] on the [wanted:platen job]?{+amenity}{*decline}
    Good. I'll bring it {day:Friday} at {time:11} then.{+book}
    Oh that's a relief. And is there [asked:space to turn a trailer round]? I'm awful at reversing{+amenity}
    Great. Book me [wanted:fronts] {day:next Wednesday, the 17th}, at {time:9am}{+book}
    fair enough, ill have a think. cheers{+hold}{*thanks}{*bye}
    Ok, let's try. She just needs a [wanted:[term:barefoot trim]]. {day:Friday} at {time:2pm}?{+book}{*availability}
    Oh good. Please cancel it then. I've lost the reference, sorry{+cancel}{*has_booking}
    OK. And is there [asked:somewhere to park]?{?parking}
    Last thing, can our [asked:labrador] come along?{+amenity}
    Right, put me down for {day:this Saturday}, {people:one person}.{+book}
    And [asked:turnaround for a wedding order]?{+amenity}
    Oh good. Would I have to [asked:buy special pens] beforehand?{+amenity}
    Lovely. [asked:Where would we park]?{?parking}
    OK I'll give it a go then. The [wanted:[term:taster]] one, {day:this Friday} at {time:3} if you have it?{+book}{*availability}
    Great, can I book her the [wanted:[term:taster]] on {day:Saturday 20th} at {time:midday}?{+book}{*availability}
    OK, please cancel it then. I don't have the reference, it's under [person:<first-name> <surname>], [phone:07700 900115].{+cancel}{*has_booking}
    great. and could you [asked:pick up a sofa from my house]? I'm about 5 miles away{+amenity}{*offers}
    Oh that's a pity. Could I get her a [asked:voucher] for when she's older? How long do they last?{+amenity}
    no I mean do you [asked:collect furniture]?{+amenity}{*offers}
    is there a [asked:collection and delivery service]? and whats your [asked:address]{?address}{+amenity}{*offers}
    Good. What would a [wanted:full service] [asked:cost], and [asked:how long would you keep it]?{?price}{+amenity}{+price}
    Hm. And if I leave it with you, is it [asked:covered if something happens to it]?{+amenity}
    no i mean whats the [asked:price] to [wanted:replace the glass on my watch]{?price}{+price}
    All right. Could you look at it on {day:the 23rd} at {time:11}?{+book}{*availability}
    Ah, fair enough. [asked:Where are you], and is there [asked:somewhere to leave the car]?{?address}{?parking}
    That's good. And what if it's [asked:pouring down] on the day?{+amenity}
    Thanks. And what's the [asked:address]?{?address}{*thanks}
    Great, let's do [wanted:the owls] then, {day:Friday 26th} at {time:11} for {people:mum and me}.{+book}
    Perfect, then book it for {people:4} and the grandparents will watch{+book}
    No, she can't leave the house. Do you do [asked:home visits]?{+amenity}{*offers}
    That's not what I asked. Which treatment is for [wanted:heel pain]?{+list}{*amenity}{+among}
    Will it [asked:hurt] him? He's a bit nervous{+amenity}
    No, I ask when is first free appointment for the [wanted:[term:ingrown toenail]]{+availability}{+soonest}
    Ok, that's a shame. Thanks anyway{+thanks}{*bye}{*hold}
    OK, can I bring him in on {day:Wednesday 17th} at {time:4}, after school?{+book}{*availability}
    Good. {day:Saturday} at {time:11} then{+book}
- scenes: told
  domains: hotel
  turns: |
    And can we [asked:leave two cars] there?{?parking}
    Which of the three is [rank:nearest the beach]?{+compare}{*amenity}
    ok need to cancel mine then. cant find the ref, its [person:mick doyle] [phone:07700 900115]{+cancel}{+has_booking}
- scenes: answered
  domains: business
  turns: |
    I'll go with the [rank:cheaper] one. {day:Wednesday 24 March} at {time:9am}?{+book}{*availability}
    No, not [unwanted:lessons]. A [wanted:site visit to quote for my wall].{*decline}{*book}
    cool, is [asked:parking] a pain over there?{?parking}
    And [asked:how long would I be without the machine]?{+amenity}
    Do they take the same [asked:amount of time]?{?duration}{+compare}
    Only 30 minutes? So I [asked:get it back the same day]?{+amenity}
    Oof, 210. Well, is {day:Thursday} at {time:1} open for the [wanted:[term:Selectric]]?{+availability}{*book}
    I'm asking [asked:when I would get my typewriter back].{+amenity}
    I'll go with the [rank:cheaper] one. {day} at {time:2}?{+book}{*availability}
    OK. Is the [asked:work guaranteed]?{+amenity}
    ok and do you [asked:come out to the yard] or do i have to box him over{+amenity}{*offers}
    I'll go with the [rank:cheaper] one then. {day} at {time:2}?{+book}{*availability}
    And [asked:how long] does each one last?{?duration}{*compare}
    That's a shame. Which [wanted:stargazing] sessions are [wanted:accessible]?{+list}{*amenity}{+among}
    We'll take the [rank:cheaper] one then. {day:Saturday 20th}, {people:two adults}.{+book}
    And are they the same [asked:length]?{?duration}{+compare}
    I'll go for the [rank:cheaper] one then. {day:Wednesday 17th} at {time:11}.{+book}
    Mine's only from the 90s so the [rank:cheaper] one will do. {day:Wednesday 17th} at {time:3pm}?{+book}{*availability}
    OK, let's try {day:Wednesday 24th} at {time:10}{+book}{*availability}
    And [asked:what's included] in that one? Do I need [asked:my own sewing machine]?{+amenity}{*covers}{*price}
    Good, I'll take the [wanted:[term:cushion]] one then. {day:Wednesday 17th} at {time:10am} if possible.{+book}{*availability}
    Thanks. And is there [asked:anywhere to leave the car]?{?parking}{*thanks}
    And do they both have the same [asked:guarantee]?{+amenity}{+compare}
    No, I meant [asked:how long until I get the watch back] after the [wanted:[term:mechanical service]]?{+amenity}
    I'll get the [wanted:[term:pocket watch]] done then. {day:Wednesday 17th} at {time:11}.{+book}
    Fine. Please book it for {day:this Friday} at {time:10am}. [person:<first-name> <surname>], [phone:07700 900111].{+book}{*affirm}
    Oh, that's a shame. What can [wanted:she do at [age:8]]?{+list}{*amenity}{*another}{*among}
    Is [wanted:[term:Gethin]] free on {day:Sunday 28th} at {time:noon}? There'd be {people:two of us}{+availability}
    We'll go for the [rank:cheaper] one then. {people:Two adults}, {day:Thursday 18th} at {time:2pm}.{+book}
    And [asked:what time are you open] on {day:Saturdays}?{?openhours}{+hours}
    I've got [wanted:a corn] on my little toe, which one would cover that?{*list}{*compare}{*amenity}{*among}
    Great. Is there [asked:anywhere to park]?{?parking}
    Right, I'd better have the [wanted:[term:routine]] one then. {day:Thursday} at {time:3}?{+book}{*availability}
- scenes: answered
  domains: hotel
  turns: |
    Which of those is [rank:closer to the beach]?{+compare}{*amenity}
    Do they both have a [asked:hot tub]?{+amenity}{*compare}
    [wanted:[term:Sandpiper]] sounds just right then. We would like to come on {day:the 7th of June} for {stay:five} nights, {people:just the two of us}.{+book}
    [asked:How much] would {stay:two} nights be in the one with the [wanted:hot tub]?{?price}{+price}{*total}
    [unwanted:[term:Boathouse]] is too big for {people:two of us}. We'll take the [wanted:two minute one], {day:23 April} for {stay:three} nights.{+book}
    Yes, so what's the [asked:price] for {stay:two} nights in [wanted:[term:Kittiwake]]?{?price}{+price}{*total}
- scenes: stumped
  domains: business
  turns: |
    Well do you [asked:repair printers] or don't you?{+amenity}{+offers}
    [asked:How long] does each one take?{?duration}{*compare}
    Oh. Well, can I come and [wanted:talk to someone about a commission]? Does that [asked:cost] anything?{?price}{*book}{*amenity}{+price}
    i do want it. {day:25 march} {time:1pm}{+book}{*affirm}
- scenes: confirming
  domains: business
  turns: |
    Oh wait, I've never carved before. Could I do the [wanted:[term:letter]] one instead, same time?{*change}{*decline}{*book}{+same_time}
    Yes, that one. Do I have to [asked:pay now]?{+affirm}{+amenity}{*book}{*price}
    Yes. Thank you, you've been kind.{+affirm}{+thanks}{*book}
    Yes please. What's my [asked:total] for both?{?price}{+affirm}{*book}{+price}{+total}
    Hmm, actually no. That's more than I paid for the thing. Let me think about it.{+decline}{+hold}
    Yes, and the second pony straight after{+affirm}{*book}{+also}{+straight_after}
    [asked:How long] does it take? I have to be away by noon{?duration}
    Good. Can I [asked:pay by card]?{+amenity}{*affirm}{*price}
    Go ahead. [person:<first-name> <surname>], [phone:07700 900120]{+affirm}{*book}
    Yes please. Thank you so much{+affirm}{+thanks}{*book}
    Oh lovely, yes go ahead!{+affirm}{*book}
    [asked:How much] would that be altogether?{?price}{+price}{+total}
    Hmm, that's more than I thought. I'll leave it for now, thanks.{+hold}{*decline}{*thanks}
    hmm actually [wanted:[term:brush lettering]] sounds more fun, can i do that instead{*change}{*decline}{*book}
    Yes please. [person:<first-name> <surname>], [phone:07700 900118].{+affirm}{*book}
    [asked:how do i pay], is [asked:card] ok?{+amenity}{*price}
    Yes. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    cool ok book it. [person:dev lal], [phone:07700 900119]{+affirm}{+book}
    That's the one, go ahead dear{+affirm}{*book}
    No, not today. {day:Friday 19th} at {time:9:30}.{+decline}{*change}{*book}
    Yes. [person:Ben Okoro], [phone:07700 900116]{+affirm}{*book}
    Hang on, [asked:what happens if I have to cancel]?{+amenity}{*hold}{*price}{*forfeit}
    I said {time:11} for that one.{*change}{*decline}
    Hmm, my shifts are too unpredictable. I'd better leave it for now, sorry.{+hold}{*decline}
    Yes, thank you. I am [person:<first-name> <surname>], telephone [phone:07700 900118]{+affirm}{*book}{*thanks}
    That's the one, thank you dear{+affirm}{*book}{*thanks}
    Yes! And [asked:how much] will that be altogether?{?price}{+affirm}{*book}{+price}{+total}
    Actually, no. I don't fancy taking it apart myself. Leave it for now.{+decline}{+hold}
    [asked:How much] would that be?{?price}{+price}{*total}
    Yes please, he'll be thrilled!{+affirm}{*book}
    Hmm, I'd better check with my partner first. Leave it for now.{+hold}{*decline}
    Yes. [person:<first-name> <surname>], [phone:07700 900116]{+affirm}{*book}
    Yes, that one's for my husband Harold.{+affirm}{*book}
    Hmm, is too much for me this month. I don't book now, thank you.{+hold}{*decline}{*thanks}
- scenes: confirming
  domains: hotel
  turns: |
    Yes please, she's going to be thrilled!{+affirm}{*book}
    Before you do, have you got a [asked:cot] for the baby?{+amenity}{*hold}
    Yes please. [person:<first-name> <surname>], [phone:07700 900117]{+affirm}{*book}
    Great, we'll need that. Go ahead, it's [person:<first-name> <surname>], [phone:07700 900120].{+affirm}{*book}
    Fine. [asked:How do I pay], do you want [asked:money up front]?{+amenity}{*affirm}{*book}{+price}
- scenes: made
  domains: business
  turns: |
    Oh no, just remembered I've got the dentist that morning. Can we make it {time:2pm}?{+change}
    wats the deal [asked:if i need to cancel]{+amenity}{*price}{*forfeit}
    Oh shoot, I have my kid's practice Wednesday. Can we do {day:Thursday}, same time?{+change}{+same_time}
    You know what, I'm not sure it even needs a [unwanted:full [term:tune-up]]. Can we make that just an [wanted:[term:estimate]] instead?{+change}
    Oh no wait, I've got the dentist that morning! Can we do {time:1pm} instead?{+change}
    Actually thinking about it she'll need studs behind too, make that a [wanted:[term:full set]]{+change}
    Ah hang on, I've got the dentist that morning. Can we make it {time:2 in the afternoon}?{+change}
    Oh wait, my sister's just texted that she's already ordered him one. Sorry, please scrap that appointment.{+cancel}{*undo}
    Oh no, I've just remembered the dentist that morning. Can we make it {time} instead?{+change}
    Oh no wait, I've got the dentist on Thursday! Can we do {day:Friday} instead, same time?{+change}{+same_time}
    oops typo my numbers [phone:07700 900120]{+change}{+mistyped}
    Argh, just remembered I've got the school run and then the dentist. Can we make it {time:half eleven} instead?{+change}
    Oh no, sorry, I've just remembered I'm in meetings all day tomorrow. Can we make it {day:Thursday next week}, same time?{+change}{+same_time}
- scenes: made
  domains: hotel
  turns: |
    Oh no, my wife's just told me that's the week of her sister's wedding. Sorry, please scrap that.{+cancel}{*undo}
    Oh, my brother's coming too, so that makes {people:seven}.{+change}
- scenes: recalled
  domains: business
  turns: |
    Could it be [shift:the day after], same time?{+change}{*has_booking}{+same_time}
    Ah, I have a lunch meeting. Could you push it to {time:4} that day?{+change}{*has_booking}
    Great. Will it be [asked:cold], should the kids [asked:bring coats]?{+amenity}
    Ah, that clashes with my sister's visit. Could you push it [shift:back a week], same time?{+change}{*has_booking}{+same_time}
    OK, please cancel it then.{+cancel}{*has_booking}
    Thanks. My sister wants to join us as well, can you add [shift:one more]?{+change}{*has_booking}{*thanks}{+join}
    Ah, that clashes with the school run. Could you push it to {time:4}?{+change}{*has_booking}
- scenes: recalled
  domains: hotel
  turns: |
    Oh good. Could we stay on [end:[day:until the Tuesday]]?{+change}{*has_booking}{*also}
- scenes: finding
  domains: business
  turns: |
    My number is [phone:01632 960116].{*has_booking}
- scenes: changing
  domains: business
  turns: |
    Yes please. Is that still with [asked:the same podiatrist]?{+affirm}{*amenity}{*recall}{*change}{*staff}
