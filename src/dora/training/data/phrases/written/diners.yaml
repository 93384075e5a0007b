# Turns of imagined diners and hotel guests, scene by scene; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    Hiya, it's my mum's 70th and we'd love to bring her in {day}. There'll be {people} of us, around {time}{+book}{*greet}
    table for {people} {day} pls{+book}
    Good afternoon. I should be obliged if you would keep a table for {people:my wife and myself} on {day:Thursday} at {time}.{+book}{*greet}
    We land at 4 and we'll be starving. Put us down for {time:6:30} {day:tonight}, {people} people{+book}
    Hello I am want reserve one table for {people} persons, {day} in [time:evening]{+book}{*greet}
    Came in last March with 8 from work and loved it. Just {people:two} this time, {day} please{+book}
    yo lemme get a booth for {people} at {time}{+book}
    Book club needs feeding! {people:Seven} ladies, {day:next Wednesday}, [note:a round table if you have one]{+book}
    This is [person:<first-name> <surname>], I'd like a reservation {day} at {time} for {people}. Cell is [phone:555-0142]{+book}
    we've finally got a babysitter so can we come {day} at {time}? {people:just the two of us}{+book}
    Dinner for {people:one}, {day}. [note:I'll have my guide dog with me]{+book}
    Need to take some clients out {day}. {people} covers, {time}, [note:somewhere we can hear each other]{+book}
    can i bok a tabel for {day:tomorow} at {time}{+book}
    The show starts at 8 so we'd like to eat at {time:quarter to six}. {people} of us on {day}{+book}
    I'd like to reserve for {people} on {day}. [note:My son has a severe peanut allergy] so please flag that{+book}
    Save us a spot {day:Sunday} would you, {people:me, the missus and her mother}{+book}
    My oven's died and the in-laws are coming. Table for {people} {day:tonight} please, any time [time:after 7]{+book}
    I'm proposing!! Need a table for {people:2} {day}, [note:by the window please]{+book}
    Kindly do the needful and reserve for {people} pax on {day}, {time} sharp{+book}
    Are you very full {day}? Not booking yet, just seeing how the land lies{+availability}{+hold}
    any tables left {day:tonite}{+availability}
    Would there be room for {people} at about {time} on {day}? I still have to ask the others{+availability}{+hold}
    I know it's a long shot but have you had any cancellations for {day}{+availability}
    How's {day} looking for a party of {people}?{+availability}
    We're toying with the idea of coming {day}. What times have you still got?{+availability}{*hold}
    Excuse me, there is free place for {people} at {time}?{+availability}
    Don't reserve anything, I only want to know if {time} {day} is open{+availability}{+hold}
    When's the first you could seat {people}? We aren't fussy about the day{+soonest}{*availability}
    whats the earliest table going {day}{+soonest}{*availability}
    My sister might be visiting {day}. If she does, would you have anything [time:around lunchtime]?{+availability}{*hold}
    Everywhere in town is rammed. Any space at yours for {people}?{+availability}
- scenes: site told answered stumped
  domains: restaurant
  turns: |
    Before I book anything, do you have [asked:a separate fryer for gluten free]?{+amenity}{*hold}
    My daughter's [age:6] and carries an EpiPen. Do you [asked:cook with sesame]?{+amenity}
    is the [asked:chicken halal]{+amenity}
    Dad's in a wheelchair since his fall. Are there [asked:steps to get in]?{+amenity}
    We'll have been walking all morning. Are [asked:muddy boots and a wet labrador] going to be a problem?{+amenity}
    Can we [asked:bring our own wine]? I've a bottle I've been saving 10 years{+amenity}
    do u do [asked:kids portions]{+amenity}
    Is there a [asked:dress code]? My husband refuses to wear anything but shorts{+amenity}
    If someone's poorly and we can't come, do you [asked:charge for cancelling]?{+amenity}{+price}{+forfeit}
    How long do you [asked:hold a table if we're late]? The buses are hopeless{+amenity}
    I'm on a student budget lol. Roughly [asked:how much is a main]{?pricerange}{+price}
    What would it [asked:set us back per head]?{?pricerange}{+price}
    I don't get off shift till 9. When does the [asked:kitchen close]?{?openhours}{+hours}
    r u [asked:open] on [*day:Mondays]{?openhours}{+hours}
    The satnav sent us to a farm last time. What's your [asked:postcode]?{?address}
    [asked:whereabouts] are you, near the station?{?address}
    We'll be in two cars. Anywhere to [asked:park]?{?parking}
    I'd sooner ring, what's the [asked:number]{?phone}
    Does it get [asked:very noisy]? My hearing aids don't cope{+amenity}
    Could we [asked:split the check] 5 ways or is that a pain{+amenity}{*price}
    My girlfriend's gone vegan. Will there be [asked:anything she can eat] besides chips{+amenity}
    Do you take [asked:walk-ins] or must one reserve?{+amenity}
    is [asked:service included] in the bill{+amenity}{+price}{+covers}
    Would you mind if we [asked:brought a birthday cake]? It's only a small one{+amenity}
    got [asked:high chairs]?{+amenity}
    Will you be [asked:showing the rugby]{+amenity}
    Is the [asked:patio heated]? Grandma feels the cold something awful{+amenity}
    I was given a [asked:gift voucher] two years ago and just found it in a drawer. Still good?{+amenity}
    Please, it is possible [asked:pay with American Express]?{+amenity}{*price}
    Do big groups have to [asked:pre-order]{+amenity}
    Is there a [asked:time limit on the table]? We do like to natter{+amenity}
    Can I [asked:change the numbers later] if I need to? My friends are flaky{+amenity}
- scenes: told answered
  domains: restaurant
  turns: |
    Oh that's a relief. In that case a table for {people} on {day} please{+book}
    Sold. {day}, {time}, {people} of us{+book}
    great, and would you have space {day} at all?{+availability}
    Right, since the dog's welcome we'll come {day} at {time}{+book}
    Hmm, dearer than I thought. I'll talk to my partner and come back{+hold}
    That's all I needed, ta{+thanks}{*bye}
    ok good. whats free {day} [time:evening]{+availability}
    Lovely. Put me down for {people} then, and [note:mark one as coeliac]{+book}
    Shame, that rules us out. Thanks anyway{+thanks}{*bye}{*decline}
    Good to know. Don't book anything, I'm comparing a few places{+hold}
    And does that [asked:apply at weekends] too?{+amenity}{*echo}
    You've convinced me, let's do {day}{+book}
    Perfect, because I'm already booked for {day} and was starting to worry{*has_booking}{*thanks}
    Ah, if you shut that early then move my booking to {time}{+change}{*has_booking}
    No ramp means Dad can't get in. You'd better cancel our table{+cancel}{*has_booking}
    fab. if we were {people} could you still fit us in?{+availability}
    Then please note on my booking that [note:my wife can't have shellfish]{*change}{*has_booking}{*message}
- scenes: stumped
  domains: restaurant hotel
  turns: |
    Well who would know? Get me someone who works there{+person}
    It's an allergy, I can't just guess. I need to speak to a human{+person}
    no worries, I'll ask when I get there{*thanks}{*bye}
    Never mind that then. Have you room on {day}?{+availability}
    ok just book it anyway, {people} people {day}{+book}
    Is there a [asked:number I can call] to find out{?phone}{*person}
    I won't book until I know, sorry{+hold}
    So what CAN you help with{+help}
    Let me put it another way. Is there [asked:a loo on the ground floor]?{+amenity}
    useless. start again{+restart}
- scenes: asking
  domains: restaurant
  turns: |
    {people} of us{*book}
    {day} if poss, about {time}{*book}
    Let me count. Me, Dave, the Patels, Sue... {people:five}{*book}
    {time:half seven}ish{*book}
    It was going to be 6 but my brother's cried off, so {people:5}{*book}{*change}
    {people:two adults and three kids}, and [note:we'll need a high chair]{*book}
    Her birthday's on Tuesday but we're celebrating {day:Saturday}{*book}
    I finish at 5 so say {time:6.15}{*book}
    as early as you've got, the kids melt down after 7{+soonest}{*book}
    Not sure yet. What times are free?{+availability}
    Hang on, I need to check the group chat{+hold}
    {people:Only me}, I'm afraid. I hope that's no bother{*book}
    friday. no wait {day:saturday}{*book}{*change}
    Shall we say {time:one o'clock}? We are not late eaters{*book}
    Does a [asked:baby count as a person]? She'll be in the pram{+amenity}
    we are {people} persons and we come at {time}{*book}
    anytime [time:before 8]{*book}
    Oh I wasn't trying to book, I only wondered if you were busy{+hold}{*availability}{*decline}
    {time}. Sorry, and I gave you the wrong day, it's {day}{*book}{*change}
    {day:tmrw} [time:lunchtime]{*book}
    Depends. How late do you [asked:serve till]?{?openhours}{+hours}
    Forget it, they've decided on a takeaway{+decline}{*cancel}
    party of {people}, [note:one is in a wheelchair]{*book}
    {people:a dozen}, it's a leaving do{*book}
    Either's fine but {day} suits best. [note:Outside if it's dry]{*book}
    {time:noon} on the dot, we've only an hour for lunch{*book}
    {people} for now. Can I [asked:add more later]?{*book}{+amenity}
- scenes: checked
  domains: restaurant
  turns: |
    Yes please, that's ideal{+affirm}{*book}
    go on then{+affirm}{*book}
    Grab it before someone else does!{+affirm}{*book}
    Not yet, I was only checking. I'll ask my husband when he's home{+hold}{*decline}
    Brilliant, yes. Name's [person:<first-name> <surname>]{+affirm}{*book}
    Hmm, anything [shift:a bit later]? Traffic's awful then{*change}{*availability}{*decline}
    yep and [note:can we have the corner table]{+affirm}{*book}
    Before you do, is there [asked:a deposit]?{+amenity}{*hold}{+price}
    Actually she's just texted, can we do {day} instead{*change}{*decline}
    good to know there's space, I'll get back to you{+hold}{*decline}
    Yes but for {people}, I forgot to count myself{*affirm}{*change}{*book}{+hedge}
    No ta{+decline}
    And {time}, is that free as well?{+availability}{*change}
    That would be most kind, thank you{+affirm}{*book}{*thanks}
    Only if you can do [asked:dairy free]. Can you?{+amenity}{*hold}
    sure, lock it in{+affirm}{*book}
    No no don't book, I just asking for my friend{+decline}{+hold}
    That isn't the day I asked for{+reopen}{*decline}
    Do it. Oh and where do we [asked:park]?{+affirm}{*book}{?parking}
    On reflection we'd better not, money's tight this month{+decline}
    what about the same time on {day}{*change}{*availability}{+same_time}
    I suppose it'll have to do{+affirm}{*book}{+hedge}
    Can't see why not. [note:It's our anniversary] by the way{+affirm}{*book}
    Give me ten minutes to ring my sister first{+hold}
    Could you make it [shift:half an hour earlier] and then yes{*change}{*affirm}{*book}
- scenes: retimed
  domains: restaurant
  turns: |
    {time} then{*book}{*affirm}
    We'll take the {time:8:15}, we can have a drink first{*book}{*affirm}
    Ugh, that's way past the kids' bedtime. What about {day}?{*decline}{*change}{*availability}
    None of those work, sorry{+decline}
    the [rank:earliest] one{*book}{*affirm}{*soonest}
    I really wanted 7 but {time:7.45} will do{*book}{*affirm}{+hedge}
    Nothing at all [time:before 7]?{+availability}
    Would it help if we were only {people}?{+availability}{*change}
    Let me run those past the others and I'll come back{+hold}
    Beggars can't be choosers, go with that{+affirm}{*book}
    Is there a [asked:waiting list] in case someone drops out?{+amenity}
    whichever's [rank:latest], he's never on time{*book}{*affirm}{+any}{*last}
    Too late for us old folk. We'll try another week{+decline}
    ok {time} is good. put it under [person:<surname>]{*book}{*affirm}
    When's the next day you could do it at the time I asked?{+soonest}{*availability}{+same_time}
    If we come that late will the [asked:full menu still be on]?{+amenity}
    Scrap dinner, how about [time:lunch]{*change}{*availability}{*decline}
    That's fine, we're in no rush{+affirm}{*book}
- scenes: naming
  domains: restaurant hotel
  turns: |
    [person:<first-name> <surname>]{*book}
    its [person:<first-name>], [phone:07700 900314]{*book}
    Mrs [person:<surname>]. I haven't a mobile but the house is [phone:01632 960482]{*book}
    Put it under my wife's name, she'll get there first. [person:<first-name> <surname>]{*book}
    [person:Siobhan Keane], and yes that's really how it's spelt{*book}
    Why do you need [asked:my details]?{+amenity}
    My name is [person:Wei Zhang] and telephone is [phone:555-0177]{*book}
    [person:<first-name> <surname>]. Oh, and we're {people} now, sorry{*book}{*change}
    wait before I give you that, did I say {day}? That's the one I want{*change}{*recall}
    I'm booking for my boss so use [person:<first-name> <surname>], number's [phone:07700 900871]{*book}
    Actually hold off, I should make sure he's not working{+hold}
    just [person:<first-name>] is fine. [note:Please don't mention it's a birthday, it's a surprise]{*book}
    Dr [person:<surname>] on [phone:555-0109], thanks{*book}{*thanks}
    I've changed my mind, sorry to waste your time{+decline}{*cancel}
    [person:<first-name> <surname>], [email:jo.pike@example.com], [phone:07700 900226]{*book}
    The name's [person:<surname>]. We came at Easter so you may remember us{*book}
- scenes: phoning
  domains: restaurant hotel
  turns: |
    [phone:07700 900558]{*book}
    Hang on, I never remember it. [phone:07700 900043]{*book}
    Best one is [phone:555-0163] but text, I can't pick up at work{*book}
    I'd rather not give it out. Will [email:m.ash@example.com] do?{*decline}{*book}
    Use my daughter's, [phone:01632 960719]. Mine's never switched on{*book}
    you won't [asked:send me marketing] will you{+amenity}
    [phone:07700 900690] and sorry, the name should be [person:<first-name> <surname>]{*book}{*change}
    I am tourist, I don't have local number{*decline}
    sure it's [phone:555-0128]. [note:One of us is allergic to eggs] btw{*book}{*affirm}
    Oh hang on, I think I gave you the wrong date{+reopen}
- scenes: confirming
  domains: restaurant
  turns: |
    All correct, go ahead{+affirm}{*book}
    yep{+affirm}{*book}
    No, {time:8} not 6. Fat fingers{*decline}{*change}
    Spot on. Can you add that [note:my friend is allergic to celery]{+affirm}{*book}
    The time's wrong{+reopen}{*decline}
    You've got my name wrong, it's [person:Katharine Rowe] with a K{*change}{*decline}
    Wait wait. Tom's bringing his girlfriend so [shift:one more]{*change}{+join}
    That's the ticket, thank you dear{+affirm}{*book}{*thanks}
    Don't press the button yet, the sitter hasn't confirmed{+hold}{*decline}
    I meant {day:next Friday}, not this one{*change}{*decline}
    Looks good. Will I get [asked:a text confirmation]?{*affirm}{*book}{+amenity}
    hmm that's not how many I said{+reopen}{*decline}
    Ugh, just seen I'm on nights that week. Leave it{+decline}{*cancel}
    Everything's right except the phone, should be [phone:07700 900417]{*change}{+mistyped}
    If I say yes can I still [asked:cancel for free]?{+amenity}{*hold}{+price}{+forfeit}
    Yes is perfect, we are very exciting to come{+affirm}{*book}
    Nearly. {people} people, and {time}{*change}{*decline}
    this is all muddled, can we begin from scratch{+restart}
    Yes, I've nothing to change{+affirm}{*book}
    No that's fine, book it{+affirm}{*book}
- scenes: made
  domains: restaurant
  turns: |
    Wonderful, see you then!{*thanks}{+bye}
    Oh no, I've booked the wrong night. It should be {day}{+change}
    undo that{+undo}{*cancel}
    Argh, my wife's just told me she booked somewhere else. Can you take that back?{+undo}{*cancel}
    I didn't mean to actually book, I was only looking{+undo}{*cancel}{*hold}
    Thanks! Forgot to say [note:one of us is pregnant so no raw fish]{*thanks}{*change}{*message}
    sorry to be a pain, make it {people}{+change}
    Now I think about it that's a bit early. Push it [shift:an hour later]?{+change}
    Great. What's the [asked:address] so I can send it round{?address}
    Can you read that back, I wasn't paying attention{+recall}
    And another one for {day} please, {people} people. That one's for work{+book}{+also}
    Hang on, that's not right{+reopen}{*undo}
    You're a star{+thanks}
    Is it ok to [asked:bring balloons] in beforehand?{+amenity}
    well that lasted long. He's just dumped me, cancel it{+cancel}{*undo}
    Could you [note:put a candle in the dessert]? She's turning 30{*change}{*message}
    Just out of interest was {time} free too? Don't change it{+availability}{*hold}
    I typed my number wrong, it's [phone:07700 900782]{+change}{+mistyped}
    so we're definitely in? I've been burned before{+recall}
    What do I do if we're [asked:running late on the night]{+amenity}
    My neighbours want to tag along now. [shift:Two more] please{+change}{+join}
    No that's everything, night night{+bye}{*decline}
    Oops I hit yes too fast, the day is wrong{+reopen}{*undo}
- scenes: site
  domains: restaurant
  turns: |
    Me again. I booked earlier and need to make it {people}{+has_booking}{+change}
    We've a table at [was:{~time}] but we're stuck behind a crash on the bypass. Be about 20 minutes late{+has_booking}{+message}
    running 10 late sorry!! name is [person:<surname>]{+has_booking}{+message}
    I regret that we shall be unable to join you on [was:{~day}]. My husband has been taken into hospital.{+has_booking}{+cancel}
    cancel [reference:<code>]{+has_booking}{+cancel}
    I booked something last week and can't for the life of me remember what time{+has_booking}{+recall}
    Never got a confirmation for [was:{~day}]. Did it go through?{+has_booking}{+recall}
    Hi, we're down for [was:Friday] but could we swap to {day:Saturday}? Childcare fell through{+has_booking}{+change}{*greet}
    We're booked in [was:{~day}] and I've just found out [note:one guest has a nut allergy]{+has_booking}{*change}{*message}
    I think I left my scarf there last night, it's green with tassels{+message}
    We waited 50 minutes for our mains on Saturday and nobody apologised. Not good enough{+message}
    Please don't give our table away, we're just parking{+has_booking}{+message}
    I have reservation at [was:7] but my train is delay. Is possible to move for {time:8}?{+has_booking}{+change}
    I've a table [was:{~day}]. Is it alright to [asked:bring the dog]?{+has_booking}{+amenity}
    I think I booked twice by accident. Can you show me everything under [person:<first-name> <surname>]{+has_booking}{+recall}{+every}
    whole house has the flu, we won't make it [was:tonight]{+has_booking}{+cancel}
    Need to rearrange my reservation, don't know when to yet{+has_booking}{+change}{*reopen}
    Not cancelling, just warning you two of our lot will arrive after the rest{+has_booking}{+message}
    Ref [reference:<code>], we've shrunk from 9 to {people:6}{+has_booking}{+change}
    Please tell Marco the lamb on Sunday was the best I've had in years{+message}{*thanks}
    I was on here earlier asking about tables. We've decided, {day} at {time} for {people}{+book}
    We're moving abroad so please cancel all my reservations{+has_booking}{+cancel}{+every}
    Our meeting wrapped early. Can we bring our table [shift:30 mins forward]?{+has_booking}{+change}
    I might have to cancel [was:{~day}], not sure yet. Would I [asked:lose my deposit]?{+has_booking}{+amenity}{*hold}{+price}{+forfeit}
    My card was charged twice and I want to speak to the manager{+person}{*message}{*price}
    Already got [was:Thursday] sorted thanks, just need to know where to [asked:park]{+has_booking}{?parking}
- scenes: finding
  domains: restaurant hotel
  turns: |
    [reference:<code>]
    Found it in my junk folder, [reference:<code>]
    No idea, I wrote it on an envelope. The name's [person:<first-name> <surname>]{*decline}
    can you look it up by phone? [phone:07700 900935]
    My son made the booking so I haven't got one{*decline}{*has_booking}
    Where would I [asked:find the reference]?{*amenity}{*help}
    I think it's [reference:<code>] but my eyes aren't what they were
    It's the one on {day}, under [person:<surname>]{*has_booking}
    one sec, looking{*hold}
    [reference:<code>]. I just need it moved to {day}{+change}{*has_booking}
    Oh forget it, I'll phone. What's [asked:your number]?{?phone}{*decline}
    Ah, turns out I never booked. Can I do that now for {people}?{+book}
    ref is [reference:<code>] and yes I want it cancelled{+cancel}{*has_booking}{*affirm}
- scenes: recalled
  domains: restaurant
  turns: |
    That's the one. Can we make it {time}?{+change}{*affirm}
    Phew, thought I'd dreamt it. Thanks{+thanks}
    Yes, cancel that please, we've had a bereavement{+cancel}{*affirm}
    Hm, I'm sure I said {people}. Can you fix it{+change}
    Good, leave it as it is{*affirm}{*decline}{*hold}
    That's not the time I booked{+reopen}
    Could you add that [note:Grandad needs a chair with arms]{*change}{*message}
    Would there be room on {day} if we had to move? Only asking for now{+availability}{+hold}{*change}
    Tell them we'll be quarter of an hour behind, the taxi's not turned up{+message}
    knock [shift:one off], Priya can't come{+change}
    Is that my only one? I thought I had another{+recall}{*every}{*another}
    Keep that, and book a second table on {day} for {people}{+book}{+also}
    I can't go but my brother will. Change the name to [person:<first-name> <surname>]{+change}
    Is my [asked:allergy note] on there?{*recall}{*amenity}
    Same time, but [shift:a week later] please{+change}{+same_time}
    we dont need it anymore{+cancel}
- scenes: changing
  domains: restaurant
  turns: |
    Yes, move it{+affirm}{*change}
    Actually no, leave it how it was. She can come after all{+decline}
    yes pls and sorry for messing you about{+affirm}{*change}
    Make it {time} rather, that gives us more breathing room{+change}{*decline}
    Hold on, let me check that suits everyone{+hold}
    Will we [asked:still get the window table] if I do?{+amenity}{*hold}
    Yes and we're {people} now too{+affirm}{+change}
    No, it's the day I wanted changed, not the time{+decline}{+reopen}{*change}
    You know what, it's too much faff. Just cancel the whole thing{+cancel}{*decline}
    that works{+affirm}{*change}
    Nah we'll stick with the original{+decline}
    If you would be so good{+affirm}{*change}
    Not Monday, {day:Tuesday}!{+change}{*decline}
- scenes: changed
  domains: restaurant
  turns: |
    Lifesaver, cheers{+thanks}
    Oh for goodness' sake, now he says the first time was fine. Can you put it back?{+undo}{*change}
    so what have I got now{+recall}
    Sorry, one last tweak. {people} people{+change}
    revert that pls, wrong booking{+undo}{*change}
    Is the [asked:high chair still noted]?{*recall}{*amenity}
    I shouldn't have moved it, I forgot about parents' evening. Go back to what it was{+undo}{*change}
    Much better. See you {day}{*thanks}{+bye}
    That's still not right I'm afraid{+reopen}
    You'll hate me but can it be {time}{+change}
    Thanks. Also [note:my nephew is lactose intolerant]{*thanks}{*change}{*message}
    After all that nobody can come. Cancel please{+cancel}
- scenes: cancelling
  domains: restaurant hotel
  turns: |
    Yes, sadly{+affirm}{*cancel}
    NO don't cancel!! I only wanted to change it{+decline}{*change}{*reopen}
    Will I [asked:be charged] if I do?{+amenity}{*hold}
    Go ahead. We'll rebook when she's better{+affirm}{*cancel}
    Hmm, could we move it to {day} instead of losing it?{+change}{*decline}
    Wait, let me try and talk them round first{+hold}{*decline}
    yeah bin it{+affirm}{*cancel}
    No, keep it. We'll go without him{+decline}{*change}
    Not that one, the other booking{+decline}{*another}{*cancel}
    Please do, and pass on my apologies for the short notice{+affirm}{*cancel}{*message}
    I've had second thoughts, we're still coming{+decline}
    Yes cancel. I am very sorry for trouble{+affirm}{*cancel}
    yes, and any others I've got too{+affirm}{+cancel}{+every}
    Don't do anything till I hear from the vet{+hold}{*decline}
- scenes: cancelled
  domains: restaurant hotel
  turns: |
    Thanks for understanding{+thanks}
    Oh no, I cancelled the wrong one! Can you get it back?{+undo}
    Would you believe it, it's back on. Please reinstate it{+undo}{*book}
    uncancel{+undo}
    When do I [asked:get my deposit back]?{+amenity}{+price}{+forfeit}
    Right, now can I book {day} for {people} instead{+book}
    so that's definitely gone? I don't want a no-show fee{+recall}{*amenity}{*price}{*forfeit}
    Have you anything on {day}? Just so I can tell the others{+availability}{*hold}
    I regret that already. Is it too late to have it back{+undo}
    Another time hopefully. Bye{+bye}
    No I won't rebook just now, things are up in the air{+decline}{*hold}
    That was my toddler on the phone, I never meant to cancel{+undo}
- scenes: site
  domains: hotel
  turns: |
    Hello, I'd like a room for {people} from {day} for {stay} nights{+book}{*greet}
    We're up for a wedding on the Saturday so we'd arrive {day:Friday}. Please book {people:two of us} in for {stay:2} nights{+book}
    need a bed {day:tonight}, flight got cancelled. {people:just me}{+book}
    Dear Sirs, my wife and I wish to reserve accommodation for {stay} nights commencing {day}.{+book}{*greet}
    Any vacancies {day}?{+availability}
    Just pricing up a trip, not booking. Would you have space for {people} for {stay} nights from {day}?{+availability}{+hold}
    Builders are ripping out our bathroom so we need somewhere for {stay:a week} from {day}{+book}{*availability}
    I want make reservation, {people} adult, {stay} night, arrive {day}{+book}
    Can I get a room {day} for {people:me and my son}? He's [age:9]. [note:Twin beds please]{+book}
    When's the next time you have a room free? We're retired so any day does{+soonest}{*availability}
    we might be passing through {day}, are you full{+availability}{*hold}
    Stayed 3 nights in June and I'm back for work. {stay:One} night, {day}, name [person:<first-name> <surname>]{+book}
    Book us in for {day} please, [note:ground floor as I can't manage stairs]{+book}
    Is there anything left for {people} on {day}? I know it's graduation week{+availability}
    We're checking in [was:today] but the ferry's delayed, won't be with you till nearly midnight{+has_booking}{+message}
    I've a room booked and the conference has moved. Can I come {day} instead?{+has_booking}{+change}
    Need to cancel my stay, ref [reference:<code>]. Broke my ankle{+has_booking}{+cancel}
    Can you confirm you have us for [was:{~day}]? Name is [person:<surname>]{+has_booking}{+recall}
    Checked out this morning and my charger's still in room 12{+message}
    We're loving it here, could we stay [shift:an extra night]{+has_booking}{+change}{+also}
    The shower in our room has been cold for two days and I've asked twice{+message}{*has_booking}
    how many nights did i book? cant find the email{+has_booking}{+recall}
    We arrive [was:{~day}]. Could we [asked:drop our bags off early]?{+has_booking}{+amenity}
    About our reservation, [note:my husband is allergic to feather pillows]{+has_booking}{*change}{*message}
    Booked for 4 nights but can only get {stay:2} off work now{+has_booking}{+change}
    Trip's off I'm afraid, so we won't be needing the room on [was:{~day}]{+has_booking}{+cancel}
    Back again, spoke to the wife and it's a yes. {stay} nights from {day} for {people}{+book}
    Pull up all my stays please, I've lost track{+has_booking}{+recall}{+every}
- scenes: site told answered stumped
  domains: hotel
  turns: |
    Is [asked:breakfast included] or is that extra{+amenity}{+price}{+covers}
    Our train gets in at 10am. What time's [asked:check-in]?{+amenity}
    We have two greyhounds, very lazy. Do you [asked:allow dogs in the rooms]?{+amenity}
    [asked:how much a night] roughly{?pricerange}{+price}
    Is there [asked:an elevator]? My mom is 84{+amenity}
    I'm driving a long van, will it fit in your [asked:car park]?{?parking}
    I have video calls all day. Is the [asked:wifi any good]?{+amenity}
    What if the airline strikes, can I [asked:cancel last minute]?{+amenity}{*price}{*forfeit}
    do you have [asked:cots]{+amenity}
    I'm a light sleeper. Do the rooms [asked:face the main road]?{+amenity}
    Can you do a [asked:gluten free breakfast]? I'm coeliac, it's not a fad{+amenity}
    What [asked:address] do I give the cab driver{?address}
    Somewhere to [asked:lock up bikes] overnight?{+amenity}
    Do I [asked:pay now or when we leave]{+amenity}{*price}
    The room has [asked:air condition]?{+amenity}
    Need a [asked:fridge for my insulin], is there one in the room?{+amenity}
    What are your [asked:rates] like? Nothing fancy needed{?pricerange}{+price}
    Any chance of a [asked:late checkout]? We'll be hungover{+amenity}
    What hours is [asked:reception open]{?openhours}{*amenity}{+hours}
    Can I have the front desk's [asked:phone number]{?phone}
- scenes: told answered
  domains: hotel
  turns: |
    That'll do nicely. {stay} nights from {day} then{+book}
    Ok and have you actually got anything free {day}?{+availability}
    Bit steep for us. I'll have a think{+hold}
    Super, book {people} of us in and [note:we'll need that cot]{+book}
    If there's no lift we can't come, please cancel my room{+cancel}{*has_booking}
    is that [asked:per person or per room]{?price}{*amenity}{+price}{*covers}
    Good. Suppose we came for {stay} nights, is there space?{+availability}
    Thanks, I'll pass it on to my daughter, she does the booking{+thanks}{*hold}
    In that case I'll take a room for {day}{+book}
- scenes: asking
  domains: hotel
  turns: |
    {stay} nights{*book}
    Arriving {day}, and it's {people} of us{*book}
    just the {stay:one} night, we're off early for the ferry{*book}
    [*age:{people:Me, my partner and our 4 year old}]{*book}
    3 nights. Actually no, {stay:4}, might as well{*book}{*change}
    The funeral's on Wednesday so we'd come {day:Tuesday}{*book}
    Don't know yet, my leave hasn't been approved{+hold}
    {stay:a fortnight} if you'll have us{*book}
    {people} guests. [note:We'd like a quiet room at the back]{*book}
    Is there a [asked:minimum stay]?{+amenity}
    whenever you've next got space{+soonest}{*book}
    from {day} for {stay} night, we are {people} person{*book}
    Sorry I said Monday before, I meant {day:Sunday}. {stay} nights{*book}{*change}
    {people:myself only}{*book}
    Which days have you got?{+availability}
- scenes: checked
  domains: hotel
  turns: |
    Yes, we'll take it{+affirm}{*book}
    Good to know. I need to sort flights before I commit{+hold}{*decline}
    Could we stretch it to {stay} nights?{*change}{*availability}
    What does that [asked:come to in total]?{?pricerange}{+price}{+total}
    Please do. [note:We won't arrive until after 10pm]{+affirm}{*book}
    no thanks, found somewhere nearer the venue{+decline}
    And if we came {day} instead?{*change}{+availability}
    Is it [asked:refundable]? Don't book till I know{+amenity}{+hold}{+price}{+forfeit}
    yes, under [person:<first-name> <surname>], [phone:555-0191]{+affirm}{*book}
    Oh, my mother's coming too so that's {people:3}{*change}
    Splendid, do go ahead{+affirm}{*book}
    I was only being nosy really, not today{+decline}{+hold}
- scenes: confirming
  domains: hotel
  turns: |
    That's all right, confirm it{+affirm}{*book}
    No, {stay} nights. We leave on [end:the Monday]{*change}{*decline}
    the dates are off{+reopen}{*decline}
    Yes. Could you note [note:we're on our honeymoon]{+affirm}{*book}
    Stop, I was looking at the wrong month. Give me a minute{+hold}{*reopen}{*decline}
    It's {people} guests not one{*change}{*decline}
    perfect 👍{+affirm}{*book}
    Before I agree, do you [asked:take the money straight away]?{+amenity}{*hold}
    Arrival should be {day}, otherwise fine{*change}
    Sorry, cold feet. Let's not{+decline}{*cancel}
    Surname's misspelt{+reopen}{*decline}
    Correct, and I thank you for your patience{+affirm}{*book}{*thanks}
- scenes: made recalled
  domains: hotel
  turns: |
    Can you tack on [shift:one more night]? Trains are cheaper on the Tuesday{+change}{+also}
    Oh heck, wrong day. We get in {day}{+change}
    Lovely. What time do we have to [asked:be out by]?{+amenity}
    Please add [note:a travel cot and extra towels]{*change}{*message}
    My friend's pulled out so it's {people:just me} now{+change}
    Boss says the trip's cancelled. Scrap the room{+cancel}
    Cut it down to {stay} nights please, the cattery's full after that{+change}
    I also need a room for my parents on {day}, separate booking{+book}{+also}
    Thank you, we're so looking forward to it{+thanks}
    that's not the number of nights I wanted{+reopen}
    Let reception know we'll be late, probably gone 11{+message}
    could we come [shift:a day earlier]{+change}
    Is there [asked:parking] or should we get the train{?parking}
    Say the dates again? I'm putting them on the calendar{+recall}
    Would you have room if we stayed {stay} nights? Don't alter it yet{+availability}{+hold}{*change}
- scenes: made
  domains: hotel
  turns: |
    Wait, I shouldn't have done that without asking my wife. Undo it please{+undo}{*cancel}
    oh god wrong hotel. take it back{+undo}{*cancel}
    I thought you were only checking! I didn't want it booked{+undo}{*cancel}{*hold}
    That's us sorted then. Cheerio{+bye}{*thanks}
    Will you [asked:email me a receipt]? I need it for expenses{+amenity}
- scenes: changing
  domains: hotel
  turns: |
    Yes, those dates are better{+affirm}{*change}
    Does it [asked:cost more] if I switch?{+amenity}{*hold}{+price}{+forfeit}
    No leave it, I'll move the flight instead{+decline}
    yes but {stay} nights{*affirm}{+change}{+hedge}
    Let me just ring the kennels before you do{+hold}
    Sorry, {day} would be better still{+change}{*decline}
    ok do it{+affirm}{*change}
    No no, I want same day, only more people. {people}{+decline}{+change}
- scenes: changed
  domains: hotel
  turns: |
    Great, thanks for being so flexible{+thanks}
    I misread my rota. Put it back the way it was please{+undo}{*change}
    So which day do we check out now?{+recall}
    And make it {people} guests while you're at it{+change}
    ignore that last change, my mistake{+undo}{*change}
    Do we [asked:keep the same room] the whole time?{+amenity}
    hmm no the arrival day's still wrong{+reopen}
- scenes: site
  domains: restaurant
  turns: |
    Under 12s won the cup and I promised them pizza. {people:14} for {day}, {time} please{+book}
    Two questions really. Are you [asked:wheelchair friendly], and is there a table {day}?{+amenity}{+availability}
    I'd like a table {day} at {time}, and do you do [asked:a set menu]?{+book}{+amenity}{*offers}
    pencil us in for {time} {day}{+book}
    Howdy, y'all got anything open for {people} {day}?{+availability}{*greet}
    Could you do {time} for {people}? If so book it, name's [person:<surname>]{+book}{*availability}{+hedge}
    We usually come on a Friday but we'll have {day:Thursday} this week please. {people:The pair of us}{+book}
    morning! anyone there?{+greet}
    First time using one of these. How does it work?{+help}
    Are you a real person? I'd prefer one{+person}
    Will it rain later do you reckon{+offtopic}
    is {time} doable {day} or am I dreaming{+availability}
    I haven't booked. If {people} of us turned up {day:tonight} would we get in?{+availability}
    Brunch for {people}, {day}, {time:10:30}. [note:Room for a stroller] appreciated{+book}
    After the christening we'd like to bring the family over, about {people:sixteen} at {time:1pm} on {day}{+book}
    We had to cancel last month when I was ill. Like to try again for {day} please{+book}
    Give me your first free table for {people}, I'll take whatever it is{+soonest}{+book}
    res for {people} @ {time} thx{+book}
    My PA reserved for [was:{~day}] and I want to double check the headcount{+has_booking}{+recall}
    We're outside and the door's locked? We have a [was:12:00] booking{+has_booking}{+message}
    So sorry, we completely forgot our table last night. Mortified{+message}{*has_booking}
    Can my booking go from [was:7] to {time:half 8}? He's been kept at work{+has_booking}{+change}
    Is it too late to add [shift:another person] to our table [was:{~day}]{+has_booking}{+change}{+join}
    I'm booked for [was:{~day}] at [was:{~time}]. Do you do [asked:anything for birthdays]?{+has_booking}{+amenity}
    you can let our table go, snowed in{+has_booking}{+cancel}
    My friend came out in hives after eating with you on Tuesday, though we told the waiter about the soy{+message}
    Wrong exit off the motorway! Still coming, there by quarter past{+has_booking}{+message}
    Something's wrong on my confirmation and I need it corrected{+has_booking}{*change}{+reopen}
    I am having a booking in name of [person:Anil Mehta], please prepone it to {time}{+has_booking}{+change}
    Just checking we're still on for [was:tomorrow]{+has_booking}{+recall}
- scenes: site told answered
  domains: restaurant
  turns: |
    I keep kosher, fairly loosely. Is there [asked:pork in the stock]?{+amenity}
    Have you a [asked:private room]? It's for a wake{+amenity}
    Do you [asked:deliver]{+amenity}{+offers}
    What's the [asked:corkage]{+amenity}{+price}
    I can't have onion or garlic. Would the chef [asked:adapt a dish]?{+amenity}
    Are [asked:children allowed in the evening]? Ours are [age:7 and 11] and mostly civilised{+amenity}
    anywhere to [asked:change a nappy]{+amenity}
    Is it [asked:expensive]? I'm paying for everyone and I want to brace myself{?pricerange}{+price}
    What time do you [asked:start serving] in the mornings{?openhours}{+hours}
    Is there [asked:valet or street parking]{?parking}
    Could I see [asked:the allergen list] beforehand? It saves a scene at the table{+amenity}
    I'm off the booze. Any decent [asked:alcohol free beer]?{+amenity}
    What happens if [asked:fewer of us turn up] than I booked for{+amenity}{*price}{*forfeit}
    How do I [asked:find you] from the high street{?address}
    do you still do the [asked:sunday roast]{+amenity}{*offers}
    Would I feel odd [asked:eating alone] there?{+amenity}
- scenes: asking
  domains: restaurant
  turns: |
    Oh, {time} or thereabouts{*book}
    {people}, unless Gary flakes again{*book}{*hedge}
    {day:the day after tomorrow}{*book}
    We'd be coming straight from the match, so [time:after 5]{*book}
    {people:four grown-ups plus a toddler}, {time}{*book}
    I told you already, {day}{*book}
    make it {time:19:30} and my name is [person:<first-name> <surname>]{*book}
    When's it [asked:quietest]? My son's autistic and crowds are hard{+amenity}{*availability}
    could be 6 could be 8. say {people:8} to be safe{*book}
    Not the weekend. {day:Wednesday} maybe{*book}
    I'll have to count heads and get back to you{+hold}
    {day} for {people}, and [note:no mushrooms anywhere near my plate, I'm allergic]{*book}
    {time:twenty past six} would get us off the bus nicely{*book}
    sorry can we start over, I've confused myself{+restart}
- scenes: checked retimed
  domains: restaurant
  turns: |
    Aye, that'll do us{+affirm}{*book}
    Ooh tempting. Leave it with me{+hold}{*decline}
    Would that be [asked:inside or out]?{+amenity}
    My husband says yes so yes{+affirm}{*book}
    hmm what else have you got that day{+availability}{*another}{*decline}
    No good, we've a train at 9. Anything [time:before 6:30]?{+decline}{+availability}{*change}
    Fine by me. [note:We'll have a small dog under the table]{+affirm}{*book}
    Try {day}, same numbers{*change}{*availability}
    I'll pass, thanks all the same{+decline}{*thanks}
    Can you [asked:hold it for an hour] while I ask around?{+hold}{*amenity}
    Sorry, I said 4 but it's {people:6}. Still ok?{*change}{*availability}
    omg yes{+affirm}{*book}
    I don't think so, that's when she has her nap{+decline}
    Didn't expect you to have anything! Yes please{+affirm}{*book}
- scenes: confirming
  domains: restaurant
  turns: |
    You've missed off the allergy. [note:No tree nuts]{*change}{*decline}
    Bang on{+affirm}{*book}
    Evening, not morning! {time:8pm}{*change}{*decline}
    yes yes all good, I'm about to go into a tunnel{+affirm}{*book}
    Take off the bit about the cake, we're not bringing one now{*change}
    One moment, my wife is shouting something from the kitchen{+hold}
    that's my old number{+reopen}{*decline}{+mistyped}
    Could we nudge it [shift:15 minutes later]? Then it's perfect{*change}{*affirm}
    Confirmed. Is the [asked:parking free]?{+affirm}{*book}{?parking}{+price}
    nope, none of that's right{+decline}{+reopen}
- scenes: made changed
  domains: restaurant
  turns: |
    Ta very much. We might be five minutes late knowing us{+thanks}{*message}
    scratch that, I jumped the gun{+undo}{*cancel}
    Can we [asked:come early for a drink] at the bar?{+amenity}
    Typical, now Nan wants to come. {people} please{+change}
    Oh and [note:not next to the toilets] like last time{*change}{*message}
    Please reverse what you just did, I was reading an old text{+undo}
    What name did I put it in?{+recall}
    Would {day} have been free? No need to move it, just curious{+availability}{*hold}
    Thank you very much, have a nice working day{+thanks}{+bye}
    I wish I hadn't done that now. Can we pretend I didn't?{+undo}{*cancel}
    Can the kitchen be told [note:two of us are vegetarian and one can't have wheat]{*change}{*message}
    do i need to [asked:show anything when we arrive]{+amenity}
    Shift us to {day} at {time}, sorry. Last time I promise{+change}
- scenes: cancelling cancelled
  domains: restaurant
  turns: |
    Is there [asked:a fee for short notice]?{+amenity}{+price}{+forfeit}
    Could we have lunch on {day} in its place?{*change}{*book}{*decline}
    I'd like to explain to someone in person, can you put me through{+person}
    Tell the chef it's nothing personal, the baby came early!{+message}{*affirm}
- scenes: site
  domains: hotel
  turns: |
    Walking the coast path and we'll reach you {day}. Bed for {people} please, {stay:one} night{+book}
    got a room for {stay} nts from {day}?{+availability}
    Dad's having his op nearby and I want to be close. Could you book me {stay} nights from {day}{+book}
    Do you [asked:take cats], and if so is {day} free?{+amenity}{+availability}
    Hi folks, we're coming over from Ohio. Like to reserve for {people}, checking in {day}{+book}{*greet}
    Still on the road, flat tyre. Please keep our room{+has_booking}{+message}
    My reservation says 2 guests but we'll be {people:3}{+has_booking}{+change}
    If I had to cancel my stay on [was:{~day}], what's [asked:the cut-off for a refund]?{+has_booking}{+amenity}{+price}{+forfeit}
    Nothing's decided, but are you booked solid on {day}?{+availability}{+hold}
    My little girl left her rabbit in the bed on Sunday and she's inconsolable. Has it turned up?{+message}
- scenes: checked asking
  domains: hotel
  turns: |
    Would that be [asked:a double or two singles]?{+amenity}
    Make it {stay} nights for {people}{*change}{*book}
    I'll sleep on it{+hold}{*decline}
    Oops, we'd be coming {day}, I had the wrong page of my diary{*change}
    Can the kids [asked:share with us]?{+amenity}
    Never mind, my cousin says we can have her sofa{+decline}{*cancel}
- scenes: cancelled
  domains: hotel
  turns: |
    The wedding's back on! Can we have our room again?{+undo}{*book}
    Could you [asked:send that in writing] for my insurance{+amenity}
    Let's try {day} for {stay} nights instead{+book}
    I only meant to drop one night, not the whole stay!{+undo}{*change}
    when's your next free room, we still want to come{+soonest}{*availability}{*book}
- scenes: site
  domains: restaurant
  turns: |
    Passed my driving test on the third go!! Celebrating {day}, table for {people} please{+book}
    Our usual place has closed down, so we thought we'd try you. {day} at {time} for {people:Harold and me}{+book}
    No promises, but could you in theory seat {people} on {day}?{+availability}{+hold}
    Is {day} a write-off or have you got the odd gap{+availability}
    first date, bit nervous. can i get a table {day} at {time}, [note:somewhere not too bright]{+book}
    I've been let down by another restaurant and have {people} hungry relatives arriving {day}. Any room?{+availability}{*book}
    My colleague reserved for [was:{~time}] but our call is overrunning. We'll be there, just late{+has_booking}{+message}
    Her flight's been pushed back a day so our dinner needs to be {day} now{+has_booking}{+change}
    Please strike us off for [was:{~day}]. The dog's unwell and we daren't leave him{+has_booking}{+cancel}
    did my mate book for [was:{~day}]? should be under [person:<surname>]{+has_booking}{+recall}
    How soon could you get {people} of us in? It's for a belated birthday{+soonest}{*availability}
    I cancelled yesterday and now wish I hadn't. Is there still a table {day}?{+availability}{*undo}{*has_booking}
- scenes: recalled
  domains: restaurant
  turns: |
    Oh it's at [was:7]? I told everyone 8. Easier to change it to {time:8} than to tell them{+change}
    Yep that's us. We're in the cab now, five mins away{+message}{*affirm}
    Good, I don't want to change anything. Just needed it for the invite{*decline}{*hold}{*thanks}
    We're down to {people}, there's a bug going round the office{+change}
    I'm afraid it has to go. Work's sending me to Leeds{+cancel}
    Can you put on there that [note:Ellie is allergic to kiwi and latex]{*change}{*message}
    What if we [asked:turn up with one extra], would you manage?{+amenity}{*change}{*join}
    The day's right but the numbers aren't{+reopen}
    any chance of [shift:an hour earlier], we want to catch the fireworks{+change}
    That's not mine, I think you've got someone else's{*decline}{*reopen}{*another}
- scenes: changing
  domains: restaurant
  turns: |
    Yes go on, before I dither any more{+affirm}{*change}
    hang fire, she's typing{+hold}
    On second thoughts the old time was better. Don't touch it{+decline}
    Please. And [note:keep the note about the shellfish allergy]{+affirm}{*change}
    Not quite, I wanted {people} people{+change}{*decline}
    Could I [asked:switch back later] if it doesn't suit them?{+amenity}{*hold}
    yeah thats the one, ty{+affirm}{*change}{*thanks}
    I was only asking if it was possible, don't move it yet{+hold}{*decline}
- scenes: naming
  domains: restaurant
  turns: |
    [person:<first-name> <surname>], and there'll be a pushchair if that matters{*book}
    Stick it under [person:<first-name>], everyone knows me. [phone:07700 900264]{*book}
    Sorry, can we say {time} instead? Name's [person:<surname>]{*change}{*book}
    It's [person:Oluwaseun Adeyemi]. [note:We're celebrating my graduation]{*book}
    Does it have to be [asked:the name of whoever's paying]?{+amenity}
- scenes: site
  domains: hotel
  turns: |
    We honeymooned with you 40 years ago and should love to return. Please reserve {stay} nights from {day}{+book}
    contractor here, need digs for {people} lads from {day}, {stay} nights{+book}
    Only a thought at this stage, but would {day} be possible for {people}?{+availability}{+hold}
    Sorry for my English. You have free room {day} for {people:me and my husband}?{+availability}
    Running the marathon so I'd want the night before, {day:Saturday}. Can I book that?{+book}
    Our visas haven't come through. Could you push our stay back [shift:two weeks]?{+has_booking}{+change}
    booked through my phone last night half asleep, what did i actually book{+has_booking}{+recall}
    We're due [was:{~day}] and I forgot to mention [note:my son has a dust allergy]{+has_booking}{*change}{*message}
    Kindly cancel the room held for [person:<first-name> <surname>]. My plans have altered{+has_booking}{+cancel}
    The people above us were partying until 3am. I'd like to talk to the duty manager{+person}{*message}{*has_booking}
- scenes: confirming
  domains: hotel
  turns: |
    Yep, that's us. [note:A bath rather than a shower] if there's a choice{+affirm}{*book}
    I counted wrong, it's {stay} nights{*change}{*decline}
    Let me just make sure the concert tickets came through first{+hold}
    Looks right to me, go for it{+affirm}{*book}
    You've left the children off. We're {people:four} altogether{*change}{*decline}
    Does that [asked:include the city tax]?{+amenity}{+price}{+covers}
- scenes: recalled
  domains: hotel
  turns: |
    That's it. We need to leave [shift:a night sooner] though{+change}{*affirm}{*hedge}
    Good, all as I thought. Much obliged{+thanks}
    Yes that one. Cancel it, the course has gone online{+cancel}{*affirm}
    Can we [asked:check in early] that day? We've a wedding at 2{+amenity}
    Oh dear, I've booked the wrong week entirely{+reopen}{*change}
    Swap the arrival to {day} and keep everything else{+change}
    Just tell them not to wait up, our coach gets in very late{+message}
    Please put my partner's number on it instead, [phone:07700 900651]{+change}{*mistyped}
