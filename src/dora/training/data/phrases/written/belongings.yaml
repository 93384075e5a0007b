# New jobs on a customer's own things, dropping them off, days ruled out, smaller parties, yeses with a flourish, choosing by a rule, children's ages and the ends of a day, each beside its lookalikes; model-written and model-labelled.
# 1. "My" thing and a day make a new order, not a booking that exists.
- scenes: site site site told
  domains: business
  turns: |
    Could you [wanted:look at my bike] on {day}?{+book}{*availability}
    Could you [wanted:look at my laptop] on {day} at {time}? It gets hot enough to fry an egg.{+book}{*availability}
    can u [wanted:look at my phone] {day}, speaker's gone crackly{+book}{*availability}
    Would somebody be able to [wanted:have a look at my gearbox] on {day}?{+book}{*availability}
    Can you guys [wanted:take a look at my furnace] {day} around {time}?{+book}{*availability}
    I wonder if you would [wanted:look at my late father's barometer] on {day}. It has said Stormy since 1998.{+book}{*availability}
    Please can you [wanted:mend my watch] on {day}{+book}{*availability}
    Could you [wanted:mend my glasses] at {time} {day:today}? I sat on them.{+book}{*availability}
    [wanted:mend my tent] {day}? one of the poles has gone through the side{+book}{*availability}
    I should be most obliged if you could [wanted:mend my umbrella] on {day}, at about {time}.{+book}{*availability}
    can you [wanted:sort my brakes] {day} mate{+book}{*availability}
    Can someone [wanted:sort my boiler out] on {day}? It bangs whenever the heating comes on.{+book}{*availability}
    pls [wanted:sort my eyebrows] {day} at {time}, they have become one eyebrow{+book}{*availability}
    Need you to [wanted:sort out my printer] {day}, {time} if poss{+book}{*availability}
    Could you [wanted:tune my piano] on {day} at {time}?{+book}{*availability}
    Hi there, can you [wanted:tune my skis] {day}? We fly out straight after.{+book}{*availability}{*greet}
    I'd like you to [wanted:tune my harp] on {day}, please.{+book}
    can y'all [wanted:tune up my mower] {day} [time:morning]{+book}{*availability}
    Can you [wanted:do my nails] {day} at {time}?{+book}{*availability}
    could u [wanted:do my roots] on {day} hun x{+book}{*availability}
    Will you [wanted:do my windows] on {day}, front and back?{+book}{*availability}
    Can you [wanted:do my MOT] on {day}? It runs out at the end of the month.{+book}{*availability}
    I need somebody to [wanted:do my taxes]. {day} at {time} works for me.{+book}{*availability}
    Can [wanted:[term:Shanice]] [wanted:do my braids] on {day}?{+book}{*availability}
    Could you [wanted:see to my gutters] on {day}? There is a small tree growing in one.{+book}{*availability}
    I'd like the chiropodist to [wanted:see to my feet] on {day}, dear, at {time}.{+book}
    Can a man come and [wanted:see to my cooker] {day}{+book}{*availability}
    Would you [wanted:see to my clarinet] on {day} at {time}? Two of the pads are leaking.{+book}{*availability}
    [wanted:fix my puncture] {day} {time}?{+book}{*availability}
    Hey, can you [wanted:fix my garage door] on {day}? My car's trapped in there.{+book}{*availability}{*greet}
    Hello, you can [wanted:repair my shoes] on {day}? The heel is go out.{+book}{*availability}{*greet}
    Kindly [wanted:service my scooter] on {day} at {time}.{+book}
    Could you [wanted:service my sewing machine] on {day}, please?{+book}{*availability}
    Can you [wanted:check my tyres] at {time} on {day}{+book}{*availability}
    I'd like you to [wanted:check my hearing aids] on {day}. The left one whistles.{+book}
    Can you [wanted:restring my racket] {day}? Got a league match coming up{+book}{*availability}
    Could you [wanted:sharpen my knives] on {day} at {time}? There are five and a cleaver.{+book}{*availability}
    can you [wanted:wash my van] {day} at {time}{+book}{*availability}
    Please [wanted:clean my oven] on {day}. I apologise in advance.{+book}
    Could you [wanted:take up my trousers] on {day}? I seem to be shrinking.{+book}{*availability}
    Can you [wanted:alter my bridesmaid dress] {day} at {time}?{+book}{*availability}
    could you [wanted:adjust my gears] on {day}, they keep jumping on hills{+book}{*availability}
    Can you [wanted:change my guitar strings] on {day} at {time}?{+book}{*availability}
    I need you to [wanted:move my thermostat] to the hallway, {day} if you can{+book}{*availability}
    Could you [wanted:reset my router] and get the telly talking to it again? {day} at {time}.{+book}{*availability}
    Can you [wanted:resize my ring] on {day}?{+book}{*availability}
    Would you [wanted:clip my spaniel] on {day} at {time}?{+book}{*availability}
    Can the vet [wanted:look at my rabbit] {day}? He's off his greens.{+book}{*availability}
    Could the physio [wanted:look at my knee] on {day} at {time}{+book}{*availability}
    Good afternoon. Could you [wanted:sweep my chimney] on {day}?{+book}{*availability}{*greet}
    I want you [wanted:cut my hairs] {day} at {time} please{+book}
    Can you [wanted:set up my bass] on {day}? The action's a mile high.{+book}{*availability}
    Could y'all [wanted:detail my truck] {day} at {time}? Fair warning, I have two labs.{+book}{*availability}
    pls can someone [wanted:unblock my sink] {day}{+book}{*availability}
    Can you [wanted:frame my degree certificate] on {day}? Only taken me nine years.{+book}{*availability}
    Could you [wanted:value my grandmother's brooch] on {day} at {time}?{+book}{*availability}
    Can you [wanted:do my daughter's hair] for prom on {day} at {time}?{+book}{*availability}
    Could you [wanted:look at our dishwasher] on {day}? We're both in all day.{+book}{*availability}
    can ye [wanted:have a wee look at my strimmer] on {day}{+book}{*availability}
    On {day}, could you [wanted:give my caravan the once-over]?{+book}{*availability}
    {day} at {time}, can you [wanted:do my lashes]{+book}{*availability}
    My [wanted:accordion has a sticking key]. Could you put it right on {day}?{+book}{*availability}
    My [wanted:camera won't focus], can you look at it {day} at {time}{+book}{*availability}
    It's [person:<first-name> <surname>] here. Could you [wanted:look at my treadmill] on {day} at {time}?{+book}{*availability}
    [wanted:Rebind my old cookery book] on {day} if you would, [person:<surname>], [phone:07700 900412]{+book}
    You did my wife's last year and she was delighted, so could you [wanted:reline my coat] on {day}?{+book}{*availability}
    Have you got time to [wanted:look at my e-bike] on {day}?{+availability}{*book}
    Is anyone free to [wanted:do my beard] at {time} {day}?{+availability}{*book}
    When could you [wanted:see to my hedge]?{+availability}{*book}{*soonest}
    What time could you [wanted:tune my cello] on {day}?{+availability}{*book}
    any slots {day} to [wanted:sort my exhaust]{+availability}{*book}
    Would you have room to [wanted:mend my suitcase] on {day}?{+availability}{*book}
    Do you have an opening {day} to [wanted:rotate my tires]?{+availability}{*book}
    when can u [wanted:fix my xbox], im off [day:all next week]{+availability}{*book}
    Is there any chance you could [wanted:look at my dentures] on {day}?{+availability}{*book}
    You have free time {day} for [wanted:see my computer]?{+availability}{*book}
    How soon could you [wanted:look at my freezer]? Everything's going soft.{+soonest}{+availability}{*book}
    Not booking yet, but would you be free to [wanted:do my patio] on {day}?{+availability}{+hold}
- scenes: answered offered finding
  domains: business
  turns: |
    Right, could you [wanted:look at my amp] on {day} then?{+book}{*availability}{*affirm}
    ok so can you [wanted:do my bike] {day} at {time}{+book}{*availability}{*affirm}
    I just want you to [wanted:mend my handbag strap] on {day}.{+book}{*decline}
    All I'm after is somebody to [wanted:see to my radiator] at {time} on {day}{+book}{*decline}
    In that case please [wanted:service my outboard] on {day}.{+book}{*affirm}
    It's a new job. Can you [wanted:sort my tablet] {day}?{+book}{*availability}{*decline}
    So is there a gap on {day} to [wanted:do my wheels]?{+availability}{*book}
# The same words where a booking does exist.
- scenes: site site told
  domains: business
  turns: |
    Can you move my bike service to {day}?{+change}{+has_booking}
    Could you move my piano tuning to {day} at {time}?{+change}{+has_booking}
    can u shift my nails to {time}, stuck at work{+change}{+has_booking}
    Could you put my MOT back to {day}?{+change}{+has_booking}
    Can you do my appointment on {day} instead of [was:{~day}]?{+change}{+has_booking}
    You're meant to be looking at my boiler on [was:{~day}]. Could it be {day} instead?{+change}{+has_booking}
    I'm down to have my watch mended at [was:{~time}], can we say {time}{+change}{+has_booking}
    Could you look at my booking for [was:{~day}] and make it {time}?{+change}{+has_booking}
    Can you sort my appointment out? It's on [was:{~day}] and I need {day}.{+change}{+has_booking}
    Would you bring my fitting forward to {day}, please?{+change}{+has_booking}{*earlier}
    I gotta reschedule my oil change, y'all have me at [was:{~time}]{+change}{+has_booking}
    My repair is reserve for [was:{~day}], please put it {day}{+change}{+has_booking}
    Can you fix my booking? I put [was:{~time}] and meant {time}.{+change}{+has_booking}
    When is my bike service?{+recall}{+has_booking}
    when's my laptop booked in for{+recall}{+has_booking}
    What day did you say you were coming to tune my piano?{+recall}{+has_booking}
    Could you look up my appointment? I think it's [was:{~day}].{+recall}{+has_booking}
    What time are you doing my windows on [was:{~day}]?{+recall}{+has_booking}
    Remind me when the man is seeing to my gutters, I've mislaid the bit of paper.{+recall}{+has_booking}
    is my car still booked in [was:{~day}]{+recall}{+has_booking}
    Can you check my slot on [was:{~day}] went through? Ref [reference:<code>]{+recall}{+has_booking}
    When is my dog's groom again?{+recall}{+has_booking}
    Could you cancel my tune-up on [was:{~day}]? Sold the bike.{+cancel}{+has_booking}
    No need to look at my fridge on [was:{~day}] after all, it was only unplugged. Please cancel.{+cancel}{+has_booking}
    scrap my valet at [was:{~time}] pls{+cancel}{+has_booking}
    You're mending my boots on [was:{~day}]. Can I [asked:pay by card]?{+has_booking}{+amenity}{*price}
    [asked:How much] would it be to [wanted:look at my turntable]?{?price}{+price}
    [asked:How long] would it take you to [wanted:do my alloys]?{?duration}
# 2. Bringing a thing in is an order, or a yes to a slot.
- scenes: checked checked retimed
  domains: business
  turns: |
    I'll drop it off at {time}{+book}{*affirm}
    I'll drop it in at {time} then.{+book}{*affirm}
    Great, I'll drop it round on {day}.{+book}{*affirm}
    ok ill bring it in {day} at {time}{+book}{*affirm}
    I'll bring it round at {time}, on my way to the station.{+book}{*affirm}
    Lovely, I shall leave it with you at {time}.{+book}{*affirm}
    drop it off {time} then{+book}{*affirm}
    I'll drop her off at {time}. She'll have had her walk.{+book}{*affirm}
    We'll drop him round at {time} with his blanket{+book}{*affirm}
    Cool, I'll swing by and drop it at {time}{+book}{*affirm}
    My son will drop it down to you at {time}, as I no longer drive.{+book}{*affirm}
    I bring it at {time}, thank you{+book}{*affirm}{*thanks}
    I'll leave the car with you at {time} and walk into town{+book}{*affirm}
    Let me drop it off at {time}, that's right after my shift.{+book}{*affirm}
    {time} is good, I'll drop them in on the school run{+book}{*affirm}
    Grand, I'll drop it up to ye at {time} so{+book}{*affirm}{*thanks}
    I'll pop it in on {day} at {time}{+book}{*affirm}
    Right, I'll wheel it over for {time}.{+book}{*affirm}
    i'll just drop it at {time} and get a coffee{+book}{*affirm}
    I can drop it by at {time}, no problem.{+book}{*affirm}
    Put me down, I'll run it over at {time}{+book}{*affirm}
    Will drop off {day}, {time}. [person:<surname>].{+book}{*affirm}
    I'll leave it in at {time} then, name's [person:<first-name> <surname>], [phone:07700 900527]{+book}{*affirm}
    Then I leave it to you {day} at {time}{+book}{*affirm}
    Okay, I'll have my husband drop the truck at {time}.{+book}{*affirm}
    I'll lug it round at {time}, it weighs a ton{+book}{*affirm}
    Expect me at {time} with the curtains.{+book}{*affirm}
    Can I drop it off at {time} then?{+book}{*affirm}{*availability}
    I'll drop it in for the {time} one{+book}{*affirm}
    Sound, I'll drop it over {day} and pick it up whenever{+book}{*affirm}
    Very well, I shall drop the clock in at {time}, wrapped in a towel.{+book}{*affirm}
    k dropping it off at {time}{+book}{*affirm}
    I'll take it round to you at {time}, I'm only two streets away{+book}{*affirm}
    No worries, I'll drop the ute off at {time}{+book}{*affirm}
    We'll leave her with you at {time} and do the shopping.{+book}{*affirm}
    I will be dropping the same at {time}, kindly note.{+book}{*affirm}
    Guess I'll drop it off {day} then.{+book}{*affirm}
- scenes: confirming confirming checked
  domains: business
  turns: |
    Yes, I'll drop it in then.{+affirm}{*book}
    perfect ill drop it round{+affirm}{*book}
    That's fine, I'll leave it with you.{+affirm}{*book}{*thanks}
    Yep, I'll drop it off on my way to work{+affirm}{*book}
    Go ahead, and I'll bring it over in its case.{+affirm}{*book}
    Sounds good, will drop it off{+affirm}{*book}
    Yes please. I'll drop her and go, she's better when I'm not watching.{+affirm}{*book}
    I'll drop it off then, cheers{+affirm}{*book}{*thanks}
    Book it, I'll leave it at the counter{+affirm}{+book}
    Is good. I drop it and after I go to my job.{+affirm}{*book}
- scenes: site told answered
  domains: business
  turns: |
    I'll drop my trumpet in on {day} at {time} to [wanted:have the dent knocked out]{+book}
    Can I drop it round {day} at {time}?{+book}{*availability}
    I'd like to bring my vacuum in on {day} for [wanted:a new belt].{+book}{*availability}
    dropping my board off {day} for [wanted:a ding repair] if thats ok{+book}{*availability}
    May I leave my typewriter with you on {day} at {time}? It wants [wanted:a thorough clean].{+book}{*availability}
    Okay if I drop off the chainsaw {day} to get [wanted:the chain sharpened]?{+book}{*availability}
    I'll bring the pram round on {day} and you can [wanted:fix the wheel]{+book}
    Could I drop the cat off at {time} on {day} for her [wanted:[term:dental]]?{+book}{*availability}
    I want bring my jacket {day} at {time} for [wanted:new zip]{+book}
    That's reasonable. I'll drop it in {day} at {time}.{+book}{*affirm}
    Two rolls of film for [wanted:developing], I'll drop them by {day}{+book}
    What times could I drop it off on {day}?{+availability}{*book}
- scenes: asking
  domains: business
  turns: |
    I'll drop the pair of them off {day}{*book}{*affirm}
    could drop it in about {time}{*book}{*availability}
    I'd leave it with you on {day}, at {time} or thereabouts.{*book}{*affirm}
    ill bring it round {day} [time:after work]{*book}{*affirm}
    Drop off {day} at {time}{*book}{*affirm}
    The wife can drop it over at {time}{*book}{*affirm}
# Dropping or leaving the whole idea.
- scenes: checked confirming retimed
  domains: business
  turns: |
    Let's drop it, I'll buy a new one.{+decline}{+hold}{*cancel}
    just drop it, the thing's not worth that much{+decline}{+hold}{*cancel}
    I'll leave it, thanks. My neighbour reckons he can do it.{+decline}{+hold}{*thanks}{*bye}
    Drop it for now, I'm skint till the end of the month{+decline}{+hold}{*cancel}
    I think I'll leave it for the time being, dear.{+decline}{+hold}{*bye}
    nah ill leave it, its started working again{+decline}{+hold}
    We'd better drop the idea, I can't get it in the car.{+decline}{+hold}{*cancel}
    Leave it with me and I'll let you know when I can bring it{+hold}{*decline}
    I won't be dropping it off after all, sorry{+decline}{+hold}{*cancel}
    Don't put me down yet, I need to find someone who can drop it round.{+hold}{*decline}
    Better we leave it. Is old machine anyway.{+decline}{+hold}
    Can't drop it off then, I'm at work{+decline}{*hold}{*another}
    Do I [asked:drop it at the front or round the back]?{+amenity}
    If I drop it off then, [asked:when would it be ready]?{+amenity}
- scenes: made recalled changed
  domains: business
  turns: |
    Actually drop it, my brother's fixed the thing{+cancel}{*undo}
    Please drop that booking, I've sold the car.{+cancel}{*undo}
    you can drop the [was:{~day}] one, dont need it now{+cancel}{*undo}
    Great, I'll drop it off then. Thanks!{+thanks}{*bye}{*affirm}
    Lovely, I'll bring it round. Bye for now.{+bye}{*thanks}{*affirm}
    Could I drop it off at {time} instead?{+change}{*availability}
    I'll have to bring it in on {day} instead, sorry{+change}
# 3. Ruling out the day or the time that was offered.
- scenes: retimed retimed refused
  domains: business business restaurant
  turns: |
    {~day} is no good{+decline}{*another}
    Monday is no good to me.{+decline}{*another}
    can't do {~day}{+decline}{*another}
    cant do {~time} sorry{+decline}{*another}
    {~time} is no good, I'll still be on the motorway{+decline}{*another}
    Tuesday's out, I'm afraid. That is my day for the hospital.{+decline}{*another}
    not wednesday{+decline}{*another}
    Yeah, {~day} doesn't work for me.{+decline}{*another}
    Friday I cannot, I am working double{+decline}{*another}
    Oh, not {~time}. I'd never get there on the bus.{+decline}{*another}
    I'm away on {~day}{+decline}{*another}
    Saturday's a no-go, we've got a christening{+decline}{*another}
    ugh thursday is the one day i cant{+decline}{*another}
    I'm afraid {~time} would be quite impossible.{+decline}{*another}
    Mornings are no good, I sleep days{+decline}{*another}{*later}
    Neither 10 nor 10.30 is any use to me{+decline}{*another}
    No can do on {~day}, I'm out of state.{+decline}{*another}
    the 14th is no good{+decline}{*another}
    Tomorrow is not possible for us{+decline}{*another}
    Sunday won't suit at all{+decline}{*another}
    {~day} is no good. What else have you got?{+decline}{+availability}{*another}
    Can't do {~day}. Which other days are free?{+decline}{+availability}{*another}
    {~time} is no good, anything later?{+decline}{+later}{+availability}
    cant make {~time}, got anything earlier{+decline}{+earlier}{+availability}
    Monday's no good. When's the next one after that?{+decline}{+availability}{*soonest}{*later}
    Tuesday doesn't work. Are you [asked:open on weekends]?{+decline}{?openhours}{*availability}{+hours}
    I can't do {~day}. Do you keep a [asked:waiting list]?{+decline}{+amenity}
    Wednesday is no good, why is [asked:the other day blocked off]?{+decline}{*amenity}{*availability}
    4 is no good. What time do you [asked:close]?{+decline}{?openhours}{+hours}
    Thursday's hopeless. Is there a [asked:number] I could ring to talk it over?{+decline}{?phone}{*person}
    Can't do Friday. Do you ever [asked:get cancellations]?{+decline}{+amenity}
    Not {~day}, no. Could I just [asked:turn up and wait]?{+decline}{+amenity}
    {~day} is no good, is that really all there is?{+decline}{*availability}{*another}
    Monday's no good. [asked:How much] is it, anyway?{+decline}{?price}{+price}
    cant do tues. [asked:where] r u btw{+decline}{?address}
    I'm on call {~day}, so that's out. Is there any other day at all?{+decline}{+availability}{*another}
    Any day but Wednesday{+decline}{*availability}{*another}
    Saturday is bad for me. Have you nothing [day:next week]?{+decline}{+availability}
    Monday is no good, what about {day}?{+decline}{+availability}{*book}{*change}
    Can't do Tuesday. {day}?{+decline}{*availability}{*book}{*change}
    weds no good, {day:thurs} is{+decline}{*availability}{*book}{*change}
    Thursday's no use, I have the grandchildren. Might you have {day} at {time}?{+decline}{+availability}{*book}{*change}
    Friday doesn't work but {day} would{+decline}{*availability}{*book}{*change}
    {~day} is no good. Book me {day} at {time} instead.{+decline}{+book}{*change}
    I can't do {~time}, is {time} free?{+decline}{+availability}{*book}{*change}
    9 is no good to us. {time:11} would be.{+decline}{*availability}{*book}{*change}
    Sunday no. {day} yes, if you have.{+decline}{*availability}{*book}{*change}
    Could we try {day}? The 20th is no good.{+decline}{*availability}{*book}{*change}
    {day:Saturday} would be better, I can't do Mondays{+decline}{*availability}{*book}{*change}
    tomorrow's out, anything {day} [time:afternoon]{+decline}{+availability}{*book}{*change}
    Shoot, I've got jury duty Tuesday. How's {day} look?{+decline}{+availability}{*book}{*change}
    Can't do 2 or 2.30. Anything [time:after 5]?{+decline}{+availability}{*later}{*change}
    Today is no good now, I've missed my lift. Let's say {day}, same time.{+decline}{*book}{*availability}{*change}{+same_time}
    {~day} is no good so I'll leave it, thanks{+decline}{+hold}{*thanks}{*bye}
    Can't do {~time}. I'll try somewhere else.{+decline}{*hold}{*bye}
    {day} is good{*affirm}{*book}
    can do {time}{*affirm}{*book}
    {day} is no problem{*affirm}{*book}
    {time} is no bother at all, I'm up with the lark{*affirm}{*book}
    {day:Thursday}'s not bad actually, go on{+affirm}{*book}
    Can't do better than {time}, I'll have it{+book}{*affirm}
    I can't see why not, {day} it is{+affirm}{*book}
    {day:Friday} is as good as any{*affirm}{*book}
    No, {time} is good, I'd forgotten I'm off{*affirm}{*book}
    Can't wait, {day} suits us down to the ground{+affirm}{*book}
- scenes: retimed refused
  domains: hotel
  turns: |
    The 9th is no good, we sail that morning.{+decline}{*another}
    can't do those nights{+decline}{*another}
    Arriving Sunday doesn't work. Have you anything from {day}?{+decline}{+availability}{*book}{*change}
    {~day} is no good, the wedding will be over by then. Is there a [asked:waiting list]?{+decline}{+amenity}
    We cannot the Monday. From {day} for {stay} nights is possible?{+decline}{+availability}{*book}{*change}
    Midweek's out, we both teach. What about [day:the weekend after]?{+decline}{+availability}{*book}{*change}
- scenes: site told
  domains: business
  turns: |
    [was:{~day}] is no good for my bike service any more, can you move it to {day}?{+change}{+has_booking}
    I can't do the [was:{~time}] I booked. Is {time} going?{+change}{+has_booking}{*availability}
    I can't do Mondays, but could you [wanted:look at my saxophone] on {day}?{+book}{*availability}
    Weekends are no good. Anything on {day} for a [wanted:[term:sight test]]?{+availability}{*book}
# 4. A smaller party or another day, after a refusal or a request for contact details.
- scenes: refused refused naming phoning
  domains: restaurant business
  turns: |
    OK, make it {people:six} then{+book}{*change}{*decline}{*affirm}
    Fine, just {people:8} of us, book that{+book}{*change}{*decline}{*affirm}
    We'll leave the partners at home. Book it for {people:five}.{+book}{*change}{*decline}{*affirm}
    alright do {people:4} instead{+book}{*change}{*decline}{*affirm}
    In that case we shall be {people:six}, and the cousins can make their own arrangements.{+book}{*change}{*decline}{*affirm}
    Forget the big group. {people:Four people}, {day} at {time}.{+book}{*change}{*decline}{*affirm}
    Half of them were only maybes anyway, put us down for {people:7}{+book}{*change}{*decline}{*affirm}
    Then we come only {people:5 persons}, please reserve{+book}{*change}{*decline}{*affirm}
    No need for a call back, we'll cut it to {people:eight}{+book}{*change}{*decline}{*affirm}
    Scratch the 20, let's go with a party of {people:6} on {day}{+book}{*change}{*decline}{*affirm}
    not 14 then, {people:6}, same time{+book}{*change}{*decline}{*affirm}{*same_time}
    Rather than wait to hear from anyone I'll just book for {people:four} at {time}.{+book}{*change}{*decline}{*affirm}
    If eight's the most you take then {people:eight} it is{+book}{*change}{*decline}{*affirm}{*hedge}
    We'll keep it to family, so {people:three adults and two children}. Go ahead with that.{+book}{*change}{*decline}{*affirm}
    Book {day} instead then{+book}{*change}{*decline}{*affirm}
    Right, we'll come on {day}, and only {people:six} of us.{+book}{*change}{*decline}{*affirm}
    ok put it on {day} at {time} for {people:5}{+book}{*change}{*decline}{*affirm}
    Never mind the office lot, it'll be {people:me and my wife} on {day}{+book}{*change}{*decline}{*affirm}
    Make it {people:6} then. [person:<first-name> <surname>], [phone:07700 900183]{+book}{*change}{*decline}{*affirm}
    OK {people:eight people}, under [person:<surname>], number is [phone:07700 900734]{+book}{*change}{*decline}{*affirm}
    [person:<first-name> <surname>], [phone:415-555-0139], and let's just do {people:5} so it can go through now{+book}{*change}{*decline}{*affirm}
    we'll be {people:4} instead, im [person:<first-name>] [phone:07700900651]{+book}{*change}{*decline}{*affirm}
    Very well, {people:six} only. The name is [person:Mrs <surname>] and the telephone is [phone:01632 960274].{+book}{*change}{*decline}{*affirm}
    Then book for {people:7}, {day} at {time}. My name [person:<first-name> <surname>], my phone [phone:07700 900908]{+book}{*change}{*decline}{*affirm}
    Down to {people:five}, three have cried off. Put it under [person:<first-name>].{+book}{*change}{*decline}{*affirm}
    [phone:07700 900366]. Actually just book {people:6} of us and the rest can go bowling{+book}{*change}{*decline}{*affirm}
    {day} will do instead. [person:<first-name> <surname>], [phone:07700 900245].{+book}{*change}{*decline}{*affirm}
    Let's take {day} at {time} then, name's [person:<surname>], cell [phone:312-555-0164]{+book}{*change}{*decline}{*affirm}
    {people:8} it is, [person:<first-name> <surname>], [email:social.club@example.org]{+book}{*change}{*decline}{*affirm}
    Go for {people:four} on {day}, and you can reach me on [phone:07700 900590]{+book}{*change}{*decline}{*affirm}
    its [person:<first-name> <surname>] but dont get anyone to ring, just do it for {people:6}{+book}{*change}{*decline}{*affirm}
    Smaller do then: {people:5 people}, {day}, {time}, [person:<surname>], [phone:07700 900077]{+book}{*change}{*decline}{*affirm}
    Could you take {people:eight} if we trimmed the list?{+availability}{*book}{*change}{*decline}
    what about {people:6}, would that fit{+availability}{*book}{*change}{*decline}
    Is {day} any better for a group our size?{+availability}{*book}{*change}{*decline}
    What's the [asked:largest group you take]?{+amenity}{*availability}
    I can't uninvite people. We'll go elsewhere, thanks.{+decline}{*hold}{*thanks}{*bye}
    Let me see who'd be willing to drop out and I'll come back to you{+hold}{*decline}{*bye}
    It has to be all of us. Can I speak to the manager?{+person}{*decline}
    Oh well, {people:seven} then. I never liked Derek much.{+book}{*change}{*decline}{*affirm}
    Okay, knock it down to {people:6} and book it, last name [person:<surname>]{+book}{*change}{*decline}{*affirm}
    {people:4} then, {day}, [person:<first-name>] [phone:07700900842]{+book}{*change}{*decline}{*affirm}
    We have discussed and will be {people:eight members} only. Kindly book under [person:<first-name> <surname>].{+book}{*change}{*decline}{*affirm}
    We'll switch to {day}, that's easier all round. Book it for {people:five}.{+book}{*change}{*decline}{*affirm}
    Committee only, then, which is {people:six}. [person:<surname>], [phone:01632 960518].{+book}{*change}{*decline}{*affirm}
- scenes: naming phoning
  domains: restaurant business
  turns: |
    [person:<first-name> <surname>], [phone:07700 900823], any time is fine to ring{*book}{*affirm}
    Sure, have them call [person:<first-name>] at [phone:206-555-0171]{*book}{*affirm}{*person}
    Before I give my number, book it for {day} rather, I'd muddled my weeks.{+book}{*change}{*decline}
    do i need to give a number if its only {people:4}? book that instead{+book}{*change}{*decline}{*amenity}
    [person:<surname>]. And we'll take {time} on {day}, for {people:six} rather than sixteen.{+book}{*change}{*decline}{*affirm}
    Oh, it needn't be such a fuss. Just {people:the four of us} then, [person:<first-name> <surname>].{+book}{*change}{*decline}{*affirm}
- scenes: refused naming phoning
  domains: business
  turns: |
    OK, just {people:4} for the [wanted:[term:escape room]] then, the others will wait in the pub{+book}{*change}{*decline}{*affirm}
    Then I'll only bring {people:six children}. [person:<first-name> <surname>], [phone:07700 900468]{+book}{*change}{*decline}{*affirm}
    Book {people:five} places on the [wanted:[term:kayak tour]] and I'll sit it out.{+book}{*change}{*decline}{*affirm}
    fine, {people:the bride and two bridesmaids} only, {day} at {time}{+book}{*change}{*decline}{*affirm}
    We'll send {people:eight} of the team this time. Name is [person:<first-name> <surname>].{+book}{*change}{*decline}{*affirm}
    One lane then, {people:6 players}, [person:<first-name>], [phone:614-555-0122]{+book}{*change}{*decline}{*affirm}
    I'll bring it on {day} instead then. [person:<surname>], [phone:07700 900315]{+book}{*change}{*affirm}
- scenes: refused naming phoning
  domains: hotel
  turns: |
    All right, book for {people:four} and the lads can camp{+book}{*change}{*decline}{*affirm}
    Just {people:the two of us} then, {stay} nights. [person:<first-name> <surname>], [phone:07700 900692]{+book}{*change}{*decline}{*affirm}
    We'll arrive {day} instead, {people:3} guests, name of [person:<surname>]{+book}{*change}{*decline}{*affirm}
    Ok so only {people:2 adults and 1 child}, my parents will stay in other place. Please book.{+book}{*change}{*decline}{*affirm}
    Would you have space if we were {people:six} and not twelve?{+availability}{*book}{*change}{*decline}
# 5. A yes with a foreign thank-you, a pet name or an exclamation, none of them a name.
- scenes: confirming confirming confirming checked
  domains: business business restaurant hotel
  turns: |
    Yes, merci{+affirm}{*book}{*thanks}
    Yes that's right. Merci beaucoup!{+affirm}{*book}{*thanks}
    yes, gracias{+affirm}{*book}{*thanks}
    Correct. Muchas gracias, hasta luego{+affirm}{*book}{*thanks}{*bye}
    Yes please. Grazie mille!{+affirm}{*book}{*thanks}
    Perfect, yes. Ciao{+affirm}{*book}{*bye}
    Yes, all is correct. Danke schön.{+affirm}{*book}{*thanks}
    yes good, Tschüss{+affirm}{*book}{*bye}
    Yes. Obrigada!{+affirm}{*book}{*thanks}
    That's it, yes. Diolch{+affirm}{*book}{*thanks}
    Yes please, diolch yn fawr, hwyl{+affirm}{*book}{*thanks}{*bye}
    That's grand, go raibh maith agat{+affirm}{*book}{*thanks}
    Yes, book it. Slán!{+affirm}{+book}{*bye}
    Yes, Shukran{+affirm}{*book}{*thanks}
    Yes ji, all correct. Dhanyavaad.{+affirm}{*book}{*thanks}
    yes pls, shukriya{+affirm}{*book}{*thanks}
    Yes. Arigato gozaimasu{+affirm}{*book}{*thanks}
    Is right, yes. Dziękuję{+affirm}{*book}{*thanks}
    Yes, Spasibo{+affirm}{*book}{*thanks}
    Yep, that works. Mahalo!{+affirm}{*book}{*thanks}
    Yes please, Asante sana{+affirm}{*book}{*thanks}
    Yes po, salamat{+affirm}{*book}{*thanks}
    Confirmed. Tack så mycket{+affirm}{*book}{*thanks}
    yes ok, xie xie{+affirm}{*book}{*thanks}
    Yes, dank je wel, doei{+affirm}{*book}{*thanks}{*bye}
    All correct. Efharisto!{+affirm}{*book}{*thanks}
    Go ahead. Adios, amigo{+affirm}{*book}{*bye}
    Yes indeed. Au revoir.{+affirm}{*book}{*bye}
    Yeah that's the one, kia ora{+affirm}{*book}{*thanks}{*greet}
    Aye, ta muchly{+affirm}{*book}{*thanks}
    Yes that's it, ta-ra{+affirm}{*book}{*bye}
    Yes, do. Toodle-pip!{+affirm}{*book}{*bye}
    Yes, cheers drive{+affirm}{*book}{*thanks}
    Yes please, pet{+affirm}{*book}
    That's right, Duck{+affirm}{*book}
    aye thats fine hen{+affirm}{*book}
    Yes, my lovely{+affirm}{*book}
    Yes thank you, Petal.{+affirm}{+thanks}{*book}
    Go on then, chuck{+affirm}{*book}
    Yes ma'am. Thank you, Sugar{+affirm}{+thanks}{*book}
    yep thanks babes xx{+affirm}{+thanks}{*book}
    That's correct, Sweetheart.{+affirm}{*book}
    Yes boss{+affirm}{*book}
    Spot on, Chief{+affirm}{*book}
    yes habibi{+affirm}{*book}
    Yup. Thanks, Buddy{+affirm}{+thanks}{*book}
    Proper job, yes please my handsome{+affirm}{*book}
    Yes, bonny lad, that's champion{+affirm}{*book}
    Yes! Hallelujah!{+affirm}{*book}
    Yes. Bingo.{+affirm}{*book}
    That's it, Bob's your uncle{+affirm}{*book}
    Yes, by George, I think we've got it{+affirm}{*book}
    yesss woohoo{+affirm}{*book}
    Yes, Bravo!{+affirm}{*book}{*thanks}
    Correct. Voilà{+affirm}{*book}
    Yes, see you then, Inshallah{+affirm}{*book}{*bye}
    Roger that, book it{+affirm}{+book}
    Yeah, Bonza{+affirm}{*book}
    Yes please. Gordon Bennett, that was easy{+affirm}{*book}
    Yes, it's Tickety-boo{+affirm}{*book}
    Yes, Vielen Dank, auf Wiedersehen{+affirm}{*book}{*thanks}{*bye}
    Sí, yes, perfecto{+affirm}{*book}
    Yes. Teşekkürler{+affirm}{*book}{*thanks}
    That's correct, Terima kasih{+affirm}{*book}{*thanks}
    Yes please, Poppet. Night night{+affirm}{*book}{*bye}
    Yes, Lordy, finally!{+affirm}{*book}
# Yeses that do put the name right.
- scenes: confirming
  domains: business business restaurant hotel
  turns: |
    Yes, but the name is [person:Mercy], not Marcy{*affirm}{*change}{*decline}{*book}{+hedge}
    Yes, only it's [person:Gracia Molina], you've dropped a letter{*affirm}{*change}{*decline}{*book}{*hedge}
    That's right except I'm [person:Petra], not Peter{*affirm}{*change}{*decline}{*book}{*hedge}
    Yes, though the surname is [person:Duckworth].{*affirm}{*change}{*decline}{*book}{*hedge}
    yes but put it under [person:<first-name> <surname>]{*affirm}{*change}{*decline}{*book}{+hedge}
    Yes. My name is written [person:Chiao Lin], please correct{*affirm}{*change}{*decline}{*book}{*hedge}
    All fine, but it's [person:Asante] with an e on the end{*affirm}{*change}{*decline}{*book}{+hedge}
    Yep, except the last name's [person:Bravo]. [person:Luis Bravo].{*affirm}{*change}{*decline}{*book}{*hedge}
    Yes dear, but I am [person:Mrs Love], not Mrs Lowe.{*affirm}{*change}{*decline}{*book}{+hedge}
    Yes, merci, but my name is [person:Benoît Garnier]{*affirm}{*change}{*decline}{*book}{*thanks}{+hedge}
    Time's right, name should be [person:Roger Henn]{*affirm}{*change}{*decline}{*book}{*hedge}
    yeah, name's actually [person:<first-name>] tho, ta{*affirm}{*change}{*decline}{*book}{*thanks}{*hedge}
    Correct apart from the spelling: [person:Siân Pugh]. Diolch{*affirm}{*change}{*decline}{*book}{*thanks}{*hedge}
    Yes, and make the name [person:<first-name> <surname>] as she'll be the one coming. Gracias!{*affirm}{*change}{*decline}{*book}{*thanks}{*hedge}
    Sure, but I go by [person:Buddy Walsh], nobody calls me Bernard{*affirm}{*change}{*decline}{*book}{+hedge}
- scenes: naming
  domains: business restaurant hotel
  turns: |
    [person:<first-name> <surname>], merci{*book}{*affirm}{*thanks}
    It's [person:<first-name>], pet{*book}{*affirm}
    [person:<surname>]. Grazie!{*book}{*affirm}{*thanks}
    [person:<first-name> <surname>], [phone:07700 900139], ta duck{*book}{*affirm}{*thanks}
# 6. Choosing by a rule.
- scenes: listed listed answered
  domains: business
  turns: |
    Whichever is [rank:cheapest], please.{*book}{+any}
    whichever one's [rank:quickest], ive left the dog in the garden{*book}{+any}
    The [rank:shorter] one then.{*book}
    the [rank:cheaper] one then{*book}
    Oh, the [rank:longer] one, why not. It's my birthday.{*book}{*affirm}
    Whatever [rank:costs least], it's only an old runabout{*book}{+any}
    Just whichever [rank:takes the least time]{*book}{+any}
    I don't mind which, the [rank:least expensive] I suppose.{*book}{+any}
    [rank:fastest] one pls{*book}
    The [rank:quicker] of the two will do nicely.{*book}
    For me the one [rank:more cheap]{*book}
    Let's go with whatever's [rank:shortest], he won't sit still.{*book}{+any}
    The [rank:dearer] one, I suppose. Buy cheap, buy twice.{*book}
    [rank:smallest] will do, theres hardly anything to store{*book}
    Might as well have the [rank:longest], seeing as I've got a babysitter{*book}
    Whichever works out [rank:cheaper] is the one I want.{*book}{+any}
    They all sound the same to me so the [rank:cheapest]{*book}{*any}
    Book whichever is [rank:cheapest].{+book}{+any}
    Put me down for the [rank:shorter] one.{+book}
    I'll take the [rank:quickest] one, {day} at {time}{+book}
    Whichever is [rank:cheapest], on {day} please{+book}{+any}
    The [rank:shorter] one then, {day} at {time}.{+book}
    ok book the [rank:less pricey] one for {day}{+book}
    Sign me up for whichever one's [rank:fastest], I'm on my lunch hour.{+book}{+any}
    We'll have the [rank:bigger] one then, {people} of us on {day}{+book}
    I shall have whichever is the [rank:least dear], at {time} if you please.{+book}{+any}
    Reserve please the [rank:most short] for {day}{+book}
    do whichever's [rank:cheaper] and ill drop it in {day}{+book}{+any}
    The [rank:cheaper] one then. [person:<first-name> <surname>], {day} at {time}.{+book}
    Is the [rank:shorter] one free on {day}?{+availability}{*book}
    Go on, the [rank:quicker] one, I've a train to catch{*book}{*affirm}
    Not fussed, [rank:lowest price] wins{*book}{+any}
    Then give me whichever is [rank:shortest] and I'll come on {day}.{+book}{+any}
    Which is [rank:cheaper]?{?price}{*compare}{+price}
    which of them is [rank:quickest]{*compare}
    Which one's the [rank:shorter]? I can't tell from the names.{*compare}
    Out of interest, which would be [rank:cheapest]?{?price}{*compare}{*hold}{+price}
    Is the first one [rank:cheaper] than the second?{+compare}{?price}{+price}
    What is [rank:more fast], this or the other?{+compare}
    Which is [rank:quicker], the [wanted:[term:mini valet]] or the [wanted:[term:hand wash]]?{+compare}
    Would it be [rank:cheaper] to [wanted:patch it] or [wanted:have a new tube]?{+compare}{?price}{+price}
    Don't book anything, I only want to know which is [rank:cheapest].{+hold}{?price}{*compare}{+price}
    [asked:How much] is the [rank:shorter] one?{?price}{+price}
    [asked:how long] does the [rank:cheaper] one take{?duration}
    Does the [rank:quicker] one still [asked:include a blow dry]?{+amenity}{+price}{+covers}
    Could you tell me which of those [rank:takes longest]? I have a bus to think of.{*compare}
    What do I [asked:miss out on] with the [rank:cheaper] one?{*compare}{*amenity}{*price}{*covers}
- scenes: narrowing told offered
  domains: business
  turns: |
    No idea what they're called, whichever is [rank:cheapest]{*book}{+any}
    your [rank:quickest], whatever that is{*book}{*any}
    I'll have the [rank:shortest] [wanted:massage] you do, {day} at {time}{+book}
    Book him whichever [wanted:lesson] is [rank:cheapest], he may well hate it.{+book}{+any}
    Gimme the [rank:cheapest] [wanted:wash] you got, {day:today} at {time}{+book}
    Which [wanted:service] is the [rank:quickest]?{*list}{*compare}
    is there a [rank:shorter] one{*another}{*list}
- scenes: listed
  domains: hotel restaurant
  turns: |
    Book whichever of those is [rank:cheapest], {people} of us on {day}{+book}{+any}
    We'll take the [rank:cheaper] one then, for {day}.{+book}
    whichever's [rank:best rated], reserve that{+book}{+any}
# 7. Children's ages are neither the party nor the time.
- scenes: site site told answered
  domains: business
  turns: |
    Can I book for {people:two children}, aged [age:6 and 9], on {day} at {time}?{+book}{*availability}
    {people:3 kids} ages [age:4, 7 and 10], {day} at {time:2} please{+book}
    [wanted:[term:pony ride]] for {people:my two girls}, they're [age:5 and 8], {day} at {time:11}{+book}
    We're {people:two adults and two children}, [age:7 and 11], and we'd like {time:3pm} on {day}.{+book}
    Have you room at {time:10} on {day} for {people:four} of us? The boys are [age:9 and 12].{+availability}{*book}
    I should like to bring {people:my three grandchildren}, who are [age:six, eight and eleven], at {time:half past two} on {day}.{+book}
    {people:5} for [wanted:[term:mini golf]] {day} at {time:4}, youngest is [age:3]{+book}
    hi, {people:me and my son} for [wanted:climbing] {day} {time}, hes [age:10]{+book}{*greet}
    My twins are [age:7]. Could {people:both of them} [wanted:have a haircut] at {time:4.30} on {day}?{+book}{*availability}{*also}
    Party of {people:6} for [wanted:[term:laser tag]] at {time:5} {day}. Kids are [age:8, 8, 10 and 13].{+book}
    I have {people:two childs}, [age:4 years and 6 years], I want [wanted:swimming lesson] {day} at {time}{+book}
    She turns [age:9] on the day, so {people:ten children} at {time:1} on {day} for the [wanted:[term:trampoline party]] please{+book}
    anything {day} around {time:3} for {people:1 adult 2 kids}? [age:5 & 7] if it matters{+availability}{*book}
    Book {people:four} for the [wanted:[term:boat trip]] at {time:12}, that includes a [age:2 year old] and a [age:5 year old].{+book}
    Our two are [age:11 and 14], and with us that makes {people:four}. {day} at {time} please.{+book}
    {day} at {time:9} for {people:three children} aged [age:between 6 and 10]{+book}
    [wanted:Eye tests] for {people:two kids}, age [age:8] and age [age:12], {day} [time:after school]{+book}{*availability}{*also}
    My son is [age:four and a half]. Can he have a [wanted:[term:trial class]] at {time:ten} on {day}?{+book}{*availability}
    {people:8 kids}, all [age:6 or 7], [wanted:pottery painting], {day} {time}{+book}
    We've a [age:10 and a 12 year old], {people:four} in all. Is {time:11} free on {day}?{+availability}{*book}
    [wanted:[term:family portrait]] {day} at {time}, {people:five} of us, kids are [age:15, 12] and 18 months{+book}
    Book {people:three} in at {time:6} on {day}. Are [age:7 and 9] [asked:[age:old enough]]?{+book}{+amenity}
    Mine are [age:5 and 8], is that [asked:[age:too young]]?{+amenity}
    Do [asked:children of [age:3 and 6] pay full price]?{+amenity}{+price}
    can a [asked:[age:12 year old] go in without an adult]{+amenity}
    [wanted:[term:ice skating]] for {people:3} at {time:2} {day}, ages [age:7, 9] and 44 lol{+book}
    My lads are [age:eight and ten]. Put {people:the two of them} down for [wanted:[term:junior tennis]] at {time:nine} on {day}.{+book}
    We've got a [age:3yo] and a [age:6yo], {people:4} total, is there space {day} at {time:10.30}?{+availability}{*book}
- scenes: site site told
  domains: restaurant
  turns: |
    Table for {people:five} at {time:6} on {day}, the children are [age:3, 7 and 9].{+book}
    {people:2 adults 2 kids} aged [age:4 and 6], {day}, {time:5.30}{+book}
    Could you fit {people:six} of us in at {time:1} on {day}? Two are little ones, [age:2 and 5].{+availability}{*book}
    Reservation for {people:4} {day} at {time:7}, our boys are [age:8 and 11]{+book}
    We are {people:two adults with three childs}, they have [age:5, 9 and 12 years], for {day} at {time}{+book}
    lunch {day} at {time:12} for {people:3}, one's only [age:1] so [note:we'd need a high chair]{+book}
    My granddaughter will be [age:ten], and {people:seven} of us would like to come at {time:five} on {day}.{+book}
    The kids are [age:6 and 7] so nothing late. {time:5} on {day} for {people:four}?{+book}{*availability}
- scenes: site told
  domains: hotel
  turns: |
    {people:2 adults and 2 children}, ages [age:3 and 8], {stay} nights from {day} please{+book}
    Have you a room on {day} for {people:four}? The girls are [age:10 and 13].{+availability}{*book}
    need {stay:2} nights from {day} for {people:me and 3 kids}, theyre [age:5, 6 and 11]{+book}
- scenes: asking
  domains: business business restaurant
  turns: |
    {people:Four}, the kids are [age:6 and 9]{*book}{*affirm}
    {people:two adults and one child}, she's [age:7]{*book}{*affirm}
    {time:3} please, for {people:three}. They're [age:8, 10 and 12].{*book}{*affirm}
    {people:5} of us incl a [age:4 yr old], at {time:2}{*book}{*affirm}
    There's {people:me and the twins}, aged [age:five], and {time:eleven} would suit.{*book}{*affirm}
    {day} at {time}, {people:2 children}, [age:9 and 11 years]{*book}{*affirm}
    He's [age:6] and she's [age:4], so {people:four} counting us{*book}{*affirm}
    {time:10}, before the [age:2 year old] needs her nap{*book}{*affirm}
    {people:6} at {time:7}{*book}{*affirm}
    {people:nine} of us, at {time:eleven}{*book}{*affirm}
    [time:between 6 and 9], for {people:two children}{*book}{*availability}
    {people:3 kids}, anywhere [time:from 10 to 12]{*book}{*availability}
- scenes: confirming checked
  domains: business restaurant
  turns: |
    Yes that's right. The children are [age:5 and 8], by the way.{+affirm}{*book}
    yep, theyre [age:10 and 12] so no trouble{+affirm}{*book}
    No, [age:7] is his age! We want {time:4}.{+decline}{*change}{*book}
    It's {people:three} of us. [age:Six and nine] are how old they are.{*decline}{*change}{*book}
    Go ahead. Is there a [asked:discount for a [age:4 year old]]?{+affirm}{*book}{+amenity}{+price}
# 8. The morning of a date, first thing and last thing.
- scenes: site site told answered
  domains: business
  turns: |
    Could you [wanted:look at my boiler] on the [time:morning] of {day:the 12th}?{+book}{*availability}
    I'd like a [wanted:[term:blow dry]] on the [time:morning] of {day:June 14th}, it's my sister's wedding.{+book}
    [time:morning] of {day:3 May} for a [wanted:[term:full service]] pls{+book}{*availability}
    Anything on the [time:afternoon] of {day:the 21st}?{+availability}{*book}
    Have you a vacancy on the [time:afternoon] of {day:Tuesday the 9th} to [wanted:see to my corns]?{+availability}{*book}
    Book me a [wanted:[term:driving lesson]] for the [time:afternoon] of {day:October 2}.{+book}
    What's open the [time:morning] of {day:March 30th} for a [wanted:[term:teeth cleaning]]?{+availability}{*book}
    We'd like [wanted:a court] on the [time:evening] of {day:the 5th}{+book}{*availability}
    I am free in the [time:morning] of {day:17 November}, I need [wanted:translate my documents]{+book}{*availability}
    Can you [wanted:do my makeup] the [time:morning] of {day:Saturday 8th}?{+book}{*availability}
    The [time:afternoon] of {day:Christmas Eve}, is anyone working who could [wanted:trim my beard]?{+availability}{*book}{*hours}{*staff}
    I'll drop the car in on the [time:morning] of {day:the 26th} for [wanted:new tyres]{+book}
    Can you [wanted:look at my van] [time:first thing] {day}?{+book}{*availability}
    [time:First thing] {day:Monday} for a [wanted:[term:blood test]], please. I have to fast.{+book}
    {day} [time:first thing], [wanted:[term:skin fade]]{+book}{*availability}
    anything {day:tomorrow} [time:first thing]{+availability}{*book}
    I'll bring the mower round [time:first thing] on {day} to be [wanted:serviced].{+book}
    Could a plumber come {day:Thursday} [time:first thing]? I've got [wanted:a dripping overflow].{+book}{*availability}
    Is [wanted:[term:Oksana]] free [time:first thing] {day:Friday}?{+availability}{*book}{*staff}
    Y'all got anything [time:first thing in the morning] on {day}?{+availability}{*book}
    Put me in [time:first thing] on {day:the 4th}, before I lose my nerve{+book}
    The [time:morning] of {day:the 1st} is when I get the keys, so could you [wanted:change my locks] then?{+book}{*availability}
    need [wanted:a carpet clean] [time:afternoon] of {day:29th aug}, moving out{+book}{*availability}
    Would {day} [time:first thing] be possible for [wanted:my horse's shoes]?{+availability}{*book}
    Could you [wanted:do my nails] {time:last thing} on {day}?{+book}{*availability}{+last}
    {time:last thing} {day:friday} for a [wanted:[term:sports massage]]?{+book}{*availability}{+last}
    {day} {time:last thing} would suit me, as I'm coming from work. Just a [wanted:[term:check-up]].{+book}{*availability}{+last}
    Have you anything {time:last thing in the afternoon} on {day}?{+availability}{*book}{+last}
    I'd like to bring the dog {time:last thing} {day:tomorrow}, when it's quiet, for [wanted:his booster]{+book}{+last}
    First thing, do you [asked:work on electric bikes]?{+amenity}{+offers}
    First things first, [asked:how much] is a [wanted:[term:consultation]]?{?price}{+price}
    I don't know the first thing about computers. Could you [wanted:set up my new one] on {day}?{+book}{*availability}
    The last thing I need is a breakdown on holiday, so please [wanted:check my car over] on {day}.{+book}
    Last thing, is there [asked:parking]?{?parking}
    My back's stiff first thing and worse last thing at night. Can I see the [wanted:[term:osteopath]] on {day} at {time}?{+book}{*availability}
    Can I [asked:cancel on the morning of] without paying?{+amenity}{+price}{+forfeit}
    Are you [asked:open] on the [time:morning] of {day:the 24th}?{?openhours}{+hours}
    I'm booked for [was:the morning of the 6th], could it be the [time:afternoon] of {day:the 7th}?{+change}{+has_booking}
    Can you move my service to [time:first thing] {day}?{+change}{+has_booking}
    Please cancel my appointment [was:first thing Monday]{+cancel}{+has_booking}
    Am I right that you're coming on [was:the afternoon of the 19th]?{+recall}{+has_booking}
- scenes: asking
  domains: business
  turns: |
    The [time:morning] of {day:the 15th}{*book}{*availability}
    [time:afternoon] of {day:22 April} if poss{*book}{*availability}
    On the [time:morning] of {day:Wednesday the 3rd}, if that is convenient.{*book}{*availability}
    I've got the [time:afternoon] of {day:the 28th} off, so then{*book}{*availability}
    [time:evening] of {day:Sept 10}{*book}{*availability}
    [time:first thing] {day}{*book}{*availability}
    {day} [time:first thing]{*book}{*availability}
    [time:First thing] on {day}, and I'll be on the doorstep when you unlock.{*book}{*availability}
    {day:sat} [time:first thing] b4 football{*book}{*availability}
    {time:Last thing} on {day}, please.{*book}{*availability}{+last}
    {day}, {time:last thing before you shut}{*book}{*availability}{+last}
    The morning of {day:the 11th}, at {time:9.30}{*book}{*affirm}
- scenes: retimed checked refused
  domains: business
  turns: |
    What about the [time:morning] of {day:the 20th}?{+availability}{*book}{*decline}{*change}
    Try the [time:afternoon] of {day:the 2nd} instead{*availability}{*book}{*decline}{*change}
    could you do [time:first thing] {day} instead{+availability}{*book}{*decline}{*change}
    {day} [time:first thing] then{*book}{*availability}{*affirm}{*change}
    First thing is no good, I do a paper round. {time:Last thing}?{+decline}{*availability}{*book}{*change}{*later}{+last}
    The morning of the 8th is out, I'm at a funeral.{+decline}{*another}
    I'll check my rota first thing tomorrow and let you know{+hold}{*decline}{*bye}
- scenes: site told
  domains: restaurant
  turns: |
    A table for {people} on the [time:evening] of {day:the 14th}, please.{+book}
    Anything for {people} on the [time:afternoon] of {day:Sunday 6 July}?{+availability}{*book}
    breakfast for {people} [time:first thing] {day}{+book}{*availability}
