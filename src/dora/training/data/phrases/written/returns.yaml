# Customers coming back about a booking that exists, or saying they have none or have lost the reference; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    We won't be needing our table [was:{~day}] after all{+cancel}{+has_booking}
    pls give our table to someone else, we're not coming{+cancel}{+has_booking}
    Good afternoon. My husband had a fall on Tuesday, so I am afraid we must forgo our luncheon [was:{~day}]. The name is [person:Mrs Pemberton].{+cancel}{+has_booking}
    scratch the [was:{~time}] for [person:<surname>]{+cancel}{+has_booking}
    dinner's off, she dumped me lol. ref [reference:<code>]{+cancel}{+has_booking}
    Gotta bail on our reso [was:{~day}], sitter flaked{+cancel}{+has_booking}
    Can you take us out of the book for [was:{~day}]? Two of the girls have covid and the other three don't fancy it without them{+cancel}{+has_booking}
    I reserved table for [was:{~day}] but we can not to come, please annul it{+cancel}{+has_booking}
    We booked last Monday for my dad's 80th but he's decided he'd rather have a takeaway at home, so please release the table{+cancel}{+has_booking}
    free up the table under [person:<first-name> <surname>], we ate already{+cancel}{+has_booking}
    Hi it's [person:Gwen Probert], [phone:01632 960214]. We shan't be with you [was:{~day}], so sorry{*greet}{+cancel}{+has_booking}
    the work do has been called off so we dont need the long table anymore{+cancel}{+has_booking}
    Our show starts at 7 and not 8 like I thought, so there's no time to eat. Just drop the reservation.{+cancel}{+has_booking}
    count us out for brunch [was:{~day}]{+cancel}{+has_booking}
    My in-laws were meant to fly in Thursday and now aren't coming at all, so you can let our table for [was:{~day}] go{+cancel}{+has_booking}
    cross [person:<surname>] off for [was:{~day}] at [was:{~time}] please{+cancel}{+has_booking}
    We're going to have to 86 our dinner reservation, my wife's on call all weekend{+cancel}{+has_booking}
    Table for {people} [was:{~day}], name of [person:Haddad]. Not happening now, sorry{+cancel}{+has_booking}
    i booked your place by mistake, meant the one in leeds. can u delete it{+cancel}{+has_booking}
    Don't hold the booth for us [was:{~day}], we're stuck in Denver till Monday{+cancel}{+has_booking}
    Didn't want to be a no-show so letting you know we can't make our [was:{~time}] table{+cancel}{+has_booking}
    cancel my table [was:{~day}] pls{+cancel}{+has_booking}
    With regret the bowls club must withdraw its reservation for the annual supper, as only three members have replied. Reference [reference:<code>].{+cancel}{+has_booking}
    kids are throwing up. no pizza for us [was:tonight], take our name off{+cancel}{+has_booking}
    My sister already booked somewhere else for Sunday without telling me so ours can go in the bin, it's under [person:<first-name>]{+cancel}{+has_booking}
- scenes: site
  domains: hotel
  turns: |
    We no longer require the room, ref [reference:<code>]{+cancel}{+has_booking}
    trip's off. please release our room for [was:{~day}]{+cancel}{+has_booking}
    The wedding we were coming up for on the 14th has been called off, so we've no need of our stay. Booked as [person:<first-name> <surname>].{+cancel}{+has_booking}
    My visa is refused so I will not travel. Kindly remove my reservation [reference:<code>]{+cancel}{+has_booking}
    u can resell our room, ferry isnt running{+cancel}{+has_booking}
    Dear Sir or Madam, owing to my wife's operation on Wednesday we are obliged to relinquish the room reserved for [was:{~day}]. Yours, [person:Harold Finch]{+cancel}{+has_booking}
    Conference went virtual so I won't be checking in [was:{~day}]{+cancel}{+has_booking}
    We're staying with my brother now, he's got a spare bed since the twins left for uni, so scrap the booking{+cancel}{+has_booking}
    pls void reservation [reference:<code>]{+cancel}{+has_booking}
    Had {stay} nights booked from [was:{~day}] but the dog's too poorly to leave. We'll have to give it up.{+cancel}{+has_booking}
    I need to back out of our stay{+cancel}{+has_booking}
    [person:<surname>], arriving [was:{~day}]. Or rather not arriving! Please take it off the system{+cancel}{+has_booking}
    Flight got axed and the next one isn't till Sunday, by which time there's no point. Kill the reservation please{+cancel}{+has_booking}
    Please cancel my stay, the number on it is [phone:555-0142]{+cancel}{+has_booking}
    we've decided against coming this year, so don't keep the room for us{+cancel}{+has_booking}
    My boss is sending Priya to the Glasgow office instead of me and she lives there, so my room on [was:{~day}] is surplus to requirements{+cancel}{+has_booking}
    not gonna make it up there after all, nix the room{+cancel}{+has_booking}
    Road's flooded and police say don't travel. We're calling off our weekend with you, name [person:Lindqvist]{+cancel}{+has_booking}
    I would like to withdraw from my accommodation on [was:{~day}]{+cancel}{+has_booking}
    Sorry to mess you about but our little break with you isn't going ahead. Don't have the confirmation to hand{+cancel}{+has_booking}
- scenes: site
  domains: business
  turns: |
    Tooth's stopped hurting so I don't need the appointment [was:{~day}]{+cancel}{+has_booking}
    take me off [was:{~day}]'s class{+cancel}{+has_booking}
    Sold the car on Saturday so the MOT I booked isn't needed, ref [reference:<code>]{+cancel}{+has_booking}
    My son passed his test yesterday!! So he won't be needing his lesson [was:{~day}] at [was:{~time}]{+cancel}{+has_booking}
    give my slot to someone on the waitlist, I've done my back in{+cancel}{+has_booking}
    Neighbour came round Monday and sorted the boiler, so no need to send anyone out [was:{~day}]. It's [person:Mr Dhillon].{+cancel}{+has_booking}
    unbook me pls, [person:<first-name> <surname>]{+cancel}{+has_booking}
    We're pulling out of the kayak trip, my two friends have chickened out and I'm not going alone{+cancel}{+has_booking}
    House sale fell through. Won't want the van on [was:{~day}] now{+cancel}{+has_booking}
    I have appointment [was:{~day}] but I return to my country, so please erase it{+cancel}{+has_booking}
    Sadly our old cat died on Sunday so we won't be bringing her in [was:{~day}]{+cancel}{+has_booking}
    cant make my [was:{~time}], just take it out the diary{+cancel}{+has_booking}
    Please stand the photographer down, the christening's not going ahead. [reference:<code>]{+cancel}{+has_booking}
    I've got jury duty for two weeks from Monday so you'd better strike my fitting off. I'll be in touch when it's over.{+cancel}{+has_booking}
    gonna have to skip my session [was:{~day}], no need to rebook{+cancel}{+has_booking}
    Please remove my daughter from the pony trek on [was:{~day}], she broke her wrist at school Friday. I booked as [person:<first-name> <surname>]{+cancel}{+has_booking}
    got cold feet about the tattoo. please drop my appt{+cancel}{+has_booking}
    need to cancel my eye test, [phone:07700 900318]{+cancel}{+has_booking}
    Holiday's been shelved so Biscuit won't be coming to kennels, you can let his place go{+cancel}{+has_booking}
    The other team can't raise five players so we're giving the pitch back for [was:{~day}]{+cancel}{+has_booking}
    I'd like to call off the chimney sweep I arranged{+cancel}{+has_booking}
    Won't be attending my consultation [was:{~day}] at [was:{~time}]. Found someone closer to home.{+cancel}{+has_booking}
    The stag has broken his ankle so the karting we booked is a non-starter. Wipe it please{+cancel}{+has_booking}
    we dont want the cabin anymore, booking [reference:<code>]{+cancel}{+has_booking}
    Forget about my piano lesson [was:{~day}], I'm in Bristol with my mother until the 20th{+cancel}{+has_booking}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I'm afraid we'll have to cry off [was:{~day}]{+cancel}{+has_booking}
    pull my booking please{+cancel}{+has_booking}
    [reference:<code>] no longer needed{+cancel}{+has_booking}
    Can't come [was:{~day}]. Please free the spot{+cancel}{+has_booking}
    We have a funeral to go to in Cork on Thursday and won't be back in time, so I must let our booking go{+cancel}{+has_booking}
    get rid of the reservation for [person:<first-name> <surname>]{+cancel}{+has_booking}
    hiya, booked with you last wk but money's tight till payday on the 28th so gonna have to knock it on the head{*greet}{+cancel}{+has_booking}
    I wish to rescind my booking of [was:{~day}]{+cancel}{+has_booking}
    canel my bookign{+cancel}{+has_booking}
    Would you be good enough to put a line through our name for [was:{~day}]? It is [person:Ashworth], telephone [phone:01632 960877].{+cancel}{+has_booking}
    Something's come up and we're a no for [was:{~day}], sorry. Code was [reference:<code>]{+cancel}{+has_booking}
    I made a booking yesterday and I don't want it any more{+cancel}{+has_booking}
    Please don't expect us [was:{~day}]. Whole house has flu.{+cancel}{+has_booking}
    We're moving abroad, so take out every booking you have for [person:<surname>]{+every}{+cancel}{+has_booking}
    I've three things booked with you and can't do any of them, clear the lot{+every}{+cancel}{+has_booking}
    ditch both my bookings, phone is [phone:07700 900442]{+every}{+cancel}{+has_booking}
    Not able to keep my reservation, my shifts got swapped with Dan's and he's off till Friday{+cancel}{+has_booking}
    I have to give our booking a miss. [asked:Do I get the deposit back]?{+amenity}{+cancel}{+has_booking}{+price}{+forfeit}
    Please to desist my reserve, the name is [person:Joao Teixeira]{+cancel}{+has_booking}
    It pains me but we've got to duck out of [was:{~day}]. Lost the email, mobile's [phone:07700 900156]{+cancel}{+has_booking}
    we're not coming, can you sort that on your end? [reference:<code>]{+cancel}{+has_booking}
    Writing for my mother, who's been taken into hospital and won't be able to use her booking on [was:{~day}]. Please take it off.{+cancel}{+has_booking}
