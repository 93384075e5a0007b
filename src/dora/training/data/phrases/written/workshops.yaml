# Turns at repairers, cleaners, groomers and garages: new jobs in words that sound like cancelling, no booking against a lost reference, what a job costs or takes, and the last slot of a day; model-written and model-labelled.
# New jobs, in the words of a cancellation or a change.
- scenes: site site told
  domains: business
  turns: |
    Can I drop my bike off {day} at {time} for [wanted:new brake pads]?{+book}{*availability}
    I'd like to drop in a couple of suits to be [wanted:dry cleaned], {day} if that suits{+book}{*availability}
    laptop wont charge. ill drop it off {day:tmrw} at {time:9}{+book}{*availability}
    Good morning. May I leave my carriage clock with you on {day} to be [wanted:cleaned and oiled]?{+book}{*availability}{*greet}
    hi could i leave the car with you {day} and have [wanted:the clutch looked at]{+book}{*availability}{*greet}
    I need [wanted:the tow bar taken off] my Volvo. {day} at {time}?{+book}{*availability}
    Want to have [wanted:my gel nails removed] {day} [time:after work]{+book}{*availability}
    Can you [wanted:take the window tint off] my truck? I could do {day} at {time}.{+book}{*availability}
    need my [wanted:oil changed] {day}{+book}
    I'd like [wanted:the locks changed] please, my ex still has a key.{+book}
    Hello, I want [wanted:change the battery] of my telephone. I can come {day} at {time}{+book}{*greet}{*availability}
    Time to get [wanted:the winter tires swapped out]. Put me down for {day} at {time}.{+book}
    We need [wanted:a radiator moved] to the other wall, can someone come {day}?{+book}{*availability}
    I want [wanted:the buttons moved] on a blazer, I've put on a bit. {day} about {time}?{+book}{*availability}
    Please book me in to have [wanted:the zip replaced] on a sleeping bag.{+book}
    The kids knocked the gate off its hinges and I need [wanted:it put back on]{+book}
    can someone be called out to my [wanted:washing machine] {day}, its full of water{+book}{*availability}
    I'd like an engineer called out to [wanted:look at the boiler], {day} [time:morning] for preference.{+book}{*availability}
    Could I have [wanted:my brakes checked] on {day}? We're driving to Cornwall after.{+book}{*availability}
    Could you pick up a rug from my flat on {day} and [wanted:clean it]?{+book}{*availability}{*amenity}
    Please collect my mower {day} for [wanted:a service], it'll be by the side gate.{+book}
    gonna drop the dog off for a [wanted:[term:bath and blow dry]] {day:sat} at {time:10} if thats cool{+book}{*availability}
    She's terribly matted, so just [wanted:take it all off]. Can you have her {day}?{+book}{*availability}
    I have a watercolour that needs [wanted:taking out of its frame and remounting]. I could drop it in on {day}.{+book}{*availability}
    need [wanted:the glass swapped] on a picture frame, cracked in the move{+book}
    Can I get [wanted:two links taken out] of my watch band {day} around {time}?{+book}{*availability}
    My ring's stuck and I need [wanted:it cut off], {day:today} if at all possible{+book}{*availability}{*soonest}
    I'd like [wanted:an inch taken off] three pairs of trousers. {day} at {time} please.{+book}
    Need [wanted:the hem dropped] on my daughter's school skirt, can I pop in {day}{+book}{*availability}
    want the [wanted:suspension dropped] on my golf, book us in {day} mate{+book}
    There's red wine on my wedding dress and I'd like [wanted:the stain removed]. When can I bring it?{+availability}{*book}{*soonest}
    Hi! Looking to have [wanted:an old piano taken away] on {day}.{+book}{*greet}{*availability}
    We'd like [wanted:the piano moved] from the front room to upstairs, {day} at {time}{+book}
    I need [wanted:a wasp nest removed] from the porch asap{+book}{*soonest}
    Dear Sir or Madam, I wish to have [wanted:the strings replaced] on my cello and propose to leave it with you on {day}.{+book}{*greet}
    can u [wanted:swap the hard drive] in my pc for an ssd, ill bring it {day}{+book}{*availability}
    I'd like to get [wanted:my photos moved over] to the new phone. Is {day} at {time} any good?{+book}{*availability}
    Mum's computer has a virus and we need [wanted:it taken off]. Book her in for {day} please.{+book}
    I need everything [wanted:wiped off an old laptop] before I sell it, {day} at {time}{+book}
    The diamond fell out of my earring. I've still got it and would like [wanted:it put back].{+book}
    chain came off and i cant get it on, can you [wanted:put it back] {day:today} at {time:4}{+book}{*availability}
    Now the roof's done we need [wanted:the aerial put back up]. {day} would be best.{+book}{*availability}
    I'll drop my boots round {day} for [wanted:resoling], say {time}{+book}
    Hola, I need leave my scooter with you for [wanted:change the tyre], {day} is ok?{+book}{*availability}{*greet}
    Could you [wanted:take the old signwriting off] my van? The lease is up and it's going back.{*book}{*amenity}{*offers}
    I want to get rid of a dent in the passenger door, so a [wanted:[term:dent removal]] on {day} please{+book}
    Got an old Fiesta I need [wanted:scrapped], can you come and get it {day}{+book}{*availability}
    Schedule me a drop-off for {day} at {time}, two comforters to [wanted:wash and fold].{+book}
    I'd like to set up a [wanted:laundry pickup] for {day}{+book}
    My daughter will drop the sewing machine in on {day} at {time}. It needs [wanted:a service]; please put it under [person:<first-name> <surname>].{+book}
    Can I drop off skis {day} for [wanted:[term:wax and edges]]{+book}{*availability}
    I need [wanted:the bindings moved back] on my snowboard, got new boots{+book}
    Would you [wanted:change the lenses] in my old frames? I can leave them with you {day}.{+book}{*availability}{*amenity}{*offers}
    engine lights on, need [wanted:it checked] {day} pls{+book}
    I'd like to have [wanted:the caravan checked for damp] before the season. {day} at {time}.{+book}
    Just want [wanted:the tracking checked], it pulls left. Any room {day}?{+availability}{*book}
    Please send someone to [wanted:take the carpets up] in two bedrooms on {day}{+book}
    We'd like [wanted:the curtains taken down, cleaned and put back up]. Could you start {day}?{+book}{*availability}
    Hey, I need my [wanted:garbage disposal switched out]. I'm home {day} [time:after 2].{+book}{*greet}{*availability}
    The [wanted:back door has dropped] and won't shut, can a joiner come out {day}{+book}{*availability}
    wifi [wanted:keeps dropping out] upstairs, can i book someone to come look{+book}
    The [wanted:noise cancelling has stopped working] on my headphones, can I drop them in {day}?{+book}{*availability}
    My [wanted:indicator won't cancel] after a turn. Could you take a look {day} at {time}?{+book}{*availability}
    I need [wanted:the name changed] on an engraved trophy, I'll bring it by {day}{+book}
    I would like [wanted:the date window fixed] on my Seiko as it no longer changes. Shall I drop it in {day}?{+book}{*availability}
    Would like [wanted:the covers changed] on six dining chairs. You could collect them {day}.{+book}{*availability}
    Can I leave the cat with you {day} from {time} to have [wanted:her knots taken out]?{+book}{*availability}
    i need [wanted:my extensions taken out] {day}{+book}
    Could I have [wanted:my extensions moved up] on {day} at {time}? They've grown out loads.{+book}{*availability}
    I'm after getting [wanted:a tattoo removed], first session {day} if you can{+book}{*availability}
    Leave it with you {day}, pick it up whenever it's done? It's a guitar, needs [wanted:a refret].{+book}{*availability}{*amenity}
    We need [wanted:a tree stump taken out] and we're in all day {day}{+book}{*availability}
    please to remove [wanted:old air conditioner] from wall, {day} {time}{+book}
    I'd like [wanted:the cambelt replaced] before it goes. I'll drop the keys in at {time} on {day}.{+book}
    Windshield's cracked clear across, need [wanted:it replaced]. What do you have {day}?{+availability}{*book}
    Never used you before, but can I drop a pram in for a [wanted:[term:deep clean]]?{+book}{*amenity}{*offers}
    The other garage cancelled on me so can I drop it with you instead? [wanted:[term:MOT]], {day}.{+book}{*availability}
    I've some rolls of film to drop off for [wanted:developing], {day} at {time} ok?{+book}{*availability}
    Need [wanted:the grip changed] and [wanted:a restring] on my racket, dropping by {day}{+book}{+also}
    The [wanted:fridge door needs swapping round] so it opens the other way. Book a man for {day} please.{+book}
    I'd like [wanted:the socket moved] and [wanted:the old storage heater taken out], both on {day} if poss{+book}{*availability}{+also}
    Can you come out and [wanted:pull the boat out of the water] {day}? Done with it for the year.{+book}{*availability}
    You texted to say my watch is ready, so can I come for it {day} at {time}?{+book}{*availability}{*has_booking}
    got a msg that the bikes done. can i pick it up {day:today} at {time:5}{+book}{*availability}{*has_booking}
    I understand the frame is ready. I should like to collect it on {day}.{+book}{*has_booking}
    My dress is ready apparently! Could I have a time to fetch it {day}?{+book}{*availability}{*has_booking}
    Your colleague say my shoes is finish, I can take them {day} at {time}?{+book}{*availability}{*has_booking}
    Voicemail said the truck's all set. I'll swing by and get it {day} at {time}.{+book}{*has_booking}{*message}
    Book me a [wanted:[term:collection]] slot for {day}, the chairs are ready{+book}{*has_booking}
    The amp's been mended, I'm told, so put me down to take it off your hands at {time} on {day}.{+book}{*has_booking}
    It's ready so can I come for it?{*book}{*availability}{*has_booking}{*amenity}
    The laundry's all bagged up and ready, so can you come for it {day} at {time}?{+book}{*availability}
- scenes: asking
  domains: business
  turns: |
    I'll drop it off {day}{*book}{*affirm}
    could drop him in at {time} on my way to work{*book}{*availability}
    I can leave it with you from {time} on {day}, no hurry for it back{*book}{*affirm}
    pick it up {day} if you can, im in all day{*book}{*availability}
    Have it collected at {time}, please.{*book}{*affirm}
    {day}. I just want it off the drive{*book}{*affirm}
    I'd like it taken out on {day}, before the plasterer comes{*book}{*affirm}
    lets get it swapped {day} at {time}{*book}{*affirm}
    Actually I'm not going to drop it off at all, my neighbour's just fixed it{+decline}{*hold}{*cancel}
    leave it, ill live with the scratch{+decline}{+hold}
- scenes: checked confirming
  domains: business
  turns: |
    Yes, I'll drop it off then{+affirm}{*book}
    Grand, I'll leave it with you so.{+affirm}{*book}
    yep take it off, the whole lot, he gets so hot in summer{+affirm}{*book}
    That works. Come and take it away.{+affirm}{*book}
    Yes please, I want it removed as it's an eyesore{+affirm}{*book}
    ok go ahead and get it replaced{+affirm}{*book}
    Perfect, my wife will drop her round{+affirm}{*book}
    Sure, and I'd like [note:the old parts put back in the trunk]{+affirm}{*book}
    No, leave it. I'll take it somewhere nearer.{+decline}{*hold}
    nah drop it, too much hassle{+decline}{*hold}{*cancel}
    Can't drop it off that early, make it {time}{*decline}{*change}{*book}{*later}
    Swap that to {day} and you've got a deal{*change}{*book}{*decline}{*affirm}{*hedge}
- scenes: made
  domains: business
  turns: |
    Lovely. [asked:Where do I drop it off], round the back?{*amenity}{?address}
    Can I [asked:leave it with you overnight] if I'm held up?{+amenity}
    thanks, ill drop it in then{+thanks}{*bye}
    Should I [asked:take the pedals off] before I bring it?{+amenity}
    Could I also book [wanted:a bulb changed] on my wife's car, {day} at {time}?{+book}{*availability}{*another}{*has_booking}{+also}
    Oh hang on, drop that booking, it's still under warranty with the shop{+cancel}{*undo}
    sorry take it off again, i cant get the day off{+cancel}{*undo}
    Could you have that moved to {time}? I forgot the school run.{+change}
    swap it for {day} actually{+change}
    Can it be put back [shift:an hour]? Traffic's murder then.{+change}{*later}
- scenes: cancelled
  domains: business
  turns: |
    Oh no, it's started leaking again. Put the appointment back please.{+undo}
    you took off the wrong one, put it back{+undo}
    Thanks. Separately, I need [wanted:a shelf put back up], could someone come {day}?{+book}{*availability}{*thanks}
    Now can I drop off a different coat on {day} for [wanted:relining]?{+book}{*availability}
# The same words, of a booking.
- scenes: site site told
  domains: business
  turns: |
    Please drop my booking, I've sold the bike.{+cancel}{+has_booking}
    I'm going to have to drop out of [was:Thursday's] [wanted:[term:upholstery class]], sorry{+cancel}{+has_booking}
    can u drop my [was:friday] slot, laptop came back to life{+cancel}{+has_booking}
    I won't be dropping the car off [was:tomorrow] after all, so take me out of the diary.{+cancel}{+has_booking}
    Take my name off for [was:Saturday] please, the dog's had an operation and can't be bathed{+cancel}{+has_booking}
    Kindly have my appointment removed. The reference is [reference:<code>].{+cancel}{+has_booking}
    I booked to have [wanted:the tint removed] but I've decided to keep it. Remove the booking instead lol{+cancel}{+has_booking}
    Call off the engineer, it was only the fuse{+cancel}{+has_booking}
    We had a plumber called out for [was:this afternoon] and don't need him now.{+cancel}{+has_booking}
    Don't come and collect the sofa on [was:Monday], we're buying a new one{+cancel}{+has_booking}
    Scratch my pickup, ref [reference:<code>], I did the laundry myself{+cancel}{+has_booking}
    I need to pull out of the [wanted:[term:bike maintenance course]] I signed up for{+cancel}{+has_booking}
    hello, I have appointment for [wanted:change tyres] but I don't need more, please take it off{+cancel}{+has_booking}{*greet}
    Take me off the schedule for [was:the 14th]. Insurance totaled the car.{+cancel}{+has_booking}
    Drop both my appointments, we're moving away{+cancel}{+every}{+has_booking}
    Could you take out the [was:2 o'clock] I made under [person:<first-name> <surname>]? Not coming.{+cancel}{+has_booking}
    cancel my drop off{+cancel}{+has_booking}
    I'd like my [wanted:[term:oil change]] cancelled please, the dealer threw one in for free{+cancel}{+has_booking}
    Scrap the booking for the Fiesta, my nephew wants to do it up himself{+cancel}{+has_booking}
    I'm down to bring a clock in on [was:Wednesday] but let's leave it, I can't afford it just now.{+cancel}{+has_booking}
    get rid of my appointment pls, [reference:<code>]{+cancel}{+has_booking}
    My son has dropped out of the orchestra so we shan't need the violin appointment we made.{+cancel}{+has_booking}
    Please wipe my booking, I managed to get the virus off{+cancel}{+has_booking}
    I was meant to drop the curtains in [was:Tuesday]. Can it be {day} instead?{+change}{+has_booking}
    I need my appointment moved to {day}, the piano isn't being delivered in time{+change}{+has_booking}
    Can I have my [wanted:[term:tire swap]] swapped from [was:Monday] to {day}?{+change}{+has_booking}
    id like the time changed on my booking to {time}{+change}{+has_booking}
    Could my [was:ten o'clock] be put back to {time:half past eleven}?{+change}{+has_booking}{*later}
    Would you put Bertie's groom back [shift:a week]? He's in kennels.{+change}{+has_booking}{*later}
    You're collecting my rug [was:on the 9th], could you pick it up {day} rather{+change}{+has_booking}
    Please replace my [was:Friday] appointment with one on {day} at {time}.{+change}{+has_booking}
    Move my drop-off up to {time}, I have a flight. Confirmation [reference:<code>].{+change}{+has_booking}{*earlier}
    I'm booked for a [unwanted:[term:full valet]], can that be swapped for the [wanted:[term:mini valet]]{+change}{+has_booking}
    Take the [unwanted:nail trim] off my booking but keep the wash{+change}{+has_booking}
    Good day, I reserved for leave my bicycle [was:tomorrow], is possible change for {day}?{+change}{+has_booking}{*greet}
    need the callout moved, nobody will be home{+change}{+has_booking}{*reopen}
    The locksmith's due [was:at 3] and I need that changed to {time}{+change}{+has_booking}
    Could I have my booking checked? I'm not sure it went through.{+recall}{+has_booking}
    what time did i say id drop the boots off{+recall}{+has_booking}
    Remind me when you're picking up the mower, ref [reference:<code>]{+recall}{+has_booking}
    Can you check which day I'm down to have [wanted:the windscreen replaced]?{+recall}{+has_booking}
    I'm dropping Luna off at [was:9] as booked but my sister will collect her, please let the groomer know{+message}{+has_booking}
    Tell the mechanic I've left the car outside and dropped the keys through the door{+message}{*has_booking}
    running 15 mins late for my drop off sorry{+message}{+has_booking}
    Do I have to book or can I [asked:just drop in]?{+amenity}
    Is there [asked:a key drop] for when you're shut?{+amenity}
    Does it have to be me who [asked:collects it], or can a friend?{+amenity}
    If I drop out at short notice [asked:do you still charge]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
- scenes: recalled
  domains: business
  turns: |
    That's the one. Drop it please.{+cancel}{*affirm}
    yeah take that off{+cancel}{*affirm}
    I'd like it removed, the landlord's sending his own man{+cancel}
    Right, can I have it changed to {day}?{+change}{*affirm}
    Good, I'll drop it off as planned.{*affirm}{*hold}{*thanks}{*bye}
    ok leave it as it is, ill bring her then{+hold}{*affirm}{*decline}
# Asked for a reference: they have no booking.
- scenes: finding
  domains: business
  turns: |
    I don't have a booking, I want to make one{+decline}{+book}
    no ref, i havent booked yet. need my [wanted:oil changed]{+decline}{+book}
    I haven't got one, I'm a new customer. I'd like to bring my spaniel in for a [wanted:[term:full groom]].{+decline}{+book}
    What reference? I've never been to you before.{+decline}{*book}
    There isn't one. I'm trying to book, not cancel!{+decline}{+book}
    You misunderstand me. I have no appointment; I should like to arrange one for {day}.{+decline}{+book}
    nothing booked yet mate thats why im here{+decline}{*book}
    Sorry, I not have reservation. I want make new for [wanted:repair my shoes]{+decline}{+book}
    No no, it's the tyres I want changed, not a booking. Can I come {day} at {time}?{+decline}{+book}{*availability}
    I meant drop off my laptop, not drop an appointment. I don't have one yet.{+decline}{+book}
    This would be a new appointment{+decline}{+book}
    new booking{+book}{*decline}
    not booked{+decline}{*book}
    i dont have an appointment{+decline}{*book}
    First time using you guys so no confirmation number. Can I get in {day}?{+decline}{+book}{*availability}
    How would I have a reference when I haven't booked anything{+decline}{*book}
    Oh, I haven't made one yet, dear. Could you put me down for {day} at {time}?{+decline}{+book}
    There's nothing to look up, I just need [wanted:a zip replaced]{+decline}{+book}
    I'm not in your system. I want to schedule a [wanted:[term:brake inspection]].{+decline}{+book}
    No booking. I only wanted to know [asked:how much] it is to [wanted:reframe a print].{+decline}{?price}{*hold}{+price}
    havent booked, was just asking if u have space {day}{+decline}{+availability}{*hold}
    I've no appointment, I was wondering if you [asked:take walk-ins]{+decline}{+amenity}
    Not a customer yet. [asked:What time do you open]?{+decline}{?openhours}{+hours}
    We're at cross purposes. It's the radiator that wants moving. I've not booked anybody and I'd like to.{+decline}{+book}
    lol no i want [wanted:my acrylics removed], i havent got a booking to remove{+decline}{+book}
    None, this is my first enquiry. Please book [wanted:a chimney sweep] for {day}.{+decline}{+book}
    I never booked. Can I now?{+decline}{+book}
    I was going to book last week and never got round to it, so there isn't one. {day} at {time} please.{+decline}{+book}
    I came two years ago but I've nothing booked at the moment. I'd like to get [wanted:the piano tuned] again.{+decline}{+book}
    No existing appointment. Need one for [wanted:a cracked screen].{+decline}{+book}
    ain't got an appointment yet, tryna make one{+decline}{+book}
    I am not yet booked. Kindly do the needful and give me a slot on {day}.{+decline}{+book}
    Is first time, no number. I can bring the coat {day}?{+decline}{+book}{*availability}
    You'd have to give me a booking first! {day} would do nicely.{+decline}{+book}
    Nothing's been arranged so far. I'm after someone to [wanted:take the old shed down].{+decline}{+book}
    um i think you think i have a booking? i dont{+decline}{*book}
    No, I don't have anything scheduled with you. What's your first opening?{+decline}{+soonest}{+availability}{*book}
    I thought my husband had booked but he says he didn't, so we need a fresh one{+decline}{+book}
    Turns out I booked with a different garage, sorry. Nothing with you.{+decline}{*hold}{*bye}
    I haven't booked and I don't want to just yet, thanks{+decline}{+hold}{*thanks}
    dont have one, never made a booking, forget it{+decline}{*hold}{*bye}
    It isn't about an existing booking. I need [wanted:a watch battery swapped], {day} at {time}.{+decline}{+book}
    There is no booking to change. I am asking you to change a lock.{+decline}{+book}
    I'm booking for the first time, name's [person:<first-name> <surname>]{+book}{*decline}
    Not got that far yet! Want to get [wanted:the oven cleaned] before my in-laws arrive{+decline}{+book}
    no appt. can i make one for {day} {time}{+decline}{+book}
    I only found you on Google five minutes ago, I have no reference. Can you fit my bike in?{+decline}{+book}{*availability}
    Do I need one to book? I've not been before.{*decline}{*book}{*amenity}{*help}
    Nope, brand new client. Two cats, both need [wanted:their claws clipped].{+decline}{+book}{+also}
    I have not booked anything and would like to speak to someone please{+decline}{+person}
    Wrong end of the stick, I want to bring something IN. Nothing's in the diary yet.{+decline}{+book}
    i havnt bookd anythin i jus want my [wanted:exaust fixed]{+decline}{+book}
    No reservation on my side. I would like one, for [wanted:sharpening of knives], on {day}.{+decline}{+book}
    We don't have a booking, my neighbour recommended you. Could you [wanted:clear our gutters] {day}?{+decline}{+book}{*availability}
    I tried ringing to book but no one answered, so I haven't got an appointment. Can I do it here?{+decline}{+book}
    Sorry if I confused you, there's no order yet. I want to start one for [wanted:reupholstering a footstool].{+decline}{+book}
    Nothing to cancel! I'd like [wanted:the wallpaper taken off] in the hall.{+decline}{+book}
    That's what I'm trying to get. Book me in and then I'll have one.{+book}{*decline}
    n/a, new job{+decline}{+book}
    I've not reserved, no. Is there anything going {day} [time:afternoon]?{+decline}{+availability}{*book}
    There won't be anything under my name, I haven't been in touch before. [asked:Where are you based]?{+decline}{?address}
    no booking yet, what services do you do{+decline}{+list}
    I said check my brakes, not check my booking. Haven't made one.{+decline}{*book}
    Don't have a work order or anything, the dryer only broke this morning. Send somebody {day} please.{+decline}{+book}
    My last visit's been and gone. This is for a new one, {day} at {time}.{+book}{*decline}
    I haven't one, as I've yet to book. [person:Mrs <surname>], [phone:07700 900341], for {day} if you would.{+decline}{+book}
    she's never been groomed anywhere, shes 5 months old! i want to book her first one{+book}{*decline}
    I didn't book, I just want to know if you [asked:collect from home]{+decline}{+amenity}{*offers}
    Can't give you one because I don't have an appointment. Let's set one up.{+decline}{+book}
    no i have no booking{+decline}{*book}
# Asked for a reference: they have a booking, and no reference.
- scenes: finding
  domains: business
  turns: |
    I don't have the reference but I definitely have a booking{+has_booking}{*decline}
    no ref, i booked over the phone{+has_booking}{*decline}
    I haven't got one, nobody gave me one when I booked the dog in.{+has_booking}{*decline}
    What reference? The lad just wrote me in the diary for [was:Thursday].{+has_booking}{*decline}
    It was on the ticket and the ticket went through the wash{+has_booking}{*decline}
    I have an appointment, I just don't have the number. It's under [person:<first-name> <surname>].{+has_booking}{*decline}
    Sorry, I have reservation but I not have the code. My telephone is [phone:07700 900452]{+has_booking}{*decline}
    never got a confirmation email but its booked for [was:tomorrow at 9]{+has_booking}{*decline}
    It's on the phone that you're supposed to be fixing, so no{+has_booking}{*decline}
    I'm a new customer, I only booked yesterday and didn't write it down{+has_booking}{*decline}
    My husband made the booking and he's offshore. Surname's [person:<surname>].{+has_booking}{*decline}
    Lost it. I just want the appointment cancelled.{+has_booking}{+cancel}{*decline}
    cant find it, can you still move me to {day}{+has_booking}{+change}{*decline}
    I regret I have mislaid the card. I merely wish to know what time I am expected.{+has_booking}{+recall}{*decline}
    Don't have a confirmation number, but I'm on your schedule for [was:Monday], blue Tacoma{+has_booking}{*decline}
    It's in the glovebox and the wife's got the car{*has_booking}{*decline}
    I should be in your system, try [phone:312-555-0148]{+has_booking}{*decline}
    I don't want a new booking, I've already got one. I've just lost the text.{+has_booking}{*decline}
    Not a new job, it's the [wanted:[term:carpet clean]] I arranged last week. No idea of the ref.{+has_booking}{*decline}
    havent got it on me, im booked in [was:sat] for the boots{+has_booking}{*decline}
    There wasn't one, I booked at the counter{+has_booking}{*decline}
    The puppy ate the slip, honestly. She's down for [was:the 12th] under [person:<first-name> <surname>].{+has_booking}{*decline}
    No number was given to me but the lady confirmed [was:Wednesday 10:30].{+has_booking}{*decline}
    i did book!! i just dont no the refrence{+has_booking}{*decline}
    Nothing in my inbox, though you've taken my deposit so it must be there{+has_booking}{*decline}
    Haven't a clue. Can you find it by name and drop it? [person:<first-name> <surname>]{+has_booking}{+cancel}{*decline}
    I changed phones and the message is gone. The booking's for [wanted:framing a shirt].{+has_booking}{*decline}
    First time with you, and I've managed to lose the booking details already{+has_booking}{*decline}
    The letting agent booked it for us so we never saw a reference{+has_booking}{*decline}
    No, I threw the paper. But appointment exists, I made it on your website.{+has_booking}{*decline}
    Not to hand. I'm the [was:half past two] with the sewing machine and I need to make it {time}.{+has_booking}{+change}{*decline}
    dont have it sorry{*has_booking}{*decline}
    I've booked before and never needed one. It's my usual [was:Friday] pickup.{+has_booking}{*decline}
    Can't read my own writing. Could somebody ring me about the appointment? [phone:01632 960274]{+has_booking}{+person}{*decline}{*message}
    It's the only booking I have with you, can't you look up [person:<first-name> <surname>]?{+has_booking}{*decline}{*recall}
    I did have one but I've deleted it by accident, the email I mean, not the booking{+has_booking}{*decline}
# What a job costs, or how long it takes.
- scenes: site site told answered
  domains: business
  turns: |
    What would you [asked:want] for [wanted:re-caning a chair]?{?price}{+price}
    [asked:how much] to [wanted:resole a pair of brogues]{?price}{+price}
    What do you [asked:charge] for [wanted:taking up curtains]?{?price}{+price}
    Roughly what am I [asked:looking at] to [wanted:replace a clutch] on a 2014 Corsa?{?price}{+price}
    whats the [asked:damage] for [wanted:truing a back wheel]{?price}{+price}
    What would it [asked:run me] to [wanted:get my car detailed]?{?price}{+price}
    Might I enquire as to your [asked:fee] for [wanted:rebinding a family Bible]?{?price}{+price}
    Hello, [asked:how much cost] for [wanted:change screen] of Samsung?{?price}{*greet}{+price}
    [wanted:restringing a tennis racket], [asked:how much]?{?price}{+price}
    What would [wanted:framing a football shirt] [asked:set me back]?{?price}{+price}
    Can you give me a [asked:ballpark] on [wanted:refinishing a dining table]?{?price}{+price}
    I've a very woolly cockapoo. What do you [asked:ask] for [wanted:clipping him right back]?{?price}{+price}
    [asked:price] for [wanted:unblocking a drain] pls{?price}{+price}
    Is it [asked:expensive] to [wanted:have a ring made bigger]?{?price}{+price}
    What's the [asked:going rate] for [wanted:sweeping a chimney] these days{?price}{+price}
    how much would you [asked:take] for [wanted:sharpening six kitchen knives]{?price}{+price}
    What would I be [asked:paying] to [wanted:get a wedding dress cleaned and boxed]?{?price}{+price}
    Not booking yet, just after a [asked:figure] for [wanted:respraying a bumper].{?price}{+hold}{+price}
    Does [wanted:rehairing a violin bow] [asked:cost] much?{?price}{+price}
    Hiya, what do yous [asked:charge] to [wanted:regas the aircon]{?price}{*greet}{+price}
    My gran left me a standard lamp. What would [wanted:rewiring it] [asked:come to]?{?price}{+price}
    [asked:how much] u want to [wanted:fix a ps5 hdmi port]{?price}{+price}
    Please advise the [asked:cost] of [wanted:relining an overcoat].{?price}{+price}
    What do y'all [asked:get] for [wanted:mounting and balancing four tires]?{?price}{+price}
    I want know the [asked:price] for [wanted:wash one big carpet], 3 metres{?price}{+price}
    To [wanted:have a tow bar taken off], [asked:what's that cost]?{?price}{+price}
    [asked:How much] for [wanted:removing a gel set] done somewhere else?{?price}{+price}
    And [wanted:moving a light switch], [asked:what would that be]?{?price}{+price}
    [asked:How much] is [wanted:changing the locks] on a front and back door{?price}{+price}
    What kind of [asked:money] are we talking to [wanted:recover a three seater sofa]?{?price}{+price}
    any idea wot [wanted:reheeling boots] [asked:costs]{?price}{+price}
    I'm on a pension so I have to ask first: [asked:how dear] is it to [wanted:get a clock going again]?{?price}{*hold}{+price}
    Could you [asked:quote] me for [wanted:pressure washing a driveway]?{?price}{*book}{+price}
    [asked:What's it cost] to [wanted:cut a spare car key]{?price}{+price}
    What would you [asked:need] for [wanted:digitising about twenty VHS tapes]?{?price}{+price}
    If I brought the fabric, what would you [asked:want] for [wanted:making up two cushions]?{?price}{+price}
    [wanted:Getting a mower blade ground], is that [asked:pricey]?{?price}{+price}
    what are your [asked:rates] for [wanted:ironing shirts]{?price}{+price}
    [asked:How many euros] to [wanted:shorten the sleeves of a jacket]?{?price}{+price}
    Someone quoted me 200 for [wanted:re-enamelling a bath]. What's your [asked:price]?{?price}{+price}
    What would you have to [asked:charge] me for [wanted:stripping and waxing a pine door]?{?price}{+price}
    so [wanted:bleeding the brakes] on a mountain bike, [asked:what do i owe you] for that{?price}{+price}
    I was wondering what [wanted:restringing pearls] [asked:goes for].{?price}{+price}
    [asked:How much] to [wanted:winterize an outboard]?{?price}{+price}
    Would [wanted:patching a tent] be [asked:a lot of money]? It's only a small rip.{?price}{+price}
    [asked:cost] of [wanted:getting data off a dead hard drive]?{?price}{+price}
    [asked:How long] does [wanted:re-caning a seat] take?{?duration}
    [asked:how long] to [wanted:swap a phone battery]{?duration}
    [asked:How much time] should I allow for [wanted:having four tyres fitted]?{?duration}
    Is [wanted:tuning a piano] [asked:a long job]?{?duration}
    [asked:How long] would you need for [wanted:hand stripping a border terrier]?{?duration}
    Would [wanted:hemming jeans] [asked:take long]? I'm on my lunch.{?duration}
    [asked:how many hours] is it to [wanted:change a timing belt]{?duration}
    [asked:How much time it takes] for [wanted:clean the oven]?{?duration}
    Could you tell me [asked:how long] [wanted:steam cleaning a staircase] generally takes?{?duration}
    [wanted:replacing a windshield], [asked:how long] am I sitting there{?duration}
    Is [wanted:cutting a new mount] [asked:a five minute thing or an hour]?{?duration}
    [asked:How quickly] can you [wanted:mend a puncture] once I'm there?{?duration}{*amenity}
    About [asked:how long] are you at the house when you're [wanted:servicing a boiler]?{?duration}
    [asked:hw long] dose it take to [wanted:engrave a tankard]{?duration}
    What's [asked:the time involved] in [wanted:setting up an electric guitar]?{?duration}
    [asked:How much] to [wanted:regrip a set of golf clubs], and [asked:how long] does it take?{?price}{?duration}{+price}
    [asked:Time] and [asked:cost] for [wanted:fitting a dash cam] please{?price}{?duration}{+price}
    What would you [asked:want] for [wanted:descaling a coffee machine], and is it [asked:a long job]?{?price}{?duration}{+price}
    What do you [asked:charge] for [wanted:dyeing a leather bag], and have you any room {day}?{?price}{+availability}{+price}
    Book me in {day} at {time} to [wanted:have the chain replaced]. [asked:How much] will it be?{+book}{?price}{+price}
    Which is [rank:cheaper], [wanted:repairing the glass] or [wanted:replacing it]?{+compare}{?price}{+price}
    [asked:How much] is [wanted:valeting a seven seater], and do you want [asked:a deposit]?{?price}{+amenity}{+price}
- scenes: checked confirming listed asking
  domains: business
  turns: |
    Before I say yes, what do you [asked:want] for [wanted:doing the zip]?{?price}{*hold}{+price}
    wait [asked:how much] is it to [wanted:reseal the shower]{?price}{*hold}{+price}
    That depends [asked:how long] [wanted:fitting the exhaust] takes.{?duration}{*hold}{*hedge}
    You still haven't said what [wanted:cleaning the painting] will [asked:cost].{?price}{*hold}{+price}
    hang on, [asked:how long] does [wanted:bathing and drying her] take? got the school run after{?duration}{*hold}
    First tell me [asked:the price] for [wanted:repair the hinge], please{?price}{*hold}{+price}
# What something else costs, or how long something else lasts.
- scenes: site site told answered
  domains: business
  turns: |
    What would you want as [asked:a deposit]?{+amenity}{+price}
    how much do you need [asked:up front] before you start{+amenity}{+price}
    Do you charge for [asked:the courtesy car]?{+amenity}{+price}{*covers}
    What do you want for [asked:delivering it back] afterwards, or is that thrown in?{+amenity}{+price}{+covers}
    Is there a fee for [asked:disposing of the old tires]?{+amenity}{+price}{*covers}
    How much extra for [asked:paying by Amex]?{+amenity}{+price}
    what do you charge for [asked:cancelling on the day]{+amenity}{+price}{+forfeit}
    Is there a charge for [asked:rescheduling]?{+amenity}{+price}{+forfeit}
    How much is it to [asked:park] outside while I wait?{+amenity}{?parking}{+price}
    do i have to pay for [asked:parking] when i drop off{+amenity}{?parking}{+price}{*covers}
    What does [asked:the car park] next to you cost for an hour?{+amenity}{?parking}{+price}
    Are [asked:the meters] on your street expensive?{+amenity}{?parking}{+price}
    What do you charge for [asked:storing it] if I can't collect for a month?{+amenity}{+price}
    How much is the [asked:late pickup fee] if I'm stuck at work and the dog's still there?{+amenity}{+price}
    Is [asked:VAT on top] of that?{+amenity}{+price}{+covers}
    Are [asked:parts extra]?{+amenity}{+price}{+covers}
    What would [asked:postage] be to send it back to Inverness?{+amenity}{+price}
    Is it dearer [asked:on a bank holiday]?{+amenity}{+price}
    How much is the [asked:surcharge for a matted coat]{+amenity}{+price}
    Do I still pay [asked:if you can't fix it]?{+amenity}{+price}
    whats the [asked:rush fee]{+amenity}{+price}
    Excuse me, how much I must leave for [asked:deposit], and it is returned?{+amenity}{+price}
    Is there anything to pay for [asked:mileage]? We're a fair way out.{+amenity}{+price}{*covers}
    What would you knock off for [asked:paying cash]?{+amenity}{+price}
    How much for [asked:a garment bag] to take it home in?{+amenity}{+price}
    Does the [asked:extended warranty] cost extra?{+amenity}{+price}{+covers}
    Would you add the [asked:congestion charge] to my bill?{+amenity}{+price}{*covers}
    how much should i [asked:tip the groomer]{+amenity}{+price}
    Is the [asked:coffee in the waiting room] free or do you pay?{+amenity}{+price}{*covers}
    What's the [asked:shop supplies fee] I keep seeing in your reviews?{+amenity}{+price}
    Do you charge for [asked:borrowing a phone] while mine's in?{+amenity}{+price}{*covers}
    What does [asked:missing an appointment] cost?{+amenity}{+price}{+forfeit}
    How long is [asked:the repair guaranteed] for?{+amenity}
    how long do you [asked:keep things that arent collected]{+amenity}
    How long does [asked:getting the deposit back] take?{+amenity}{+price}
    How long is [asked:a quote good for]?{+amenity}{*price}
    How long before we can [asked:walk on the carpet] afterwards?{+amenity}
    How long can I [asked:park in the loading bay]?{+amenity}{?parking}
    How long have you [asked:been doing this]?{+amenity}
- scenes: checked confirming made
  domains: business
  turns: |
    And what's [asked:the deposit] on that?{+amenity}{*hold}{+price}
    is [asked:collection] included or do i pay more{+amenity}{*hold}{+price}{+covers}
    Any charge for [asked:leaving it overnight]?{+amenity}{*hold}{+price}{*covers}
    How much would [asked:gift wrapping] add?{+amenity}{*hold}{+price}
# The last slot of a day.
- scenes: site site told
  domains: business
  turns: |
    Can I have {time:the last slot} on {day} for an [wanted:[term:MOT]]?{+book}{*availability}{+last}
    What's {time:your latest appointment} {day}?{+availability}{+last}
    book me in {day}, {time:as late as possible}{+book}{+last}
    I'd like to bring the dog in at {time:the end of the day} on {day}, when it's quieter. She's nervous.{+book}{*availability}{+last}
    Is {time:the last appointment of the day} still free {day:tomorrow}?{+availability}{+last}
    whats {time:the latest slot} u got {day:today}{+availability}{+last}
    I should be grateful for {time:your final appointment} on {day}, to have [wanted:a suit altered].{+book}{+last}
    Need an [wanted:[term:oil change]] {day}, {time:latest you have}. I don't get off till five.{+book}{*availability}{+last}
    Hello, I want come {day} {time:the most late possible} for [wanted:repair my glasses]{+book}{*greet}{*availability}{+last}
    Could you fit me in {time:last thing} on {day}?{+availability}{*book}{+last}
    Put me down for {time:the last one} {day} please, [wanted:[term:bike service]]{+book}{+last}
    Anything {time:right at the end of the day} {day}?{+availability}{+last}
    {time:How late} can I get an appointment on {day}?{+availability}{+last}
    I'll take {time:whatever's latest} on {day} for a [wanted:[term:screen repair]].{+book}{+last}
    Can the engineer make us {time:his last call} on {day}? Nobody's home before then.{+book}{*availability}{+last}
    {time:last appt} {day} pls{+book}{*availability}{+last}
    Do you have an {time:end of day} opening {day} for a [wanted:[term:smog check]]?{+availability}{*book}{+last}
    I'm coming from Leeds so make it {time:as late as you can} on {day}. It's to [wanted:get a ring valued].{+book}{+last}
    When's {time:the last booking you take} on {day}, and is it free?{+availability}{+last}
    Schedule my [wanted:[term:tire rotation]] for {time:the last spot} {day}.{+book}{+last}
    i work nights and sleep all day so {time:ur very last slot} {day} would be ace{+book}{*availability}{+last}
    Is there a space {time:just before you close} on {day}? Only need [wanted:a watch strap fitted].{+availability}{*book}{+last}
    Could I drop the curtains in at {time:the latest time available} on {day}?{+book}{*availability}{+last}
    What's {time:the latest you could see} my cat on {day}?{+availability}{+last}
    Please reserve {time:the last session of the day} on {day} for [person:<first-name> <surname>], [phone:07700 900563].{+book}{+last}
    Just checking, not booking: has {time:the last slot} on {day} gone?{+availability}{+hold}{+last}
    I'd like a [wanted:[term:framing consultation]] {day}, {time:the later in the day the better}{+book}{+last}
    Have you anything at {time:the tail end of the day} on {day}?{+availability}{*last}
    Which is {time:the last hour free} on {day} for [wanted:washing the car]?{+availability}{+last}
    can the window cleaner do us {time:last} on {day}{+book}{*availability}{+last}
    Gimme {time:your latest} {day} for a [wanted:[term:nail trim]]{+book}{+last}
    We need [wanted:the shop carpet cleaned] {day}, {time:as late as you'll come}, so the customers have gone.{+book}{*availability}{+last}
    What's {time:the last fitting} you've got going {day}?{+availability}{+last}
    Could I book for {time:close of play} on {day}? [wanted:Van needs a headlight].{+book}{*availability}{+last}
    Hi there, hoping for {time:the latest possible time} {day} to get [wanted:my skates sharpened]{+book}{*availability}{*greet}{+last}
    is {time:the final slot} taken on {day}{+availability}{+last}
    I want to be {time:your last customer} on {day} if I can, I'm on shift until then{+book}{*availability}{+last}
    {day}, {time:end of day}, [wanted:[term:key cutting]]{+book}{*availability}{+last}
    My train gets in at ten past five. What's {time:the latest you could book me} on {day}?{+availability}{+last}
    Kindly allot me {time:the last available timing} on {day} for [wanted:laptop servicing].{+book}{+last}
    What is {time:the last collection slot} on {day}? I've a duvet to go.{+availability}{*book}{+last}
    need [wanted:a puncture fixed] {day:today}, {time:as late as poss}{+book}{*availability}{+last}
    Could my [was:Tuesday] appointment be moved to {time:the last slot of the day}?{+change}{+has_booking}{*later}{+last}
    I'm booked [was:at 2] but work's a nightmare, push it to {time:as late as you can}{+change}{+has_booking}{*later}{+last}
- scenes: asking
  domains: business
  turns: |
    {time:as late as possible}{*book}{*availability}{+last}
    {time:The last one you have}, please.{*book}{*availability}{+last}
    {time:end of the day}{*book}{*availability}{+last}
    {day}, {time:latest you can do}{*book}{*availability}{+last}
    {time:last thing}, if that's alright{*book}{*availability}{+last}
    What's {time:the latest} you've got?{+availability}{+last}
    oh {time:the very last slot}, i have to get across town first{*book}{*availability}{+last}
    Whichever is {time:your final appointment} on {day}.{*book}{*availability}{+last}
    {time:the most late}, I finish the work at 17{*book}{*availability}{+last}
    {time:Right before closing} would be great{*book}{*availability}{+last}
    {time:how late} can you fit me in{+availability}{+last}
    Book {time:the last of the day} and I'll make it work{+book}{+last}
    {time:latest poss} ta{*book}{*availability}{*thanks}{+last}
    {time:Towards the end of the day}, I should think, once my carer has been.{*book}{*availability}{*last}
    {day} and {time:as late as it gets}{*book}{*availability}{+last}
    Is {time:the last slot} open? I'd take that.{+availability}{*book}{+last}
    not fussed about the day, just needs to be {time:the last appointment}{*book}{*availability}{+last}
    {time:EOD} works best{*book}{*availability}{+last}
- scenes: checked retimed
  domains: business
  turns: |
    Too early for me. What's {time:the last one} that day?{+availability}{*decline}{*later}{+last}
    can i have {time:the latest slot} instead{*book}{*availability}{*decline}{*change}{*later}{+last}
    I'd sooner come at {time:the very end of the day}, if there's room.{+availability}{*book}{*decline}{*later}{+last}
    No good, I'm teaching. Give me {time:your last appointment} on {day}.{+book}{+decline}{*change}{*later}{+last}
    what about {time:last thing} {day}{+availability}{*book}{*decline}{+last}
    Hmm. And {time:the latest available} would be when?{+availability}{*later}{+last}
    Go {time:as late as you can} and book that{+book}{*decline}{*change}{*later}{+last}
    Is not possible for me. You have something in {time:the end of day}?{+availability}{+decline}{*later}{+last}
- scenes: made recalled
  domains: business
  turns: |
    Sorry, could you make that {time:the last slot you have}? I'll never get there otherwise.{+change}{*later}{+last}
    switch it to {time:end of day} pls{+change}{*later}{+last}
    Better do {day} instead, {time:as late as possible}.{+change}{*later}{+last}
    And book my other dog for {time:the last appointment} on {day}{+book}{*another}{*has_booking}{+also}{+last}
# The same words, of opening hours and other things.
- scenes: site site told answered
  domains: business
  turns: |
    What's [asked:the latest you're open]?{?openhours}{+hours}
    [asked:how late are you open] {day:today}{?openhours}{+hours}
    [asked:How late does the shop stay open] on {day:Fridays}?{?openhours}{+hours}
    When do you [asked:lock up] at the end of the day?{?openhours}{+hours}
    Which is your [asked:late night], and till when?{?openhours}{+hours}
    [asked:Until what hour] is the workshop open, please?{?openhours}{+hours}
    whats the latest ur [asked:open till] on a {day:sat}{?openhours}{+hours}
    Are you [asked:open late] at all? I don't need an appointment, just want to buy an inner tube.{?openhours}{*hold}{+hours}
    What time does [asked:the counter close]?{?openhours}{+hours}
    Could you tell me the latest the [asked:garage is open] on {day:Sunday}?{?openhours}{+hours}
    Do you [asked:shut] as late as the supermarket next door?{?openhours}{+hours}
    [asked:How late is somebody there] {day:tonight}?{?openhours}{+hours}
    When does your [asked:working day end]?{?openhours}{+hours}
    y'all [asked:still open] as late as 7?{?openhours}{+hours}
    Excuse me, what is the most late you are [asked:opened]?{?openhours}{+hours}
    Last time I came you'd already gone home. What are your [asked:hours]?{?openhours}{+hours}
    I'm only after your [asked:closing time], not a slot{?openhours}{*hold}{*decline}{+hours}
    What are your latest [asked:opening times]? The ones on Google look old.{?openhours}{+hours}
    is 6 the latest you [asked:stay open] or does it change in summer{?openhours}{+hours}
    At what time do the [asked:doors close] on {day:Wednesdays}?{?openhours}{+hours}
    What's the latest you're [asked:open] on {day}, and is {time:the last slot} free?{?openhours}{+availability}{+hours}{+last}
    What's [asked:the latest I can cancel] without being charged?{+amenity}{*has_booking}{+price}{+forfeit}
    How late can I be [asked:before you give my slot away]?{+amenity}{*has_booking}
    If I bring it in first thing will it be [asked:done by the end of the day]?{+amenity}
    Can I [asked:pay at the end of the day] when I fetch the car?{+amenity}{*price}
    Do you work on [asked:the latest iPhones]?{+amenity}{+offers}
    Can the dog [asked:stay with you till the end of the day] after her groom?{+amenity}
    Does it cost more to have [asked:the last appointment]?{+amenity}{+price}
    At the end of the day I just want [wanted:the leak fixed]. Send someone {day} at {time}.{+book}
    My last appointment was in March, so I'm due another [wanted:[term:full groom]]. {day} at {time}?{+book}{*availability}
    Sorry it's so last minute, any chance of {time} {day:today}?{+availability}{*book}
    I need the dress back by the wedding at the latest, so what's your first free appointment?{+soonest}{+availability}
    Anything but the last slot, I have to get the kids. {day} at {time:11}?{+book}{*availability}
    Going to be late, maybe as late as quarter past, please tell the fitter{+message}{+has_booking}
- scenes: checked asking made
  domains: business
  turns: |
    and [asked:how late are you open], in case I'm slow coming back for it{?openhours}{+hours}
    Hold on, when do you [asked:close] that day?{?openhours}{*hold}{+hours}
    What's the latest the [asked:shop's open], out of interest?{?openhours}{+hours}
    [asked:till what time you are open]?{?openhours}{+hours}
# Pairs: a job, and then a booking or a fee, in nearly the same words.
- scenes: site site told
  domains: business
  turns: |
    I'd like [wanted:the roof rack removed] on {day}{+book}
    I'd like the appointment I made for the roof rack removed{+cancel}{+has_booking}
    can you [wanted:take the stabilisers off] my lads bike {day} at {time}{+book}{*availability}
    can you take my lads bike off your list for [was:monday], hes outgrown it{+cancel}{+has_booking}
    We want [wanted:the thermostat moved], {day} if you're able.{+book}{*availability}
    We want the electrician's visit moved, {day} if you're able.{+change}{+has_booking}
    Need to get [wanted:my wipers changed], {time} {day}{+book}
    Need to get my appointment changed, {time} {day}{+change}{+has_booking}
    I'd like to drop off a tux for [wanted:pressing] on {day}.{+book}
    I'd like to drop the appointment for my tux, the gala's been called off.{+cancel}{+has_booking}
    Please can I have [wanted:the smoke alarms checked] {day}{+book}{*availability}
    Please can you check I'm still down for the smoke alarms{+recall}{+has_booking}
    My mirror's come away from its frame and wants [wanted:putting back]. Could I come at {time} on {day}?{+book}{*availability}
    My slot for the mirror wants putting back to {time}, I'm at the doctor's first.{+change}{+has_booking}{*later}
    Having [wanted:the pickups swapped] in my Strat, can you take it {day}?{+book}{*availability}
    Can the pickup I booked be swapped to {day}?{+change}{+has_booking}
    I must call out a technician for [wanted:my dishwasher], {day} please{+book}
    I must call off the technician for my dishwasher, it works again{+cancel}{+has_booking}
    could you [wanted:pull out the old stereo] and [wanted:put in a new one], i can leave the car {day}{+book}{*availability}{*also}
    gotta pull out of my stereo install [was:tmrw], no cash till payday{+cancel}{+has_booking}
    What would you [asked:want] for [wanted:replacing a sash cord]?{?price}{+price}
    What would you want for [asked:holding the slot] till I'm paid?{+amenity}{+price}
    [asked:how much] for [wanted:cleaning a suede jacket]{?price}{+price}
    how much for [asked:replacing a lost ticket]{+amenity}{+price}
    What's the [asked:charge] for [wanted:stretching a canvas]?{?price}{+price}
    What's the charge for [asked:using your customer parking]?{+amenity}{?parking}{+price}
    [asked:How long] does [wanted:deshedding a husky] take?{?duration}
    How long does [asked:ordering the part] usually take?{+amenity}
    what's {time:the latest you're free} {day}{+availability}{+last}
    what's the latest you're [asked:open] {day}{?openhours}{+hours}
    Would {time:the last hour of the day} on {day} be going spare? It's for [wanted:a trouser fitting].{+availability}{*book}{+last}
    Would you be [asked:open] as late as eight on {day}?{?openhours}{+hours}
