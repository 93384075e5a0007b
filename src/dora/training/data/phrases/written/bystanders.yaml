# Existing bookings, values that are not the wish, and words that are easily mistaken, each beside its near misses; model-written and model-labelled.
# 1. Changes, cancellations and look-ups.
- scenes: site told answered
  domains: business
  turns: |
    Please amend my [was:Tuesday] appointment to {day}{+change}{+has_booking}
    Please amend my appointment to {day:Tuesday}{+change}{+has_booking}
    Please make me an appointment for {day:Tuesday}{+book}
    could you alter the [was:3pm] I've got with you to {time}{+change}{+has_booking}
    could you alter the time I've got with you to {time:3pm}{+change}{+has_booking}
    shift my [was:thurs] lesson to {day} pls{+change}{+has_booking}
    shift my lesson to {day:thurs} pls{+change}{+has_booking}
    Stuck in a meeting, can we push back my [was:2:30] to {time:4}?{+change}{+has_booking}
    Stuck in a meeting, can we push my [was:2:30] [shift:back an hour]?{+change}{+has_booking}
    Stuck in a meeting, I'll be ten minutes late for my [was:2:30]{+message}{+has_booking}
    The tooth's got worse so I'd like to bring forward my appointment on [was:the 19th] to {day}{+change}{+has_booking}{*earlier}
    Any way to bring my [was:Friday] fitting [shift:forward two days]?{+change}{+has_booking}{*availability}
    Can I swap [was:Wednesday at 2] for {day} at {time}{+change}{+has_booking}
    Can I have {day:Wednesday} at {time:2}{+book}{*availability}
    Need to rejig things a bit, I'm down for [was:Monday] but {day} would be loads better{+change}{+has_booking}
    need to rejig my appt{+change}{+has_booking}
    Hi, I need to reschedule my [was:10am tomorrow]{+greet}{+change}{+has_booking}
    Hi, I need to reschedule to {time:10am} {day:tomorrow}{+greet}{+change}{+has_booking}
    Hi, I need to schedule something for {time:10am} {day:tomorrow}{+greet}{+book}
    I have lesson on [was:Saturday] but I cannot come, is possible {day}?{+change}{+has_booking}{*availability}
    I want lesson on {day:Saturday}, is possible?{+book}{*availability}
    {time} instead of [was:half nine] for Bramble's groom if you can{+change}{+has_booking}
    Your engineer's due [was:Thursday morning] and nobody will be in. {day} [time:afternoon]?{+change}{+has_booking}
    Could your engineer come {day:Thursday} [time:morning]? Somebody will be in{+book}{*availability}
    I should be grateful if my consultation of [was:4 March] could be deferred until {day}.{+change}{+has_booking}
    gotta bump my [was:noon] to {time}, kid's home sick{+change}{+has_booking}
    Kindly prepone my [was:5 pm] session to {time}{+change}{+has_booking}
    We've a court at [was:7], could it be {time}{+change}{+has_booking}
    We'd like a court at {time:7}, could that be done{+book}{*availability}
    The car's coming to you [was:on the 8th]. I'd rather drop it off {day}{+change}{+has_booking}
    put my [was:sunday] session [shift:off a week]{+change}{+has_booking}
    I'm in at [was:11] with Noor, can it go [shift:half an hour earlier]{+change}{+has_booking}
    Turn my [was:Friday] appointment into a {day:Monday} one, [time:same time]{+change}{+has_booking}{+same_time}
    Leave my [was:Friday] appointment alone and give me an extra one on {day:Monday}{+book}{+has_booking}{+also}
    resched my eye test from [was:tmrw] to {day}{+change}{+has_booking}
    My daughter has piano at [was:4.15 on Wednesday] and netball's landed on top of it. Would {time} work?{+change}{+has_booking}{*availability}
    My daughter would like [wanted:[term:piano]] at {time:4.15} on {day:Wednesday} now netball's finished{+book}
    I've got a [unwanted:[term:basic manicure]] booked, can you make that [wanted:[term:gel]] instead{+change}{+has_booking}
    I've never had [wanted:[term:gel]], can you book me that{+book}
    I'm down for a [unwanted:[term:dry cut]] on [was:Saturday] but I want [wanted:[term:highlights]] now{+change}{+has_booking}
    Upgrade my [was:Tuesday] wash to the [wanted:[term:full valet]] would you{+change}{+has_booking}
    Can my appointment be with [wanted:[term:Marta]] rather than [unwanted:[term:Joel]]{+change}{+has_booking}
    Cancel the [was:6 o'clock]{+cancel}{+has_booking}
    Book the {time:6 o'clock}{+book}
    scratch my [was:Monday] cleaning, we're out of town{+cancel}{+has_booking}
    Boiler's fixed itself so no need for anyone to come [was:tomorrow]{+cancel}{+has_booking}
    [wanted:Boiler's packed up] so I need someone to come {day:tomorrow}{+book}
    Take me off [was:tonight's 7.30] class, I've done my ankle{+cancel}{+has_booking}
    Put me on {day:tonight}'s {time:7.30} class, ankle's better{+book}
    I've two with you. Drop the [was:Thursday] one and leave the other{+cancel}{+has_booking}
    I've two with you. Drop them both{+cancel}{+has_booking}{+every}
    I can't do [was:the 14th] any more and I don't want another date{+cancel}{+has_booking}
    I can't do [was:the 14th] any more, what other dates have you got{+change}{+has_booking}{*availability}{*another}
    I've clean forgotten when I'm due in{+recall}{+has_booking}
    I've clean forgotten when I last came, I must be due. Fit me in {day}?{+book}{*availability}
    lost the little card, is it [was:tues] or weds im meant to come{+recall}{+has_booking}
    Am I the [was:10:15] or have I made that up{+recall}{+has_booking}
    Is the {time:10:15} free or has someone had it{+availability}
    what time's the sweep coming [was:Friday]? didn't write it down{+recall}{+has_booking}
    what time could the sweep come {day:Friday}?{+availability}
    I know the dog's in with you some time this month but I'm blowed if I can remember when{+recall}{+has_booking}
    I forget which hour is my driving lesson{+recall}{+has_booking}
    Are we still on for [was:Wednesday at 9]?{+recall}{+has_booking}
    My phone wiped my calendar, when's my next adjustment{+recall}{+has_booking}
    When's your next opening for an [wanted:[term:adjustment]]{+soonest}{*availability}
    Escape room, [was:Saturday at 3], it's already paid for, only now there's {people:seven} of us{+change}{+has_booking}
    [wanted:[term:Escape room]], {day:Saturday} at {time:3}, there's {people:seven} of us{+book}
    I have a massage [was:tomorrow at 5]{+has_booking}{*recall}
    I'll have a [wanted:[term:massage]] {day:tomorrow} at {time:5}{+book}
- scenes: site told answered
  domains: restaurant
  turns: |
    We have a table [was:Friday at 8] and there'll be {people:six} of us now{+change}{+has_booking}
    Can we have a table {day:Friday} at {time:8}, there'll be {people:six} of us{+book}{*availability}
    Table for four [was:tonight at 7], name of [person:<surname>], just making sure you've got it{+recall}{+has_booking}
    Table for {people:four} {day:tonight} at {time:7}, name of [person:<surname>], please{+book}
    We're the party of ten on [was:Sunday]. Make it {people:twelve}{+change}{+has_booking}
    We're a party of {people:ten}, {day:Sunday} if you can make it work{+book}{*availability}
    You're expecting us at [was:half six] but we'd like {time}{+change}{+has_booking}
    I'd like {people} on my reservation rather than three{+change}{+has_booking}
    I'd like a reservation for {people}{+book}
    My wife rang and got us [was:Saturday lunchtime]. We need it for {people}{+change}{+has_booking}
    My wife said to get us {day:Saturday} [time:lunchtime]. We need it for {people}{+book}
    got a rez for 2 at [was:8:45], any shot at {time} instead{+change}{+has_booking}{*availability}
    any shot at a rez for {people:2} at {time:8:45}{+availability}{*book}
    I reserved for five persons [was:tomorrow], we will be {people} persons{+change}{+has_booking}
    I reserve for {people:five} persons {day:tomorrow} please{+book}
    Would you amend our luncheon on [was:the 22nd] to {time}, for {people}?{+change}{+has_booking}
    babysitter can't come till 7 so push our [was:7.15] back to {time:8}{+change}{+has_booking}
    Can you bring our table [shift:forward 45 minutes]? The show starts at 7.30{+change}{+has_booking}
    [shift:two fewer] for our [was:Thursday] dinner, the in-laws have flu{+change}{+has_booking}
    Our [was:Thursday] dinner's off, we've all got flu{+cancel}{+has_booking}
    Six of us, [was:tomorrow, 1pm]. Afraid you'll have to give the table to someone else{+cancel}{+has_booking}
    {people:Six of us}, {day:tomorrow}, {time:1pm}, unless you've given all the tables to someone else{*book}{+availability}{*hedge}
    We're eating with you [was:this evening] and none of us knows what time{+recall}{+has_booking}
    We'd love to eat with you {day:this evening} and none of us minds what time{+book}
    did i say 4 or 5 people for [was:sat]{+recall}{+has_booking}
    We're booked for eight on [was:Monday], is there [asked:parking]?{?parking}{+has_booking}
    Coming in [was:Friday at 7] with three friends, all booked, please tell the chef [note:one is coeliac]{+has_booking}{*message}{*change}
    swap our [was:Sunday] table to {day}, [time:same time], same people{+change}{+has_booking}{+same_time}
    The office do is in your book for [was:12 December]. We want {day} and we're up to {people}{+change}{+has_booking}
    Put the office do in your book for {day:12 December}, we're {people}{+book}
- scenes: site told answered
  domains: hotel
  turns: |
    We're arriving [was:Friday] and need to make it {day}, [length:same nights]{+change}{+has_booking}
    We're arriving {day:Friday} and need a room for {stay} nights{+book}
    I have a double from [was:the 3rd] for two nights and would like {stay:four}{+change}{+has_booking}
    I would like a [wanted:[term:double]] from {day:the 3rd} for {stay:four} nights{+book}
    Ferry's been retimed, please alter our check-in from [was:Monday] to {day}{+change}{+has_booking}
    Shift our [was:June] stay [shift:a fortnight later] if you can{+change}{+has_booking}
    Stretch our [was:June] stay to {stay:a fortnight} if you can{+change}{+has_booking}
    We've the cottage from [was:Saturday], there will be {people} of us not four{+change}{+has_booking}
    We want the [wanted:[term:cottage]] from {day:Saturday}, there will be {people} of us{+book}
    room's booked for [was:tonight], can we do [shift:the night after] instead{+change}{+has_booking}
    Could we trade our [unwanted:[term:twin]] on [was:the 17th] for a [wanted:[term:king]]{+change}{+has_booking}
    rejig our dates to [day:12 to 15 June] please{+change}{+has_booking}
    Two adults, three nights, [was:9 August]. That's what I booked online, did it go through?{+recall}{+has_booking}
    {people:Two} adults, {stay:three} nights, {day:9 August}. That's what I'd like to book{+book}
    Embarrassing but which weekend are we coming to you{+recall}{+has_booking}
    Which weekend could we come to you{+availability}
    I don't remember how many nights I took{+recall}{+has_booking}
    Conference got pulled, so release my room for [was:Tuesday night]{+cancel}{+has_booking}
    Conference got confirmed, so reserve me a room for {day:Tuesday} night{+book}
    Knock [shift:a night off] the stay that starts [was:on the 30th]{+change}{+has_booking}
    We are guests of you from [was:5 May], we wish to come [shift:one day before]{+change}{+has_booking}
    I need to move up my [was:Oct 12] reservation to {day}{+change}{+has_booking}
- scenes: made recalled changed
  domains: business
  turns: |
    make that [wanted:[term:gel]] instead{+change}
    make that {day} instead{+change}
    ooh actually can it be the [wanted:[term:hot stone]] one{+change}
    Keep the time but swap it to a [wanted:[term:beard trim]]{+change}{+same_time}
    Keep that and book me a [wanted:[term:beard trim]] as well{+book}{*affirm}{+also}
    should've said [wanted:[term:full service]] not [unwanted:[term:interim]], can you amend{+change}
    I'd sooner have [wanted:[term:reformer]] than [unwanted:[term:mat pilates]], switch me over{+change}
    same slot, [wanted:[term:deep clean]] rather than the regular{+change}{+same_time}
    Alter it to the [wanted:[term:two hour lesson]], my test's on the 20th{+change}
    can I have [wanted:[term:Dimitri]] do it instead{+change}
    go with [wanted:[term:ceramic coating]] on that one, forget the [unwanted:[term:wax]]{+change}
    downgrade it to just a [wanted:[term:bath and brush]]{+change}
    Better make it the [wanted:[term:tandem kayak]], my son wants to come{+change}{*book}{*join}
    which treatment did I pick again{+recall}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    {time} instead of [was:4]{+change}
    {time:4} instead{+change}
    Not [was:Thursday], I'm an idiot, I meant {day}{+change}{*decline}
    [was:Half twelve] is going to be tight, nudge it to {time:one}{+change}
    nudge it [shift:on 15 mins]{+change}
    can we slide that from [was:6] to {time:6:30}{+change}
    Push back to {time} please{+change}{*later}
    Push it back a bit please{+change}{+later}
    Bring it forward if there's anything{+change}{+earlier}{*availability}
    bring it forward to {day}{+change}{*earlier}
    Oh, is it [was:Tuesday]? I had Wednesday in my head. Can it be {day:Wednesday}?{+change}
    Oh, is it [was:Tuesday]? I had Wednesday in my head. No matter, leave it{*hold}{*affirm}{*recall}{*decline}
    reschedule for [shift:the week after], [time:same time]{+change}{+same_time}
    and another for [day:the week after], [time:same time]{+book}{+also}{+same_time}
    [was:9am], what was I thinking. Anything [time:after lunch]?{+change}{*availability}{*later}
    I won't make [was:Friday] after all, take it out{+cancel}
    I won't make [was:Friday] after all, try {day}{+change}
    sorry what time was that, it's gone straight out of my head{+recall}
    Amend to [time:the last slot of the day]{+change}{+last}
    That's the [was:Monday] one. It's the [was:Thursday] one I want moved{+change}{*has_booking}{*another}{*decline}
- scenes: made recalled changed
  domains: hotel
  turns: |
    [length:same nights] but starting {day}{+change}
    same arrival but {stay} nights{+change}
    From {day} rather than [was:the 6th], [length:same length of stay]{+change}
    make that the [wanted:[term:loft room]] instead{+change}
    shift the whole thing [shift:a day later]{+change}
    It's for {people:both of us} now, she got the time off{+change}{*join}
    We leave on the 10th, don't we?{+recall}
    Cut it down to {stay:one} night, we have to be home by Sunday{+change}
- scenes: finding
  domains: restaurant business
  turns: |
    no idea, it's the [was:Wednesday at 2] one under [person:<surname>]{*has_booking}{*recall}
    [reference:<code>], currently [was:Friday], wanting {day}{+change}{*has_booking}{*recall}
    [reference:<code>], that's [was:tomorrow at ten]{*has_booking}{*recall}
    [reference:<code>], and make it {day:tomorrow} at {time:ten}{+change}{*has_booking}{*recall}
    don't have it. [was:7.30 tonight], [phone:07700 900318]{*has_booking}{*recall}
    I booked it last Monday and it's for [was:the 25th], [person:<first-name> <surname>]{*has_booking}{*recall}
    [reference:<code>] needs to go from [was:noon] to {time}{+change}{*has_booking}{*recall}
    [reference:<code>], the [was:Sunday] one, just bin it{+cancel}{*has_booking}{*recall}
- scenes: changing
  domains: restaurant business
  turns: |
    Yes, {day} in place of [was:Monday]{+affirm}{*change}
    No, leave it at [was:3]{+decline}{*hold}
    no, {time:3} not 5{+decline}{+change}
    Hmm, on reflection I'll stick with [was:Saturday]{+decline}{*hold}
    yep and that frees up my [was:11 o'clock] for someone{+affirm}
    Wrong one, it's my [was:Friday] booking that needs shifting{+decline}{+change}{*has_booking}{*another}
    go [shift:another half hour later] than that{+change}{*decline}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, the [was:Tuesday] one{+affirm}{*cancel}
    Actually could it go to {day:Tuesday} rather than lose it{+change}{*decline}{*hold}
    no no, not that, the one on [was:the 28th]{+decline}{*cancel}{*another}{*has_booking}
    yes, we're away until the 28th{+affirm}{*cancel}
    Don't cancel, just postpone it [shift:by a week]{+change}{+decline}{*hold}
- scenes: asking
  domains: restaurant business
  turns: |
    No I've already got one, [was:Thursday at 6]. I want to move it{+change}{+has_booking}{*decline}{*hold}
    It's [was:Thursday] at the moment and I want {day}{+change}{*has_booking}
    I don't need a new one, I'm asking when my existing one is{+recall}{+has_booking}{*decline}{*hold}
    you misunderstand, we are booked already for [was:tomorrow], only now {people} people{+change}{+has_booking}{*decline}{*hold}
    anything but the [was:Monday] I have now, say {day}{+change}{*has_booking}
# 2. Days, times and numbers that are not the wish, and unusual wishes.
- scenes: site told answered
  domains: business
  turns: |
    The wedding's on 14 June so I'd like a [wanted:[term:hair trial]] on {day}{+book}
    The wedding's on 14 June and I'd like to book a [wanted:[term:hair trial]]{+book}
    I'd like to book a [wanted:[term:hair trial]] on {day:14 June}{+book}
    MOT runs out on the 30th, can you take it {day}{+book}{*availability}
    MOT runs out on the 30th, what's the soonest you can take it{+soonest}{*availability}{*book}
    can you take it on {day:the 30th} for its [wanted:[term:MOT]]{+book}{*availability}
    I finish work at 5 so book me for {time:5.45}{+book}
    I finish work early so book me for {time:5}{+book}
    Need [wanted:swimming lessons] for my kids, they're [age:6 and 9]{+book}
    Need [wanted:swimming lessons] for my kids, {day} at {time:6}{+book}
    My son is [age:11] and wants to [wanted:try the drums]. Anything {day} at {time:4}?{+availability}{*book}
    I've a 1920s [wanted:mantel clock that's stopped], can I bring it {day}{+book}{*availability}
    The piano's about 80 years old and [wanted:needs tuning], last done in March{+book}
    My [wanted:washer won't spin], it's only 3 years old. {day} please{+book}
    2014 Civic, 90k miles, [wanted:brakes are grinding]. Can y'all see it {day} at {time}?{+book}{*availability}
    Tax return's due 31 January and I need [wanted:someone to go through my receipts]{+book}
    We fly Saturday so the dog needs [wanted:[term:nail clipping]] on {day:Thursday}{+book}
    [wanted:Tap's been dripping] since Sunday, send someone {day}{+book}
    [wanted:Tap's dripping], send someone {day:Sunday}{+book}
    [wanted:Chipped a tooth] at about 9 last night, earliest you've got please{+book}{+soonest}
    job interview monday at 10, need a [wanted:[term:skin fade]] {day:tomorrow}{+book}
    My exam is 2 May. I want [wanted:lesson of chemistry] on {day}{+book}
    Tenants move in on the 1st, so [wanted:[term:carpet cleaning]] {day} [time:morning] please{+book}
    She's a 14 week old spaniel and needs a [wanted:[term:puppy groom]]{+book}
    We're at number 12, flat 3, and the [wanted:gutters are overflowing]{*book}
    Baby's due 8 October, I'd like a [wanted:[term:maternity shoot]] on {day}{+book}
    Mum turns 70 on Friday. [asked:How much] is a [wanted:[term:family portrait]]?{?price}{+price}
    I rang at 9 and again at 11 and nobody picked up. Have you anything {day}?{+availability}
    Have you anything at {time:11} {day}? I rang and nobody picked up{+availability}
    Size 10 boots, had them 6 years, they [wanted:need new soles]{*book}
    He's turning [age:8] on the 12th and we want [wanted:[term:laser tag]] for {people:ten} on {day:the 15th}{+book}
    iphone 13 [wanted:screen smashed], can i come at {time:2}{+book}{*availability}
    Could I have [time:the last slot of the day] on {day}{+book}{*availability}{+last}
    [asked:What time do you shut] at the end of the day?{?openhours}{+hours}
    I work nights, have you got one [time:in the day]{+availability}
    Book me {time:one} in the afternoon {day}{+book}
    Just the one, some time {day}, for a [wanted:[term:sports massage]]{+book}
    [wanted:[term:Reflexology]] for {people:both of us} {day} please{+book}{*also}
    I need [wanted:both of my tyres changed] {day}{+book}
    Can you do {day:a fortnight today}?{+availability}{*book}
    I've had this [wanted:stiff neck] a fortnight, can you see me{+book}{*availability}
    Board the cat for {stay:a fortnight} from {day} please, she's 15{+book}
    [time:first thing] {day} pls, I open my own shop at 10{+book}
- scenes: site told answered
  domains: restaurant
  turns: |
    Curtain's up at 7.30 so a table at {time:5.30} for {people}{+book}
    Curtain's down by then so a table at {time:7.30} for {people}{+book}
    We've theatre tickets for 7.30 and would like to book dinner first{+book}
    Our anniversary is really the 9th but we'll celebrate {day}, {people:both of us}, {time}{+book}
    It's our 25th, table for {people:two} please{+book}
    Table on {day:the 25th} for {people:two} please{+book}
    {people:Five} of us {day}, the children are [age:4 and 7]{+book}
    Kids are [age:4 and 7], do you have a [asked:children's menu]?{+amenity}
    Grandad's 90 on Tuesday, we'd like lunch {day:Sunday} for {people}{+book}
    train gets in 6.10, table {time:6.45} for {people}?{+availability}{*book}
    Graduation lets out at 2, so party of {people} at {time:3}{+book}
    We came last Saturday with twelve and loved it. Just {people:four} this time, {day}{+book}
    I invited fifteen but only {people:nine} can come. {day} at {time} please{+book}
    What have you got {day}? The sitter leaves at 10{+availability}
    We'll take [time:your last sitting] {day}, {people} of us{+book}{+last}
    Christmas Eve is family at home, so we want {day:the 23rd} for {people}{+book}
    My flight is at 22:00, I want to eat at {time:18:00}, {people:one} person{+book}
    The service is at 11 and we'd want to come to you about {time:1}, {people} mourners{+book}
    we've got a voucher that expires on the 31st, any tables {day}{+availability}
    my voucher expires on the 31st, [asked:can it be extended]{+amenity}
- scenes: site told answered
  domains: hotel
  turns: |
    We fancy {stay:a night} away, {people:both of us}, {day}{+book}{*availability}
    Haven't had a night away in three years! Any rooms {day}?{+availability}
    Treating my wife to {stay:a night} away for her 40th, please book us in{+book}
    The wedding's Saturday but we want to arrive {day:Friday} for {stay} nights{+book}
    Here for a wedding, room for {day:Saturday} please{+book}
    The marathon's on the 21st and I need a bed [day:the night before]{+book}
    Gig's on Thursday, we're at my sister's that night, but we need a room [day:the night after]{+book}
    {stay:A fortnight} from {day} for {people}, please{+book}
    We stayed a fortnight last summer. Just {stay:three} nights this time, from {day}{+book}
    [wanted:[term:Family room]] for {people:four}, kids aged [age:2 and 5], from {day}{+book}
    Our twins are [age:3], do you have [asked:cots]?{+amenity}
    Ferry leaves 6am Wednesday so {stay:one} night on {day:Tuesday}{+book}
    We had room 7 in May and would love to come back {day}{+book}{*availability}
    My course is five days but I need only {stay:two} nights, from {day}{+book}
    Driving 9 hours to get there, need a room {day:tonight} for {people}{+book}
    I have to tell my boss by Friday, is there space [day:the first week of August]{+availability}
    Dog's 12 and sleeps all day. Have you a [wanted:pet friendly room] {day}{+availability}{+among}
    Our kitchen's being ripped out for three weeks, we'd like {stay:a week} with you from {day}{+book}
- scenes: asking
  domains: restaurant business
  turns: |
    I clock off at 4 so {time:half four}{*book}{*affirm}
    well I clock off at 4{*book}
    {time:4}, I'll clock off early{*book}{*affirm}
    School run's at 3.15, so {time:1.30}{*book}{*affirm}
    Not Monday. {day}{*book}{*affirm}{*decline}
    any day except Monday{*book}{*affirm}
    {day:Monday}, any time{*book}{*affirm}
    I was going to say 6 but let's go {time:7}{*book}{*affirm}
    Payday's the 28th so {day:the 29th}{*book}{*affirm}
    im back from spain on the 3rd, {day} would do{*book}{*affirm}
    Tuesdays I have dialysis, therefore {day:Wednesday}{*book}{*affirm}
    the bus only comes at ten past, so {time:half two}{*book}{*affirm}
    [time:last slot of the day] please{*book}{*affirm}{+last}
    [time:the very last one you do], I don't get away till 6{*book}{*affirm}{+last}
    [time:as late as you go] on {day}{*book}{*affirm}{+last}
    one [time:in the day] rather than the evening{*book}{*affirm}
    [time:during the day], the kids are at school until 3{*book}{*affirm}
    [time:same time] as before{*book}{*affirm}{+same_time}
    {day}, [time:the same time]{*book}{*affirm}{+same_time}
    {day:in a fortnight}{*book}{*affirm}
    [time:any time after 2], I've a delivery coming at noon{*book}{*affirm}
    {people:both of us}{*book}{*affirm}
    {people:the pair of us}, he's 82 and I'm 79 so nothing too late{*book}{*affirm}
    {people:three}, and the youngest is [age:10]{*book}{*affirm}
    the youngest is [age:10] if that matters{*amenity}
    It was going to be eight but it's {people:five}{*book}{*affirm}
    give me 2 minutes, I'll ask her{*hold}
    Baby naps 12 to 2 so {time:10.30} {day}{*book}{*affirm}
    Her birthday is Sunday but {day:Saturday} is better for everybody{*book}{*affirm}
    my shift start at 14, so {time:11} is good{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    just {stay:a night} away really{*book}{*affirm}
    {stay:a fortnight}, we've been saving for 2 years{*book}{*affirm}
    The festival runs four days but we'll do {stay:two} nights{*book}{*affirm}
    We land late on the 4th so from {day:the 5th}{*book}{*affirm}
    [length:same nights] as I said before{*book}{*affirm}
    [day:the same weekend]{*book}{*affirm}
    {people:both of us}, for {stay:the one} night{*book}{*affirm}
    {people:Three}. Our daughter's [age:16]{*book}{*affirm}
    The christening is on the 18th, so [day:that night]{*book}{*affirm}
    I'm back at work on the 12th, so {stay} nights from {day}{*book}{*affirm}
    not sure yet, the operation's on the 7th{*hold}
- scenes: checked retimed confirming
  domains: restaurant business
  turns: |
    10 is too early{+decline}{+later}
    10 is too early, {time:11.30}?{+decline}{*change}{*availability}{*later}
    {time:10} is perfect{+affirm}{*book}
    8's too late for a [age:five year old]{+decline}{+earlier}
    8's too late for a [age:five year old], can we do {time:6}{+decline}{*change}{*availability}{*earlier}{*book}
    can't do Thursday{+decline}{*another}
    can't do Thursday, can do {day}{+decline}{*change}{*availability}{*book}
    Yes, that gives me time, I finish at 3{+affirm}{*book}
    No good, I don't finish till 6{+decline}{*later}
    Great, the party's not until Saturday so that works{+affirm}{*book}
    That's after the wedding, it's on the 16th!{+decline}{*earlier}
    Fine as long as I'm out by 4{+affirm}{+hedge}{*book}
    I'm at the dentist at 2, make it {time}{*decline}{*change}{*book}{*availability}
    [time:same time] but {day}?{*decline}{*change}{*availability}{+same_time}
    what's [time:the last one of the day]{+availability}{*later}{*decline}{*change}{+last}
    have you not got one [time:in the daytime]{+availability}{*decline}{*another}{*change}{*earlier}
    yes for {people:both of us}{+affirm}{*book}{*change}
    sure, I live 5 minutes away{+affirm}{*book}
    nah 9:15 doesn't work, carpool{+decline}{*another}
    I'll let you know by Wednesday{+hold}{*decline}
    Go on then, I've waited since February{+affirm}{*book}
- scenes: refused retimed
  domains: hotel
  turns: |
    what about [shift:the night after]{+availability}{*decline}{*change}
    [length:same nights], [shift:a week later]?{+availability}{*decline}{*change}
    [length:same number of nights] from {day} then{*availability}{*decline}{*change}{*book}
    The 20th is no use, the concert's on the 19th{+decline}
    Sunday's out, we both work Monday. {day}?{+decline}{*availability}{*change}
    shame, it was for our 10th anniversary{*decline}{*hold}
    Would {stay:one} night be possible if three isn't{+availability}{*change}{*decline}
- scenes: made
  domains: hotel
  turns: |
    And a second room for my parents, [length:same nights]{+book}{+also}
    Another room [day:that same night] for {people} please{+book}{+also}
    Can you book us [day:the night after] too{+book}{*change}{+also}
    Lovely, that's our first night away since 2019{*thanks}{*affirm}
- scenes: made
  domains: restaurant business
  turns: |
    One for my sister too, [day:same day], [time:same time]{+book}{+also}{+same_time}
    and again [day:a fortnight after that]{+book}{+also}
    Thanks, that's well before my deadline on the 30th{+thanks}
    brill, I'll come straight from work at 5{*thanks}{*affirm}{*message}
    Book {people:us both} in again for {day}, [time:same time]{+book}{+also}{+same_time}
# 3. Needs that sound like changes, and words that may or may not be a name.
- scenes: site told answered
  domains: business
  turns: |
    I need to [wanted:change my locks]{+book}
    I need to change my locksmith visit{+change}{+has_booking}
    Can you [wanted:change my oil] {day}{+book}{*availability}
    Can you change my oil change to {day}{+change}{+has_booking}
    [wanted:[term:tyre change]] {day} at {time} pls{+book}
    I want to [wanted:change my hair colour], going copper{+book}
    I'd like to [wanted:change my will], could I see someone {day}?{+book}{*availability}
    need my [wanted:dressing changed] {day:tomorrow}{+book}
    I want [wanted:to change strings on my violin]{+book}
    Bike [wanted:won't change gear], can I bring it in at {time}{+book}{*availability}
    Could you [wanted:replace my watch battery] on {day}{+book}{*availability}
    Could you replace my [was:Monday] slot with one on {day}{+change}{+has_booking}
    Looking to get [wanted:my windshield replaced] {day} [time:morning]{+book}
    [wanted:replace the zip on my parka], {day} if poss{+book}
    Please [wanted:remove my acrylics] {day} at {time}{+book}
    Please remove my appointment on [was:Friday at 3]{+cancel}{+has_booking}
    I want [wanted:my tattoo removed]{+book}
    I want my name removed from [was:tomorrow's] class{+cancel}{+has_booking}
    Can someone [wanted:remove a wasp nest] {day:today}{+book}{*availability}
    [wanted:[term:ear wax removal]] for my dad, {day}{+book}
    I'd like to [wanted:alter my wedding dress]{+book}
    I'd like to alter my wedding dress fitting{+change}{+has_booking}
    Could you [wanted:alter my suit] on {day}? I've lost two stone{+book}{*availability}
    I need to [wanted:move my piano] on {day}{+book}
    I need to move my piano lesson to {day}{+change}{+has_booking}
    Can you [wanted:move a radiator] to the other wall, {day} ideally{+book}{*availability}
    We're moving on {day} and need [wanted:two men and a van]{+book}
    [wanted:[term:move-out clean]] {day} at {time}{+book}
    I [wanted:can't move my shoulder], get me in asap{+book}{+soonest}
    need a hand to [wanted:shift a sofa upstairs] {day}{+book}
    I've got [wanted:a stain I can't shift], can you come {day}{+book}{*availability}
    Can you [wanted:swap my winter tyres over] {day}{+book}{*availability}
    want to [wanted:swap my bath for a shower], can someone come and measure{+book}
    I'd like an appointment to [wanted:amend my tax return]{+book}
    I need a solicitor to help me [wanted:cancel a timeshare contract]{+book}
    I need to cancel with the solicitor{+cancel}{+has_booking}
    My [wanted:noise cancelling headphones are dead], could you look at them {day}{+book}{*availability}
    My usual groomer cancelled on me, can you do a [wanted:[term:full groom]] {day}{+book}{*availability}
    Had any cancellations for {day}?{+availability}
    Need an adviser to [wanted:reschedule my debts], {day} if you have it{+book}{*availability}
    Can you [wanted:push back my cuticles and tidy the nails] at {time}{+book}{*availability}
    I want [wanted:the hedge cut back] and nothing else, {day}{+book}
    Time for my [wanted:[term:annual service]], {day} please{+book}
    What time is my annual service{+recall}{+has_booking}
    I'd like my [wanted:[term:flu jab]] on {day}{+book}
    I'd like my flu jab on {day} instead{+change}{+has_booking}
    can i get my [wanted:roots done] {day}{+book}{*availability}
    I want to book my [wanted:[term:first lesson]]{+book}
    I'm switching dentists and need a [wanted:[term:check-up]]{+book}
    Do you [asked:remove the old mattress]?{+amenity}{*offers}
    [asked:How much] to [wanted:change a clutch]{?price}{+price}
    Is there [asked:somewhere to change]?{+amenity}
    [asked:How long] does it take to [wanted:replace a laptop keyboard]{?duration}
    this is for [wanted:[term:balayage]], {day}{+book}
    this is [person:bala iyer], {day} please{+book}
    im after [wanted:[term:gua sha]]{*book}
    im [person:guo shan], after an appointment {day}{+book}
    book [wanted:[term:kerry]] for {time} {day}{+book}
    book me for {time} {day}, name's [person:kerry]{+book}
    hi its [person:tamsin], is [wanted:[term:luca]] free {day}{+greet}{+availability}
    [wanted:[term:farrier]] for [wanted:hot shoeing] {day}, the horse is called murphy{+book}
- scenes: site told
  domains: restaurant
  turns: |
    We fancy a change from our usual, table for {people} {day}{+book}
    Change of plan, we're not cooking! Can you seat {people} at {time}{+book}{*availability}
    Change of plan, can our table be {time}{+change}{+has_booking}
    The other place cancelled our booking so I need a table for {people} {day}{+book}
    just moved here, want to book my birthday dinner for {day}{+book}
    Can the chef [asked:swap the chips for salad]?{+amenity}
    is there a [asked:baby change]{+amenity}
    [wanted:[term:omakase]] for {people} {day}, under [person:okamoto]{+book}
- scenes: site told
  domains: hotel
  turns: |
    Flight's cancelled, I need a room {day:tonight}{+book}
    Flight's cancelled, I won't need my room [was:tonight]{+cancel}{+has_booking}
    Could do with a change of scene, {stay} nights from {day} please{+book}
    They've moved my meeting to your town so I need a [wanted:[term:single]] on {day}{+book}
    How often do you [asked:change the towels]?{+amenity}
    I'd like to book my honeymoon, from {day}{+book}
- scenes: listed
  domains: business
  turns: |
    the [wanted:[term:screen replacement]]{*book}{*affirm}
    [wanted:[term:alterations]]{*book}{*affirm}
    [wanted:[term:gel removal]] pls{*book}{*affirm}
    just [wanted:change the filter]{*book}{*affirm}
    [wanted:take out the old one and fit a new one]{*book}{*affirm}
    [wanted:[term:polish change]]{*book}{*affirm}
    [wanted:[term:lomi lomi]]{*book}{*affirm}
    [wanted:[term:kintsugi]]{*book}{*affirm}
    its [wanted:[term:repointing]] i need{*book}{*affirm}
    [wanted:[term:dermaplaning]] ta{*book}{*affirm}{*thanks}
    [wanted:[term:hand stripping]], for alfie, he's a border terrier{*book}{*affirm}
    [wanted:[term:wheel truing]]{*book}{*affirm}
    [wanted:[term:refret]]{*book}{*affirm}
    [wanted:[term:krav maga]]{*book}{*affirm}
    [wanted:[term:french polishing]], and i'm [person:dele]{*book}{*affirm}
    [wanted:[term:scarifying]] i think its called{*book}{*affirm}
- scenes: naming
  domains: business
  turns: |
    [wanted:[term:shellac]]{*change}{*book}{*affirm}
    [person:shelagh]{*book}{*affirm}
    its [wanted:[term:reiki]] btw{*change}{*book}{*affirm}
    its [person:reiko] btw{*book}{*affirm}
    [wanted:[term:microblading]] not [unwanted:[term:tinting]]{*change}{*book}{*decline}
    [person:michaela] not michelle{*book}{*affirm}
    sorry, [wanted:[term:keratin]]{*change}{*book}{*decline}
    sorry, [person:kerstin]{*book}{*affirm}
    [wanted:[term:brow lamination]] please{*change}{*book}{*affirm}
    [person:bronwen lamb] please{*book}{*affirm}
    put [wanted:[term:ashtanga]]{*change}{*book}{*affirm}
    put [person:ashanti]{*book}{*affirm}
    it's for [wanted:[term:moxibustion]]{*change}{*book}{*affirm}
    it's for [person:moses banda]{*book}{*affirm}
    [wanted:[term:powerflush]]{*change}{*book}{*affirm}
    [wanted:[term:aircon regas]]{*change}{*book}{*affirm}
    [wanted:[term:pollarding]] i meant{*change}{*book}{*decline}
    [person:pollard]{*book}{*affirm}
    wait is that the [wanted:[term:hydrafacial]]{*change}{*recall}{*book}
    [wanted:[term:rolfing]], yes?{*change}{*recall}{*book}{*affirm}
    [person:rolf engstrom], yes{*book}{*affirm}
    with [wanted:[term:priya]] please{*change}{*book}{*affirm}
    under [person:priya] please{*book}{*affirm}
    can i have [wanted:[term:marco]]{*change}{*book}{*availability}
    you can put [person:marco]{*book}{*affirm}
    make sure its [wanted:[term:jade]] doing it{*change}{*book}{*affirm}{*hedge}
    not [unwanted:[term:gareth]] though{*change}{*book}{*affirm}{*hedge}{*decline}
    I usually see [wanted:[term:Dr Anand]]{*change}{*book}{*affirm}
    I'm [person:Dr Anand]{*book}{*affirm}
    [person:lena fischer], with [wanted:[term:tom]] if he's in{*change}{*book}{*affirm}{*hedge}
    [person:tom], and id like [wanted:[term:lena]] to do it{*change}{*book}{*affirm}
    [person:yusuf demir], [wanted:[term:hot towel shave]]{*change}{*book}{*affirm}
    [wanted:[term:cornrows]], name is [person:abena owusu]{*change}{*book}{*affirm}
    the cat's pickle, i'm [person:noor haddad]{*book}{*affirm}
    mine or the dog's? he's called bruno
    sandra on reception knows me{*book}{*affirm}
    is [wanted:[term:kasia]] working that day{*availability}{*amenity}{+staff}{+hours}
    does that include [asked:toner]{+amenity}{+price}{+covers}
    whats [asked:sugaring]{+amenity}
- scenes: naming
  domains: restaurant hotel
  turns: |
    [wanted:[term:terrace]] if poss{*change}{*book}{*affirm}
    [person:terence] if thats enough{*book}{*affirm}
    [note:coeliac] by the way{*book}{*affirm}{*message}
    [person:celia] by the way{*book}{*affirm}
    [wanted:[term:the orangery]] please{*change}{*book}{*affirm}
    [person:the oyelarans] please{*book}{*affirm}
    i spoke to giovanni earlier, my name's [person:ruth adler]{*book}{*affirm}
    its a surprise for helen so use mine, [person:piet de wit]{*book}{*affirm}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:nguyen thi lan]{*book}{*affirm}
    [person:oluwaseun adeyemi]{*book}{*affirm}
    [person:caoimhe ní bhriain]{*book}{*affirm}
    [person:tevita fonua]{*book}{*affirm}
    [person:zsófia]{*book}{*affirm}
    [person:xiaoling]{*book}{*affirm}
    [person:thandeka dlamini] thanks{*book}{*affirm}{*thanks}
    its [person:farhad]{*book}{*affirm}
    im [person:ji-woo park]{*book}{*affirm}
    [person:abdirahman warsame] [phone:07700 900461]{*book}{*affirm}
    my name [person:somchai]{*book}{*affirm}
    [person:joão pedro teixeira]{*book}{*affirm}
    [person:meenakshi subramanian] here{*book}{*affirm}
    [person:eleni papadaki], [email:eleni.p@example.com]{*book}{*affirm}
    [person:dmytro kovalenko]{*book}{*affirm}
    [person:tigist bekele]{*book}{*affirm}
    [person:aroha ngata]{*book}{*affirm}
    [person:xochitl], said so-cheel{*book}{*affirm}
    [person:siti binti rahman]{*book}{*affirm}
    [person:gudrun jonsdottir]{*book}{*affirm}
    [person:fatima al-zahrani] pls{*book}{*affirm}
    [person:deshawn mcgee], cell is [phone:555-0176]{*book}{*affirm}
    surname [person:virtanen]{*book}{*affirm}
    [person:bayarmaa]{*book}{*affirm}
    [person:april weaver]{*book}{*affirm}
    [person:sunday okafor]{*book}{*affirm}
    {day:sunday} ok instead?{*change}{*availability}{*decline}
    [person:will barber]{*book}{*affirm}
    will it take long? [asked:how long] roughly{?duration}
    [person:mrs chang]{*book}{*affirm}
    hang on a sec{*hold}
    why do you [asked:need my name]{*amenity}{*help}
# More of each of the three.
- scenes: site told answered
  domains: business
  turns: |
    Lane for six, [was:Friday 8pm], booked it last week. We want {time:9} now{+change}{+has_booking}
    A lane for {people:six}, {day:Friday} {time:8pm}, meant to book it last week{+book}
    Window cleaner's coming [was:Weds], scaffolding's still up, shift him to {day}{+change}{+has_booking}
    Could the [was:8am] drop-off be amended to {time}?{+change}{+has_booking}
    I'd like {day} for my blood test, not the [was:Monday] you gave me{+change}{+has_booking}
    I'd like {day} for a [wanted:[term:blood test]], not Monday whatever you do{+book}
    swap me out of [was:tuesday] [unwanted:[term:spin]] and into [wanted:[term:boxfit]]{+change}{+has_booking}
    Please rearrange [was:next Thursday's] survey, any day will do{+change}{+has_booking}
    Pregnancy brain. When did I say I'd come for the scan?{+recall}{+has_booking}
    call off the [was:4 o'clock] tutoring, he's got detention{+cancel}{+has_booking}
    We're the 3 kayaks at [was:10 on Sunday], [shift:one more] is joining{+change}{+has_booking}{+join}
    Is it this week or next that I'm seeing the podiatrist{+recall}{+has_booking}
    Prom is May 9 and I need [wanted:a dress hemmed], can I stop by {day}{+book}{*availability}
    Visa interview's at 2 so [wanted:[term:passport photos]] at {time:noon} please{+book}
    The rabbit is 7 and [wanted:off her food] since Tuesday. {day:Today} if you can{+book}{*availability}
    We exchange on the 26th and I need to book a [wanted:[term:damp survey]]{+book}
    It's a 1970s Raleigh, 3 speed, [wanted:needs new cables]. {day}?{*book}{+availability}
    I'm 67 and have never swum. One [wanted:[term:adult lesson]] at {time} please{+book}
    Warranty ends Friday, give me [time:your final appointment] {day:tomorrow}{+book}{+last}
    Surgery was 6 weeks ago on the 2nd and I'm cleared for [wanted:[term:physio]]. Start me {day}{+book}
    My lad's in year 9, has football Mondays, wants [wanted:[term:French]] on {day:Thursday}{+book}
    Oven's ten years old and guests come Saturday, book an [wanted:[term:oven clean]]{+book}
    [wanted:Change the beds and do the ironing], {day} at {time}{+book}
    I'd like [wanted:my nose stud changed] {day}{+book}
    have [wanted:a stump to remove], come {day} pls{+book}
    Can you [wanted:move my files to a new laptop] {day}?{+book}{*availability}
    I want [wanted:my ring altered], it was my nan's{+book}
    Need to [wanted:replace my retainer], dog ate it{+book}
    Could somebody come and [wanted:rejig my kitchen sockets]{+book}{*availability}
    I'd like my [wanted:[term:infills]] at {time} with [wanted:[term:linh]]{+book}
    hello i am [person:linh], i want [wanted:[term:infills]] at {time}{+greet}{+book}
    [wanted:[term:saddle flocking]] {day}, [person:ailsa munro]{+book}
    I need a session to [wanted:change my workout plan]{+book}