- scenes: site
  domains: restaurant business
  turns: |
    can we move our booking to {time}{+change}{+has_booking}
    I'm down for [was:Tuesday at 6] but my daughter has parents' evening. Could it be {day} at {time} instead?{+change}{+has_booking}
    Ref [reference:<code>], switch to {day} same time pls{+change}{+has_booking}{+same_time}
    Running a meeting till 5 now so could my booking go [shift:half an hour later]{+change}{+has_booking}
    Good morning, [person:Enid Marsh] here. I put myself down for [was:Monday], quite forgetting the man is coming about the gas. Might it be {day} instead?{*greet}{+change}{+has_booking}
    bump my [was:2pm] to {time}{+change}{+has_booking}
    I booked for [was:the 12th] but meant {day:the 21st}, fat fingers{+change}{+has_booking}
    Need to reschedule, name's [person:<first-name> <surname>]{+change}{+has_booking}
    any chance of bringing our [was:{~day}] booking [shift:forward an hour]? We've a train at 9.40{+change}{+has_booking}
    Is possible change my reservation from [was:Friday] to {day}? Friday I am working{+change}{+has_booking}
    My wife doesn't finish until half five so the [was:5 o'clock] we booked is no good, make it {time:quarter past six}{+change}{+has_booking}
    push my booking [shift:back a week]{+change}{+has_booking}
    Hey we've got a [was:7:30], could you slide it to 8, no wait, {time:8:15}{+change}{+has_booking}
    Could you put my booking back to {day}, at {time} if you can. My sister's over from Perth until Wednesday and I've not a minute. [phone:07700 900771]{+change}{+has_booking}
    booked for [was:the morning] but can only do [time:after 4] now{+change}{+has_booking}
    I have something with you [was:{~day}] and need a different time{+change}{+has_booking}
    Please transfer booking [reference:<code>] to {day} at {time}{+change}{+has_booking}
    Don't cancel it, just shift my booking to {day}{+change}{+has_booking}
    we're booked at [was:noon], can we do 1, actually make that {time:1.30}{+change}{+has_booking}
    The car's in the garage Thursday so I can't get to you. Can I swap that booking for {day} [time:afternoon]?{+change}{+has_booking}
    Hi its [person:<first-name>], I can't make [was:Weds], can you redo me for {day}{*greet}{+change}{+has_booking}
    I'd be most obliged if our reservation could be [shift:fifteen minutes earlier], as the last bus goes at ten{+change}{+has_booking}
    Can I take a rain check on [was:tomorrow] and come {day} instead? It's under [person:<surname>]{+change}{+has_booking}
    rebook me from [was:Sat] to {day} at {time} thx{*thanks}{+change}{+has_booking}
    Our son's match has been moved to Saturday at 2, which clashes with what we booked. {day} at {time} would suit.{+change}{+has_booking}
    got a booking, wrong day, need to move it{+change}{+has_booking}
    Keep the day but change the time on my booking to {time}. Number is [phone:555-0117]{+change}{+has_booking}
    We reserved for [was:next week] but the baby's due early, so could you move us up to {day}{+change}{+has_booking}
    postpone [reference:<code>] [shift:by a fortnight]{+change}{+has_booking}
    I'm booked in but I'm on nights now. Move me to the first thing you've got free{+soonest}{+change}{+has_booking}
    My booking says [was:10] and I can't possibly be there before the school run's done. {time} please, name [person:Oyelaran]{+change}{+has_booking}
    could my reservation go to [shift:the day after]{+change}{+has_booking}
