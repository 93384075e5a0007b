# First turns, and turns after an FAQ answer, to fifty kinds of small business; model-written and model-labelled.
- scenes: site told
  domains: business
  turns: |
    [wanted:[term:skin fade]] {day} {time} pls{+book}
    My lad is [age:9] and looks like a sheepdog, could you book him a [wanted:[term:boys cut]] on {day} [time:after 4]?{+book}
    is [wanted:[term:Marco]] free {day}{+availability}
    I get off work at 5, so put me down for a [wanted:[term:beard trim]] at {time:half past five} {day:tomorrow}{+book}
    Had a go with the clippers myself on Sunday and it's gone badly. How soon can someone [wanted:even it out]?{+soonest}{+availability}
    any chairs free [time:this afternoon] mate{+availability}
    Wedding's on the 20th so I'd like {people:me and my two brothers} booked for a [wanted:[term:hot towel shave]] on {day:the 19th}{+book}
    what cuts do you lot do{+list}
    need [wanted:my roots doing]{+book}
    I've been with the same hairdresser 14 years but she has retired to Spain. I should like a [wanted:[term:cut and blow dry]] on {day}, please.{+book}
    Does [wanted:[term:Chloe]] have anything for [wanted:[term:balayage]] {day:next week}?{+availability}
    [wanted:box dye turned my hair orange]!! need ur first appointment{+soonest}{+book}
    Mum's 84 and would love a [wanted:[term:shampoo and set]]. Can you put her in for {time} on {day}? [note:She uses a walking frame]{+book}
    Can I get a [wanted:[term:restyle]] with anyone except [unwanted:[term:Dawn]]{+book}
    My daughter has her prom at 7, is there a gap for an [wanted:[term:updo]] around {time:3}?{+availability}
    Which colour services do you offer?{+list}
    [wanted:[term:gel mani]] {day}?{+availability}{*book}
    hiya hun can i book [wanted:[term:infills]] with [wanted:[term:Linh]] for {time}, its been 4 weeks and they're tragic{+book}{*greet}
    I snapped one opening a can and I've an interview Thursday, what's your earliest for a [wanted:[term:nail repair]]{+soonest}{+availability}
    Could you do {people} of us side by side for [wanted:[term:pedicures]] on {day}?{+availability}{*book}{+same_time}{*also}
    I want to [wanted:get these acrylics taken off], all ten, {day} at {time}{+book}
    My niece turns [age:12] on Monday and I promised her a [wanted:[term:mini manicure]]. Please book one for {day:Saturday} [time:morning].{+book}
    what nail stuff can i get done{+list}
    I only get 45 minutes for lunch, [asked:how long] does a [wanted:[term:full set]] take?{?duration}
    [wanted:Back tooth is killing me], I've been up since 3. Need to be seen as soon as possible{+soonest}{+book}
    I'd like a [wanted:[term:check-up]], please.{+book}
    It has been about 6 years since I saw a dentist, I'm ashamed to say. Could I come {day} at {time}? [note:I'm a very nervous patient]{+book}
    When is [wanted:[term:Dr Patel]] next free?{+soonest}{+availability}
    [wanted:a filling fell out] while i was eating toffee on saturday, got anything {day:today}{+availability}{*book}
    My son is [age:6] and has never been. Book him a [wanted:[term:child exam]] for {day}, school finishes 3.15 so {time:4pm}{+book}
    Any [wanted:[term:hygienist]] slots [time:before 9]?{+availability}
    Please, I am new in this country, which treatments you are making in the clinic?{+list}
    [wanted:[term:Eye test]] for {day}, thanks{+book}{*thanks}
    Your letter says it's been 2 years and I'm due one, so I'll come at {time} on {day} if I may.{+book}
    [wanted:I can't read menus any more] without holding them at arm's length. Is there a space {day}?{+availability}
    Teacher says my [age:8 year old] [wanted:is squinting at the board], can I bring her in {day} [time:after school]{+book}{*availability}
    down to my last 3 pairs, next available [wanted:[term:contact lens check]]?{+soonest}{+availability}
    I wish to arrange a [wanted:[term:home visit]] for my father, who is 91. {day} would suit.{+book}
    do u have 2 slots back to back for {people:me and my wife} on {day}{+availability}{+straight_after}{+also}
    What sorts of appointment are there? I don't know which one I need{+list}{*help}
    [wanted:Did my knee in] at five-a-side on Tuesday. Can I see someone {day:Friday}?{+book}{*availability}
    first free [wanted:[term:physio assessment]] please{+soonest}{*book}{*availability}
    I'm 7 weeks out from a hip replacement and the hospital said to find someone local, so I would like to start on {day}.{+book}
    Has [wanted:[term:Gareth]] got an [time:evening] free? He sorted my shoulder in 2019{+availability}
    running a 10k in 3 weeks and [wanted:my calf keeps going], book me {day} {time}{+book}
    My daughter, [age:15], [wanted:rolled her ankle at netball]. How quickly could she be seen?{+soonest}{+availability}
    I work 9 to 6 so have you anything at {time:7.30am}{+availability}
    I had one last month and it really helped. Another [wanted:[term:follow-up session]] on {day} please{+book}
    book a [wanted:[term:deep tissue]]{+book}
    I sit at a desk 10 hours a day and [wanted:my shoulders are like concrete]. I'd love to come in {day} at {time}.{+book}
    Would there be room for a [wanted:[term:couples massage]] on {day}? It's our 25th anniversary{+availability}
    I'm 28 weeks, can I get the [wanted:[term:pregnancy massage]] at {time}{+book}
    I'd like [wanted:the hot stones one] with [wanted:[term:Anya]], {day}{+book}
    What massages are on the menu?{+list}
    My flight lands at 2 and I'll be wrecked. Might you have something about {time:5ish}?{+availability}
    Got a £60 voucher from my sister, what treatments have you got [bound:under £60]{+list}
    [wanted:cat's stopped eating], need the earliest appt you have{+soonest}{+book}
    Bertie is 11 and due his [wanted:[term:booster]]. {day} at {time}, please.{+book}
    Our lab [wanted:has been limping] since Wednesday and it isn't getting better, is there a vet free {day:tomorrow}?{+availability}
    Can we see [wanted:[term:Dr Lindqvist]] on {day}? She's the only one he doesn't bite{+book}{*availability}
    I have three rabbits but just the grey one needs [wanted:its claws clipping]. Put us down for {time}.{+book}
    do you [asked:see tortoises]{+amenity}{+offers}
    Just brought home a 9 week old puppy!! Want to book [wanted:[term:first vaccinations]]{+book}
    Anything [time:after 6] on {day}? I don't get back with the car till then{+availability}
    [wanted:[term:Full groom]] for a cockapoo, {day}{+book}
    [wanted:he's rolled in fox poo] for the 2nd time this week. how soon can you take him{+soonest}{+availability}
    I drop the kids at 8.45 and could be with you straight after, so can I book her [wanted:[term:bath and brush]] for {time:quarter past nine}?{+book}
    Is [wanted:[term:Becky]] doing any [wanted:[term:hand stripping]] on {day}, and has she space?{+availability}{+staff}{*hours}
    What grooming packages do you do for big dogs?{+list}
    My spaniel is 4 and [wanted:badly matted behind the ears]. I'd like to bring him {day}. [note:He hates the dryer]{+book}
    any slot for a quick [wanted:[term:nail trim]]{+availability}
    She weighs 32 kilos, [asked:how much] would a [wanted:[term:de-shed]] be?{?price}{+price}
    Need a [wanted:[term:kennel]] for {stay} nights from {day}{+book}
    We're off to Crete, 5 of us, and can't take the cat. Have you a [wanted:[term:cat pen]] free from {day} for {stay:a fortnight}?{+availability}
    I'm having an operation on the 12th so I'd like to board Molly from {day:the 11th} for {stay:four} nights. [note:She has a tablet with breakfast]{+book}
    room for a beagle {day}?{+availability}
    can i book [wanted:[term:doggy daycare]] {day}, drop off {time}{+book}
    When's the first date you could do a [wanted:[term:trial stay]]? He's only 10 months{+soonest}{+availability}
    what boarding options are there{+list}
    Last year he had the end one by the field and was very happy. Please reserve a [wanted:[term:large run]] for {stay} nights.{+book}
    [wanted:[term:MOT]] {day} {time}{+book}
    My MOT runs out on the 30th, can I bring it in {day:the 27th}?{+book}{*availability}
    There's [wanted:a grinding noise when I brake], mostly over 40. What's the soonest you can look at it?{+soonest}{+availability}
    2016 Fiesta, 82,000 miles, wants a [wanted:[term:full service]]. Book it in for {day} would you{+book}
    [wanted:check engine light came on] y'all got any openings {day}{+availability}
    I start my shift at 9 so I'd need to drop it at {time:8}. Put me down for an [wanted:[term:oil change]].{+book}
    What jobs do you take on?{+list}
    Is [wanted:[term:Big Steve]] available on {day}? He knows the van{+availability}
    need [wanted:two front tyres] asap{+soonest}{+book}
    Hit a pothole on the A38 on Monday and now [wanted:it pulls to the left]. Any chance of {day:Wednesday} at {time}?{+availability}{*book}
    I'd like to schedule a [wanted:[term:tire rotation]] for {day}.{+book}
    [wanted:one of them keeps going flat], I pump it up every 2 days. can i come at {time}{+book}{*availability}
    Driving 400 miles on Sunday, so is there a bay free for [wanted:[term:wheel alignment]] {day:Saturday} [time:morning]?{+availability}
    what fitting services are there{+list}
    Kindly book my motor car in to [wanted:have the winter tyres put on], {day} at {time}. The name is [person:<first-name> <surname>].{+book}
    [wanted:[term:mini valet]] at {time} ta{+book}
    My 3 year old [wanted:was sick all over the back seat]. Earliest slot please, I'm begging{+soonest}{+book}
    Selling the car and a man's viewing it Saturday at 10, so I want the [wanted:[term:full detail]] on {day:Friday}.{+book}
    What's the difference between the [wanted:[term:silver wash]] and the [wanted:[term:gold wash]]?{+compare}
    got space for a pickup {day}{+availability}
    I'll have the [rank:cheapest] one, {day} if you can{+book}
    Can you list your valeting packages for me{+list}
    [wanted:gears keep slipping] can i book it in{+book}
    I commute 12 miles each way and I'm lost without the bike. When could you do a [wanted:[term:puncture repair]] at the earliest?{+soonest}{+availability}
    It's been in the shed since 2020 and needs [wanted:a good going over]. I'll bring it {day} at {time}.{+book}
    Workshop free {day} for a [wanted:[term:brake bleed]]?{+availability}
    We'd like to hire [wanted:[term:e-bikes]] for {people} on {day}, collecting at {time}{+book}
    Our train gets in at 9.52. Would you have bikes for {people:two adults and two kids} from {time:10.30}?{+availability}
    what kinds of bike can we rent{+list}
    I want a [wanted:[term:driving lesson]] on {day}{+book}
    My daughter is [age:17] on the 4th and I'd like to book her [wanted:[term:first lesson]] for {day:the 5th} at {time}{+book}
    failed twice, 3 minors and a stupid roundabout. when's [wanted:[term:Raj]] next got a gap{+soonest}{+availability}
    Passed in 1998 but [wanted:I'm terrified of motorways]. Is there anything on {day}?{+availability}
    college ends at 3 so can u do {time:3:30} {day}, [wanted:[term:automatic]]{+availability}{*book}
    My test is on 14 June, I need a [wanted:[term:mock test]]. Put me in for {day}.{+book}
    What lessons and courses do you run?{+list}
    I prefer [wanted:a lady instructor] please, is possible {day} at {time}?{+availability}{*book}
    [wanted:Boiler's packed in]. Soonest you can come?{+soonest}{+availability}
    [wanted:The kitchen tap has been dripping] for 3 months and my wife has finally had enough. Please send someone {day}.{+book}
    Could I book a [wanted:[term:boiler service]] for {time} on {day}{+book}
    My mother is 88 and [wanted:has no hot water]. I need the very first visit you can manage. [note:Knock loudly as she is deaf]{+soonest}{+book}
    anyone free {day} to [wanted:unblock a toilet]{+availability}
    Five radiators are fine but [wanted:the one in the bedroom stays cold]. I'd like it looked at {day} [time:afternoon].{+book}
    New tenants move in on the 1st, have you got a slot for a [wanted:[term:gas safety certificate]] on {day:the 28th}?{+availability}
    what plumbing work do you cover{+list}
    Need a sparky to [wanted:put in some extra sockets]{+book}
    [wanted:The fuse box trips whenever the kettle's on], it did it 4 times last night. How fast can you get here?{+soonest}{+availability}
    House was built in 1932 and the surveyor wants an [wanted:[term:EICR]]. {day} at {time} please.{+book}
    Is [wanted:[term:Tomasz]] around {day} to [wanted:hang a ceiling fan]?{+availability}{*staff}
    I have to leave for work by 11, so could the [wanted:[term:EV charger survey]] be booked for {time:9am}?{+book}
    Which electrical services can be booked online?{+list}
    any availability {day} [time:between 12 and 2]{+availability}
    I'd like [wanted:the chimney swept] before it turns cold.{+book}
    We've two fireplaces but only use one. Could you come and do a [wanted:[term:standard sweep]] on {day}?{+book}{*availability}
    I think [wanted:jackdaws have nested in the flue], twigs have been dropping since Easter. When is your next opening?{+soonest}{+availability}
    [wanted:[term:Stove service]], {day}, {time}, name of [person:<surname>]{+book}
    The insurers want a certificate within 28 days. Are you very booked up {day:next week}?{+availability}
    is it only sweeping or what else do you do{+list}
    [wanted:[term:end of tenancy clean]] {day} pls{+book}
    We hand the keys back Monday at noon, it's a 2 bed flat, and I'd like you there on {day:Sunday} at {time}.{+book}
    Had 30 people round on Saturday and [wanted:there's red wine all over the carpet]. First available please{+soonest}{*book}{*availability}
    Is [wanted:[term:Maria]] free {day} [time:morning]? She's the one who did my neighbour's{+availability}
    I want to arrange a [wanted:[term:deep clean]] for my dad's bungalow, he's 79 and it has got on top of him{+book}
    What types of clean do you offer?{+list}
    in-laws arrive at 6 😩 could anybody [wanted:do the oven] at {time:2}{+availability}{*book}
    can you come [wanted:cut the grass] {day}{+book}{*availability}
    [wanted:The hedge is about 9 feet high now] and number 42 are complaining. When's the earliest you could tackle it?{+soonest}{+availability}
    I am 77 and can no longer manage the borders. I should be grateful to have a [wanted:[term:garden tidy]] on {day}.{+book}
    Got any time {day} for [wanted:[term:gutter clearing]]?{+availability}
    We lost one in the storm and I want [wanted:the other apple tree pruned] before it goes too. {day} at {time} is good.{+book}
    What yard services do you guys have{+list}
    Bins go out Tuesday so the lane's blocked then. Book the [wanted:[term:lawn treatment]] for {day:Thursday}.{+book}
    [wanted:wasps in the loft] need someone asap{+soonest}{+book}
    We've caught 3 already but [wanted:there's still scratching in the walls] at 2 in the morning. Can you come out {day}?{+book}{*availability}
    Please book a [wanted:[term:bed bug inspection]] for {time}. [note:Unmarked van if possible]{+book}
    what pests do you deal with{+list}
    The shop opens at 8.30 and I don't want customers seeing. Is {time:7am} available?{+availability}
    I've a baby of 5 months, is the spray [asked:safe around children]?{+amenity}
    I saw one on Friday and now [wanted:there are ants everywhere]. Any technician free {day:today}?{+availability}
    [wanted:smashed my screen]. can i come in at {time}{+book}{*availability}
    It's an iPhone 13 and [wanted:the battery is dead by 11 every morning]. Book me in {day} please.{+book}
    my dissertation is due in 6 days and [wanted:the laptop won't turn on], whats the absolute earliest{+soonest}{+availability}
    Any slots {day} for [wanted:[term:data recovery]]?{+availability}
    My gran, who's 82, needs [wanted:help setting up her tablet]. Can she have {time} with [wanted:[term:Kev]]?{+book}
    what repairs do u do{+list}
    I've bought a new one and want [wanted:everything moved across from the old one]. {day} would be ideal.{+book}
    [wanted:[term:Piano lesson]], {day}, {time}.{+book}
    My son is [age:7] and has been picking out tunes on his nan's keyboard. I'd like to book a [wanted:[term:trial lesson]] for {day}.{+book}
    I got to grade 5 about 30 years ago. Does [wanted:[term:Mrs Aldridge]] have any room on {day}?{+availability}
    Which instruments do you teach?{+list}
    She has Brownies on Mondays and swimming on Wednesdays, so it'll have to be {day:Thursday}. [wanted:[term:Violin]], please.{+book}
    wanna [wanted:learn guitar], whens the soonest i can start{+soonest}{+availability}{*book}
    I don't finish until 6.30, is there a [wanted:[term:singing lesson]] going at {time:7.15}?{+availability}
    Looking to book [wanted:[term:GCSE maths]] for {day}{+book}
    He's in Year 10, got 38% in his mock and [wanted:is lost with algebra]. Have you a tutor free {day} [time:after 5]?{+availability}
    what subjects do you cover{+list}
    My daughter is [age:ten] and sits the exam in September. Please put her down for [wanted:[term:11 plus tuition]] at {time}.{+book}
    I need 6.5 for university. I want the first possible [wanted:[term:IELTS lesson]], thank you teacher{+soonest}{+book}{*thanks}
    Can [wanted:[term:Mr Osei]] take {people:two} students on {day}? They're both [age:16]{+availability}{*book}
    Last Tuesday's was great, can we have another one {day:this Friday}{+book}
    space in [wanted:[term:Stage 2]] on {day}?{+availability}
    My little one is [age:4] and [wanted:won't put her face in the water]. I'd like a lesson for her {day} at {time}.{+book}
    I'm 58 and never learnt to swim, and we go on a cruise in May. When's the next [wanted:[term:adult beginners]] with a place?{+soonest}{+availability}
    Book {people:three} children into the [wanted:[term:crash course]] please, they're [age:6, 8 and 11]{+book}
    What swim classes are there for toddlers?{+list}
    He naps from 12 till 2 so is there a [wanted:[term:baby splash]] spot at {time:10}?{+availability}
    Can I have a [wanted:[term:one to one]] with [wanted:[term:Coach Amy]] {day}{+book}
    save me a mat for [wanted:[term:vinyasa]] at {time}{+book}
    Is the {time} [wanted:[term:reformer]] full on {day}?{+availability}
    I'm 63, stiff as a plank, and want [wanted:something gentle]. Sign me up for {day}.{+book}
    what classes do you have{+list}
    {people:My flatmate and I} did one in Bali and got hooked, can we join the [wanted:[term:sound bath]] {day}?{+book}
    Next class with [wanted:[term:Priya]] that isn't full?{+soonest}{+availability}
    Had my baby 12 weeks ago. Thinking about [wanted:[term:postnatal pilates]] {day}, if there's space, but I need to find a sitter first{+availability}{+hold}
    [wanted:[term:PT session]] {day} with [wanted:[term:Jordan]]{+book}
    Doctor says lose 2 stone so here I am. Put me down for an [wanted:[term:induction]] at {time} on {day}.{+book}
    gotta be at my desk by 8, any trainers free at {time:6:15}{+availability}
    I'd like [wanted:someone to check my deadlift form], I've been stuck at 140 for months{+book}
    What sort of training do you offer, then?{+list}
    My boy's [age:14], is he [asked:[age:old enough] to use the weights]?{+amenity}
    I keep saying I'll start Monday and never do. Just give me the first slot going{+soonest}{+book}
    [wanted:[term:padel court]] {day} {time} for {people}{+book}
    Any courts free {day:tonight}?{+availability}
    We usually play Sundays but two of the lads are away, so can we get the [wanted:[term:5-a-side pitch]] on {day:Wednesday} at {time:8}{+book}
    I'd like [wanted:an indoor one] for {time}, it's meant to chuck it down{+book}
    My grandson is [age:13] and mad on tennis. Would [wanted:[term:Felipe]] have a [wanted:[term:junior lesson]] going on {day}?{+availability}
    what can you hire there{+list}
    lost 6-0 6-1 and want revenge, next free [wanted:[term:squash court]]?{+soonest}{+availability}
    [wanted:[term:Tee time]] for {people} on {day}, please{+book}
    I play off 18 and [wanted:have developed a dreadful slice]. Might the professional see me on {day} at {time}?{+availability}{*book}
    We're a society of {people:sixteen} and want to be in the bar by 3. Anything from {time:9.30} on {day}?{+availability}
    can i get [wanted:[term:9 holes]] at {time}{+book}
    Dad's turning 70 and I want to book him a [wanted:[term:club fitting]] for {day}{+book}
    what's your earliest start on {day}{+soonest}{+availability}
    Tell me what golf packages you have.{+list}
    I'd like a [wanted:[term:pony ride]] for my [age:5 year old]{+book}
    {people} of us fancy the [wanted:[term:beach hack]] on {day}. One has ridden before, the rest haven't. Any room?{+availability}
    Came off a horse 3 years ago and [wanted:want my confidence back]. Please book me in with [wanted:[term:Harriet]], {day}.{+book}
    What rides do you do?{+list}
    We check out of our cottage at 10 so {time:11} would be perfect, [wanted:[term:woodland trek]] for {people}{+book}
    I'm 16 stone, is there a [asked:weight limit]{+amenity}
    when is the next [wanted:[term:pony morning]] with spaces, she's [age:8] and asks me daily{+soonest}{+availability}
    [wanted:[term:kayaks]] for {people}, {day}{+book}
    Have you got [wanted:[term:paddleboards]] left for {time}?{+availability}
    It's a stag do, 14 were invited but it's {people:eleven} coming, and we want [wanted:[term:canoes]] on {day} at {time}{+book}
    We'd like [wanted:the one with the little motor] for {day}, my rowing days are over{+book}
    High tide's at 4.20 I think. Would a [wanted:[term:day boat]] be free from {time:2pm} for {people:six adults}?{+availability}
    what boats have you got{+list}
    Hello, we are {people} persons from Netherlands and we like to rent the [wanted:[term:punt]] on {day}.{+book}{*greet}
    [wanted:[term:surf lesson]] {day} any spots{+availability}
    Never stood on a board in my 44 years but here goes. [wanted:[term:Beginner lesson]] for {people} at {time}.{+book}
    We drive home on Sunday, so could you book {people:my two teenagers} in for {day:Saturday}? They're [age:13 and 15].{+book}
    just got into town, whats the next session i can jump on{+soonest}{+availability}
    Apart from surfing what activities do you run?{+list}
    Is [wanted:[term:Kai]] taking anyone out {day} [time:early morning]? My mate had one with him and raved{+availability}{*staff}
    Need to hire [wanted:[term:wetsuits]] for a school group of {people:22} on {day}{+book}
    Book the [wanted:[term:prison break]] room for {people}{+book}
    We did the pirate one in March and got out with 2 minutes left. Is [wanted:the haunted one] free {day} at {time}?{+availability}
    what rooms do you have{+list}
    Our dinner's at 8 so we'd like to play at {time:6}, {people} of us, {day}{+book}
    It's my son's [*age:12th] birthday and there'll be {people:five boys and one adult}. We'll take the [rank:easiest] room on {day}.{+book}
    we're stood outside, {people} of us, when's the next game free{+soonest}{+availability}
    Work social, maybe {day}, roughly {people} people. Only seeing if you'd have space for now{+availability}{+hold}
    [wanted:[term:bowling]] for {people} at {time}{+book}
    any lanes {day} [time:evening]{+availability}
    Ellie is turning [age:9] and wants the [wanted:[term:glow party]]. Can I book it for {people:twelve} on {day}? [note:One child has a nut allergy]{+book}
    Film finishes at 7.40, could you fit {people} in at {time:8ish}{+availability}{*book}
    What party packages are available?{+list}
    We are a retired group, all over 65, and would like to reserve a lane for {people} on {day} at {time}.{+book}
    it's been raining 3 days and the kids are feral. soonest lane you have for {people} please{+soonest}{+book}
    I want to [wanted:have a go on the wheel]{+book}
    Are there places for {people} on the [wanted:[term:pottery taster]] on {day}?{+availability}
    I made one at school in 1985 and Mum still has it. Put me on the [wanted:[term:hand building]] class at {time}.{+book}
    What workshops are you running?{+list}
    hen party of {people} would like to [wanted:paint some mugs] {day} at {time} [note:we're bringing prosecco]{+book}
    My father is 80 and recently widowed, and I think it'd do him good. When is the next beginners' class with a seat?{+soonest}{+availability}
    Have to collect the kids at 3, is there room in a [time:morning] one?{+availability}
    {people} places on [wanted:[term:sourdough basics]] please{+book}
    My husband has reached 52 [wanted:unable to boil an egg]. I'd like to enrol him for {day}.{+book}
    is [wanted:the Thai one] sold out on {day}{+availability}
    Which cookery courses do you do?{+list}
    We're a department of 40 but only {people:15} want to cook. Could [wanted:[term:Chef Luca]] take us {day} at {time}?{+availability}{*book}
    Spent 2 weeks in Bologna and now I need to [wanted:learn to make pasta]. Get me on the first one you can{+soonest}{+book}
    My granddaughter's [age:eleven], may I book her onto [wanted:[term:junior bakers]] on {day}? [note:She can't have dairy]{+book}
    need [wanted:[term:passport photos]] {day}{+book}
    Baby's due on the 9th. Is there any availability for a [wanted:[term:newborn shoot]] around {day:the 23rd}?{+availability}
    The one on my LinkedIn is 15 years old. I'd like [wanted:[term:headshots]] on {day} at {time}.{+book}
    Nan's 90 and we want [wanted:a picture of the whole family], {people:nine} in all, on {day}{+book}
    what shoots do you offer{+list}
    How soon could [wanted:[term:Ingrid]] [wanted:photograph my dog]? He's 14 and I don't want to leave it late{+soonest}{+availability}
    Graduation ceremony ends at 1, studio free at {time:2.30}?{+availability}
    wanna get [wanted:a small swallow on my wrist] {day}{+book}
    Does [wanted:[term:Raven]] have any gaps {day:next month}?{+availability}
    Got one in Magaluf when I was 19 and regret it daily. Can I book a [wanted:[term:cover-up consultation]] for {time}?{+book}
    My daughter is [age:13] and wants [wanted:her ears pierced], I'll be with her. {day} at {time} please{+book}
    what piercings do you do{+list}
    next opening for a [wanted:[term:half day sitting]]?{+soonest}{+availability}
    It's about 4 inches across, [asked:what would that cost] roughly{?price}{+price}
    I need [wanted:some trousers taken up]{+book}
    The wedding is 6 August and I've dropped two sizes. May I have a [wanted:[term:bridal fitting]] on {day}?{+book}
    [wanted:zip's gone on my only suit] and there's a funeral thursday, how soon can you see me{+soonest}{+availability}
    Would [wanted:[term:Mr Haddad]] be at liberty on {day} at {time}?{+availability}
    {people:Four} groomsmen to be [wanted:measured for suits], book us for {day}. One's coming from Leeds so [time:not before noon]{+book}
    What alterations can you do?{+list}
    I close up my own shop at 5.30, is a {time:6 o'clock} fitting possible?{+availability}
    I'd like to [wanted:make a will].{+book}
    We had an offer of 285,000 accepted on Friday and need a [wanted:[term:conveyancing consultation]] at your earliest convenience.{+soonest}{+book}
    Is [wanted:[term:Ms Whitcombe]] available {day} at {time}?{+availability}
    My mother is 86 and we need to [wanted:sort out power of attorney]. Please arrange an appointment for {day}. [note:She can't manage stairs]{+book}
    [wanted:landlord wont give my deposit back], its been 9 weeks. anyone free to talk it through {day}{+availability}{*book}
    What legal services does the firm provide?{+list}
    I have 3 document for embassy and need [wanted:[term:notary]], I come {day} {time} ok?{+book}
    [wanted:[term:tax return]] appointment please{+book}
    Deadline's the 31st and I've a shoebox of receipts. What's the first appointment you've got?{+soonest}{+availability}
    I employ 6 people and [wanted:payroll is doing my head in]. Can I sit down with [wanted:[term:Nadia]] on {day}?{+book}{*availability}
    I'm on site until 4 every day, any appointments [time:after half four]?{+availability}
    Went freelance in April. Book me the [wanted:[term:initial consultation]], {day}, {time}, I'm [person:<first-name> <surname>]{+book}
    what do you offer for sole traders{+list}
    Had a letter on Monday saying I owe £1,900. I'd like [wanted:someone to go through it with me] {day:tomorrow}.{+book}
    [wanted:[term:Luton van]] for {day}{+book}
    Moving from a 3rd floor flat to a house 20 miles away. Have you a van free on {day} from {time}?{+availability}
    I need [wanted:one big enough for a sofa], picking up at {time}{+book}
    We'd like to hire the [wanted:[term:minibus]] for {people} on {day}, kick off is at 3 so collect at {time:11}{+book}
    what size vans are there{+list}
    Mine failed its MOT and I've 4 jobs waiting. Soonest I can get a [wanted:[term:Transit]]?{+soonest}{+availability}
    Could I take the [wanted:[term:campervan]] for {stay} nights starting {day}? There's {people} of us{+book}{*availability}
    is the [wanted:[term:main hall]] free {day}{+availability}
    It's my parents' 50th and we'd like to hire the [wanted:[term:function room]] for {people:sixty} on {day} from {time}.{+book}
    Our choir has been turfed out of the church after 11 years. Would you have space for {people:about 25} on {day} [time:evening]?{+availability}
    Need [wanted:a room with a projector] for {people}, {day} {time}{+book}
    What spaces do you hire out?{+list}
    We had the big one last time and rattled around, so [wanted:the small one] please, {day}{+book}
    party for a [age:6 yr old], {people:20} kids, what's the first date you have open{+soonest}{+availability}
    [wanted:[term:hot desk]] {day:tomorrow}{+book}
    My broadband's off until the 17th and I have a call at 10. Is there a [wanted:[term:phone booth]] free from {time:9.45}?{+availability}
    Please reserve the [wanted:[term:boardroom]] for {people} at {time} on {day}. [note:Coffee on arrival]{+book}
    We're interviewing 8 candidates, one at a time, and need [wanted:somewhere quiet] on {day}{+book}
    which kinds of workspace can I book{+list}
    client's just turned up unannounced, next free [wanted:[term:meeting room]] for {people}?{+soonest}{+availability}
    Any desks going {day}?{+availability}
    [wanted:[term:lakeside cabin]], {stay} nights from {day}{+book}
    Is [wanted:the one with the hot tub] free on {day} for {stay} nights?{+availability}
    We stayed in number 4 two summers ago and the kids still talk about it. We'd like a lodge for {people}, {stay} nights, arriving {day}.{+book}
    what cabins do you have{+list}
    I turn 40 on the Sunday and want to hide. Got anything for {people:just me} from {day:Friday} for {stay:three} nights?{+availability}
    It's a 5 hour drive so we want to make it worthwhile. Book us [wanted:[term:Otter Lodge]] for {stay:a week} from {day}.{+book}
    When's the first date the [wanted:[term:treehouse]] is free?{+soonest}{+availability}
    [wanted:[term:tent pitch]] for {stay} nights pls{+book}
    Any [wanted:[term:electric pitches]] left {day}? Caravan's 7 metres{+availability}
    We've {people:two adults and three children}, ages [age:2, 5 and 9], and would like a [wanted:[term:bell tent]] for {stay} nights from {day}.{+book}
    walking the coast path, 18 miles that day, can i reserve a [wanted:[term:pod]] for {stay:one} night on {day}{+book}
    What have you got other than pitches?{+list}{*another}
    Our ferry's on Tuesday at 7am. Is there room for a motorhome on {day:Monday}, only {stay:the one} night?{+availability}
    Scout troop of {people}, {stay} nights from {day}, we'd like to take the [wanted:[term:group field]]{+book}
    Is [wanted:[term:Rose Cottage]] available from {day}?{+availability}
    Builders are in for 6 weeks and we need a break from the dust. I'd like the [wanted:[term:barn]] for {stay} nights.{+book}
    My mother is 83, so we want [wanted:the one without stairs]. {people} of us, from {day}, {stay} nights please.{+book}
    which properties sleep {people}{+list}{+among}
    Dear Sir or Madam, we are wondering whether you have a vacancy for {stay} nights commencing {day}.{+availability}{*greet}
    [asked:how much] is the [wanted:[term:shepherd's hut]] for {stay} nights{?price}{+price}{+total}
    Got 5 days leave to use up. What's the soonest you could have {people} of us for {stay:a couple of} nights?{+soonest}{+availability}
    {people} for the [wanted:[term:ghost walk]] {day}{+book}
    Our ship docks at 8 and sails at 5. Is there space on the {time:10am} [wanted:[term:old town tour]] for {people}?{+availability}
    What tours do you run?{+list}
    My dad's 75 and a history nut. Can I get [wanted:the castle one] with [wanted:[term:Angus]] for {people:the two of us} on {day}?{+book}
    when's the next tour we can get on{+soonest}{+availability}
    We are here until Thursday only and wish to make [wanted:the tour with food] on {day:Wednesday}, {people} persons{+book}
    Coach party of {people:34} hoping for a guide on {day}, do you have one spare?{+availability}
    I'd like a [wanted:[term:wine tasting]] for {people} at {time}{+book}
    We opened a bottle of your 2018 on Saturday and decided we must visit. Any places on {day}?{+availability}
    there's {people} of us, one's driving so won't drink. book the [wanted:[term:vineyard tour]] for {day}{+book}
    What tastings are on offer?{+list}
    The last bus back is 4.35, so is there a [wanted:[term:cellar tour]] with room at about {time:1}?{+availability}
    Voucher expires on the 30th!! put {people:us both} on the earliest one{+soonest}{+book}
    Could we have [wanted:the one with cheese], {day}, under [person:<surname>]{+book}
    [wanted:[term:ear wax removal]] please{+book}
    [wanted:I've been deaf on the left side] since swimming on Sunday and have used drops for 5 days. How soon can I come?{+soonest}{+availability}
    My husband, 74, [wanted:has the television up at 60] and says it's me. Kindly book him a [wanted:[term:hearing test]] on {day}.{+book}
    [wanted:One of my hearing aids whistles]. Is [wanted:[term:Fiona]] free at {time}?{+availability}
    What hearing services have you got?{+list}
    My bus pass doesn't work until 9.30 so I'll take {time:half ten} on {day}{+book}
    anything {day} for [wanted:[term:microsuction]], both ears{+availability}
    [wanted:ingrown toenail], need it seen to{+book}
    I'm a postie doing 11 miles a day and [wanted:my heel is agony]. Any appointments [time:after 2] on {day}?{+availability}
    Booking for my aunt who's 89, she needs [wanted:her toenails cut]. {day} at {time}. [note:She is diabetic]{+book}
    My son's [age:10] and [wanted:has a verruca], he had one last year too. Earliest you can do?{+soonest}{+availability}
    what foot treatments are there{+list}
    I generally see [wanted:[term:Mr Bell]] every 8 weeks and would like to see him again on {day}.{+book}
    is {time} taken{+availability}
    [wanted:[term:lash lift]] {day} at {time} x{+book}
    Flying out Saturday at 6am so I need a [wanted:[term:spray tan]] on {day:Thursday}, anything [time:after work]?{+availability}{*book}
    I overplucked in the 90s and want [wanted:my eyebrows rescued]. Book me with [wanted:[term:Sana]] please{+book}
    What facials do you do?{+list}
    my [age:16 year old] [wanted:is really upset about his spots], when's the next free appointment{+soonest}{+availability}
    Would you have room for {people:three bridesmaids} for [wanted:[term:makeup]] at {time}? Church is at 1.{+availability}
    Not the [unwanted:[term:full leg]] this time, just a [wanted:[term:half leg wax]], {day} please{+book}
    I would like to [wanted:talk to a counsellor about anxiety].{+book}
    We've been married 19 years and things are hard. Is there a [wanted:[term:couples session]] available on {day}?{+availability}
    My daughter is [age:17] and has asked to see someone. Could she have {time} on {day} with [wanted:[term:Ruth]]?{+book}
    what kinds of therapy do you offer{+list}
    Lost my dad 4 months ago and [wanted:I'm not sleeping]. I'll take whichever appointment is soonest.{+soonest}{+book}{*any}
    My lunch break is 1 to 2, any [wanted:[term:online session]] free at {time:ten past one}?{+availability}
    I've never had one before but I think I'm ready. {day}, please.{+book}
    [wanted:[term:salsa]] {day}, {people} of us{+book}
    We get married on 3 May and [wanted:need help with our first dance]. Can we book {day} at {time}?{+book}
    Is there a place in [wanted:[term:baby ballet]] for a [age:three year old] on {day}?{+availability}
    What styles do you teach?{+list}
    I'm 68 with two left feet, but my wife insists. Put {people:the pair of us} down for [wanted:[term:ballroom]] at {time}.{+book}
    audition in 10 days, need [wanted:[term:Miss Carla]]'s first free [wanted:[term:private lesson]]{+soonest}{+book}
    My shift ends at 7, has the {time:8pm} one got spaces?{+availability}
    [wanted:[term:karting]] for {people} on {day}{+book}
    Leaving do for a bloke who's been here 22 years. Could the track take {people} at {time} on {day}?{+availability}
    My nephew is [age:8] and about 130cm, can I book him the [wanted:[term:cadet session]] at {time}{+book}
    what race formats do you have{+list}
    i came 2nd by 0.3 seconds last time and it haunts me. next [wanted:[term:grand prix]] with a space?{+soonest}{+availability}
    We want [wanted:the track to ourselves], {people} drivers, {day} [time:afternoon]{+book}
    is {day} booked solid or is there a chance{+availability}
    [wanted:[term:bouncy castle]] for {day} please{+book}
    The party starts at 2 and she'll be [age:5]. Can we have [wanted:the unicorn one] delivered at {time:noon} on {day}?{+book}
    Is the [wanted:[term:marquee]] still free for {day}? We're expecting {people:80} guests{+availability}
    What do you have for hire?{+list}
    Garden is 6m by 4m, [asked:would it fit]?{+amenity}
    Another firm let us down on Monday. I need [wanted:tables and chairs] for {people} on {day:Saturday}{+book}
    school fete, {day}, any [wanted:[term:inflatable slides]] not taken yet{+availability}
    [wanted:locked out], need someone right away{+soonest}{+book}
    We got the keys on Friday and goodness knows who has copies. I'd like [wanted:all three locks changed] on {day:Tuesday}.{+book}
    Could a locksmith make {time} {day}? [wanted:The patio door won't shut]{+availability}{*book}
    My neighbour is 92 and her carers need a [wanted:[term:key safe]] fitted. Please book it for {day}, I'm [person:<first-name>], [phone:07700 900418]{+book}
    what else do you do besides locks{+list}{*another}
    I had two keys and [wanted:one has snapped in the door]. What is the quickest you can get somebody out?{+soonest}{+availability}
    I'm only home till 10, anyone available at {time:8.30}?{+availability}
- scenes: told
  domains: business
  turns: |
    Oh good. In that case a [wanted:[term:wet cut]] on {day} please{+book}
    ok cool, anything {day}?{+availability}
    That's a relief, he's only [age:6]. Book him in for {time} then{+book}
    right so whens your next free one{+soonest}{+availability}
    Thanks. So what do you actually offer?{+list}{*thanks}
    Fine by me. I finish at 4.30 so make it {time:5} on {day}{+book}
    Good to know, my last dentist never did that. Is [wanted:[term:Dr Moss]] free {day}?{+availability}
    Well if the dog can come we'll have the [wanted:[term:yurt]] for {stay} nights from {day}{+book}{*hedge}
    shame, but never mind. got room for {people} at {time} anyway?{+availability}
    24 hours' notice is fair enough. I'd like a [wanted:[term:sports massage]] {day}.{+book}
    Perfect, I'll have one on {day} then{+book}
    Ah, I thought you had to be [*age:18]. Then can my son do the [wanted:[term:archery taster]] on {day}? He's [age:15]{+book}{*availability}
    Understood. The trouble is [wanted:the washing machine won't drain] and there are 5 of us in the house, so how soon could you come?{+soonest}{+availability}
    k and which ones can i choose from{+list}
    Since there's a ramp, I'd like to bring my mother, who is 87, for a [wanted:[term:perm]] on {day} at {time}.{+book}
    nice one. [wanted:[term:skin fade]] with [wanted:[term:Yusuf]], {time}{+book}{*thanks}
    If you supply the boots then we're in. {people} for {day}{+book}{*hedge}
    Hmm okay. Is there much free {day:next week}? Not booking yet, I get my rota on Friday{+availability}{+hold}
    Great, because I haven't had cash on me since 2020. First available please{+soonest}{*book}{*availability}
    That answers it, thank you. Would the [wanted:[term:boathouse]] be vacant for {stay} nights from {day}?{+availability}{*thanks}
    oh you do? brill, i need [wanted:my fringe sorting out] {day}{+book}
    A £20 deposit's no problem. Put {people} of us down for {time}.{+book}
    Ok thank you, I understand. I want to make appointment for my father, he has 72 years, on {day}{+book}{*thanks}
    and is there one at {time}?{+availability}
    Good, that's one less thing to worry about. What lessons are there for adults?{+list}
    In that case I'll leave the car with you. [wanted:[term:Interim service]] on {day}, my train's at 8.20 so {time:quarter to eight}{+book}
    Sounds alright. Who's got the earliest opening?{+soonest}{+availability}{*staff}
    lovely, does [wanted:[term:Jess]] have owt on {day}{+availability}
    I see. We were 12 last year but this time it's {people:eight}, and we'd like the [wanted:[term:party barge]] on {day}.{+book}
    Phew. My two are [age:3 and 7], have you space for them in the [time:morning] on {day}?{+availability}
    Then I had better have the [wanted:[term:consultation]] first. As soon as you can, please.{+soonest}{+book}
    gotcha. run me through the options{+list}
    Glad you cover our village, the last three firms didn't. I need [wanted:the windows washed] on {day}.{+book}
    No worries, we'll bring our own. Can we get [wanted:[term:pitch 12]] for {stay} nights?{+book}
    Makes sense. I've the school run at 3, so have you something at {time:1.30}?{+availability}
    awesome, sign my daughter up for [wanted:[term:junior karate]] {day}, she's [age:9]{+book}
    Okay so [wanted:my neck's been locked] since Thursday, can someone see me {day:today}{+book}{*availability}
    Splendid. Pray tell, what excursions have you at this time of year?{+list}
    Fair enough. And the soonest you could do a [wanted:[term:patch test]]?{+soonest}{+availability}
    That settles it, we'll take [wanted:the bigger one] from {day} for {stay:five} nights, {people} of us{+book}
- scenes: site
  domains: business
  turns: |
    Hi, what do you do?{+list}{*greet}{*help}
    services{+list}
    Morning! I've walked past your place for 3 years and never been in. What can I book?{+list}{*greet}
    My sister gave me your name, she comes every Thursday. Have you anything on {day:Monday}?{+availability}
    can I get one for {time}{+book}
    Hello there, [person:<first-name> <surname>] here. I would like an appointment on {day} at {time}, my number is [phone:01632 960274].{+book}{*greet}
    I rang 4 times on Saturday and gave up, so trying this. Any space {day:Tuesday}?{+availability}
    earliest?{+soonest}{*availability}
    I'm on nights till Wednesday and then off for four, so book me in {day:Thursday} [time:afternoon]{+book}
    yo u got anything at like {time}{+availability}
    I don't mind who I see or which day, I just want the first one going{+soonest}{+book}{*any}
    Shopping for my wife's 60th and haven't a clue. Could you show me everything you offer?{+list}
    This is for my son, Oliver, who is [age:11]. {day} at {time}, and my name is [person:<first-name> <surname>].{+book}
    The babysitter leaves at 9, so would {time:7} be open for {people:the two of us}?{+availability}
    I was going to come on Friday but the car broke down. Can I book {day:Monday} at {time}?{+book}
    is [wanted:[term:Sam]] taking appointments {day}{+availability}
    Your leaflet came through the door at number 16. I'd like to book a visit for {day}.{+book}
    How far ahead are you booked? I'm after the nearest date you have{+soonest}{+availability}
    i need apointment {day} pleas{+book}
    Howdy, we've got {people} folks coming in from Tulsa on a 2 o'clock flight. Any openings at {time:5}?{+availability}{*greet}
    Whoever's free is fine, just not [unwanted:[term:Colin]]. Book me for {day} at {time}{+book}{*any}
    Could one possibly be fitted in on {day}?{+availability}{*book}
    I've read all 212 of your reviews and I'm sold. {day}, {time}, please{+book}
    what have you got [bound:for less than $40]{+list}
    My twins are [age:5]. Is there room for {people:both of them} at {time}?{+availability}{*same_time}{*also}
    Parking ticket runs out at 12.15, can you see me at {time:11}{+availability}{*book}
    Not sure if it's too short notice but is there anything left {day:today}{+availability}
    Kindly do the needful and reserve one slot on {day} at {time} for my mother, aged 67.{+book}
    Has anyone cancelled for {day}? I'd jump at a gap{+availability}{*book}
    My friend had one done with you on Tuesday and I want the same. Can I come {day:Saturday}?{+book}{*availability}
    Is there a list of what you do anywhere{+list}
    We moved here 2 months ago from Cardiff and need somewhere new. When could you first see us?{+soonest}{+availability}
    Can't do Monday or Tuesday. Is {day:Wednesday} open?{+availability}{*hours}
    Dialysis takes up Dad's mornings, he's 78, so please book him for {time:3pm} on {day}{+book}
    I get paid on the 25th so I'll book for {day:the 26th} if that's ok{+book}
    hey is [wanted:the tall guy with the beard] free {day}, he did mine last time{+availability}{*greet}
- scenes: site told
  domains: business
  turns: |
    [wanted:my dreads need retwisting], {day}?{+availability}{*book}
    I've had it down to my waist since I was 20 and I want [wanted:the whole lot chopped off] for charity. {day} at {time}.{+book}
    Is [wanted:[term:Nico]] back from holiday yet? I'd take his first free slot{+soonest}{+book}{+staff}
    My toddler's [age:2] and has never had one. Any quiet spot for a [wanted:[term:first haircut]] {day} [time:first thing]?{+availability}
    [wanted:[term:BIAB]] w [wanted:[term:Tia]] {time}{+book}
    I've bitten them for 30 years and finally stopped, so I'm treating myself to a [wanted:[term:luxury manicure]] on {day}.{+book}
    [wanted:gums bleed when I brush]. any appts {day}{+availability}
    My boy, [age:12], took a cricket ball to the mouth on Sunday and [wanted:chipped a front tooth]. We need your next appointment.{+soonest}{+book}
    Thinking about [wanted:[term:whitening]] before my reunion on the 8th, would {day} be free?{+availability}
    [wanted:sat on my glasses], can I pop in at {time}{+book}{*availability}
    I've a pair for reading and a pair for driving and want to [wanted:try varifocals]. Appointment on {day}, please.{+book}
    Lifted 20 bags of compost at the weekend and now [wanted:I can't straighten up]. Who can see me soonest?{+soonest}{+availability}{*staff}
    [wanted:[term:acupuncture]] with [wanted:[term:Mei]], any time {day}{+book}
    I'd like the [wanted:[term:90 minute Swedish]] at {time}, the 60 is never enough{+book}
    Is there a gap for [wanted:[term:reflexology]] while my son's at football? He's there 10 till 12, so {time:10.15}{+availability}
    [wanted:dog keeps scratching his ear]{*book}
    Our kitten is 5 months now so we'd like to [wanted:get her spayed]. Could you put her on the list for {day}?{+book}
    We have 2 guinea pigs and [wanted:one has a lump]. Next free appointment?{+soonest}{+availability}
    poodle needs [wanted:a haircut] {day}, got room?{+availability}
    I'm at a conference for 3 days but only need the cattery for {stay:two} nights, from {day}. Please book her in.{+book}
    [wanted:aircon blows warm], book me in {day}{+book}
    The AA man said on Sunday that [wanted:the alternator is on its way out]. I can't be without it long, what's your first free day?{+soonest}{+availability}
    My son's 19 and has just bought a Corsa for 800 quid. Can you [wanted:check it's safe] on {day} at {time}?{+book}{*availability}
    any [wanted:[term:MOT]] slots left {day}{+availability}
    I did 20 hours with another school and [wanted:still can't parallel park]. Book me {day} at {time} please{+book}
    [wanted:water coming through the ceiling] how fast can u get here{+soonest}{+availability}{*book}
    The new one's being delivered Wednesday, so I need [wanted:the dishwasher plumbed in] on {day:Thursday}.{+book}
    [wanted:Half the downstairs lights have gone]. Is anybody about {day} [time:late afternoon]?{+availability}
    Estate agent is taking photos on the 10th, so I'd like [wanted:the patio jet washed] on {day:the 8th}{+book}
    [wanted:moles have wrecked my lawn], 17 hills at last count. Got a slot {day}?{+availability}
    [wanted:dropped it in the bath] 🙈 earliest repair slot?{+soonest}{+availability}
    He's [age:12] and got a drum kit from his uncle, God help us. One [wanted:[term:drum lesson]] on {day} please.{+book}
    Is [wanted:[term:Señora Ruiz]] free for [wanted:[term:Spanish conversation]] at {time}?{+availability}
    I can do 2 lengths and then I'm gasping. I'd like [wanted:help with my front crawl] on {day}.{+book}
    add me to {day} [wanted:[term:spin]]{+book}
    We're down a player so only {people:three}, but can we still have a [wanted:[term:badminton court]] at {time}{+book}{*availability}
    [wanted:[term:driving range]] bay free at {time}?{+availability}
    My wife rode until she was 25 and is now 55. I want to surprise her with a [wanted:[term:private hack]] on {day}.{+book}
    Family reunion, {people} of us from age [*age:6] to 81. Would you have enough [wanted:[term:rowing boats]] on {day}?{+availability}
    can we get [wanted:the spy one] at {time}, {people} players{+book}
    Have you a [wanted:[term:karaoke booth]] for {people} on {day} [time:after 9]? We're eating at 7{+availability}
    I've killed 4 starters. When's the next [wanted:[term:bread day]] that has a place?{+soonest}{+availability}
    I've got 30 candles to list on my shop and need [wanted:product photos]. {day} works for me.{+book}
    [wanted:[term:touch up]] with [wanted:[term:Dex]] pls, the one he did in june has faded{+book}
    It was my grandmother's, from 1961, and I'd like [wanted:the dress let out]. Is there an appointment on {day}?{+availability}
    [wanted:Been made redundant] after 16 years and have to sign by Friday. I need the soonest appointment with a solicitor.{+soonest}{+book}
    [wanted:[term:9 seater]] available {day}?{+availability}
    Our AGM needs 21 days' notice, so I'd like to reserve the [wanted:[term:committee room]] for {day:the 30th} at {time}.{+book}
    {stay} nights in a [wanted:[term:log cabin]] for {people}, any chance from {day}?{+availability}
    The wedding's on Saturday 4 miles from you. We'd like the [wanted:[term:annexe]] from {day:Friday} for {stay:2} nights.{+book}
    anywhere to sleep {people} on {day}, {stay} nights{+availability}
    We had a week last August and it was too long, so this time {stay:four} nights please, in the [wanted:[term:safari tent]], from {day}{+book}
    Is the [wanted:[term:narrowboat]] let for {day}? We'd want it {stay} nights.{+availability}
    I work away Monday to Friday and need the [wanted:[term:studio flat]] for {stay} nights beginning {day}{+book}
    what can we stay in{+list}
    My son is [age:9] and obsessed with seals. Are there seats for {people} on the {time} [wanted:[term:wildlife cruise]]?{+availability}
    [wanted:[term:sauna]] for {people}, {day} {time}{+book}
    Which of your packages is the [rank:most popular]? It's for a 30th{*list}
    I have to be gone by 4, [asked:how long does it take] start to finish?{?duration}
    My dad's 81 and had a stent last year, would the [wanted:[term:balloon flight]] be [asked:safe for him]?{+amenity}
    I'm at work till 6, [asked:how late are you open] on [*day:Thursdays]?{?openhours}{+hours}
    [asked:How much] for a [wanted:[term:kids cut]]? He's [age:7], and is there one free {day}?{?price}{+availability}{+price}
    Book me a [wanted:[term:hygiene visit]] for {day}, and is there [asked:somewhere to park]?{+book}{?parking}
    {people} of us for [wanted:[term:axe throwing]] at {time} please. Can we [asked:pay separately]?{+book}{+amenity}{*price}
    Is the [wanted:[term:hayloft]] free for {stay} nights from {day}, and could we [asked:bring two dogs]?{+availability}{+amenity}
    It has been 7 weeks and my wife says I look like a badger. [wanted:[term:Scissor cut]] on {day}, if you'd be so kind.{+book}
    {people:me and my son} both need [wanted:a trim], he's [age:10], got anything {day}{+availability}{+also}
    Going grey at 31 and not having it. When can [wanted:[term:Bex]] next do a [wanted:[term:full head colour]]?{+soonest}{+availability}
    I'm on a course until 2, stick me in at {time:twenty to three}{+book}
    [wanted:[term:brow tint]] avail {day}??{+availability}
    I had a crown put on in 2021 and [wanted:it's come loose]. I'd like to come in on {day}.{+book}
    Which appointments do you have for children?{+list}{*among}
    Grandad is 85 and [wanted:his dentures are rubbing], could he be booked for {time}? I'll be driving him.{+book}
    [wanted:headaches every time I use the computer], is the optician in and free on {day}{+availability}{*staff}
    Slipped on the ice on the 2nd and [wanted:my wrist still isn't right]. Put me in with whoever's free first.{+soonest}{+book}{*any}
    Any [wanted:[term:osteopath]] free before my 11 o'clock meeting? Say {time:9}?{+availability}
    Treating my mom for her 65th, a [wanted:[term:spa day]] for {people} on {day} please{+book}
    i want [wanted:the relaxing one] not [unwanted:the painful one] lol, {day}{+book}
    Our old girl is 16 and [wanted:drinking far more than usual]. I'd like [wanted:[term:Dr Okafor]] to see her {day}.{+book}
    [wanted:[term:microchipping]] {day} poss?{+availability}{*book}
    He's a show dog and the show's on Sunday. Is there a [wanted:[term:wash and dry]] left on {day:Saturday}?{+availability}
    What do you do for puppies?{+list}
    Flight's at 6 on Tuesday so I'd drop both dogs {day:Monday}. {stay} nights, please book it.{+book}{+also}
    [wanted:exhaust is hanging off], next slot?{+soonest}{+availability}
    The dash says service due in 300 miles. I'll bring her in {day} at {time}.{+book}
    Got a 2012 Civic and [wanted:the clutch is slipping]. Do you have room in the shop {day}?{+availability}
    My daughter's [age:6] and [wanted:her stabilisers need taking off], can I book that for {time}{+book}
    [wanted:[term:tandem]] free on {day}?{+availability}
    We did 40 miles on them last spring and loved it. Same again, [wanted:[term:hybrid bikes]] for {people}, {day}.{+book}
    passed my theory on monday 49 out of 50!! when can i start{+soonest}{+availability}{*book}
    Somebody has to be in and I'm not back until 3. Could the engineer do {time:4}?{+availability}{*book}
    The last man charged 90 pounds and [wanted:the shower still leaks]. Please come on {day}.{+book}
    [wanted:smoke alarm wont stop beeping] and i cant reach it, anyone free {day:today}{+availability}
    I let 3 flats and only one needs doing. [wanted:[term:Carpet clean]], {day}, {time}.{+book}
    Have you a gardener with any time on {day}? Mine's broken his leg{+availability}
    What sort of odd jobs will you do?{+list}
    Wardrobe came in 4 boxes with 112 screws and I've given up. Send someone to [wanted:put it together] {day} please{+book}
    Our piano was last done in 2015. I should like to [wanted:have it tuned] on {day} at {time}.{+book}
    My son is [age:eight] and [wanted:struggles with reading]. What is the first session you have available?{+soonest}{+availability}
    [wanted:[term:A level chemistry]] w/ [wanted:[term:Hannah]] {day}{+book}
    Her brother's in the 4.30 class, so is there a space for her at {time:5}? She's [age:6].{+availability}{*also}
    Hot room is not for me. Which other classes you have?{+list}{*another}
    I did one class in January and never came back, oops. Book me into [wanted:[term:yin]] on {day}{+book}
    any [wanted:[term:boxing]] spots {day} [time:lunchtime]{+availability}
    League match was rained off on Tuesday. We need a court on {day:Friday} at {time} instead, I haven't reserved anything yet{+book}
    Could {people:a fourball} get out on {day} [time:before 10]?{+availability}
    My little girl's turning [age:7], and I'd like the [wanted:[term:pony party]] for {people} on {day}{+book}
    what can we hire for a big group{+list}
    Forecast says 28 degrees! Any [wanted:[term:pedalos]] left for {day}?{+availability}
    We are {people} colleagues and the boss is paying. Reserve [wanted:[term:coasteering]] for {day} at {time}.{+book}
    Kids are [age:11 and 14] and bored stiff. How soon can {people:four} of us get on the [wanted:[term:climbing wall]]?{+soonest}{+availability}
    [wanted:[term:laser tag]] {time} x {people}{+book}
    I broke the one I made last time so I'm back for another go. [wanted:[term:Glass blowing]], {day}.{+book}
    Are there still seats at [wanted:[term:sushi night]] on {day} for {people:me and my dad}?{+availability}
    He'll be [age:one] on the 14th and I'd love a [wanted:[term:cake smash]] on {day:the 12th} at {time}{+book}
    Which photo sessions are there for families?{+list}{*among}
    [wanted:[term:helix piercing]] {day:today}? i'm 19{+availability}{*book}
    Bought the jacket online and [wanted:the sleeves are 2 inches too long]. Can I bring it {day} at {time}?{+book}
    We separated 18 months ago and I want to [wanted:start divorce proceedings]. Does [wanted:[term:Mr Lyle]] have time on {day}?{+availability}
    Our fixed rate ends in March, book us a [wanted:[term:mortgage review]] for {time} on {day}{+book}
    My son starts uni on the 21st and has far too much stuff. I'd like a [wanted:[term:small van]] on {day:the 20th}.{+book}
    Is [wanted:the upstairs room] taken on {day}? It's a wake, {people:around forty}{+availability}
    we've got a gig saturday and need the [wanted:[term:rehearsal room]] {day:thursday} from {time}{+book}
    Half the team's remote but {people:seven} are coming in. Is the [wanted:[term:training suite]] open on {day}?{+availability}
    [wanted:[term:glamping dome]] {day} {stay} nts{+book}
    Honeymoon got cancelled so we're staying local. Anything free from {day} for {stay} nights?{+availability}
    My parents, both in their 70s, would like the [wanted:[term:garden cottage]] for {stay} nights from {day}. Please put it under [person:<first-name> <surname>].{+book}
    next date the [wanted:[term:bothy]] is empty?{+soonest}{+availability}
    We leave the other campsite on Wednesday at 11. Could you take {people} of us from {day:Wednesday} for {stay:3} nights?{+availability}{*book}
    Let me see all your cottages please{+list}
    Fishing trip, {people} blokes, {stay} nights. We'll have [wanted:the one nearest the water].{+book}
    Year 6 class, {people:28} in total, for the [wanted:[term:farm tour]] on {day} at {time}. Please reserve.{+book}
    Is [wanted:[term:Giulia]] guiding on {day}, and has she places for {people}?{+availability}{+staff}{*hours}
    what's on for a rainy day{+list}
    I've done the gin one twice. Put {people:just me} on the [wanted:[term:whisky tasting]], {day}{+book}
    Mam is 90 and [wanted:has a painful corn]. When's the soonest somebody could call?{+soonest}{+availability}
    I smoke 20 a day and [wanted:want to stop]. Can I have a session on {day}?{+book}
    Does [wanted:[term:Daniel]] have anything [time:after 7]? I don't get the kids down till then{+availability}
    [wanted:[term:tap]] for my [age:6yo], {day}{+book}
    Need a [wanted:[term:photo booth]] for {day}, the speeches end at 7 so from {time:7.30}{+book}
    Is [wanted:[term:Keith]] free to [wanted:look at a sticking door] on {day}?{+availability}
    whats the earliest on {day} for {people}{+soonest}{+availability}
    Give me a rundown of your services{+list}
    I'd like the first one on {day}, I have to be in Bristol by 1{+soonest}{+book}
    Still got a {time} on {day}?{+availability}
    My watch, a 1974 Omega, [wanted:loses ten minutes a day]. May I bring it in on {day}?{+book}{*availability}
    We move on the 3rd and need a [wanted:[term:removals survey]] before that, is {day} any good?{+availability}{*book}
    Our rescue is 2 and [wanted:pulls like a train on the lead]. Book us a session with [wanted:[term:Moira]], {day} at {time}.{+book}
    what training do you do for older dogs{+list}
    [wanted:fridge is warm] and there's £100 of shopping in it, soonest engineer pls{+soonest}{+book}
    I need [wanted:[term:travel jabs]], we fly in 5 weeks. Anything on {day}?{+availability}
    [wanted:[term:flu jab]] for my dad, 76, {day} {time}{+book}
    A stone hit it on the M6 on Monday and [wanted:the windscreen has a crack]. When can you next fit me in?{+soonest}{+availability}
    I'm covering for someone until 4.45, so let's say {time:quarter past five} on {day} for a [wanted:[term:shoulder massage]]{+book}
    Sorry to trouble you. Might there be a place for {people:one} on the [wanted:[term:watercolour class]] on {day}?{+availability}
    got a wedding, 2 christenings and no hat. book me a [wanted:[term:styling appointment]] {day}{+book}
    Is one allowed to choose? If so I should like [wanted:[term:Margaret]], on {day} at {time}.{+book}{*hedge}
    My daughter of [age:4 years] she has [wanted:problem to say some words]. When is first appointment possible?{+soonest}{+availability}
    We'd need the [wanted:[term:limo]] at {time:6} on {day} for {people}, prom starts at 7. Is it free?{+availability}
    which workshops are there for kids{+list}{*among}
    Sold the house in 9 days and now need [wanted:the garage cleared]. {day} please, [time:any time after 10].{+book}
    [wanted:[term:ski lesson]] for {people} {day}, never done it before{+book}
    Are you full {day}?{+availability}
