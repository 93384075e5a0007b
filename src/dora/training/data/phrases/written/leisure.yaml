# Customers' turns at leisure businesses (courts, pitches, classes, tours, hires, rooms, cabins, campsites); model-written and model-labelled.
- scenes: site
  domains: business
  turns: |
    Our usual place has shut for resurfacing. Can I get a [wanted:[term:badminton court]] {day} at {time}?{+book}
    need a [wanted:[term:5-a-side pitch]] {day} {time}, theres {people} of us{+book}
    Good afternoon. My wife and I should like to reserve a [wanted:[term:touring pitch]] for {stay} nights from {day}.{+book}{*greet}
    any [wanted:[term:padel]] going {day:tonight}?{+availability}
    I've been landed with organising my sister's hen. Would you have room for {people} on the [wanted:[term:gin tour]] {day}?{+availability}{*book}
    Hello, we are {people} persons from Portugal. We want to reserve the [wanted:[term:walking tour]] for {day} please{+book}{*greet}
    Client's flying in and our office is a building site. Book me the [wanted:[term:boardroom]] for {time} {day}.{+book}
    hiya can u put {people:me and my mum} down for [wanted:[term:aqua fit]] {day}{+book}{*greet}
    Is the [wanted:[term:lakeside cabin]] free {day}? It'd be {stay} nights, haven't asked the boss for the time off yet.{+availability}{*hold}
    My son turns [age:12] in March and he's mad on cars. I'd like to book [wanted:[term:junior karting]] for {people} on {day}{+book}
    we wanna [wanted:go out on the river] {day} [time:afternoon], got anything?{+availability}{*book}
    When's the next [wanted:[term:sourdough class]] with a space? I keep missing them.{+soonest}{*availability}
    Looking to grab {people:two} spots on the [wanted:[term:sunset cruise]] {day}. [note:It's our anniversary]{+book}
    {people:2 adults 3 kids}, [wanted:[term:tent pitch]], {day}, {stay} nights{+book}{*availability}
    I haven't held a racket since 1998 but the doctor says move. Could I have a [wanted:[term:tennis lesson]] {day}?{+book}
    Do y'all have a [wanted:[term:batting cage]] open [time:after 5] {day}? Practice got rained out.{+availability}
    We came last August and the kids haven't stopped going on about it. Can we have the [wanted:[term:treehouse]] for {stay} nights from {day}?{+book}
    I need [wanted:somewhere quiet to do interviews] on {day}. Starting at {time} ideally.{+book}{*availability}
    This is [person:<first-name> <surname>] from the rowing club. Please reserve the [wanted:[term:main hall]] for us on {day} at {time}.{+book}
    whats the earliest you could get {people} of us on the [wanted:[term:high ropes]]{+soonest}{*availability}
    Not booking yet, just sounding things out for the lads. Is {day} free for [wanted:[term:paintball]]?{+availability}{+hold}
    Can I hire a [wanted:[term:tandem]] {day}? We'd collect at {time}, our train gets in at 9.{+book}
    id like to [wanted:have a go on the potters wheel], {day} if theres one on{+book}{*availability}{*hedge}
    Got a gig on the 20th and we're nowhere near ready. [wanted:[term:Rehearsal room]] {day} at {time} please{+book}
    Driving up the coast with the camper, any chance of [wanted:a spot with electric] {day:tonight}? Just {stay:one} night.{+availability}{*book}
    Sign me up for [wanted:[term:beginners salsa]] on {day} before I lose my nerve{+book}
    There were going to be 12 but now it's {people:nine}. Can we book [wanted:[term:axe throwing]] at {time} {day}?{+book}
    How busy are the [wanted:[term:squash courts]] {day} [time:lunchtime]? Might sneak out of work.{+availability}
    Kindly do a booking of [wanted:[term:cricket nets]] for {day}, {time}. We are {people} members.{+book}
    First dry weekend in ages! Anything left for {day}, {stay} nights, [unwanted:not camping] though{+availability}
    I want the [wanted:[term:pontoon boat]] {day}. Party of {people}, and [note:we'll need two child life jackets].{+book}
    We're only in town until Thursday, so whichever [wanted:[term:ghost walk]] is soonest. Book {people:3} places please{+book}{+soonest}{*any}
    lane for {people} at {time} pls{+book}
    Wondering if the [wanted:[term:shepherd's hut]] might be vacant on {day}. My husband retires that week and I thought I'd surprise him.{+availability}
    Hey, I booked a court for [was:{~day}] but never got an email. Did it go through?{+has_booking}{+recall}{*greet}
    We've got the pitch at [was:{~time}] [was:{~day}] and the other team's bottled it. Need to cancel.{+has_booking}{+cancel}
    I was on here earlier and booked the yurt. Turns out I can't read a calendar, can it be {day} instead?{+has_booking}{+change}
    me again. ref [reference:<code>], we're up to {people} now{+has_booking}{+change}
    We're booked in for [was:tonight] but the M5 is at a standstill. [note:Won't be with you till gone ten].{+has_booking}{+message}
    I have a cabin reserved for [was:{~day}]. Are [asked:towels provided] or should we pack our own?{+has_booking}{+amenity}{*covers}{*price}
    What time's my tee off [was:{~day}]? Name's [person:<first-name> <surname>].{+has_booking}{+recall}
    I've done my ankle so that's me out for six weeks. Please cancel all my classes.{+has_booking}{+cancel}{+every}
    My colleague reserved a meeting room under [reference:<code>]. Could you push it [shift:an hour later]?{+has_booking}{+change}
    booked kayaks last night after a few wines and cant remember what day i picked lol{+has_booking}{+recall}
    Already got a pitch with you in the summer. Could we tack on [shift:one more night]?{+has_booking}{+change}{+also}
    We're on the [was:{~time}] tour. [asked:Where do we meet] the guide?{+has_booking}{+amenity}
    I need to move our escape room, something's come up at work{+has_booking}{+change}
    Can you list everything I've got booked? I do the courts for the whole ladder and I've lost track.{+has_booking}{+recall}{+every}
    I have a surf lesson [was:{~day}] and the forecast looks grim. Do you [asked:refund if it's called off]?{+has_booking}{+amenity}{+price}{*forfeit}
    We played last night and [note:I left a blue holdall behind the goal]. Could someone have a look?{+message}
    Just back from the lodge. [note:The hot tub was stone cold all weekend] and I think the owner should know.{+message}
    I regret booking the advanced ride, I was showing off. Can you swap me to the [wanted:[term:gentle hack]]?{+has_booking}{+change}
    Dear Sirs, owing to a bereavement we must give up our narrowboat on [was:{~day}]. The reference is [reference:<code>].{+has_booking}{+cancel}
    is [reference:<code>] still on? my mate says he cancelled it but he says a lot of things{+has_booking}{+recall}
    We have the studio at [was:{~time}]. [note:Running 15 mins behind], please don't give it away{+has_booking}{+message}
    I have reservation for bicycles but my flight is changed. Is possible to move it to {day}?{+has_booking}{+change}
    Don't cancel anything yet, but if I dropped my booking for [was:{~day}] would I [asked:lose the deposit]?{+has_booking}{+amenity}{+hold}{+price}{+forfeit}
    hello! first time on here{+greet}
    Evening. Not sure how this works, do I just type what I want?{+help}{*greet}
    I've got a cabin booked and honestly I'd prefer to talk it over with a human{+has_booking}{+person}
- scenes: site told answered stumped
  domains: business
  turns: |
    A few questions before I commit to anything. Are the courts [asked:indoors]?{+amenity}{*hold}
    can we wear [asked:metal studs] on it or is it moulds only{+amenity}
    We've two elderly labradors who go everywhere with us. Are [asked:dogs allowed in the cabins]?{+amenity}
    [asked:How much] is the [wanted:[term:full pitch]]? I have to collect subs off everyone first.{?price}{+price}
    [asked:how long] does the [wanted:[term:cave tour]] take, we've a ferry at 4{?duration}
    My daughter's [age:7] but tall for her age. Is there a [asked:height limit]?{+amenity}
    We'll be coming in five cars. Is there [asked:parking] for that many?{?parking}
    Satnav sent us into a field last time. What's the [asked:proper address]?{?address}
    what time do u [asked:shut] on weekdays, i dont finish til 7{?openhours}{+hours}
    Is there a [asked:number I can ring] if we get lost on the way?{?phone}
    I've got to entertain a load of accountants for an afternoon. What sort of things do you do?{+list}
    What's the difference between the [wanted:[term:pod]] and the [wanted:[term:bell tent]]? They look the same in the photos.{+compare}
    We're students so money's tight. What's your [rank:cheapest] option?{*list}{+price}
    Half the team will be dialling in. Does the room have a [asked:screen and camera]?{+amenity}
    Are [asked:campfires] permitted? It's rather the point of camping for us.{+amenity}
    do i need [asked:my own paddle] or can i borrow one{+amenity}
    I can swim but not well. Would I be [asked:safe as a weak swimmer]?{+amenity}
    Suppose it chucks it down. Do we [asked:get a rain check]?{+amenity}{*price}{*forfeit}
    Our rig is 38 feet with two slides. Can you [asked:take big RVs]?{+amenity}
    Is that [asked:per person or per court]? Makes quite a difference.{?price}{*amenity}{+price}
    I'd be coming on my own, is that weird? Do I [asked:need a partner]?{+amenity}
    Excuse me, the guide [asked:speaks Spanish]? My parents have no English.{+amenity}
    Finance won't pay without paperwork. Can you do a [asked:VAT invoice]?{+amenity}
    Got burnt by another site last year. What's your [asked:cancellation policy]?{+amenity}{*price}{*forfeit}
    are the [asked:showers free] or do u need tokens{+amenity}{+price}{*covers}
    It's a stag but we're all in our forties and very boring. Do you [asked:accept all-male groups]?{+amenity}
    What would [wanted:[term:clay shooting]] [asked:set us back] for {people}? Just a ballpark.{?price}{+price}{*total}
    Mum uses a walking frame. Are there [asked:many steps] on the route?{+amenity}
    and are the [asked:floodlights included]{+amenity}{+price}{+covers}{*echo}
    Could we [asked:bring our own cake] and a few bottles? It's for a 30th.{+amenity}
    I have to be reachable for work, sadly. Is there any [asked:phone signal] out there?{+amenity}
    Which is better for a total novice, [wanted:[term:kayak]] or [wanted:[term:paddleboard]]? I have the balance of a fridge.{+compare}
    got anything [bound:under £20] a head{*list}
    We want the whole family under one roof. Which is your [rank:biggest] lodge?{*list}
    Are you [asked:open] {day}? Google says one thing and Facebook another.{?openhours}{+hours}
    Do you need [asked:a licence] to drive the boat? None of us has a clue.{+amenity}
    If we like it we'd want it weekly. Do you do [asked:block bookings]?{+amenity}{*offers}
    I'm not climbing, just the taxi. Can [asked:parents watch] from somewhere warm?{+amenity}
    whats the [asked:damage] for an [wanted:[term:e-bike]]{?price}{+price}
    Sitter's only got us till ten. [asked:How long] does the [wanted:[term:pasta class]] run?{?duration}
    Is there a [asked:pub in walking distance]? Neither of us wants to drive.{+amenity}
    What's the [asked:latest we can check in]? We'd be setting off after work.{+amenity}
    I'm 17 stone, be honest with me. Is there a [asked:weight limit] for the horses?{+amenity}
    What classes do you run? I got a voucher for Christmas and no idea what to spend it on.{+list}
    Do we [asked:pay upfront] or can everyone chip in on the day{+amenity}{*price}
    [asked:Whereabouts are you] exactly? I'm new to the area.{?address}
    Does the [wanted:[term:deluxe cabin]] have [asked:air conditioning]? We about melted last July.{+amenity}
    do you have to [asked:be a member] to play{+amenity}
    I'm comparing you with the place down the road. What do you [asked:charge] for the [wanted:[term:training room]], and [asked:how long] do we get?{?price}{?duration}{+price}
    Is the [wanted:[term:private tour]] really worth it over the [wanted:[term:group tour]]?{+compare}{*price}
    My nephew is autistic and finds noise hard. Do you run any [asked:quiet sessions]?{+amenity}{+offers}
    What if [asked:nobody else signs up], does it still go ahead?{+amenity}
    Where would I [asked:leave the minibus]?{?parking}
    I get horribly seasick. Is it [asked:usually choppy]?{+amenity}
    Can we [asked:get in early to set up]? There'll be a lot of balloons.{+amenity}
    The little ones flag quickly. Which walk is the [rank:shortest]?{*list}{*compare}
    r there [asked:lockers]{+amenity}
    Do we [asked:get to keep what we make]? I'm after a present for my gran.{+amenity}
    We're a scout troop and a registered charity. Any [asked:discount] for that?{+amenity}{+price}
    What are the [asked:quiet hours]? We had a dreadful time next to a party once.{+amenity}
- scenes: told answered
  domains: business
  turns: |
    That's less than I feared. Put us down for {day} at {time} then.{+book}
    Good, the dog's coming then. Have you got {stay} nights from {day}?{+availability}{*book}
    ok sold. {people} for the [wanted:[term:zip line]] {day}{+book}
    Hmm, steep. Anything [rank:cheaper]?{*another}{*list}{*price}
    Thanks, I'll put it in the group chat and see who bites.{+hold}{+thanks}
    and [asked:how much] for the [wanted:[term:half pitch]]?{?price}{+price}{+echo}
    That answers it, thank you. When's your next free slot?{+soonest}{*thanks}
    Right, that's my last question I promise. Can I book the [wanted:[term:safari tent]] for {people}?{+book}
    Shame, that rules us out. Thanks anyway, bye{+bye}{+thanks}{*decline}
    Fair enough. Is {day} [time:evening] looking busy?{+availability}
    Brilliant, she'll be thrilled. I'd like the {time} [wanted:[term:pony trek]] on {day} please.{+book}
    I'll need sign-off from my manager, so don't reserve anything for now{+hold}
    In that case we'll skip the [unwanted:[term:canoe]] and book the [wanted:[term:rowing boat]].{+book}
    cool cool. what else do u do{+list}{*another}
    Okay that works out about a fiver each. Let's do it.{+book}{*affirm}
    You've been most informative. I shall discuss it with my wife and return.{+hold}{*thanks}{*bye}
    So if we came {day} with {people}, there'd be space?{+availability}
    Great, that's all I needed to know!{*thanks}{*bye}
    Wish I'd known that before I booked. Can I switch mine to the [wanted:[term:indoor court]]?{+change}{*has_booking}
    Oh. If the kids can't come I'll have to cancel the one I made for [was:{~day}].{+cancel}{*has_booking}
    back again, they all said yes! {day} {time} for {people} please{+book}
    Does that [asked:include the equipment]? I don't want surprises on the day.{+amenity}{+price}{+covers}
- scenes: stumped
  domains: business
  turns: |
    Well who would know? Can I speak to the warden?{+person}
    no worries, ill ask when we get there. book us a court for {time}{+book}
    That's kind of a dealbreaker. Is there a [asked:phone number] for the office?{?phone}{*person}
    Let me put it another way. Can I [asked:plug my van in]?{+amenity}
    So what CAN you help with{+help}
    Never mind, it's not important. Is the [wanted:[term:sauna]] free {day}?{+availability}
    I can't book until I know, sorry. I'll leave it for today.{+hold}{*bye}{*decline}
    useless. real person pls{+person}
    I mean is the water [asked:heated]. Last time my lips went blue.{+amenity}
    Could you pass it on to the instructor? [note:I've had a hip replacement and need to know what to avoid].{+message}{*person}
    Ha, fine. Who do you reckon wins the league then?{+offtopic}
    Forget all that, let's begin again.{+restart}
- scenes: offered
  domains: business
  turns: |
    That sounds just the job. {day} for {people} if you can.{+book}{*affirm}
    yeah go on then{+affirm}{*book}
    Maybe. Does it [asked:have its own toilet]? I'm not crossing a field at 3am.{+amenity}
    Not that one, we did it last year. What else have you got?{+decline}{+another}{*list}
    Yes please! We'd arrive {day} and stop {stay} nights.{+affirm}{+book}
    Hang on, [asked:how much] is it first?{?price}{*hold}{+price}
    Just browsing for now, the trip's not till spring{+hold}{*decline}
    Looks a bit hardcore for us. Is there something [rank:easier]?{+another}{*decline}
    How does that compare to the [wanted:[term:full day hire]]?{+compare}
    Yes, for {people:myself and three colleagues}. {time} would suit.{+affirm}{+book}
    nah ur alright{+decline}
    Depends if you've got {day}. It's the only day we're all off.{+availability}
    No, I was after the [wanted:[term:clay court]]. Hard courts wreck my knees.{+decline}{*another}{*book}
    I would, yes. As soon as you can fit us in.{+affirm}{+soonest}{*book}
    Tempting. Let me see what my other half says tonight.{+hold}
    [asked:How many does it sleep]? My in-laws are threatening to join.{+amenity}
    We'll take it, and [note:we need a travel cot] if you have one{+book}{*affirm}
    Too rich for my blood. Anything [bound:below $100]?{+another}{*decline}
    Yes I want. {day} in the [time:morning] is possible?{+affirm}{*book}{*availability}
    is there a different coach? [unwanted:not Martin], no offence to him{+another}{*decline}{*staff}
    Sure, and is it [asked:OK for a [age:6 year old]]?{+affirm}{+amenity}{*book}
    No thank you, I only wanted to know that you did it.{+decline}{*hold}{*thanks}
- scenes: listed
  domains: business
  turns: |
    The [wanted:[term:woodland cabin]] please. We had the other one before and heard the road all night.{*book}
    whichever's [rank:cheapest], we only need to sleep in it{*book}{+any}
    What do you get with the [wanted:[term:premium pitch]] that you don't with the [wanted:[term:standard]]?{+compare}{*covers}{*price}
    [wanted:[term:7-a-side]] i think. {day} at {time}{*book}
    None of those really. Do you do anything [wanted:on the water]?{*another}{*decline}{*list}{+offers}{*among}
    We're {people}, which would we all fit in?{*compare}{*list}{+among}
    ooh [wanted:[term:candle making]]{*book}
    Anything but the [unwanted:[term:horror room]], my niece would never sleep again{*another}{*any}
    I can't tell them apart to be honest. How do they differ?{+compare}
    [asked:How long] is the [wanted:[term:harbour trip]]? Toddler has about an hour in him.{?duration}
    Book the [wanted:[term:small meeting room]]. It's only {people:me and the auditor}.{+book}
    is that everything or are there more{*list}{*another}
    Go big or go home, the [rank:longest] one{*book}
    I'd like [wanted:the one with the hot tub], for {stay} nights.{+book}
    Too much choice! I'll show the girls and come back to you.{+hold}
    What are the [asked:prices] on those? I've a budget to stick to.{?price}{+price}
    Is the [wanted:[term:reformer class]] harder than [wanted:[term:mat pilates]]? I'm just back after a baby.{+compare}
    Probably [wanted:[term:doubles court]], but is it free [time:before 9]?{+availability}
    Which is [rank:most popular] with teenagers?{*compare}
- scenes: asking
  domains: business
  turns: |
    {day}, if poss. We usually play Mondays but half of them are away.{*book}
    {people} definite. Couple of maybes but don't count them{*book}
    Say {time}? That gives everyone time to get over from work.{*book}
    We'd roll in {day} and stay {stay} nights{*book}
    {people:me, my partner and our two boys}. They're [age:9 and 13].{*book}
    just {stay:the one} night, we're passing through{*book}
    What times have you got? We can work around you.{+availability}
    Whenever's first, I'm itching to get started{+soonest}{*book}
    Friday. No wait, that's parents' evening, {day:Thursday}.{*book}{*change}
    I don't have final numbers yet. Can I [asked:add people later]?{+amenity}
    [time:early evening], once it's cooled off a bit{*book}
    Do [asked:babies count] in the numbers? She's 8 months.{+amenity}
    {time:half six} on {day}, {people} players{*book}
    Good question, I'll have to ask the team. Leave it with me.{+hold}
    We shall be {people} in all, and [note:one of our party uses a wheelchair].{*book}
    {stay:a week} from {day}{*book}
    Actually can we do the [wanted:[term:double kayak]] instead? {day} is the day.{*change}{*book}
    anytime [time:after 3] {day}, got the school run before{*book}
    Delegates arrive at 10 so I'd want it from {time:9.30}.{*book}
    its {people:just me}, billy no mates{*book}
    Before I pick a date, is it [asked:cheaper midweek]?{+amenity}{+price}
    Oh forget it, getting this lot to agree on a day is impossible. I won't book.{+decline}{*hold}{*cancel}
    Let's try {day} at {time:10ish}. Not earlier, we're on vacation!{*book}
    {stay:3} nites, {people:2} ppl{*book}
- scenes: checked confirming
  domains: business
  turns: |
    Yes, grab it before someone else does{+affirm}{*book}
    Spot on. I'll tell the lads.{+affirm}{*book}
    Wait, my brother's just texted that he's in. Make it {people}.{*change}{*decline}{*join}
    Before you do, can I [asked:cancel for free] if the weather turns?{+amenity}{*hold}{+price}{+forfeit}
    Not yet! I need to check the ferry times first.{+hold}{*decline}
    Yes please, and [note:we'd like to be near the toilet block].{+affirm}{*book}
    could we go [shift:half an hour later]? traffic's murder at that time{*change}{*decline}
    No, the day's wrong.{+reopen}{*decline}
    What's the [asked:total] going to be? I'm the one fronting it.{?price}{+price}{+total}
    That is all correct, thank you kindly.{+affirm}{*book}{*thanks}
    Seems a long drive for two nights. Let's make it {stay:four}.{*change}{*decline}
    nah leave it, nobody's replying in the chat{+decline}{*hold}
    Sorry, I said Saturday but I was looking at the wrong month. It should be {day}.{*change}{*decline}
    yep. do we [asked:get bibs and a ball]?{+affirm}{+amenity}{*book}
    Out of curiosity is {time} free as well? Don't book till I know.{+availability}{+hold}{*change}
    I'm having second thoughts about the [unwanted:[term:tipi]]. Could it be the [wanted:[term:log cabin]], same dates?{*change}{*another}{*decline}
    Lock it in. Name's [person:<first-name> <surname>].{+affirm}{*book}
    That's not how many we are{+reopen}{*decline}
    Go ahead. [note:Two of the group are vegetarian], for the lunch bit.{+affirm}{*book}
    Can you sit on it for ten minutes while I ring my dad?{+hold}
    No thanks. I've found somewhere closer to home.{+decline}
    ok yes do it, im terrified but yes{+affirm}{*book}{*hedge}
    Hmm, will it [asked:still be light] by then?{+amenity}
    All good apart from the time, I messed that up{+reopen}{*decline}
    Put it under [person:<first-name> <surname>] instead, that's what's on my company card.{*change}
    I've muddled this completely. Can we start from scratch?{+restart}
- scenes: retimed
  domains: business
  turns: |
    {time} then. Not ideal but beats not playing.{*book}{*affirm}{+hedge}
    Those are all past the kids' bedtime. How's {day} looking?{+availability}{*decline}{*change}
    nothing [time:before 6]?{+availability}{*decline}{*change}
    We can live with that, book it{+affirm}{*book}
    I'd have to ask the others if they can do that late. Hold off for now.{+hold}
    No good, the meeting has to be done by lunch. Never mind.{+decline}
    We'll take the {time}, and [note:could we have a flip chart]{*book}{*affirm}
    Is there a [asked:waiting list] in case our slot frees up?{+amenity}
    Ugh, should have booked last week. Fine, {time}.{*book}{*affirm}
    What about the [wanted:[term:outdoor court]], is that free when I wanted?{+availability}{*another}{*change}{*same_time}
    the [rank:latest] one pls, none of us are morning people{*book}{*affirm}{*last}
    Would we [asked:still catch the sunset] on that one?{+amenity}
    None of them work. What's the first day you do have an opening?{+soonest}{*decline}{*availability}
    Let's go {time:quarter past two}, we'll get lunch first{*book}{*affirm}
- scenes: naming
  domains: business
  turns: |
    [person:<first-name> <surname>], [phone:07700 900412]. I'm the captain for my sins.
    stick it under [person:<first-name>]
    It's a surprise for my husband Neil so use mine, [person:<first-name> <surname>].
    My name is [person:Wojciech Baran] and telephone is [phone:07700 900835]
    [person:Dr <surname>]. We've stayed with you twice before.
    Do you need [asked:everyone's names] or just the organiser's?{+amenity}
    [person:<first-name> <surname>]. Oh and we're {people} now, one more just caved.{*change}{*join}
    Hang fire, I'd better check the dates with work before I give you that.{+hold}
    Sure thing, [person:<first-name> <surname>], cell is [phone:555-0164]{*affirm}
    [person:<first-name> <surname>] - [note:I'm left handed so will need different clubs]
- scenes: phoning
  domains: business
  turns: |
    [phone:07700 900271], but text rather than ring. I'm on shift most days.
    Use the office line, [phone:01632 960448]
    its [phone:555-0138]
    We'll be abroad until the day before. Would [email:trips@example.com] do?
    [asked:What do you need my number for]? I don't want marketing.{+amenity}
    [phone:07700 900593]. And can we make it {time} while I think of it?{*change}
    One moment, new phone and I never remember it... [phone:07700 900016]
- scenes: made changed
  domains: business
  turns: |
    Lovely, thanks. Now I just have to find the tent.{+thanks}
    Oh no, I've just seen that's cup final day. Can we move to {day}?{+change}
    Typical, [shift:two more] want to come now{+change}{+join}
    Argh undo that, my wife had already booked one!{+undo}{*cancel}
    cheers pal, see u then{+thanks}{+bye}
    Great. What should we [asked:wear]?{+amenity}
    Can I get another court for {day} too? We're making it a regular thing.{+book}{*another}{+also}
    Forgot to say, [note:we're bringing a small dog]. Hope that's alright.{*message}{*change}{*amenity}
    Could you read that back? I want to paste it to the group.{+recall}
    I've just looked at my bank balance and I really shouldn't have. Please cancel it.{+cancel}{*undo}
    [asked:How early should we arrive] for the safety talk?{+amenity}
    Now I wish I'd gone for the [wanted:[term:lake view lodge]]. Too late to swap?{+change}
    wait thats the wrong time{+reopen}{*change}
    Perfect. What's the [asked:postcode] so I can send it round?{?address}
    If someone drops out on the day do we [asked:still pay for them]?{+amenity}{+price}{+forfeit}
    Much obliged. We look forward to it enormously.{+thanks}{*bye}
    Sod it, we're on holiday. Make it {stay} nights.{+change}
    While I'm here I'd like to book [wanted:[term:bike hire]] for {day} as well{+book}{+also}
    Please let the guide know [note:my father is very deaf and needs to stand at the front].{+message}
    Will I [asked:get an email]? I need something for expenses.{+amenity}
    sorry sorry, [shift:30 mins earlier] would be better. last change i swear{+change}
- scenes: recalled
  domains: business
  turns: |
    That's the one. We're down to {people}, there's a bug going round the office.{+change}{*affirm}{*has_booking}
    Phew, I thought I'd dreamt it. Thanks!{+thanks}
    Yeah we can't raise a team. Cancel it please.{+cancel}{*affirm}
    Could we come [shift:a day later]? The van's in the garage.{+change}
    Is {day} free? Don't move it yet, I only want to know my options.{+availability}{+hold}{*change}
    I thought I had two. What else is under my name?{+recall}{+every}{*another}{*has_booking}
    That isn't the date I asked for.{+reopen}{*change}
    Same day but {time} please, our speaker's train is later than planned{+change}
    How late can I [asked:cancel without paying]? My knee's a bit iffy.{+amenity}{+price}{+forfeit}
    We have to be home for a funeral, so cut it to {stay} nights.{+change}
    Good, leave it as is. Can we [asked:park] right by the cabin?{?parking}{*decline}
    We've outgrown that room. Put us in the [wanted:[term:conference suite]] instead.{+change}
    scrap that and all the others too, were moving away{+cancel}{+every}
- scenes: changing
  domains: business
  turns: |
    Yes, that suits everyone far better.{+affirm}{*change}
    Does it [asked:cost extra to move it]? If so I won't bother.{+amenity}{*hold}{+price}{+forfeit}
    Actually no, keep the original. Our keeper can make it after all.{+decline}{*undo}
    make it {time} rather, sorry to faff{+change}{*decline}
    Give me a sec, I'm waiting on one reply{+hold}
    Yep, and bump it to {people} while you're in there.{+affirm}{+change}
    Would we [asked:keep the same pitch]? We love that corner.{+amenity}
    You know what, this is getting silly. Just cancel the thing.{+cancel}{*decline}
    yes switch it ta{+affirm}{*change}{*thanks}
- scenes: changed
  domains: business
  turns: |
    You're going to hate me. Can you put it back how it was?{+undo}{*change}
    So the old slot's gone and I've only got the new one? Tell me what's on there.{+recall}
    Lifesaver, that's the weekend rescued{+thanks}
    oops i moved the wrong booking, reverse that{+undo}{*change}
- scenes: cancelling
  domains: business
  turns: |
    Yes, sadly. We'll try again when it's warmer.{+affirm}{*cancel}
    Wait, do I [asked:get the deposit back]?{+amenity}{*hold}{+price}{+forfeit}
    No don't! Just found two subs.{+decline}
    Could I move it to {day} rather than lose it altogether?{+change}{*decline}
    yeah bin it{+affirm}{*cancel}
    Let me look at the forecast once more tonight. Don't do it yet.{+hold}{*decline}
    Not that one, the other booking. The yoga's staying.{+decline}{*another}{*cancel}
    Please do, and apologies for the short notice.{+affirm}{*cancel}
    Yes and the rest of them as well, the season's been called off{+affirm}{+cancel}{+every}
    Could my friend [asked:take my place] instead? Seems a waste.{+amenity}{*hold}{*change}
- scenes: cancelled
  domains: business
  turns: |
    Would you believe it, the sun's come out. Can I have it back?{+undo}{*book}
    Thanks. [asked:When will the refund come through]?{+amenity}{*thanks}{+price}{*forfeit}
    Right, let's try again for {day}. {people} of us, {time}.{+book}
    gutted but thanks for sorting it{+thanks}
    The kids are in tears and I feel awful. Please reinstate it, we'll manage somehow.{+undo}
    Anything free {day}? I'd still like to get away at some point.{+availability}
    Tell Jo [note:I'm sorry to miss her class and I'll be back after the op].{+message}
    That's everything. Goodbye for now.{+bye}
- scenes: finding
  domains: business
  turns: |
    [reference:<code>], it's the one for the cabin{*has_booking}
    No idea, I deleted the email. It's under [person:<first-name> <surname>].{*has_booking}
    found it in my junk folder, [reference:<code>]
    Can you go by my mobile? [phone:07700 900764]{*has_booking}
    My mate booked it and he's not answering. It's {day} at {time} if that helps.{*has_booking}
    [reference:<code>]. We want to shift it to {day}.{+change}{*has_booking}
    Where would I [asked:find the reference]?{*amenity}{*help}
    I never got one. Can a member of staff look it up for me?{+person}{*has_booking}
    It's [reference:<code>] and I need it cancelling, the trip's off{+cancel}{*has_booking}
# More customers: second visits, and other trades.
- scenes: site
  domains: business
  turns: |
    I asked about the [wanted:[term:balloon flight]] yesterday and I've decided life's too short. {people:Two} for {day} please.{+book}
    Told you I'd be back! Is {day} still going for the [wanted:[term:barn]]?{+availability}
    [wanted:[term:pickleball]] {day} {time}{+book}{*availability}
    I teach Year 5 and we're doing the Romans. Could you take {people:28} on a [wanted:[term:guided visit]] {day}?{+availability}{*book}
    The grandchildren are with us for half term and we've run out of ideas. Please book [wanted:[term:crazy golf]] at {time}.{+book}
    can i get a [wanted:[term:karaoke booth]] {day}, {people} of us. its a leaving do{+book}
    Walking the coast path and should reach you by {day}. Have you a [wanted:[term:bunk]] for {stay:one} night?{+availability}{*book}
    I'd like to [wanted:learn to sail]. What's the first date you could take me?{+soonest}{*book}{*availability}
    Reserve a [wanted:[term:hot desk]] for me {day}, our broadband's down again{+book}
    We're thinking about a family reunion around {day}. Nothing's settled but would you have cabins?{+availability}{*hold}
    i want rent [wanted:[term:jet ski]] {day} for {people:me and my cousin}{+book}
    Any [wanted:[term:snooker tables]] free about {time}? We're in the pub next door.{+availability}
    Dad's 80th is coming up and he used to drive them. I'd like {people} seats on the [wanted:[term:steam train]] {day}.{+book}
    Howdy, need an [wanted:[term:RV site]] {day} for {stay} nights. [note:Pull-through if you've got one].{+book}{*greet}
    I cancelled last month and have been kicking myself since. Can I book the [wanted:[term:foraging walk]] again for {day}?{+book}
    Have you had any drop-outs for [wanted:[term:spin]] {day}? It was full when I looked.{+availability}
    Our book club fancies doing something other than drinking wine. Put {people} of us down for [wanted:[term:life drawing]].{+book}
    tee time for {people:a foursome} {day}, earliest you got{+book}{+soonest}
    Might the [wanted:[term:croquet lawn]] be available on {day} at {time}? I enquire on behalf of our society.{+availability}
    Want to [wanted:take the kids fishing] {day}. Do you have room, and are [asked:rods supplied]?{+availability}{+amenity}{*covers}{*price}
    Hi, I'm [person:<first-name>]. I need the [wanted:[term:podcast studio]] at {time}, my guest can only do {day}.{+book}{*greet}
    We got a booking for [wanted:[term:laser tag]] and [shift:three more] kids have RSVP'd. Help!{+has_booking}{+change}{+join}
    Chickenpox has struck. I'll have to cancel our pod for [was:{~day}].{+has_booking}{+cancel}
    just checking we're still down for [was:{~day}], about to buy train tickets{+has_booking}{+recall}
    I'm booked on the brewery tour but I'm now the driver. Is there an [asked:alcohol free option]?{+has_booking}{+amenity}
    Our workshop's been postponed by head office. Please move [reference:<code>] to {day} at {time}.{+has_booking}{+change}
    we're outside for our session and [note:the gate code isnt working]{+has_booking}{+message}
    I think I double booked by pressing it twice. Can you show me all of mine?{+has_booking}{+recall}{+every}
    Please tell Hamish [note:the whisky tour was the highlight of our trip].{+message}{*thanks}
    Got the campervan booked with you. [asked:What time do you open] for pickup?{+has_booking}{?openhours}{+hours}
    She said no, so I won't be needing the gondola I booked. Cancel it please.{+has_booking}{+cancel}
    How many nights did I book? My wife says three and I say four.{+has_booking}{+recall}
- scenes: site told answered
  domains: business
  turns: |
    I'm five months pregnant. Is the [wanted:[term:rib ride]] [asked:safe in pregnancy]?{+amenity}
    Is the pitch [asked:grass or astro]? Need to tell them what boots.{+amenity}
    can [age:under 16s] [asked:come without an adult]{+amenity}
    We'll have our cases with us as it's our last day. Anywhere to [asked:store luggage]?{+amenity}
    It's a confidential HR matter. Are the rooms [asked:soundproof]?{+amenity}
    What's the [asked:nightly rate] for a [wanted:[term:hardstanding]]? We're pensioners, so every bit counts.{?price}{+price}
    Do you [asked:supply firewood] or do I stop at the garage?{+amenity}
    [wanted:[term:Bouldering]] or [wanted:[term:top rope]], which would you start a nervous adult on?{+compare}
    We don't drive. Can you [asked:get there by bus]?{+amenity}
    My boy has a nut allergy and wants to do the [wanted:[term:chocolate workshop]]. Is it [asked:nut free]?{+amenity}
    What happens if we [asked:bring the bikes back late]?{+amenity}
    [asked:how many hours] is the [wanted:[term:rafting]]? trying to plan lunch{?duration}
    Are we [asked:likely to see dolphins] this time of year? Don't want to get her hopes up.{+amenity}
    It's three families travelling together. Can we [asked:pitch next to each other]?{+amenity}
    Give me the rundown of your tours, we've one free day.{+list}
    is it [asked:free to park] or pay and display{?parking}{+price}
    Please, what is [asked:the cost] for [wanted:[term:ski lesson]]? I never see snow before.{?price}{+price}
    Can you [asked:lay on sandwiches] for a working lunch?{+amenity}{*offers}
    Will I [asked:have to wear a wetsuit]? Bit self conscious.{+amenity}
    Are you [asked:open through the winter], or do you close after October?{?openhours}{+hours}
    Do you [asked:provide a referee]? Last week ended in a row.{+amenity}{*offers}
    Anything that [wanted:works for a rainy day], [bound:no more than £60] for the lot of us?{*list}{*among}
- scenes: offered answered
  domains: business
  turns: |
    Right, you've talked me into it. {day}, {people} of us.{+book}{*affirm}
    Would it be [asked:just our group] or are we lumped in with strangers?{+amenity}
    I'll sleep on it. Payday's not till Friday anyhow.{+hold}
    Is there a [rank:smaller] one? We'd rattle around in that.{+another}{*decline}
    Lovely. Could we have it from {day} for {stay:a fortnight}?{+book}{*affirm}
    And how's that different from the [wanted:[term:taster session]]?{+compare}
    k book it for {time}{+book}{*affirm}
    That's more than the council courts. I'll pass, thanks.{+decline}{*thanks}
    If you've anything {day} [time:late afternoon] I might be interested.{+availability}
    Is there a [asked:minimum stay]? We can only spare the Saturday.{+amenity}
    Sounds ace. Book it for {people:me and the missus}, name of [person:<surname>].{+book}{*affirm}
    My friend did it and said it's exhausting. [asked:How fit] do you need to be?{+amenity}
    We'd rather have [wanted:something away from the playground]. No kids, thank goodness.{*another}{*decline}
    Good, I'll have that. [note:Please set the chairs out in a horseshoe].{+book}{*affirm}
- scenes: asking
  domains: business
  turns: |
    There's {people} in the band, plus a lot of drums{*book}
    {day} is her actual birthday so that one{*book}
    Ship docks at 8, so {time:ten} should be safe.{*book}
    Was 10, two dropped out, so {people:8}{*book}
    Would {day} be quieter? I hate an audience.{*availability}{*amenity}{*book}
    we arrive {day} with the night train{*book}
    Let's say {stay} nights. If the weather holds we might beg for more.{*book}
    {people:four adults and a teenager} who'd rather not be there{*book}
    Not fussed, whatever you have first {day}{+soonest}{*book}{*any}
    I don't know yet, rota comes out Monday. I'll come back then.{+hold}
    kick off at {time} ideally{*book}
    [time:Sometime between 2 and 4], after his nap{*book}
    Is there a [asked:maximum group size]? It keeps growing.{+amenity}
    {day}, {time}, {people}. And it's [person:<first-name> <surname>] to save you asking.{*book}
- scenes: checked confirming
  domains: business
  turns: |
    Yes! Finally a day everyone can do.{+affirm}{*book}
    It's {people} not 6, I forgot to count myself{*change}{*decline}
    Am I [asked:charged now] or when we turn up?{+amenity}{+price}
    Approved. Please add that [note:the invoice should go to accounts payable].{+affirm}{*book}
    Hold on, I want to read the reviews first{+hold}
    Same thing but [shift:a week later], I forgot about the wedding{*change}{*decline}{*same_time}
    aye that'll do nicely{+affirm}{*book}
    You've spelt my surname wrong.{+reopen}{*decline}
    On reflection no. I don't think Mother would cope with the boat.{+decline}
    Yes, and [asked:how long] should we allow for it?{+affirm}{?duration}{*book}
    My number's changed actually, use [phone:07700 900357]{*change}{*mistyped}
    If we went for the [wanted:[term:half day]] instead, what would that [asked:come to]?{?price}{*hold}{*change}{+price}{+total}
    Is good, please make the reserve. Thank you very much.{+affirm}{*book}{*thanks}
    No no, {time:8 in the evening}! Who plays darts at breakfast?{*change}{*decline}
- scenes: made recalled changed
  domains: business
  turns: |
    Just told the kids and they're bouncing off the walls. Thank you!{+thanks}
    My sister's asked if she can tag along, so [shift:one extra] please{+change}{+join}
    Is there a [asked:waiver] to sign beforehand? Some of the parents won't be there.{+amenity}
    Ah. Boss says we've no budget after all, so I need to cancel.{+cancel}{*undo}
    Could you add a note that [note:we'll arrive after dark with a trailer]{*message}{*change}
    How do we [asked:get the keys]?{+amenity}
    Tide's wrong for us then. Shift it to {time} would you?{+change}
    Book the same again for {day}, it's a two leg tie{+book}{*another}{+also}{*same_time}
    I should've gone with my gut. Change it to the [wanted:[term:private lesson]], I'd hate a group.{+change}
    grand, thats us sorted. night{+bye}{*thanks}
    Who do I [asked:call] on the day if we're held up?{?phone}
    Can I [asked:give it to someone as a gift] if I can't go?{+amenity}
    Please put it in my wife's name, [person:<first-name> <surname>], as she'll get there first.{+change}
    Remind me which day that was? I've three tabs open and I'm confusing myself.{+recall}
    We'd like to come {day} instead and stay {stay} nights. The school's added an inset day.{+change}
    Any good [asked:places to eat nearby] for afterwards?{+amenity}
# The waverers and the ones who come back.
- scenes: site
  domains: business
  turns: |
    My browser crashed halfway through so I'm starting over. [wanted:[term:Netball court]], {day}, {time}.{+book}{*restart}
    We've a tournament on the 14th and badly need the practice. Is the [wanted:[term:volleyball court]] free {day}?{+availability}
    id love {stay} nights in the [wanted:[term:showman wagon]] from {day}, im trying to finish my thesis{+book}
    Can {people} of us come and [wanted:walk the alpacas] {day}? It's all my daughter talks about.{+book}{*availability}
    Who's got the [wanted:[term:dance studio]] at {time}? If nobody, we'd be interested.{+availability}
    Next available [wanted:[term:glassblowing]]? Any day will do.{+soonest}{*availability}
    Good day. I require the [wanted:[term:seminar room]] for {people} attendees on {day}.{+book}{*greet}
    yo any [wanted:[term:sim bays]] open {day:rn}{+availability}
    Our Airbnb just cancelled on us and we're already on the road. Please say you have a cabin for {day:tonight}, we're {people}.{+availability}{*book}
    Put my name down for [wanted:[term:walking football]] {day}. I'm 71 and it's [person:<first-name> <surname>].{+book}
    I'd like a [wanted:[term:punt]] at {time} on {day}. I'm proposing, so [note:please don't mention anything when we arrive].{+book}
    Would there be space on the [wanted:[term:stargazing night]] {day}? Only asking, I haven't got a sitter yet.{+availability}{+hold}
    can we hav the [wanted:[term:sports hall]] {day} for roller derby{+book}
    After last year's mud I swore never again, but here we are. [wanted:[term:Grass pitch]] for {stay} nights please.{+book}
    I'm after [wanted:a couple of boards for the day]. {day}, picking up about {time}.{+book}
    How soon could you do a [wanted:[term:first dance lesson]]? The wedding's in three weeks and he's hopeless.{+soonest}{*availability}
    One [wanted:[term:beach hut]] for {day} please{+book}
    We are a choir of {people} seeking [wanted:a room with a piano] on {day}. Have you anything?{+availability}
    Booked the [wanted:[term:segway tour]] earlier and forgot my own son. Can you make it {people}?{+has_booking}{+change}{*join}
    need 2 cancel [was:{~day}]s squash, partner's bailed{+has_booking}{+cancel}
    We're due on [was:{~day}] and I've heard the river's flooded. Is the [asked:site still accessible]?{+has_booking}{+amenity}
    I'm in the [was:{~time}] class but [note:my bus hasn't come so start without me]{+has_booking}{+message}
    I moved our room yesterday and now I'm not sure it saved. Could you check?{+has_booking}{+recall}
    Hi, can our lane be brought forward to {time}? The restaurant could only do 8.{+has_booking}{+change}{*greet}
    We've already got one cabin and friends want to join. Can I book a second for {day}?{+has_booking}{+book}{*another}{+also}
    [note:The nets on court 3 are full of holes]. Not cross, just thought you'd want to know.{+message}
- scenes: told answered stumped
  domains: business
  turns: |
    One more. Is there a [asked:fridge] in it, as I've insulin to keep cold?{+amenity}
    ok and [asked:shoe hire]?{+amenity}{+echo}{*price}{*offers}
    What about [asked:awnings], are they extra?{+amenity}{+price}{+covers}{*echo}
    The other place throws in photos. Do you [asked:take pictures]?{+amenity}{*offers}{*covers}{*price}
    Right. And if we [asked:overrun by ten minutes]?{+amenity}{*echo}{*price}
    I'll risk it. Book {people} on for {day}.{+book}
    Can I just have a word with whoever runs the groups? There's a lot to explain.{+person}
    Is the [wanted:[term:morning sail]] calmer than the [wanted:[term:evening sail]]?{+compare}
    Sorry, twenty questions here. Is there [asked:wifi]?{+amenity}
    I'm going to get a couple more quotes and then decide.{+hold}
    Can [asked:visitors come for the day] while we're staying? My brother lives nearby.{+amenity}
    ta, thats helpful{+thanks}
    And what time's the [asked:last session of the day]?{?openhours}{+hours}{*last}
    Do you [asked:take a damage deposit]? Some of my friends are clumsy.{+amenity}{+price}
    OK what about {day}, is that any quieter for a court?{+availability}{*echo}
    unrelated but can you write my best man speech{+offtopic}
    Can I [asked:wear glasses] under the mask?{+amenity}
    Do we [asked:need to clean before we leave]? Some places are awfully fussy.{+amenity}
    Hm. [asked:How much] for the [wanted:[term:whole venue]] then?{?price}{+price}
    I'll pop in and have a look in person. Cheerio.{+bye}{*hold}
- scenes: offered
  domains: business
  turns: |
    Oh go on, you only turn 50 once.{+affirm}{*book}
    is that the [rank:best] you do? want to impress the client{*another}{*list}
    Yes but only if it's [asked:step free]. Is it?{+amenity}{*affirm}{+hedge}
    Not for us. We wanted [wanted:something with a proper bed].{+decline}{*another}
    Please. {day} at {time}, and we'll be {people}.{+affirm}{+book}
    I'm only pricing it up for a friend at this stage{+hold}{*decline}
    What are the alternatives? I like to see everything before choosing.{*list}{*another}
    yes!! been wanting to try that for ages{+affirm}{*book}
    Is it [asked:shaded]? We'd be coming in August with a baby.{+amenity}
    Possibly. What dates are left?{+availability}
    No, I meant for adults. The [wanted:[term:adult improvers]] one.{+decline}{*another}
    We'll give that a miss, I think.{+decline}
- scenes: listed
  domains: business
  turns: |
    I came in wanting the [unwanted:[term:dome]] but the [wanted:[term:boathouse]] sounds nicer. That one.{*book}
    Is the [wanted:[term:grand prix]] just more laps than the [wanted:[term:sprint]] or is there more to it?{+compare}
    [wanted:[term:food tour]] obviously, for {people}{*book}
    Which of those [asked:allow dogs]?{+amenity}{*list}{+among}
    The [rank:quietest] please. I'm coming to get away from people.{*book}
    lets do [wanted:[term:archery]] {day}{+book}
    We did the [unwanted:[term:castle walk]] on Monday, so one of the others{*another}{*any}
    Are any of them [bound:under an hour]?{*list}{+among}
    I suppose [wanted:the beginner one]. I did a bit at school but that was 30 years ago.{*book}{*hedge}
    Not what I was hoping for, sorry. I'll look elsewhere.{+decline}{*bye}
    Which has space {day}? That'll decide it.{+availability}
    [wanted:[term:Motorhome pitch]], {stay} nights, thanks{*book}{*thanks}
- scenes: asking
  domains: business
  turns: |
    {people:a dozen}, give or take{*book}
    Coach gets in at noon so {time:1pm} on {day}{*book}
    From {day}. We break up from school the day before.{*book}
    {stay:two} nights is all my back can take in a tent{*book}
    Does the [asked:instructor count as one of the six]?{+amenity}
    {time} sharp, we've only got our lunch hour{*book}
    {people:Both of us}, and the whippet{*book}
    Erm, what've you got [time:in the evening]?{+availability}
    Make it {day}. Sunday's no good, I've got my mother.{*book}
    We will be {people}, all the beginners.{*book}
    Let me do a headcount and get back to you{+hold}
    7. sorry no {time:7.30}{*book}{*change}
- scenes: retimed
  domains: business
  turns: |
    Bit early for a hangover but {time} it is{*book}{*affirm}{*hedge}
    If we split into two groups could you do [time:around 7]?{+availability}{*change}
    That clashes with the match. Try {day}?{*availability}{*change}{*decline}
    That's actually better for us, yes please.{+affirm}{*book}
    too late, last bus is at 9{+decline}
    Is it the [asked:same price off peak]?{+amenity}{+price}
    I'll take the [rank:earliest]. We want to beat the heat.{*book}{*affirm}
    Let me run those past the committee.{+hold}
    {time} works, but we're {people} at that hour as Dev can't come{*book}{*affirm}{*change}{+hedge}
    Oh dear. Nothing at all [time:in the morning]?{+availability}{*decline}{*change}
    fine whatever, we'll have it{+affirm}{*book}
    Would I [asked:be finished by five] if I took that one?{+amenity}
- scenes: naming
  domains: business
  turns: |
    The team's called Real Ale Madrid but I'm [person:<first-name> <surname>]
    [person:<first-name> <surname>] [phone:01632 960702]
    Mrs [person:<surname>], and you can reach me on [phone:01632 960115] most mornings.
    im [person:<first-name>], same as last week
    [person:<first-name> <surname>] here. Is there [asked:somewhere to lock bikes], by the way?{+amenity}
    Before names, can we go for {day} instead? Just seen the forecast.{*change}
    Family name is [person:Takahashi]. Phone [phone:555-0172].
    Book it to [person:<first-name> <surname>], email [email:office.events@example.com]
    Actually I've chickened out. Sorry to waste your time.{+decline}{*cancel}
    [person:<first-name> <surname>], and [note:please don't put us next to the bins again]
- scenes: phoning
  domains: business
  turns: |
    best one's [phone:07700 900648], i'll have it on me at the pitch
    We only have the landline, I'm afraid. [phone:01632 960883].
    [phone:555-0119], that's my work cell
    Try [phone:07700 900204]. [note:Don't leave a voicemail about it, it's a surprise].
    Will a [asked:foreign number] be okay?{+amenity}
    Sure it's [phone:555-0147], thanks{*affirm}{*thanks}
- scenes: checked confirming
  domains: business
  turns: |
    Book it before I talk myself out of it again{+affirm}{*book}
    One night too many. It's {stay}, we leave on [end:the Sunday].{*change}{*decline}
    Is that [asked:with a guide] or are we on our own?{+amenity}{*covers}{*price}
    yup all good{+affirm}{*book}
    I need a PO number first, so please don't confirm it today.{+hold}{*decline}
    Yes, and [note:it's Priya's birthday if you do anything for that]{+affirm}{*book}
    Hmm, the number of nights is off.{+reopen}{*decline}
    Take [shift:one off], Gaz has done his hamstring{*change}{*decline}
    No, scrap it. We'll just go to the park.{+decline}{*cancel}
    Splendid, do proceed.{+affirm}{*book}
    Go back to the first time you said, {time}. I was overthinking it.{*change}{*decline}{*undo}
    Can I [asked:change the numbers nearer the time] if I say yes now?{+amenity}{*hold}
    Looks right to me. Where do we [asked:park]?{+affirm}{?parking}{*book}
    {day} would be better actually, and {time} rather than the morning{*change}{*decline}
- scenes: made
  domains: business
  turns: |
    oh i didnt mean to actually book it, i was only checking! take it off{+undo}{*cancel}
    That was painless. Cheers!{+thanks}
    Buyer's remorse already. Could we drop to the [wanted:[term:basic pod]]?{+change}
    Should we [asked:bring our own loo roll]? You never know with campsites.{+amenity}
    Next I need the [wanted:[term:breakout room]] at {time} the same day.{+book}{+also}
    The group chat has erupted, apparently I got the day wrong. It's {day}.{+change}
    Just so you know, [note:three of us have never ridden before].{*message}{*change}
    awesome, see y'all there{+bye}{*thanks}
    What if [asked:I need to cancel] nearer the time?{+amenity}{*forfeit}{*price}
    Hang on, that's not the right name on it{+reopen}{*change}
- scenes: recalled
  domains: business
  turns: |
    Yes that. We'd love to stay [shift:two nights longer] if nobody's in after us.{+change}{*affirm}{*availability}{*hedge}{+also}
    No wonder I was confused, I had it down as the week after. That's fine though.{*affirm}{*thanks}
    call it off, the groom's broken his leg{+cancel}
    I want to rearrange but don't have a new date yet. What's open?{+change}{*availability}
    Nope, that's the old one. There should be another.{*recall}{*another}{*decline}{*has_booking}
    Can you add that [note:we need the projector and an HDMI lead]{*message}{*change}
    Move it to the first slot you have, we can't wait that long{+change}{+soonest}
    Only {people} are coming now. Does the [asked:price go down]?{+change}{+amenity}{+price}
    We shan't be needing it after all, thank you.{+cancel}{*thanks}
    good stuff, just wanted to be sure. bye{+bye}
- scenes: changing
  domains: business
  turns: |
    Yes do. Third time lucky.{+affirm}{*change}
    no thats worse, leave it{+decline}
    Nearly. Right time, but it should be {day}.{+change}{*decline}
    Do we [asked:still get the same instructor]?{+amenity}{*staff}
    Please, that would be a great relief.{+affirm}{*change}
    Don't touch it till I've heard from the other captain.{+hold}{*decline}
- scenes: cancelling
  domains: business
  turns: |
    Afraid so. Nobody's fault, just work.{+affirm}{*cancel}
    Oh, seeing it written down makes me sad. No, keep it.{+decline}
    could we just drop to {people} instead of cancelling{+change}{*decline}
    Can I have it as [asked:credit for another time]?{+amenity}{*hold}{*price}{*forfeit}
    Yes cancel, then book me {day} at {time}.{+affirm}{*cancel}{+book}
    I never said cancel! I was asking what would happen if I did.{+decline}{*hold}
    Correct, go ahead and release the room.{+affirm}{*cancel}
- scenes: cancelled
  domains: business
  turns: |
    wait no wrong one!! bring it back{+undo}
    Thank you for being so understanding. We'll be back in the spring.{+thanks}{*bye}
    Is there anything [wanted:indoors] we could do instead?{*list}{*another}{*among}{*offers}
    So I [asked:won't be charged] anything?{+amenity}{+price}{+forfeit}
    Have I got any others still on there?{+recall}{*every}{*has_booking}
    Now can I have the [wanted:[term:small cabin]] for {stay} nights? It's only me going now.{+book}
- scenes: finding
  domains: business
  turns: |
    think its [reference:<code>] but my handwriting's awful
    My assistant made it and she's on leave. Try [person:<first-name> <surname>].{*has_booking}
    hang on, digging through my inbox{*hold}
    The confirmation says [reference:<code>]. I only want to know what time we start.{+recall}{*has_booking}
    Haven't got it on me, I'm at the gym. Number's [phone:07700 900929].{*has_booking}
    [reference:<code>], going from 6 to {people:10}{+change}{*has_booking}