- scenes: site
  domains: restaurant
  turns: |
    We've a table [was:{~day}]. My brother and his wife are joining so that's {people} now{+change}{+has_booking}
    table for [person:<surname>] is now {people} not 4{+change}{+has_booking}
    Nan and Grandad can't come any more, so our booking goes down to {people:5}{+change}{+has_booking}
    Booked for six on [was:{~day}] but two have dropped out, leaving {people:four}{+change}{+has_booking}
    can you add [shift:one more] to our table [was:{~day}]{+change}{+has_booking}{+join}
    My son's bringing his new girlfriend, God help us, which makes {people:7}. Ref [reference:<code>]{+change}{+has_booking}
    Our reservation [was:{~day}] at [was:{~time}] has grown a bit! Three cousins are driving up from Ohio so we're {people} altogether{+change}{+has_booking}
    [shift:two fewer] for the [person:<surname>] table please{+change}{+has_booking}
    I reserved for 2 persons but my parents come also, so total {people:4 persons}{+change}{+has_booking}
    It'll just be {people:me and my wife} for our dinner [was:{~day}], the kids have had a better offer{+change}{+has_booking}
    Aunt Jo's out, Uncle Pete's in, and he's bringing both boys. Please make our reservation {people:9}{+change}{+has_booking}
    need another chair at our table [was:{~day}], [shift:my niece is coming too]{+change}{+has_booking}{+join}
    Hello, the retirement lunch under [person:Carol Whitlock] was 14 but three are on a course that day, so {people:11} please{*greet}{+change}{+has_booking}
    our party of 8 is a party of {people} now and we'd like {time} rather than [was:6]{+change}{+has_booking}
    Daughter's home from college a week early so bump our res up to {people}{+change}{+has_booking}
    We were ten, then twelve, and as of last night we're {people:thirteen}. Sorry! Booking [reference:<code>]{+change}{+has_booking}
    numbers have changed for our table [was:{~day}]{+change}{+has_booking}
    Mum's not up to it after Monday's chemo, so please lay for {people} only. We're booked [was:{~day}], [phone:07700 900263]{+change}{+has_booking}
    shrink my reservation to {people}{+change}{+has_booking}
    My stepdad and his two girls want in on the birthday meal I booked, so {people} in all, and [note:we'll need a high chair]{+change}{+has_booking}
    could we turn our lunch booking into dinner, say {time:7}{+change}{+has_booking}
    [shift:One of our group can't come] [was:{~day}], can you update the table{+change}{+has_booking}
    Since booking I've found out my sister's lot are in town, all five of them. Can our table stretch to {people}?{*availability}{+change}{+has_booking}
    Move our anniversary dinner to {day} and make it {people}, his parents have invited themselves{+change}{+has_booking}
- scenes: site
  domains: hotel
  turns: |
    can we arrive {day} instead of [was:the 3rd]{+change}{+has_booking}
    We've got two nights booked, could we make it {stay:three}{+change}{+has_booking}
    Like to tack [shift:an extra night] onto reservation [reference:<code>]{+change}{+has_booking}{+also}
    Our flight now lands on Tuesday night so the room should start {day} and run {stay} nights. Name [person:<first-name> <surname>]{+change}{+has_booking}
    My mother is coming with us after all so the booking will be for {people}{+change}{+has_booking}
    I have to be back in the office Monday, so please cut our stay to {stay} nights{+change}{+has_booking}
    move our stay to {day} pls{+change}{+has_booking}
    I did reserve from [was:5 May] but my course is changed. New arrival is {day}, {stay} nights, thank you{*thanks}{+change}{+has_booking}
    Our eldest has decided he's too cool for family holidays, so there'll be {people:3} in the room rather than 4{+change}{+has_booking}
    we need to [shift:leave a day early], booking's under [person:<surname>]{+change}{+has_booking}
    Good evening. We are due with you in [was:June], but my wife's sister is to be married that week. Could the stay be moved to {day}?{*greet}{+change}{+has_booking}
    change the dates on my room{+change}{+has_booking}
    Hubby can't get the time off so it's {people:just me} checking in [was:{~day}]{+change}{+has_booking}
    Can you shunt our whole stay [shift:a week later]? Builders have overrun. [phone:07700 900590]{+change}{+has_booking}
    ref [reference:<code>] should be {stay} nights not 1{+change}{+has_booking}
    The grandchildren are being left with us that weekend, both of them, so we're {people:four} now for our stay from [was:{~day}]{+change}{+has_booking}
    I'd like to come [shift:a day sooner] than I booked{+change}{+has_booking}
    Booked a room for [was:Friday] but the gig's been rescheduled, need {day} now{+change}{+has_booking}
    My colleague Tom's been pulled off the job. Reservation drops to {people} and only {stay} nights{+change}{+has_booking}
    extend my booking to {stay} nights, weather looks great{+change}{+has_booking}
    We're booked in from [was:{~day}] and wondered about staying on longer, can you alter it{+change}{+has_booking}{*also}
    My sister and her baby are joining our stay, making {people} of us, and [note:we'd need a cot]{+change}{+has_booking}
    Please amend [person:Dr Amara Nwosu]'s reservation to begin on {day}{+change}{+has_booking}
    could u knock [shift:one night off] our booking{+change}{+has_booking}
    We put the wrong month when we booked, doh. Should be {day}. Still {stay} nights, still {people} of us{+change}{+has_booking}
    Dad's hospital appointment has come through for the 9th so we can't travel then. Please carry our room over to {day}{+change}{+has_booking}
- scenes: site
  domains: business
  turns: |
    need to move my haircut to {day}{+change}{+has_booking}
    My driving lesson clashes with an exam on Thursday, can it go to {day} at {time}{+change}{+has_booking}
    Two more cousins fancy the escape room we booked, so {people:6} players now{+change}{+has_booking}
    Can I keep the van I've hired for {stay} days rather than one? The new place isn't ready till Monday{+change}{+has_booking}
    My dad's knee has gone so he's out of the walking tour. That leaves {people} on booking [reference:<code>]{+change}{+has_booking}
    swap my appointment to a [wanted:[term:hot stone massage]]{+change}{+has_booking}
    Rufus is booked for grooming [was:tomorrow] but he had stitches on Friday. Could we put it off till {day}?{+change}{+has_booking}
    I'm booked for a trim, can I change it to [wanted:[term:cut and colour]]{+change}{+has_booking}
    we have the lodge from [was:the 4th], pls change to {day} for {stay} nights{+change}{+has_booking}
    The tiler isn't finishing till Wednesday so there's no point your fitter coming [was:Tuesday] as booked. Make it {day}, [person:<surname>], [phone:01632 960455]{+change}{+has_booking}
    can my physio be [shift:an hour earlier]{+change}{+has_booking}
    My nieces have both begged to come to the pottery class I booked, so we'd be {people:three}{+change}{+has_booking}
    I have lesson of guitar at [was:5] but my boss keeps me. Can be {time}?{+change}{+has_booking}
    Could my appointment [was:{~day}] be with [wanted:[term:Marta]] instead{+change}{+has_booking}
    We booked eight for paintball, the groom's brothers have bailed, now {people}. Same day and time{+change}{+has_booking}
    reschedule my dental cleaning, I'm out of town that week{+change}{+has_booking}
    Wind looks awful for [was:Saturday] so can we shift our boat hire to {day} [time:morning]{+change}{+has_booking}
    Add [shift:two more] to our wine tasting please, ref [reference:<code>]{+change}{+has_booking}{+join}
    My twins are booked in for swimming at [was:4] but school's changed pickup to 3.45. Please move them to {time}{+change}{+has_booking}
    the court I booked, can it be {time} not [was:6]{+change}{+has_booking}
    We're not back from Spain until the 18th now so the cat needs [shift:two extra nights] on her booking{+change}{+has_booking}{+also}
    Grandma wants to be in the family photos too, so our shoot [was:{~day}] is for {people}{+change}{+has_booking}
- scenes: site
  domains: restaurant hotel business
  turns: |
    just checking my booking went through{+recall}{+has_booking}
    what day did I book for? name is [person:<first-name> <surname>]{+recall}{+has_booking}
    Have you got us down for [was:{~day}]? [person:<surname>]{+recall}{+has_booking}
    My husband swears he booked on Sunday night but he also swore he'd put the bins out. Anything under [person:Kowalczyk]?{+recall}{+has_booking}
    look up [reference:<code>]{+recall}{+has_booking}
    I never got a confirmation so I wanted to make sure we're actually in the book for [was:{~day}]{+recall}{+has_booking}
    Good day, I should be grateful if you would confirm the particulars of my reservation. The reference is [reference:<code>].{*greet}{+recall}{+has_booking}
    are we still on for [was:{~day}]{+recall}{+has_booking}
    I want to verify my reserve is ok, phone [phone:07700 900634]{+recall}{+has_booking}
    remind me what I booked{+recall}{+has_booking}
    My calendar says the 6th and my wife's says the 7th. Which is our booking? It'll be under [person:<surname>]{+recall}{+has_booking}
    how many did I put on the booking{+recall}{+has_booking}
    what bookings do I have with you{+every}{+recall}{+has_booking}
    The page froze when I hit confirm last night and now I don't know if I've got a reservation or not{+recall}{+has_booking}
    can u pull up my res, [person:<first-name> <surname>] [phone:555-0163]{+recall}{+has_booking}
    I wrote our booking on an envelope and my grandson has drawn all over it. Would you tell me when we're expected?{+recall}{+has_booking}
    status of [reference:<code>]?{+recall}{+has_booking}
    Before I buy train tickets on Friday can you double check you have me for [was:{~day}]{+recall}{+has_booking}
    list everything under [phone:07700 900908]{+every}{+recall}{+has_booking}
    I spoke to a young man on Tuesday who said he'd put us in. Did he? The name's [person:Bellamy]{+recall}{+has_booking}
    Not changing anything, just want to see my booking{+recall}{+has_booking}
    is my reservation still standing{+recall}{+has_booking}
    I think I might have booked twice by accident, can you show me all of them{+every}{+recall}{+has_booking}
    My assistant made a reservation for me before she went on leave and left no details. I'm [person:<first-name> <surname>]{+recall}{+has_booking}
    reconfirming [was:{~day}], ref [reference:<code>]{+recall}{+has_booking}
    I moved my booking last week and want to be sure the new date stuck{+recall}{+has_booking}
    when am i due in{+recall}{+has_booking}
    Hello again! Booked a month or so back, email was [email:jo.tan@example.com], what have you got for me?{*greet}{+recall}{+has_booking}
- scenes: site
  domains: restaurant business
  turns: |
    what time are we booked [was:{~day}]{+recall}{+has_booking}
    Was it 7 or half past I booked? [person:<surname>]{+recall}{+has_booking}
    Can you confirm {people} at [was:{~time}] [was:{~day}] under [person:<first-name>]? Made it a while ago{+recall}{+has_booking}
    My daughter's driving me and needs to know what time my booking is on [was:{~day}], as she's to collect the boys at three{+recall}{+has_booking}
    i have a [was:{~time}] with you [was:{~day}] right?{+recall}{+has_booking}
    Checking you still have me at [was:{~time}]. I had a missed call on Monday and worried it was you{+recall}{+has_booking}
    forgot what time im in, [phone:07700 900047]{+recall}{+has_booking}
    I believe we are expected [was:{~day}] at [was:{~time}]. Is that what your diary says?{+recall}{+has_booking}
- scenes: site
  domains: hotel
  turns: |
    how many nights did we book{+recall}{+has_booking}
    Could you confirm you're holding a room for [person:<first-name> <surname>] from [was:{~day}]? We're driving nine hours and I don't want surprises{+recall}{+has_booking}
    which room type is on [reference:<code>]{+recall}{+has_booking}
    Work booked me in for {stay} nights from [was:{~day}], can you see it?{+recall}{+has_booking}
    what date do we check out on our booking{+recall}{+has_booking}
    For my embassy interview on Monday I need the dates of my reservation. Please tell them to me{+recall}{+has_booking}
- scenes: site
  domains: restaurant
  turns: |
    For our table [was:{~day}], [note:one guest has a severe nut allergy]{+has_booking}{*message}{*change}
    pls add to [reference:<code>] that [note:it's my mum's 70th]{+has_booking}{*message}{*change}
    Forgot to say when I booked on Monday, [note:we'll have a pushchair with us]{+has_booking}{*message}{*change}
    We're in [was:{~day}] at [was:{~time}] under [person:<surname>]. Could you jot down that [note:my father is deaf and needs a quiet corner]?{+has_booking}{*message}{*change}
    note for my reservation: [note:2 vegans]{+has_booking}{*message}{*change}
    I've a table booked [was:{~day}] and I'm going to propose!! [note:Please have champagne on ice]{+has_booking}{*message}{*change}
    My sister in law has only just told me [note:she can't have dairy], can the kitchen be warned? Booking is [person:<first-name> <surname>]{+has_booking}{*message}{*change}
    already booked, just want to add [note:booth if possible]{+has_booking}{*message}{*change}
    I have reservation [was:{~day}]. Please write that [note:we do not eat pork]{+has_booking}{*message}{*change}
    About the lunch I reserved, [note:bring the bill to me and not my dad], he did it again at Easter{+has_booking}{*message}{*change}
- scenes: site
  domains: hotel
  turns: |
    Please note on our stay that [note:we'd like twin beds]{+has_booking}{*message}{*change}
    We arrive [was:{~day}], name [person:<surname>]. My wife had her hip done in March so [note:a ground floor room please]{+has_booking}{*message}{*change}
    add [note:feather-free pillows] to [reference:<code>]{+has_booking}{*message}{*change}
    I've a room booked for [was:{~day}] and should have mentioned [note:I need a fridge for my insulin]{+has_booking}{*message}{*change}
    It's our 25th while we're staying with you, could you put down [note:flowers in the room]? Booked as [person:<first-name> <surname>]{+has_booking}{*message}{*change}
    for my reservation pls [note:away from the elevator]{+has_booking}{*message}{*change}
    Our friends the Harpers are staying the same weekend we're booked. Could you note [note:we'd like to be on the same floor as them]{+has_booking}{*message}{*change}
    Got a booking [was:{~day}], [note:we'll be bringing two bikes]{+has_booking}{*message}{*change}
- scenes: site
  domains: business
  turns: |
    For my appointment [was:{~day}], [note:I'm allergic to latex]{+has_booking}{*message}{*change}
    Can you put on the booking that [note:the gate code is 4471], I'll be at my mother's till Thursday{+has_booking}{*message}{*change}
    My son has a lesson at [was:{~time}] [was:{~day}]. Please make a note that [note:he's very nervous of deep water]{+has_booking}{*message}{*change}
    add to [reference:<code>]: [note:dog hates the dryer]{+has_booking}{*message}{*change}
    I booked a facial before I knew, but [note:I'm 10 weeks pregnant], can that go on my notes{+has_booking}{*message}{*change}
    Car's booked in [was:{~day}]. Tell the mechanic [note:the locking wheel nut is in the glovebox]{+has_booking}{*message}{*change}
    we have the bikes reserved, [note:one of us is 6ft 5 and needs a big frame]{+has_booking}{*message}{*change}
    I am booked for [was:{~day}], name [person:<first-name> <surname>]. Please write [note:I need someone who speaks slowly]{+has_booking}{*message}{*change}
- scenes: site
  domains: restaurant business
  turns: |
    running 10 mins late for our [was:{~time}]{+has_booking}{+message}
    We're booked at [was:{~time}] but there's a tractor in front of us doing twelve miles an hour. Won't be long! [person:<surname>]{+has_booking}{+message}
    still coming, just late. [reference:<code>]{+has_booking}{+message}
    So sorry, the sitter only just showed. Please don't give away our [was:{~time}], we're fifteen minutes out{+has_booking}{+message}
    This is [person:Mr Aldous]. I am expected at [was:{~time}] and regret that my bus has failed to appear. I shall be a little behind.{+has_booking}{+message}
    stuck on the M6, gonna be late for my booking{+has_booking}{+message}
    I have reservation [was:today] but I am in delay of 20 minutes, excuse me{+has_booking}{+message}
    Circling for a parking spot, tell them [person:<first-name>] is nearly there for the [was:{~time}]{+has_booking}{+message}
    We went to your old address like idiots. Walking over now for our booking, five mins{+has_booking}{+message}
    heads up I'm booked [was:{~day}] at [was:{~time}] and may be a few mins behind, coming straight from my son's assembly{+has_booking}{+message}
    Don't cancel us!! Train's held outside the station but we are on our way. [phone:07700 900725]{+has_booking}{+message}
    overslept. be there for my slot asap{+has_booking}{+message}
    My meeting overran, I'll be with you about [*time:ten past], booking under [person:<first-name> <surname>]{+has_booking}{+message}
    Half our group will be on time for the [was:{~time}] booking but my brother and I will be twenty minutes after them{+has_booking}{+message}
- scenes: site
  domains: hotel
  turns: |
    We're due [was:tonight] but the flight's delayed, [*note:won't reach you till midnight]{+has_booking}{+message}
    running late for check in, keep our room! [person:<surname>]{+has_booking}{+message}
    Missed the 4.15 ferry so we're on the next. Still coming, ref [reference:<code>]{+has_booking}{+message}
    Just to let reception know we've had a puncture near Carlisle and will be a good two hours later than we said. [person:<first-name> <surname>], [phone:07700 900381]{+has_booking}{+message}
    I have room for [was:today], my bus is very slow, [*note:I arrive late in the night]{+has_booking}{+message}
    traffic is murder, please dont mark us as a no show{+has_booking}{+message}
- scenes: site
  domains: restaurant hotel business
  turns: |
    it's about my booking on [was:{~day}]{*recall}{+has_booking}
    Hello, I was on here Tuesday and made a reservation, [reference:<code>]{*recall}{*greet}{+has_booking}
    [person:<first-name> <surname>] here, I've got something booked with you{*recall}{+has_booking}
    We're booked for [was:{~day}]. If my daughter goes into labour and we can't come, [asked:is there a charge]?{+amenity}{+has_booking}{+price}{+forfeit}
    I have a booking [was:{~day}], [asked:where do I park]{?parking}{+has_booking}
    Not cancelling yet, but [asked:how much notice do you need] if I have to drop my booking?{+amenity}{+hold}{+has_booking}
    I've a reservation [was:{~day}] and my taxi driver wants [asked:your address]{?address}{+has_booking}
    need to talk to a human about booking [reference:<code>]{+person}{+has_booking}
    We might have to pull out of [was:{~day}], I'll know when Mum's seen the doctor Monday. Leave it as it is for now{+hold}{*message}{+has_booking}
    already booked for [was:{~day}], [asked:can the dog come]{+amenity}{+has_booking}
    My booking's all fine, I'd like a second one on {day} for {people} as well{+book}{+has_booking}{+also}
    [asked:whats the latest I can change] my reservation without paying{+amenity}{+has_booking}{*price}{*forfeit}
- scenes: told
  domains: restaurant hotel business
  turns: |
    ah, in that case we won't be coming [was:{~day}]. Please take our booking off{+cancel}{*has_booking}
    If the dog can't come then neither can we. Scrap [reference:<code>]{+cancel}{*has_booking}
    Right, well I'm inside the notice period so let my booking go{+cancel}{*has_booking}
    Thanks. My mother can't manage steps so I'm afraid we'll have to give up our reservation, name [person:<surname>]{+cancel}{*thanks}{*has_booking}
    ok good, no fee. then drop mine for [was:{~day}]{+cancel}{*has_booking}
    that's a dealbreaker tbh, remove my booking{+cancel}{*has_booking}
    I see. We've been asked to mind the grandchildren from Friday anyway, so do release what we had reserved{+cancel}{*has_booking}
    Understood. I have a booking which I don't need more, [phone:07700 900512]{+cancel}{*has_booking}
    fair enough. we're bowing out of [was:{~day}] then{+cancel}{*has_booking}
    OK the real reason I asked is my partner's been posted to Aberdeen from the 1st and we can't use our booking. Can you strike it?{+cancel}{*has_booking}
    cool, can you check I'm on the list for [was:{~day}]{+recall}{*has_booking}
    Thank you dear. And would you look whether my booking is there, [person:Mavis Holt]{+recall}{*thanks}{*has_booking}
    while I'm here, when's my reservation{+recall}{*has_booking}
    Good to know. My brother booked for us on Saturday and I don't trust him, can you read me [reference:<code>]{+recall}{*has_booking}
    k and did mine go thru{+recall}{*has_booking}
    great. what else have I got coming up with you{+every}{+recall}{*has_booking}
    In that case can I move my booking to {day}{+change}{*has_booking}
    Oh, if the car park's shut Sunday then we'd better switch ours to {day}. Ref [reference:<code>]{+change}{*has_booking}
    Since kids are welcome I'll bring my two, so our booking becomes {people}{+change}{*has_booking}
    perfect, then Grandad can come too. {people} on the [person:<surname>] booking please{+change}{*has_booking}
    right. I also need to alter a booking I made last week{+change}{*has_booking}
    Hmm, my aunt won't cope with that so she'll stay home. Put our reservation down to {people}{+change}{*has_booking}
    ta. add [shift:one more person] to mine{+change}{*thanks}{*has_booking}{+join}
    Lovely, then please put on our booking that [note:we're bringing a wheelchair]{*message}{*change}{*has_booking}
    good, note on [reference:<code>] [note:guide dog coming]{*message}{*change}{*has_booking}
    That's a relief. We're booked {day}, could you record that [note:my son is autistic and finds noise hard]{*message}{*change}{*has_booking}
    ok thanks, we're on our way but about 25 minutes behind for our booking{+message}{*thanks}{*has_booking}
    Found it on the map now. Tell them [person:<first-name>] will be late, I went to the wrong end of the high street{+message}{*has_booking}
    Fine, I'll keep my booking as is then{*hold}{*bye}{*has_booking}
    alright, nuke my reservation, I'll try again in spring{+cancel}{*has_booking}
- scenes: told
  domains: restaurant business
  turns: |
    if you shut that early, can my booking be {time} instead{+change}{*has_booking}
    Ok so I'd better come [shift:30 minutes earlier] than I booked. Name's [person:<first-name> <surname>]{+change}{*has_booking}
    got it. and what time am I down for [was:{~day}]{+recall}{*has_booking}
    With the roadworks on Monday I think I'll put mine off until {day} at {time}{+change}{*has_booking}
    oh. then my [was:{~time}] on [was:{~day}] is no use to me, bin it{+cancel}{*has_booking}
    Cheers. We've a [was:{~time}] booked and the taxi's only just come so we'll be a touch late{+message}{*thanks}{*has_booking}
- scenes: told
  domains: hotel
  turns: |
    If checkout's that early we'll add [shift:another night] to our booking{+change}{*has_booking}{+also}
    Pool's closed till the 10th? Then move our stay to {day}{+change}{*has_booking}
    no lift, no good for Dad. We'll have to let the room go{+cancel}{*has_booking}
    sounds lovely, make our reservation {stay} nights rather than two{+change}{*has_booking}
    ok, please put on my booking [note:late check-in around 11pm]{*message}{*change}{*has_booking}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    yeah that one, get rid{*affirm}{+cancel}{*decline}
    That's it. We can't come I'm afraid{*affirm}{+cancel}{*decline}
    please let it go{+cancel}{*decline}
    we won't be needing it{+cancel}{*decline}
    Take it off, my sister's wedding got moved to that same Saturday{+cancel}{*decline}
    That is the one, and I regret we must withdraw. My wife's brother passed away on Monday.{*affirm}{+cancel}{*decline}
    bin it{+cancel}{*decline}
    give it to someone else{+cancel}{*decline}
    Yep. Not happening, three of the five have got norovirus{*affirm}{+cancel}{*decline}
    Please delete this, I have no more need{+cancel}{*decline}
    I'd forgotten all about that! We're in Portugal till the 30th so you'd best cross it out{+cancel}{*decline}
    scrub that one{+cancel}{*decline}
    we're out, sorry{+cancel}{*decline}
    I was hoping to move it but honestly the next month is mad, so just drop it altogether{+cancel}{*decline}
    call it off{+cancel}{*decline}
    Ok so that's the one I need gone{+cancel}{*decline}
    Kindly release it, with our apologies for the short notice{+cancel}{*decline}
    cant do it anymore, new job starts tues{+cancel}{*decline}
    Count me out. Back's gone again and the doctor can't see me till Thursday{+cancel}{*decline}
    axe it pls{+cancel}{*decline}
    My husband made another one under his name on Sunday so this one's spare, remove it{+cancel}{*decline}
    you can put that back on sale{+cancel}{*decline}
    I no longer want it{+cancel}{*decline}
    Right, well, nobody else can be bothered to come, so let's forget the whole thing{+cancel}{*decline}
    no can do, take my name off{+cancel}{*decline}
    Yes cancel that, and thanks for being so good about it{*affirm}{*thanks}{+cancel}{*decline}
    Going to have to pass on it, we've got movers coming at 8 that morning{+cancel}{*decline}
    tear it up{+cancel}{*decline}
    We shall not be attending after all{+cancel}{*decline}
    Strike that from the diary. [asked:Will I be charged]?{+amenity}{+cancel}{*decline}{+price}{+forfeit}
    wipe that and any others I've got{+every}{+cancel}{*decline}
    thats the one im tryna get out of{*affirm}{+cancel}{*decline}
    Afraid it's a washout, our lift has fallen through and there are no buses on Sundays{+cancel}{*decline}
    don't keep it for us, we're not going to get there{+cancel}{*decline}
    Consider it dead, the client's gone with another firm{+cancel}{*decline}
    I'll have to surrender it, my daughter needs me in Leeds all that week{+cancel}{*decline}
    lose it please{+cancel}{*decline}
    we've made other plans so that can come out{+cancel}{*decline}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    can that be {day} instead{+change}
    Yes that's us. My cousin and her husband are coming too so {people} now{*affirm}{+change}
    make it {people}, Gran's dropped out{+change}
    Ah, that's the day of Ellie's graduation. Move it to {day} would you{+change}
    [shift:one less] please{+change}
    It says four but my two nephews are staying with us that week, so we'll be {people:six}{+change}
    same again but [shift:a week later]{+change}{*same_time}
    I need different day for this one{+change}
    My parents have pulled out and my friend Sam is stepping in, so the total is {people}{+change}
    shift to {day} and up it to {people}{+change}
    That's what I booked, but I've since been put down to work Friday and Saturday. {day} would be better{+change}
    we're down to {people}{+change}
    Would it be a dreadful nuisance to make it {day}? I have the district nurse on Wednesday.{+change}
    [shift:my brother's coming as well]{+change}{+join}
    Was 5, lost 2, gained 1, so {people:4} lol{+change}
    put it on Monday, no sorry, {day:Tuesday}{+change}
    It's only going to be {people:my mum and me} now, Dad's got his golf{+change}
    pls put it in my name instead, [person:<first-name> <surname>]{+change}
    The number on that is old, change it to [phone:07700 900839]{+change}{+mistyped}
    I don't want to lose it, just move it to {day}{+change}
    Both my sisters and their partners now say they're in, which takes us to {people}. Hope that's ok{+change}
    add [shift:three more], the neighbours are tagging along{+change}{+join}
    My father-in-law cannot travel so we are {people} persons only{+change}
    could we do [shift:the day before]{+change}
    Stepson's with his mum that weekend after all. {people} of us, everything else the same{+change}
    need to tweak that{+change}
    Hmm, I thought I'd said {day}. Can you correct it? The other date's my son's birthday{+change}
    headcount's gone up to {people}{+change}
- scenes: recalled
  domains: restaurant business
  turns: |
    {time} would be better{+change}
    can you nudge it [shift:15 mins later]{+change}
    That's the one. My train doesn't get in till 6.10 so let's say {time}{*affirm}{+change}
    swap it to {day} at {time}, [was:Tuesday]'s gone mad at work{+change}
    any way to make it [time:earlier in the afternoon]? I collect the kids at 5{*availability}{+change}
    keep the day, time to {time}{+change}
    My sister's bringing her eldest so {people}, and {time} if you can since they've further to come{+change}
    Oh dear, I have the chiropodist at eleven that day. Might we say {time:half past two}?{+change}
    bring it [shift:forward half an hour]{+change}
    too early for me now, put {time}{+change}
    We'd like {day} [time:evening] instead as Rob's on earlies until Thursday{+change}
    not [was:7], {time:8}. and {people} of us, my uncle cried off{+change}
- scenes: recalled
  domains: hotel
  turns: |
    make that {stay} nights{+change}
    We'd like [shift:one more night], our friends aren't home till Tuesday{+change}{+also}
    Arrive {day} instead and stay {stay} nights please{+change}
    Our daughter's bringing a school friend so {people} guests, same dates{+change}
    can we trim it to {stay} nights, I've a meeting back home on the Monday{+change}
    [shift:drop the last night]{+change}
    That's right but the ferry's changed so we get in {day} now{*affirm}{+change}{*hedge}
    My mother in law's staying behind, thank heavens. {people} of us, and let's stretch it to {stay} nights{+change}
- scenes: recalled
  domains: business
  turns: |
    can I have [wanted:[term:gel nails]] instead{+change}
    Same slot but with [wanted:[term:Owen]] please, he did my husband's on Friday{+change}{*same_time}
    we need the trailer {stay} days now{+change}
    Both grandsons want a go on the climbing wall now, so {people} altogether{+change}
    change it to the [wanted:[term:full valet]], the kids were sick in it Sunday{+change}
    Could we have the boat from {day} instead, for {stay} days{+change}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    pop a note on it that [note:I'm on crutches]{*message}{*change}
    Yes. Could you add [note:it's a surprise so don't phone the house]{*affirm}{*message}{*change}
    also [note:we need step-free access]{*message}{*change}
    All correct. Since Tuesday [note:my husband is using a walking frame], so they ought to know{*affirm}{*message}{*change}
    pls write on it [note:text me, don't call, I'm deaf]{*message}{*change}
    One thing to add, [note:we have a gift voucher to use]{*message}{*change}
    Can you mention [note:it's Leo's 10th birthday]{*message}{*change}
    that's us, we're about 20 minutes late{+message}{*affirm}
    Yes, let them know we're stuck behind a crash but still coming{+message}{*affirm}
    tell them sorry, running behind, my last meeting overran{+message}
    We'll be a bit late for that as I've to drop Mum at the station first{+message}
    on my way, just slow. hold it for me{+message}
    phew, that's all I needed{*thanks}{*bye}{*affirm}
    Spot on, leave it as it is. Thanks!{+thanks}{*affirm}{*hold}
    So my wife was right and it isn't Thursday. Much obliged{+thanks}
    good, we'll be there{*affirm}{*bye}
    is that the only one I've got{+recall}{+every}
    sorry how many was that for{+recall}
    the date's wrong{+reopen}{*change}
    That's not the right number of people{+reopen}{*change}
    no not that one, I have another{*decline}{+recall}{*every}{*another}
    Don't touch it yet, I need to ask my sister if she's still coming{+hold}
    if we couldn't make it, [asked:would we lose the deposit]{+amenity}{+price}{+forfeit}
    We may have to drop out but I won't know till Friday, so keep it for now{+hold}{*message}
    [asked:how late can we be] before you give it away{+amenity}
    Leave that one and book me another for {day}{+book}{+also}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    found it, [reference:<code>]{*has_booking}{*recall}
    I think it's [reference:<code>] but my handwriting's awful{*has_booking}{*recall}
    The email from last Tuesday says [reference:<code>]{*has_booking}{*recall}
    [reference:<code>], name of [person:<surname>]{*has_booking}{*recall}
    My daughter has written it on the calendar for me. It reads [reference:<code>]. Is that what you're after?{*has_booking}{*recall}
    one sec... ok [reference:<code>]{*has_booking}{*recall}
    Number of reservation is [reference:<code>] and my telephone [phone:07700 900204]{*has_booking}{*recall}
    try [reference:<code>]{*has_booking}{*recall}
    [reference:<code>] and it's for {day}{*has_booking}{*recall}
    Got a screenshot from my wife, [reference:<code>], she booked it as [person:<first-name> <surname>]{*has_booking}{*recall}
    conf # [reference:<code>]{*has_booking}{*recall}
    [reference:<code>]. We can't come any more{+cancel}{*has_booking}{*recall}
    It's [reference:<code>], please just take it off, my son's got chickenpox and his sister will have it by Friday{+cancel}{*has_booking}{*recall}
    [reference:<code>] bin it ta{+cancel}{*has_booking}{*recall}
    Certainly, [reference:<code>]. We should like to give it up, as our friends cannot now join us{+cancel}{*has_booking}{*recall}
    ref is [reference:<code>], won't be needing it{+cancel}{*has_booking}{*recall}
    [person:<first-name> <surname>], [phone:07700 900677], the one on [was:{~day}]. Let someone else have it{+cancel}{*has_booking}{*recall}
    [reference:<code>] - thats the one to drop{+cancel}{*has_booking}{*recall}
    here: [reference:<code>]. Away with work from Monday so I'm pulling out{+cancel}{*has_booking}{*recall}
    [reference:<code>], move to {day} pls{+change}{*has_booking}{*recall}
    It's [reference:<code>]. My brother's family are joining, all four of them, so we're {people} now{+change}{*has_booking}{*recall}
    [reference:<code>] and we're [shift:one fewer]{+change}{*has_booking}{*recall}
    The code is [reference:<code>]. It's for [was:Saturday] at the moment but we need {day}{+change}{*has_booking}{*recall}
    [reference:<code>]. Auntie's not coming, so {people}{+change}{*has_booking}{*recall}
    under [person:<surname>], [phone:555-0188], want it [shift:a day later]{+change}{*has_booking}{*recall}
    [reference:<code>], please add that [note:one of us uses a wheelchair]{*message}{*change}{*has_booking}{*recall}
    [reference:<code>]. just tell them we're 15 min late{+message}{*has_booking}{*recall}
    It's [reference:<code>], we're in the cab now but the bridge is shut{+message}{*has_booking}{*recall}
    [reference:<code>], only want to check the date{+recall}{*has_booking}
    Should be [reference:<code>]. What does it say? My husband thinks we put five{+recall}{*has_booking}
- scenes: finding
  domains: restaurant business
  turns: |
    [reference:<code>], it's the {time} on {day}{*has_booking}{*recall}
    [reference:<code>] and can it be {time}{+change}{*has_booking}{*recall}
    It's [reference:<code>]. I'm at the hospital with Dad till 2 so {day} at {time} would be easier{+change}{*has_booking}{*recall}
    {day} at {time}, under [person:<first-name> <surname>]{*has_booking}{*recall}
    [reference:<code>], what time was it again{+recall}{*has_booking}
- scenes: finding
  domains: hotel
  turns: |
    [reference:<code>], {stay} nights from {day}{*has_booking}{*recall}
    [reference:<code>]. we want to stay {stay} nights now{+change}{*has_booking}{*recall}
    It's [reference:<code>], and we'll be coming {day} instead because of the rail strike on Thursday{+change}{*has_booking}{*recall}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    lost it sorry{+decline}{*has_booking}{*recall}
    no clue, it was on my old phone{+decline}{*has_booking}{*recall}
    I haven't the faintest idea, dear. My grandson did it all for me on Sunday{+decline}{*has_booking}{*recall}
    never got a code{+decline}{*has_booking}{*recall}
    Can't find the email, can you search by name? [person:<first-name> <surname>]{+decline}{*has_booking}{*recall}
    dont have it but my number is [phone:07700 900493]{+decline}{*has_booking}{*recall}
    I wrote it on a receipt and the receipt's been through the wash. It's under [person:<surname>] for {day}{+decline}{*has_booking}{*recall}
    I don't find this number, sorry. My name is [person:Mehmet Aydin]{+decline}{*has_booking}{*recall}
    It's at home on the fridge and I'm at work till six{+decline}{*has_booking}{*recall}
    checked spam, nothing{+decline}{*has_booking}{*recall}
    We booked in person and nobody gave us a reference. [person:<first-name> <surname>], [phone:01632 960731]{+decline}{*has_booking}{*recall}
    my ex has the confirmation and I'm not asking him{+decline}{*has_booking}{*recall}
    Gone with my inbox I'm afraid. Would [email:r.okafor@example.com] help?{+decline}{*has_booking}{*recall}
    ugh didnt save it{+decline}{*has_booking}{*recall}
    Not on me, no. It was for {day}, if that narrows it down{+decline}{*has_booking}{*recall}
    I seem to have mislaid the slip of paper. Is there some other way of finding us?{+decline}{*has_booking}{*recall}
    was I meant to keep that? oops{+decline}{*has_booking}{*recall}
    Don't have the ref, name's [person:<surname>], we just can't come any more{+cancel}{+decline}{*has_booking}{*recall}
    No idea of the code. [phone:07700 900865]. Need it moved to {day}{+change}{+decline}{*has_booking}{*recall}
    can't get at it, I'm on the bus. Just say [person:<first-name>] is running late{+message}{+decline}{*has_booking}{*recall}
    Lost the number, but it's [person:<first-name> <surname>] and with my parents joining we're {people} now{+change}{+decline}{*has_booking}{*recall}
    the text has vanished{+decline}{*has_booking}{*recall}
    My colleague booked it and she's off till Monday so I haven't got the reference{+decline}{*has_booking}{*recall}
    forgot it. starts with a K maybe{+decline}{*has_booking}{*recall}
    Phone got stolen last week with everything on it. Surname is [person:<surname>]{+decline}{*has_booking}{*recall}
    I only have the date, {day}, no confirmation number{+decline}{*has_booking}{*recall}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    I don't have a booking, I want to make one{+book}{*decline}
    no no, new booking{+book}{*decline}
    haven't booked yet! trying to{+book}{*decline}
    There isn't a reference because I've not booked anything. I'd like to, for {day}{+book}{*decline}
    You misunderstand me, I have no reservation at present. I wish to make one.{+book}{*decline}
    nothing to look up, book me in for {day}{+book}{*decline}
    I am new customer, I want reserve first time{+book}{*decline}
    what reference? I'm trying to book{+book}{*decline}
    Sorry, I worded that badly. We've never been before and want to come {day}, {people} of us{+book}{*decline}
    not an existing one, a fresh one pls{+book}{*decline}
    I haven't got one yet, that's why I'm here. Put us down for {day}{+book}{*decline}
    We came last June but have nothing booked now. I'd like to set something up{+book}{*decline}
    no booking. need one{+book}{*decline}
    Crossed wires I think! It's my sister who has a booking, I want my own for {day}{+book}{*decline}
    i want to MAKE a reservation not find one{+book}{*decline}
    None, I never finished it on Tuesday because the baby woke up. Can we book it now?{+book}{*decline}
    Don't have a reservation yet, can I get one for {people}{+book}{*decline}
    Oh I've not got that far. New booking please, name [person:<first-name> <surname>]{+book}{*decline}
    nope, first timer, sign me up for {day}{+book}{*decline}
    I cancelled the old one weeks ago so there's nothing on file. I want to book afresh for {day}{+book}{*decline}
    Still I did not book. I would like to do now please{+book}{*decline}
    how would I have a code when I havent booked lol. {day} for {people} please{+book}{*decline}
- scenes: finding
  domains: restaurant
  turns: |
    no ref, I just want a table for {people} {day}{+book}{*decline}
    We haven't reserved. I'd like to, {day} at {time}, there's {people} of us{+book}{*decline}
    I've no booking, love, I'm after one. Lunch {day} for {people:me and my two sisters}{+book}{*decline}
    new table pls, {time} {day}{+book}{*decline}
    Nothing booked yet. My parents land Thursday and I want to bring them for dinner {day}, {people} in all{+book}{*decline}
    I don't have one, we usually just walk in. Can you save us a table at {time}?{+book}{*decline}
    not booked, wanna book. {people} ppl, {time}{+book}{*decline}
    No reservation so far, I'd like one for {day} and [note:we'll need a high chair]{+book}{*decline}
- scenes: finding
  domains: hotel
  turns: |
    I have no booking, I need a room for {day}{+book}{*decline}
    not got one yet, want {stay} nights from {day}{+book}{*decline}
    Sorry, no, we aren't guests yet. We'd like to stay {stay} nights, {people:my wife and I}, arriving {day}{+book}{*decline}
    this would be a new reservation, {people} adults{+book}{*decline}
    There's no confirmation number, the other hotel let us down on Monday and I want to book with you for {day}{+book}{*decline}
    I didn't reserve nothing yet. One room please, {stay} nights{+book}{*decline}
- scenes: finding
  domains: business
  turns: |
    I don't have an appointment, I'd like one {day}{+book}{*decline}
    no ref, new client, can I get a [wanted:[term:beard trim]] at {time}{+book}{*decline}
    Nothing's booked yet. I need someone to [wanted:look at my leaking tap] on {day}{+book}{*decline}
    We haven't hired from you before, I want to book [wanted:two paddleboards] for {day}{+book}{*decline}
    not booked in yet, put me down for [wanted:[term:beginners yoga]]{+book}{*decline}
    No, my daughter hasn't got a lesson yet, I'm wanting to arrange her first one, {day} at {time} ideally{+book}{*decline}
    i dont have a booking i need to [wanted:get my brakes checked]{+book}{*decline}
    None yet. Book me the first appointment you have{+soonest}{+book}{*decline}
- scenes: site
  domains: restaurant hotel business
  turns: |
    Our plans have gone pear-shaped, so [was:{~day}] is off. [person:<first-name> <surname>]{+cancel}{+has_booking}
    we have to flake on our reservation sorry{+cancel}{+has_booking}
    Please treat booking [reference:<code>] as withdrawn{+cancel}{+has_booking}
    I was due with you [was:{~day}] but I've been selected for the county side and we play away on Saturday, so take me out{+cancel}{+has_booking}
    sack off my booking mate{+cancel}{+has_booking}
    Snow's forecast from Wednesday and I don't drive in it, so we'll stop at home. Please open up our slot for [was:{~day}]{+cancel}{+has_booking}
    Kindly do the needful and drop my booking, as I am out of station till the 15th{+cancel}{+has_booking}
    wont b there [was:{~day}], take it off{+cancel}{+has_booking}
    I'm going to have to renege on our reservation. My business partner's wife had twins on Sunday and I'm covering for him{+cancel}{+has_booking}
    Could you close out my reservation? We won't be using it{+cancel}{+has_booking}
    Regrettably unable to honour our booking for [was:{~day}]{+cancel}{+has_booking}
    pull the plug on [reference:<code>]{+cancel}{+has_booking}
    Can our booking hop over to {day}? Forgot it was Mother's Day on the Sunday{+change}{+has_booking}
    prepone my booking to {day} please{+change}{+has_booking}
    Booking for [person:<surname>]: my mum and both aunts are now coming, new total {people}{+change}{+has_booking}
    My wife's cousin has gone back to Lagos early so we're {people} and not seven on our booking [was:{~day}]{+change}{+has_booking}
    edit booking [reference:<code>]{+change}{+has_booking}
    I gave the wrong mobile when I booked, should be [phone:07700 900952]{+change}{+has_booking}{+mistyped}
    We've lost two to a hen do and one to a cold, so my reservation for [was:{~day}] is just {people}{+change}{+has_booking}
    You've spelt me wrong on the booking, it's [person:Siobhan Keane]{+change}{+has_booking}
    I can't make the date I booked but I definitely still want to come, can we find another{+change}{+has_booking}
    The in-laws heard about our booking and now want to come. {people} of us, heaven help me. [phone:07700 900109]{+change}{+has_booking}
    did my wife book us in for [was:{~day}]? surname [person:<surname>]{+recall}{+has_booking}
    Money left my account on Monday but I've had no email. Is there a booking for [person:<first-name> <surname>]?{+recall}{+has_booking}
    details for my reservation pls{+recall}{+has_booking}
    I asked on Thursday for my sister to be added to our booking. Can you tell me if it shows the right number now?{+recall}{+has_booking}
    Just want peace of mind that [reference:<code>] hasn't been cancelled{+recall}{+has_booking}
    am i booked or not{+recall}{+has_booking}
- scenes: site
  domains: restaurant
  turns: |
    Turkey's being done at my daughter's after all, so we'll hand back our table for [was:{~day}]{+cancel}{+has_booking}
    my date stood me up, dont bother keeping the [was:{~time}] table{+cancel}{+has_booking}
    We got a table at the place next to the theatre so you can have ours back{+cancel}{+has_booking}
    Book club's meeting at Sheila's on Wednesday instead, so no call for the table we reserved{+cancel}{+has_booking}
    Grandpa's flying in after all! Our [was:{~time}] [was:{~day}] needs to seat {people}{+change}{+has_booking}
    my boyfriend cant come so {people:3} of us for the table i booked{+change}{+has_booking}
    We said five for [was:{~day}] but I forgot to count myself. {people:Six}!{+change}{+has_booking}
    Son, daughter-in-law and their three are stuck in France until Monday. Our table's now for {people:two}, name [person:Garside]{+change}{+has_booking}
    is our table inside or out? ref [reference:<code>]{+recall}{*amenity}{+has_booking}
    Film finishes later than we thought, we'll be ten minutes after our [was:{~time}] table time{+message}{+has_booking}
- scenes: site
  domains: hotel
  turns: |
    We've bought a campervan so the room we booked for [was:{~day}] can go to someone else{+cancel}{+has_booking}
    marathon's been scrapped, so is my stay. [reference:<code>]{+cancel}{+has_booking}
    My son's graduation has moved from the Tuesday, so we now want our room from {day}, just {stay} nights{+change}{+has_booking}
    Sister's bailed on our girls' trip. Room's for {people} now, [person:<first-name> <surname>]{+change}{+has_booking}
    does my reservation include the Sunday night{+recall}{+has_booking}
    Our connection in Dallas is three hours late. We do still want the room [was:tonight]{+message}{+has_booking}
- scenes: site
  domains: business
  turns: |
    Found my keys! Locksmith not needed, take the callout off{+cancel}{+has_booking}
    The wasps seem to have left by themselves since Sunday, so your man needn't come [was:{~day}]{+cancel}{+has_booking}
    my accountant says I dont need the meeting I booked with you, pls remove{+cancel}{+has_booking}
    We've eloped, so the cake tasting on [was:{~day}] is redundant. Sorry!{+cancel}{+has_booking}
    Can the carpet clean I booked wait till {day}? We've a party Saturday and it'd be daft to do it before{+change}{+has_booking}
    My brother and nephew have dropped out of the fishing charter, so {people} rods. Ref [reference:<code>]{+change}{+has_booking}
    when's my next lash appointment{+recall}{+has_booking}
    Which day did I put the dog in for his jabs? It's [person:<surname>], [phone:01632 960348]{+recall}{+has_booking}
    cant get the cat in the carrier, we'll be late for our [was:{~time}]{+message}{+has_booking}
    Please tell the instructor I'm ten minutes away for my lesson, I had to wait in for a parcel{+message}{+has_booking}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    Yes, and sadly it's got to go. Dad's op has been brought forward to the Monday{+cancel}{*affirm}{*decline}
    we'll sit this one out{+cancel}{*decline}
    Can you make that disappear{+cancel}{*decline}
    nah we're not doing that anymore{+cancel}{*decline}
    Please unreserve, my friend who has the car is going back to Madrid on Friday{+cancel}{*decline}
    clear it from your books{+cancel}{*decline}
    It breaks my heart but we'll have to hand it back{+cancel}{*decline}
    put the kibosh on it{+cancel}{*decline}
    Niece and her fiancé are in, nephew's out. Call it {people}{+change}
    two of the cousins aren't coming so {people}{+change}
    Right booking, wrong week. We want {day}{+change}
    My daughter has asked if she may bring the twins, which would make us {people} in all{+change}
    plus my dad, so {people:5}{+change}
    minus the grandparents, {people} total{+change}
    can't do that day now, how about {day}{+change}{*availability}
    We're still coming, it's only Pete who's cancelled, so {people}{+change}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I booked on Monday in a fit of optimism and have now looked at my bank balance. Please take it away{+cancel}{+has_booking}
    our reservation is a no-go{+cancel}{+has_booking}
    Would you excuse us from our booking [was:{~day}]? My sister has been taken ill and we leave for Norwich first thing tomorrow.{+cancel}{+has_booking}
    opt me out of [was:{~day}], [reference:<code>]{+cancel}{+has_booking}
    My husband's leave got pulled, he ships out Tuesday, so we can't use what we booked{+cancel}{+has_booking}
    shelve the [person:<surname>] booking, we're not going ahead{+cancel}{+has_booking}
    I want give back my reservation because my children have the fever{+cancel}{+has_booking}
    Double booked myself and you lost the coin toss, sorry. Take me off [was:{~day}]{+cancel}{+has_booking}
    abort booking [reference:<code>]{+cancel}{+has_booking}
    We were so looking forward to [was:{~day}] but the car failed its MOT on Friday and we've no way of reaching you. Do let the booking go.{+cancel}{+has_booking}
    Y'all can turn loose of our reservation, we're headed home early{+cancel}{+has_booking}
    I'll not be needing my booking now, pet. [phone:01632 960582]{+cancel}{+has_booking}
    roll my booking over to {day}{+change}{+has_booking}
    My two brothers can't agree on anything except that [was:Saturday]'s no good, so please redate our reservation to {day}{+change}{+has_booking}
    [reference:<code>] now {people} people{+change}{+has_booking}
    Our foster son is with us from Thursday, so the booking I made for three should be for {people:four}{+change}{+has_booking}
    My sister's husband has to work, and their eldest has exams on the Monday, so on [was:{~day}] we're down to {people}. Booked as [person:<surname>]{+change}{+has_booking}
    need my reservation [shift:two days later]{+change}{+has_booking}
    I like to modify the quantity of persons in my booking, now is {people}{+change}{+has_booking}
    Who do I tell that we've gone from 3 to {people:5}? Booking's [was:{~day}]{+change}{+has_booking}
    could I defer my booking, not sure till when{+change}{+has_booking}
    My carer comes Mondays and Thursdays and I need to tell her which day I'm booked with you. [person:Iris Cobb]{+recall}{+has_booking}
    anything showing for [phone:555-0129]?{+recall}{+has_booking}
    We booked way back in January so I'm just making sure you haven't forgotten us{+recall}{+has_booking}
    whose name is [reference:<code>] in{+recall}{+has_booking}
    Got a reminder text but deleted it before reading, when's my booking?{+recall}{+has_booking}
    On our booking for [was:{~day}] please mention [note:my wife is partially sighted]{+has_booking}{*message}{*change}
    ps to my reservation, [note:need a receipt made out to my company]{+has_booking}{*message}{*change}
    We're booked [was:today] and have had to turn back for my husband's tablets, so we'll be half an hour late{+message}{+has_booking}
    satnav sent us into a field. late for our booking but coming{+message}{+has_booking}
- scenes: told
  domains: restaurant hotel business
  turns: |
    Cash only? Then forget the booking I made{+cancel}{*has_booking}
    Thanks for explaining. On balance we'll step back from our reservation, my uncle isn't well enough{+cancel}{*thanks}{*has_booking}
    well that settles it, take [person:<surname>] off for [was:{~day}]{+cancel}{*has_booking}
    ok so before the cutoff hits, pls release [reference:<code>]{+cancel}{*has_booking}
    Shame. Our youngest is only [age:four] so we can't keep our booking{+cancel}{*has_booking}
    Noted. Separate thing, I'm booked [was:{~day}] and won't be there, as my shift on Sunday got swapped{+cancel}{*has_booking}
    since it's free to change, put mine on {day}{+change}{*has_booking}
    Oh good, that means my sister can bring the baby and her husband. Our booking's {people} then{+change}{*has_booking}
    makes sense. my cousins backed out btw so the reservation is for {people}{+change}{*has_booking}
    Very helpful. Now, we are booked for [was:the 8th] and should prefer {day}, if it's no trouble{+change}{*thanks}{*has_booking}
    then I'd better move my booking [shift:on a week]{+change}{*has_booking}
    gotcha. can u see a booking for [person:<first-name> <surname>]{+recall}{*has_booking}
    That depends what day we're coming, which I've forgotten. Could you check? [phone:07700 900286]{+recall}{*has_booking}
    And is my reservation for [was:{~day}] all in order?{+recall}{*has_booking}
    brill, stick on my booking that [note:we need the disabled bay]{*message}{*change}{*has_booking}
    As you ask to be told in advance, [note:my daughter carries an EpiPen]. We're booked {day}{*message}{*change}{*has_booking}
    Only 15 minutes grace? Please tell them we're coming, we're just at the lights{+message}{*has_booking}
    right, that car park was full so we'll be late for our slot{+message}{*has_booking}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    [reference:<code>], scratch it please{+cancel}{*has_booking}{*recall}
    Hang on, glasses. [reference:<code>]. We've a christening on the Sunday and can't do both, so we shan't come{+cancel}{*has_booking}{*recall}
    its [reference:<code>] n we aint coming{+cancel}{*has_booking}{*recall}
    [reference:<code>], and the other one under my name too, both can go{+cancel}{+every}{*has_booking}{*recall}
    The reference is [reference:<code>]. Please liberate it, I must work{+cancel}{*has_booking}{*recall}
    [reference:<code>]. Keep it, I just need {day} rather than [was:the Thursday]{+change}{*has_booking}{*recall}
    sure, [reference:<code>], going up to {people} as my stepdaughters are coming{+change}{*has_booking}{*recall}
    It's [reference:<code>]. Two of my uncles have dropped out since Monday, so {people} of us{+change}{*has_booking}{*recall}
    [reference:<code>] [shift:add two]{+change}{*has_booking}{*recall}{+join}
    [reference:<code>], is it definitely confirmed{+recall}{*has_booking}
    That'd be [reference:<code>]. Just wanted it noted [note:my mother tires easily and needs a seat]{*message}{*change}{*has_booking}{*recall}
    [reference:<code>], held up at work, leaving now{+message}{*has_booking}{*recall}
    copied from the text: [reference:<code>]{*has_booking}{*recall}
    My son booked it for me on Saturday, he says it's [reference:<code>]{*has_booking}{*recall}
    would it be [reference:<code>]?{*has_booking}{*recall}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    that needs to come off, we're away{+cancel}{*decline}
    Yes. It was for my dad's visit and he's now not over till August, so there's no point keeping it{+cancel}{*affirm}{*decline}
    zap it{+cancel}{*decline}
    I'm afraid I must beg off{+cancel}{*decline}
    We've thought it over since Sunday and we're not going through with it{+cancel}{*decline}
    offer it to the next person, my lot have all bottled it{+cancel}{*decline}
    please take back this reservation{+cancel}{*decline}
    That's the one we have to miss, Jamie's cup final is the same afternoon. No need to rearrange{+cancel}{*affirm}{*decline}
    Mum's bringing her friend Pat, so {people}{+change}
    With my brother's three staying home we come to {people:six}{+change}
    [shift:take two off], my aunt and uncle are poorly{+change}
    {day} suits us better now that my wife works Fridays{+change}
    Everything's right bar the numbers, we're {people} since Grandpa said yes{+change}
    relocate it to {day} pls{+change}
    My twin's flying in Wednesday as a surprise so it'll be {people}, and [note:please don't mention it to Mum]{+change}
    yep thats me, gonna be 10 late{+message}{*affirm}
    Do warn them we may be delayed, as we're coming on from a funeral at two{+message}
    can you also put [note:first visit, bit anxious]{*message}{*change}
    read me the date once more{+recall}
    All as I thought, nothing to alter. Good night{+bye}{*affirm}{*hold}
