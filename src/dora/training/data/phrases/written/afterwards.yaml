# Turns just after a booking is made, changed, cancelled or read out, or a change or cancellation awaits a yes; model-written and model-labelled.
- scenes: made
  domains: restaurant hotel business
  turns: |
    oh no I didn't think that would actually book it{+undo}{*cancel}{*hold}
    Whoa, too quick! Take that back please{+undo}{*cancel}
    my thumb slipped, pls undo{+undo}
    I was only having a look to see how it worked, I never meant to put my name to anything. Could you take it off again?{+undo}{*cancel}{*hold}
    Sorry, my toddler had the phone. Please reverse whatever he just did{+undo}{*cancel}
    ctrl z{+undo}
    I've jumped the gun, I'm supposed to check with my wife first. Can you unbook it for now?{+undo}{*cancel}{*hold}
    Ah. This is the wrong place altogether, I wanted the one in Leeds. Undo that, sorry{+undo}{*cancel}
    I press yes by mistake, please make it not happen{+undo}{*cancel}
    scratch that, spoke too soon{+undo}{*cancel}
    Oh dear, it seems my husband has already booked with you by telephone, so would you kindly take back the one I have just made.{+undo}{*cancel}{*has_booking}
    pretend I never said yes{+undo}{*cancel}
    hang on, who told you to confirm it? I was still asking questions{+undo}{*cancel}{*hold}
    Instant regret, I can't afford it this month. Undo please{+undo}{*cancel}
    can we rewind a step{+undo}
    That wasn't meant to go through{+undo}{*cancel}
    Well that's typical, my boss has just this second put me on the rota. Cancel it please{+cancel}{*undo}
    lol they just texted that they can't come. cancel{+cancel}{*undo}
    Hold on, I've given you the wrong [asked:date]{+reopen}{*change}
    wait that [asked:day] isn't right{+reopen}{*change}
    I was looking at last year's calendar like an idiot, so the [asked:date] is out{+reopen}{*change}
    you've spelt my [asked:name] wrong{+reopen}{*change}
    Oops, typo in the [asked:phone number]{+reopen}{*change}{+mistyped}
    I miscounted, the [asked:number of people] needs fixing{+reopen}{*change}
    argh I meant {day}{+change}{*decline}
    Sorry, I typed [was:the 12th] but it should have been {day:the 21st}{+change}
    no no, {people}, I forgot to count myself{+change}{*decline}
    It's [person:Katharine Moss] with an a in the middle, could you correct it{*change}
    Better put it under [person:<first-name> <surname>], as that's the name on my card{*change}
    that's my old mobile, use [phone:07700 900418]{*change}{+mistyped}
    Could you swap the contact number for my landline, [phone:01632 960774]? The signal is hopeless here.{*change}{*mistyped}
    my email is [email:r.patel@example.com] if you need it{*change}
    so am I actually booked or do I need to do something else{+recall}
    Did that go through? The page froze for a second.{+recall}
    that's definitely in the book, yeah?{+recall}
    Forgive me, I am not used to these things. Does that mean it is all arranged and you are expecting us?{+recall}
    what was the reference again{+recall}{*has_booking}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    ugh no, it was better before{+undo}
    Put it back how it was, I misread her text{+undo}
    Sorry to be a nuisance, but the original arrangement suits us after all. Might we return to it?{+undo}
    revert pls{+undo}
    forget that last tweak{+undo}
    My husband's just walked in and says the first plan was fine and why did I meddle. Can you switch it back?{+undo}
    I didn't want it moved, I was only asking if it could be{+undo}{*hold}
    cancel that change, not the booking, just the change{+undo}
    Please return like it was before, I made confusion{+undo}
    nope, old one was right{+undo}{*decline}
    False alarm! The meeting isn't happening, so we can go with what we had{+undo}
    You've altered the wrong one. Please reverse it.{+undo}
    can I have my original slot back if nobody's nabbed it{+undo}{*availability}
    As you were, sorry. They've changed their minds yet again.{+undo}
    hmm, on reflection I wish I'd left it alone. undo?{+undo}
    unchange it lol{+undo}
    Shoot, that clashes with my kid's recital. Go back to the previous one.{+undo}
    Scrap the amendment and keep the booking as first made{+undo}{*hold}
    did the change save?{+recall}
    So the old one's gone and it's just the new one on there now, is that right?{+recall}
    I've fiddled with it so much I've lost track. What does it say now?{+recall}
    read me the updated version{+recall}
    just making sure I haven't ended up with two bookings{+recall}{*every}
    still the wrong [asked:day] I'm afraid{+reopen}{*change}
    Thanks for moving it, that's got me out of a hole{+thanks}
    much better, ta{+thanks}{*affirm}
    That's the last change, I promise!{*thanks}{*bye}
    Sorry for all the to-ing and fro-ing, you've been very patient{+thanks}
    Saturday suits us so much better than Friday did, thank you{+thanks}
    sorry, one more change, {day}{+change}
    You're going to hate me. It's {people} now.{+change}
    Third time lucky: could it be {day}? My sister had her weeks muddled.{+change}
    does [asked:the same reference number still apply]{+amenity}{*recall}
    will I be [asked:charged for moving it]?{+amenity}{+price}{+forfeit}
    You know what, this is getting too complicated. Just cancel the whole thing.{+cancel}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    NO wait I need that{+undo}{*decline}
    oh god wrong one, bring it back{+undo}
    You won't believe this, the babysitter has just rung to say she can do it after all. Can we have it back?{+undo}{*book}
    I only wanted to move it, not get rid of it!{+undo}{*change}
    uncancel pls{+undo}
    I fear I was too hasty. Would you be so good as to reinstate it?{+undo}
    Test came back negative so we're good to go, put it back on{+undo}{*book}
    is it too late to take that back{+undo}
    I was asking what happens IF I cancel. I didn't tell you to do it. Restore it please.{+undo}
    Sorry I did mistake, I want keep my reservation{+undo}{*hold}
    strike's been called off! we're back on{+undo}{*book}
    my wife is going to kill me, can you reverse that{+undo}
    Changed my mind, I'll come{+undo}{*book}
    Aw, the kids are in tears now. Go on, stick it back in the diary exactly as it was.{+undo}{*book}
    that shouldn't have been cancelled{+undo}
    resurrect it please, the trip's happening after all{+undo}{*book}
    so it's definitely off?{+recall}
    Can you confirm there's nothing left under my name now{+recall}{*every}
    I just want to be sure that's really cancelled, as last time somewhere marked me down as a no-show{+recall}
    have I still got the other one{+recall}{*has_booking}{*another}
    Thanks, and sorry for messing you about{+thanks}{*bye}
    Such a shame, we were looking forward to Saturday. Thanks anyway.{+thanks}{*bye}
    we'll try again in the spring, bye for now{+bye}{*hold}
    I'll rebook once I know my shifts{*hold}{*bye}
    hope somebody else can use the 7 o'clock. cheers{+thanks}{*bye}
    Thank you for being so understanding. The funeral is on Thursday and I simply couldn't face it.{+thanks}{*bye}
    no I don't want another date, that's all{+decline}{*bye}{*hold}
    Maybe next month when things calm down. Take care{+bye}{*hold}
    gutted but there we are{*bye}{*offtopic}
    when do I [asked:get my deposit back]{+amenity}{+price}{+forfeit}
    Is there [asked:a fee for cancelling this late]?{+amenity}{+price}{+forfeit}
    Can I [asked:put the deposit towards a future visit]?{+amenity}{+price}{*forfeit}
    will you [asked:email me proof of the cancellation], I need it for the insurance{+amenity}
    Right, now can I make a fresh booking for {day}{+book}{*another}
    ok book {day} instead, {people} of us{+book}{*another}{*change}
    Have you anything {day}? Not sure yet, only wondering.{+availability}{*hold}
    what's the next date you've got free{+soonest}{*availability}
    cancel my other one too{+cancel}{*another}{*every}{*has_booking}
    and any others I've got with you, bin the lot{+cancel}{+every}{*has_booking}
    Please pass on my apologies to the staff for the short notice{+message}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    yes, sadly{+affirm}{*cancel}
    Afraid so{+affirm}{*cancel}
    yep bin it{+affirm}{+cancel}
    I'm sure{+affirm}{*cancel}
    Yes please cancel, we've all come down with the same bug and wouldn't want to pass it round{+affirm}{+cancel}
    no choice really, go ahead{+affirm}{*cancel}
    With great regret, yes.{+affirm}{*cancel}
    do it before I change my mind{+affirm}{*cancel}
    yeah, there's no way we'll be back by Friday{+affirm}{*cancel}
    That's the one. Take it off.{+affirm}{+cancel}
    y{+affirm}
    Yes I confirm the cancellation, thank you for comprehension{+affirm}{+cancel}{*thanks}
    I've said so twice, YES{+affirm}{*cancel}
    pull the plug{+affirm}{*cancel}
    Please do, and let someone else have it. We'll be back another time when Dad's on his feet.{+affirm}{*cancel}
    correct, we won't be needing it{+affirm}{*cancel}
    mhm{+affirm}
    yes, and the other one as well{+affirm}{+cancel}{*every}{*another}
    Yes. Will I [asked:get a refund]?{+affirm}{+amenity}{*cancel}{+price}{+forfeit}
    Yes cancel that, and book me in for {day} instead{+affirm}{+cancel}{+book}{*another}{*change}
    no no no keep it{+decline}{+hold}
    Actually don't. We'll make it work somehow.{+decline}{+hold}
    God no{+decline}
    On second thoughts let it stand, I dare say I shall feel better by then{+decline}{+hold}
    not yet, let me ring my sister first{+decline}{+hold}
    nah I'll still come{+decline}{+hold}
    Hold fire, he's texting me now{+hold}{*decline}
    Please no cancel! I only ask question{+decline}{+hold}
    that's not the one I meant{+decline}{*another}{*hold}
    Leave it on for now and if the car isn't fixed by Wednesday I'll come back and tell you{+decline}{+hold}
    who said anything about cancelling?{+decline}{*hold}
    abort, I want to keep my booking{+decline}{+hold}{*undo}
    I'd better sleep on it{+hold}{*decline}
    hmm, seems a pity to lose it. No, we'll hang on to it.{+decline}{+hold}
    Don't cancel, just move it to {day}{+decline}{+change}{*hold}
    no, only one of us is dropping out, so make it {people}{+decline}{+change}
    could I postpone rather than cancel?{+change}{*decline}{*hold}
    Rather than lose it altogether, could you shift it [shift:a week later]?{+change}{*decline}
    wait, do I [asked:lose my deposit] if I say yes{+amenity}{*hold}{+price}{+forfeit}
    Before you do, is there [asked:a cancellation charge]?{+amenity}{*hold}{+price}{+forfeit}
    depends. could I [asked:give it to a friend] instead{+amenity}{*hold}{*decline}
    which one is this again?{+recall}
    first tell me if {day} is free{+availability}{*hold}{*decline}{*change}
    I'd sooner talk to somebody before I do{+person}{*hold}{*decline}
    no, the one on {day}{+decline}{*cancel}{*has_booking}{*another}{*change}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    yes that's better{+affirm}
    go for it{+affirm}
    Yes please, if it's no trouble{+affirm}
    spot on, swap it over{+affirm}{*change}
    That would be a tremendous help, thank you, as I shan't have to rush from the hospital{+affirm}{*thanks}
    not ideal but it'll do{+affirm}{+hedge}
    don't see why not{+affirm}
    yeh move it{+affirm}{*change}
    Is good for me, please proceed{+affirm}
    Just checked with the others and they're all happy with that, so yes{+affirm}
    aye{+affirm}
    Sure, lock it in{+affirm}{*change}{*book}
    no problem with that at all{+affirm}
    if that's the closest you've got then ok{+affirm}{+hedge}
    You're a lifesaver, yes!{+affirm}{*thanks}
    Yes, and everything else stays the same{+affirm}{*change}
    by all means{+affirm}
    yes, and please note [note:my mother walks with a frame]{+affirm}{*change}
    ok do that. is there [asked:parking]?{+affirm}{?parking}
    no leave it where it is{+decline}{+hold}
    Hmm, no, that's worse{+decline}
    Never mind, we'll stick with what we've got and I'll just leave work early{+decline}{+hold}{*undo}
    I was only asking whether it was free, don't move anything{+decline}{+hold}
    nope{+decline}
    I think not, thank you. The present arrangement will do perfectly well.{+decline}{+hold}{*thanks}
    don't touch it till I've heard back from Marcus{+hold}{*decline}
    one sec, checking the train times{+hold}
    I'd rather not{+decline}
    Good to know it's possible. I'll ask the others tonight and let you know tomorrow.{+hold}{*decline}{*bye}
    forget it, too much faff, keep the original{+decline}{+hold}{*undo}
    no, I said {day}{+decline}{+change}
    Almost, but it's {people} of us{+change}{*affirm}{*decline}{*hedge}
    yes and make it {people} while you're there{+affirm}{+change}
    no that's the wrong [asked:date]{+decline}{+reopen}{*change}
    No, I don't want to change it, I want a second booking as well as that one{+decline}{+book}{+another}{*hold}{+also}
    no, keep mine. the one on {day} is an extra one for my brother{+decline}{+book}{+another}{*hold}{+also}
    If that's all there is, just cancel it altogether{+cancel}{*decline}
    does it [asked:cost anything to switch]{+amenity}{*hold}{+price}{+forfeit}
    remind me what it is at the moment?{+recall}
    If I say yes, can I [asked:change it back later]?{+amenity}{*hold}
- scenes: changing
  domains: restaurant business
  turns: |
    not 8, {time:half 8}{+change}{*decline}
    Right day, but I wanted {time}{+change}{*decline}{*affirm}{*hedge}
    hmm actually {time} would be even better{+change}{*decline}
    no, [shift:half an hour earlier] than that{+decline}{+change}
    Before I agree, is {time} free too? Just weighing it up.{+availability}{*hold}{*change}
    You've got it backwards, I want to come {day} at {time} and give up [was:the Monday]{+change}{*decline}
    nothing in the [time:morning]?{+availability}{*change}{*decline}
    yes, {time} is grand{+affirm}{*change}
    yep {day} at {time} it is{+affirm}{*change}
    no I'll be on the school run then, it has to be [time:after 4]{+decline}{*change}{*availability}
- scenes: made changed recalled
  domains: restaurant
  turns: |
    Gran's decided she's coming so that makes {people}{+change}
    can we do {time} instead, the film doesn't finish till six{+change}
    down to {people}, sorry{+change}
    My daughter's train has been retimed and she won't get in until quarter past seven, so might we say {time:eight o'clock}?{+change}
    make it {people} at {time}{+change}
    Just realised that's parents' evening. Same table but {day} please{+change}
    could u nudge it to {time:7.45}{+change}
    The Hendersons have cried off, which leaves {people:just my wife and me}{+change}
    [shift:one more chair] please, Dev's bringing his new girlfriend{+change}{+join}
    we'll be [shift:two fewer], the twins have got chickenpox{+change}
    [shift:push it back half an hour] would you, I always underestimate the traffic{+change}
    The kids will be starving by then. Can we come [shift:an hour earlier]?{+change}
    switch dinner to lunch, say {time:1pm}{+change}
    We are now {people} persons and we prefer {day}, is possible to modify?{+change}
    Group chat has spoken: {day}, {time}, {people} of us. Please update it.{+change}
    make it 6, no wait, {people:7}, forgot Uncle Ray{+change}
    [shift:lay two more places] if you would, my neighbours are joining us{+change}{+join}
    [shift:knock one off], Sam's working{+change}
    Kickoff got moved to 5 so we're gonna need {time:8:30} instead{+change}
    I said [was:7] without thinking, but Mother likes to dine early. {time:Half past five} would be kinder.{+change}
    bump us up to {people} and [shift:make it 15 mins later]{+change}
    keep the time, change the day to {day}{+change}{+same_time}
    It'll be {people:four adults and a child} now rather than three adults{+change}
    [shift:My brother is coming too]{+change}{+join}
    we want to eat before the show rather than after, so {time} please{+change}
    Could the table be for {people} rather than 4? Word has got round the office.{+change}
    [note:it's her 40th], could you pop that on the booking{*change}
    oh and [note:one high chair please]{*change}
    I ought to have mentioned that [note:my grandson has a severe peanut allergy]. Please make sure the kitchen knows.{*change}{*message}
    [note:window table if there's one going]{*change}
    Add a note: [note:2 vegans and 1 gluten free]{*change}
    [note:Somewhere quiet please, Dad wears hearing aids]{*change}
    forgot to say [note:we're bringing the dog]{*change}
    Don't tell him, but [note:we'd love a candle in his pudding]{*change}
    heads up, [note:we need to be out by 8:15 for the theatre]{*change}{*message}
    Last time we were by the loos and it rather spoiled things, so [note:not near the toilets] please{*change}
    {people} now, and [note:the extra one is pescatarian]{+change}
    move it to {time} and [note:put us on the patio if it's dry]{+change}
    I'm going to propose!! [note:please have champagne on ice at the table]{*change}
    did you get the bit about the nut allergy?{+recall}
    is the high chair on there{+recall}
    Can you check the birthday cake is noted, I don't see it in what you just wrote{+recall}
    how many did I say the table was for{+recall}
    I'm sorry to fuss but she was very ill last time. It does say coeliac on the booking, doesn't it?{+recall}
    have you got us down as outside or inside{+recall}
    And another table {day} at {time} for {people}, that one's for work{+book}{+another}{+also}
    my parents want their own table, {people:2} people, same time{+book}{+another}{+also}{+same_time}
    While I'm here, could I also reserve for {day}? It's our anniversary and there will be {people:just the two of us}.{+book}{+another}{+also}
    second table pls, {people}, same night, name of [person:<surname>]{+book}{+another}{+also}
    Keep that one, and do us a lunch as well on {day} at {time:12.30}{+book}{+another}{*hold}{+also}
    The drivers need feeding too, so please add a separate table for {people} at {time}{+book}{+another}{+also}
    I also want reserve one other table for my colleague, under [person:Wei Zhang], {day} {time}{+book}{+another}{+also}
    we'll do breakfast with you too. {day}, {time:9am}, same lot{+book}{+another}{+also}
    would you have room for {people} if a couple more tagged along? don't change it yet{+availability}{+hold}{*change}
    Out of interest, is there a table at {time} that night?{+availability}{*change}
    how busy are you {day}, any tables left?{+availability}{*another}
    My friend might want to bring her lot on {day}. Would there be space for {people}, in theory?{+availability}{*another}{*hold}{*also}
    Lovely, table for six on Friday, can't wait. Thanks!{+thanks}{*bye}
    see you at 8, I'll be starving{+bye}{*thanks}
    We came for our 25th and had the lamb, still talk about it{*offtopic}{*thanks}
    I've been dreaming about that sticky toffee pudding since March{*offtopic}
    two of them have never had Thai food so this should be fun{*offtopic}
    We'll probably have a drink over the road at 6 and wander across{*offtopic}{*message}{*bye}
    how long do you [asked:hold the table if we're late]{+amenity}
    can we [asked:bring our own cake]?{+amenity}
    If one more turns up on the night, could you [asked:add a chair]?{+amenity}{*join}
    is there [asked:a dress code], he'll want to wear shorts{+amenity}
    what time do you [asked:close] that night{?openhours}{+hours}
    roughly [asked:how much a head] should I tell everyone{?pricerange}{+price}
    Dinner's off, we've split up. Please cancel the table.{+cancel}
    let the table go, we're getting a takeaway{+cancel}
- scenes: made changed recalled
  domains: hotel
  turns: |
    make it {stay} nights, might as well{+change}
    Flights were cheaper the day before so we'll now arrive {day}{+change}
    can we [shift:tack on another night]{+change}{+also}
    The conference has been cut short, so I shall only require the room for {stay:two} nights.{+change}
    [shift:one night less] pls{+change}
    Our son has decided he's not too cool for a family holiday after all, so {people} of us{+change}
    check in {day} and {stay} nights instead{+change}
    We'd like to [shift:stay two extra nights] and see a bit of the coast{+change}{+also}
    shift the whole stay [shift:a week later], the builders have overrun{+change}
    It's {people:only me} now, my wife has to stay home with the dog{+change}
    I need [shift:to leave one day earlier] because my visa appointment{+change}
    oops not 3 nights, {stay:4}{+change}
    same length of stay, just starting {day}{+change}
    Update: {people} guests, {stay} nights, from {day}. Sorry for the muddle!{+change}
    The ferry's been rescheduled. Could we come [shift:a day sooner]?{+change}
    [shift:add one more adult] to the room{+change}{+join}
    I counted days and not nights, silly me. It should be {stay} nights.{+change}
    cut it to {stay:one} night, can't get the Monday off{+change}
    wedding's been moved so we need the room from {day} now{+change}
    [shift:drop the last night], we're going on to my sister's{+change}
    [note:we won't get in until about 11pm]{*change}{*message}
    Could you put down [note:a cot for the baby]{*change}
    [note:ground floor please], my knees aren't what they were{*change}
    pls note [note:feather allergy, synthetic pillows]{*change}
    It's my colleague I'm sharing with, not my husband, so [note:twin beds rather than a double] if you please{*change}
    [note:It's our honeymoon], just saying{*change}
    I'm a dreadfully light sleeper. [note:A room away from the lift] would be much appreciated.{*change}
    [note:need an invoice in the company name]{*change}{*message}
    {stay} nights instead, and [note:we'll have two bikes to store]{+change}
    is the cot on the booking?{+recall}
    what day do we check out, again{+recall}
    You have made a note of our late arrival, haven't you? I'd hate to find the door locked.{+recall}
    how many nights have you got me down for{+recall}
    does it show the ground floor request{+recall}
    My in-laws need a room too, same dates, {people:2} people{+book}{+another}{+also}
    and we'll stop with you on the way home as well, {day} for {stay:1} night{+book}{+another}{+also}
    Please make a second reservation for my assistant, arriving {day}, {stay} nights, under [person:<first-name> <surname>]{+book}{+another}{+also}
    one more room same nights pls{+book}{+another}{+also}
    That's the spring trip sorted. Now I'd like another stay from {day}, {people} of us for {stay} nights.{+book}{+another}{+also}
    The teenagers refuse to share with us, so I'd better book a separate room for {people:two}{+book}{+another}{+also}
    would the room be free if we came {day} instead? just asking{+availability}{*hold}{*change}
    Supposing we fell in love with the place, is there availability for {stay} nights? No need to alter anything yet.{+availability}{+hold}{*change}
    any rooms left that weekend? friends are thinking about it{+availability}{*another}{*hold}{*also}
    do you have vacancies {day} as well, out of curiosity{+availability}{*another}{*hold}{+also}
    Three whole nights without the children. Bliss. Thank you!{+thanks}{*bye}
    see you on the 14th, we'll set off after breakfast{+bye}{*thanks}
    We stayed a week in 2019 and it rained every single day, loved it anyway{*offtopic}{*thanks}
    it's a five hour drive so we'll sleep well{*offtopic}
    after you we're doing two nights in York and then home{*offtopic}
    what time is [asked:check-in]?{+amenity}
    is [asked:breakfast included] in that{+amenity}{+price}{+covers}
    Could we [asked:leave our bags] with you if we turn up early?{+amenity}
    up to when can I [asked:cancel for free]{+amenity}{+price}{+forfeit}
    so what's that [asked:per night]{?pricerange}{+price}
    We've been offered a friend's cottage, so I'm afraid we won't need the room{+cancel}
    passport hasn't come. have to cancel the stay{+cancel}
- scenes: made changed recalled
  domains: business
  turns: |
    can I have [wanted:[term:Priya]] do it instead{+change}
    Actually make it the [wanted:[term:90 minute massage]], my back's worse than I thought{+change}
    swap the [unwanted:[term:gel manicure]] for [wanted:[term:acrylics]] pls{+change}
    I've just checked the paperwork and the car needs the [wanted:[term:full service]], not the [unwanted:[term:interim service]]{+change}
    My lesson clashes with a lecture, can it be {time} on {day}{+change}
    we'll keep the cabin {stay} nights rather than two{+change}
    {people} for the kayak tour now, my niece has chickened out{+change}
    could we have the van [shift:an extra day]{+change}{+also}
    The dog's at the vet that morning so the groom will have to be {day}{+change}
    I can't get away from the surgery till lunchtime. Move my eye test to {time:2.15} please.{+change}
    [shift:three more kids] for the trampoline party, he's invited half the class{+change}{+join}
    change me to the [wanted:[term:beginners class]], I was kidding myself{+change}
    anyone but [unwanted:[term:Gareth]] please, no offence to him{+change}{*another}
    can we have the court [shift:an hour later], my doubles partner's stuck at work{+change}
    I'd rather [wanted:just get the ends tidied] than the whole restyle, can you alter it{+change}
    The piano tuner had better come {day}, as we have decorators in until then{+change}
    escape room's gonna be {people} players and {time} now{+change}
    upgrade us to the [wanted:[term:lakeside lodge]], it's only money{+change}
    Please put my fitting [shift:two weeks later], the shoes have not arrived{+change}
    move the photoshoot to the [time:afternoon], baby naps all morning{+change}
    [note:he's a rescue and nervous of clippers]{*change}
    Please tell the therapist [note:I'm 20 weeks pregnant]{*change}{*message}
    [note:gate code is 4471, ring when outside]{*change}{*message}
    should've said, [note:I'm left handed so I'll need left handed clubs]{*change}
    Could you put on there that [note:I'm terrified of needles and may faint]? Best they know.{*change}{*message}
    [note:the locking wheel nut is in the glovebox]{*change}{*message}
    for the instructor: [note:my daughter is [age:7] and has never ridden before]{*change}{*message}
    [note:I have a latex allergy] btw{*change}
    [note:we'll need a child seat on one of the bikes]{*change}
    who's it with again?{+recall}{*staff}
    did you put me down for the cut AND colour or only the cut{+recall}
    Is it on there that the cat needs his tablets twice a day?{+recall}
    which treatment did I end up booking{+recall}
    Just checking the mechanic will see my note about the brakes, it did save?{+recall}
    and a [wanted:[term:kids cut]] for my son straight after{+book}{+another}{+also}{+straight_after}
    My husband needs his [wanted:teeth cleaned] as well, can you book him {day} at {time}{+book}{+another}{+also}
    Put me down for another lesson {day}, same time{+book}{+another}{+also}{+same_time}
    now the other dog lol. [wanted:[term:bath and brush]], same day{+book}{+another}{+also}
    I'd also like to treat my mum to a [wanted:[term:facial]] on {day}, as a separate appointment{+book}{+another}{+also}
    book a second lane for {people} at {time}{+book}{+another}{+also}
    May as well get the follow-up in the diary now. {day} with [wanted:[term:Dr Shah]] please.{+book}{+another}{+also}
    my wife's car needs its [wanted:[term:MOT]] too, stick that in for {day}{+book}{+another}{+also}
    our friends want the pitch next to ours, book them {stay} nights from {day}{+book}{+another}{+also}
    My flatmate wants in on the [wanted:[term:pottery taster]], do her a booking of her own under [person:Lena Fischer]{+book}{+another}{+also}
    does [wanted:[term:Marco]] have anything {day}? only curious{+availability}{*hold}{*change}
    Is the [wanted:[term:sauna]] free around {time} that day, by any chance?{+availability}{*another}{*change}{*also}
    would there be a space in the {time} class if I wanted to swap{+availability}{*change}{*hold}
    what's the soonest you could do, in case this tooth gets worse{+soonest}{*availability}{*change}{*hold}
    [asked:how long] will I be there{?duration}
    and [asked:what will that come to]{?price}{+price}{+total}
    do I need [asked:a patch test] before then?{+amenity}
    should I [asked:bring my own mat]{+amenity}
    Can I [asked:wait while it's being done], or had I better go into town?{+amenity}
    what happens [asked:if it's too windy to sail]{+amenity}
    Just in time, the wedding's on the Saturday and my roots are a disgrace. Thank you!{+thanks}{*bye}
    my test is on the 19th so fingers crossed{*offtopic}
    he's 13 but he still thinks he's a puppy{*offtopic}
    haven't been on a horse in twenty years, this could be interesting{*offtopic}
    The boiler's started working again by itself so I don't need the engineer, cancel please{+cancel}
    sold the car, so take the valet off{+cancel}
- scenes: made changed recalled
  domains: restaurant business
  turns: |
    {time} would suit better actually{+change}
    can it be [shift:a bit later], like 20 mins{+change}
    [shift:bring it forward an hour] pls{+change}
    I've just seen the bus only runs hourly, so could you alter that to {time}?{+change}
    same time but {day}{+change}{+same_time}
    same day, {time}{+change}
    Not morning! I meant {time:7 in the evening}{+change}{*decline}
    They've put a meeting in my calendar right on top of it. Can we go {day} at {time} instead?{+change}
    chnage to {time} plz{+change}
    Would it be a terrible imposition to come [shift:a quarter of an hour later]? I have to collect my neighbour on the way.{+change}
    let's say {time:ten past six} to be safe{+change}
    I finish the work at 5 so is too tight, please put {time:6}{+change}
    [shift:45 minutes sooner] and we're golden{+change}
    scoot it over to {time}, would ya{+change}
    Let's do 3. No, hang on, I've got the plumber at 3. {time:Half four}.{+change}
    forgot about the school play!! {day} {time} instead?{+change}
    I need the [asked:time] changing{+reopen}{*change}
    That [asked:time] can't be right, I'd never have said that{+reopen}{*change}
    swap it to [time:after 6] if you can, I can't get off early{+change}{*availability}
    [shift:delay it by two hours], flight's late{+change}
    is {time} free at all? not changing yet{+availability}{+hold}{*change}
    Just wondering whether you had anything at {time} that day{+availability}{*change}{*hold}
    what other times were there{+availability}{*change}{*list}
    Leave mine as it is for now, but would {day} at {time} be available if it came to it?{+availability}{+hold}{*change}
    hypothetically, any gaps {day} [time:evening]{+availability}{*hold}{*change}
    My shifts come out on Monday and I may need to juggle. How does {day} [time:afternoon] look?{+availability}{*hold}{*change}
    is {time} taken?{+availability}{*change}
    I should merely like to know whether {time} is also vacant.{+availability}{*hold}{*change}
    got anything [time:before noon] that day or is it all gone{+availability}{*change}
    if {time} is free, move me to that{+change}{*availability}
    same again {day} please, as well as this one{+book}{+another}{+also}{*same_time}
    can I do one for my sister too, same time, her name's on it not mine{+book}{+another}{+also}{+same_time}
    Now a separate one: {day}, {time}{+book}{+another}{+also}
    My neighbour hasn't got the internet and has asked me to book for her too. She'd like {day} at {time}.{+book}{+another}{+also}
    plus one on {day} at the same time, keeping both{+book}{+another}{+also}{+same_time}
    I need also second booking {day} {time}, the first one stays{+book}{+another}{*hold}{+also}
    ooh and book {time} for my mate as well{+book}{+another}{+also}
    We want to make it a regular thing, so put us in again for {day:the Thursday after}, same time{+book}{+another}{+also}{+same_time}
    what time did we say{+recall}
    was that am or pm{+recall}
    So I'm definitely in for [was:{~day}] at [was:{~time}]?{+recall}{*has_booking}
    it's [was:{~time}], right? just writing it on the fridge{+recall}{*has_booking}
    Great, see you Tuesday at 3!{+bye}{*thanks}
    7.30 it is. Cheers{+thanks}{*bye}{*affirm}
    Thank you so much. I've written Friday, ten o'clock on the calendar in red so I can't forget.{+thanks}{*bye}
    ta, c u tmrw at 6{+thanks}{+bye}
    Perfect, that gives me time to get the kids at half three. Thanks a million{+thanks}{*bye}
    Until Wednesday at noon, then. Good day to you.{+bye}
    I'll set an alarm for 8 so I'm not late{*offtopic}{*bye}
    I finish at five so that works out nicely{*affirm}{*thanks}
    nearly said 6 but I'm glad I didn't{*offtopic}{*affirm}
    There's a bus at ten past that stops right outside, so that's handy{*offtopic}{*thanks}
    No, don't move it to 8, it's fine as it is{+hold}{*decline}
    I did wonder about going earlier but let's leave it{+hold}{*decline}
    might be five minutes late, no need to change anything, just let them know{+message}{*hold}
    We're on our way but the motorway's at a standstill, please tell them we'll be 20 minutes behind{+message}{*has_booking}
    is it ok to [asked:turn up ten minutes early]{+amenity}
- scenes: made changed recalled
  domains: restaurant hotel business
  turns: |
    can we move it to {day}{+change}
    Bother, that's the day of my hospital appointment. {day} instead, please.{+change}
    [shift:the following week] would be better, payday and all that{+change}
    it's {people} now btw{+change}
    [shift:a day earlier] if poss{+change}
    My other half has pointed out, not very kindly, that we're at her mother's then. Could you make it {day}?{+change}
    [shift:plus two]{+change}{+join}
    kindly amend the date to {day} and the number to {people}{+change}
    [shift:One of us has dropped out]{+change}
    They're forecasting snow, so to be on the safe side let's [shift:put it back a fortnight]{+change}
    not [was:this Friday], {day:next Friday}{+change}{*decline}
    Could I rearrange? Something's cropped up.{+change}{*reopen}
    I need to tweak it a little{+change}{*reopen}
    Headcount went from 8 to {people:11}, can you update that on your end{+change}
    resched to {day}{+change}
    Please prepone it to {day}, as I am travelling out of station afterwards{+change}
    thanks! oh wait, can it be {day}{+change}{*thanks}
    All good apart from the numbers, we're {people}{+change}{*affirm}
    [note:I use a wheelchair], please add that{*change}
    One last thing, [note:I'm deaf so please text rather than ring]{*change}{*message}
    [note:it's a surprise so don't phone the house]{*change}{*message}
    Would you let them know that [note:I'll have my guide dog with me]{*change}{*message}
    for the notes, [note:paying with a gift voucher]{*change}
    My son is autistic and gets overwhelmed easily, so [note:as little noise as possible] would really help{*change}
    can I add a note to it?{*change}{*message}{*amenity}{*help}
    [note:my father speaks only Portuguese], maybe useful for staff to know{*change}{*message}
    did my note get added{+recall}
    Will they see what I said about the wheelchair? Is it written down?{+recall}
    run that by me once more{+recall}
    what name's it under{+recall}
    Could you repeat the particulars slowly? I've gone to fetch a pen and I want to get them down properly.{+recall}
    which number have you got for me{+recall}
    recap pls{+recall}
    I haven't had any email. It is on your system, isn't it?{+recall}{*has_booking}
    show me everything I've got booked{+recall}{+every}
    So that's two bookings I have now, yes? List them both for me.{+recall}{+every}
    what notes are on it{+recall}
    Sorry, my reservation is confirmed or is only request?{+recall}
    and it's for {people}, correct?{+recall}{*has_booking}
    My wife doesn't believe I've managed it. Can you spell it all out so I can show her?{+recall}
    you did say [was:{~day}] didn't you{+recall}{*has_booking}
    I'd like to make another booking{+book}{+another}{+also}
    one more, for a friend this time{+book}{+another}{+also}
    That's mine done. Now my boss wants one for {day}, for {people}.{+book}{+another}{+also}
    can I book again for {day}? don't replace the first{+book}{+another}{*hold}{+also}
    In addition to the above, I should like to reserve {day} for a party of {people}.{+book}{+another}{+also}
    do the exact same for my cousin, under [person:Tomasz Nowak], [phone:555-0142]{+book}{+another}{+also}{*same_time}
    next one: {day}{+book}{+another}{+also}
    Since that was so painless I'll get {day} booked too, before it fills up{+book}{+another}{*thanks}{+also}
    is there any space {day}, just so I know{+availability}{*hold}{*change}{*another}
    We may have to move it if his operation date comes through. Are you very full {day}?{+availability}{*hold}{*change}
    would {day} have been possible?{+availability}{*change}{*hold}
    not booking it, but could you fit {people} in on {day}{+availability}{+hold}{*another}
    brill thanks, see you Sat{+thanks}{+bye}
    Roll on Friday!{*bye}{*thanks}
    have a good weekend{+bye}{*thanks}
    Thank you kindly. We look forward to seeing you on the 3rd, all four of us.{+thanks}{*bye}
    That took two minutes, I was on hold for half an hour yesterday. Thanks!{+thanks}
    night night, see you next week{+bye}
    Many thanks and have nice evening, until Monday{+thanks}{+bye}
    awesome, y'all have a great Sunday{+bye}{*thanks}
    nothing else today thanks{+thanks}{*bye}{*decline}
    You've made an old lady very happy. She turns 90 that day. Bless you.{+thanks}{*bye}
    gotta run, meeting at 2. bye!{+bye}
    cheers pal, catch you on the 20th{+thanks}{+bye}
    all sorted then. ta-ra{+bye}{*thanks}
    I'll tell the other three tonight. Thanks for your help{+thanks}{*bye}
    Glad I didn't leave it till tomorrow, thank you{+thanks}
    my sister came last Tuesday and hasn't stopped going on about it{*offtopic}
    let's hope the weather holds{*offtopic}{*bye}
    There used to be eight of us who did this every year, but people move away, don't they{*offtopic}
    screenshotting this{*offtopic}{*affirm}
    I had to cancel twice last year so I'm determined to make it this time{*offtopic}{*hold}
    That's one thing off my list. Only the present to buy now.{*offtopic}{*thanks}{*bye}
    my birthday's really on the Monday but nobody's free on a Monday{*offtopic}
    We moved house in June and this is our first treat since{*offtopic}
    If anything changes I'll let you know{*hold}{*bye}
    Tom might come, might not, you know what he's like. Leave the numbers alone for now.{+hold}
    keep it as is{+hold}{*decline}{*affirm}
    no changes, I was just checking{+hold}{*decline}{*bye}
    Whatever you do, don't cancel it, I've been looking forward to this for months{+hold}{*decline}
    I was going to ask about Sunday but never mind, we'll stay as we are{+hold}{*decline}
    no need for a second one, they're coming with us{*decline}{*hold}
    can I speak to a real person please{+person}
    I'd feel happier if a human being confirmed this. Is anybody there?{+person}{*recall}
    get me the manager{+person}
    It's rather complicated to explain by typing. Could someone give me a ring on [phone:01632 960215]?{+person}{*message}
    no offence but I don't trust bots, put me through to staff{+person}
    agent{+person}
    This isn't what I asked for and I'm going round in circles. I want to talk to someone who works there.{+person}{*reopen}{*decline}
    Is possible to talk with employee about my reservation?{+person}{*has_booking}
    what's your [asked:number] in case we get lost{?phone}
    great, and [asked:where exactly are you]?{?address}{*thanks}
    where do we [asked:park] on the day{?parking}
    will I [asked:get a reminder]{+amenity}
    How much [asked:notice do you need if I have to cancel]? Not that I plan to.{+amenity}{*hold}{*price}{*forfeit}
    do I [asked:pay now or on the day]{+amenity}{*price}
    Can I [asked:change the numbers nearer the time] if need be?{+amenity}
    do I have to [asked:print anything out], I haven't a printer{+amenity}
    I'm so sorry, we've had some bad news and won't be able to come. Please cancel.{+cancel}
    actually just call it off{+cancel}{*undo}
    wipe all my bookings, we're moving abroad{+cancel}{+every}
    Cancel the one on [was:{~day}] but keep the other{+cancel}{*has_booking}{*hold}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    yep that's the one{+affirm}
    Phew, I thought I'd dreamt it. Thanks{+thanks}{*affirm}
    All correct, leave it just like that{+affirm}{*hold}
    Oh it's Thursday! I had Wednesday in my head. Good job I asked, thank you.{+thanks}{*bye}
    that's not right{*reopen}{*decline}
    That isn't the [asked:date] I asked for{+reopen}{*change}{*decline}
    Hm, I'm sure I booked for {people}. Can you put that right?{+change}
    yes that one, I need it moved to {day}{+change}{*affirm}
    that's it, cancel it please{+cancel}{*affirm}
    Ah, I feared as much, it clashes with my graduation. I'll have to give it up.{+cancel}
    wasn't there a second one as well?{+recall}{*every}{*another}{*has_booking}
    no not that one, my other booking{+recall}{*decline}{*another}{*has_booking}
    I meant the one with reference [reference:<code>]{*recall}{*has_booking}{*decline}{*another}
    Good, that matches my diary. We'll be there.{*affirm}{*thanks}{*bye}
    You didn't mention the note I left. Is it still attached?{+recall}
    it should say {day}, somebody's written it down wrong{+change}{*decline}
    The surname's wrong, it's [person:O'Rourke]{*change}
    Yes that's us. Could you tell them we're running a bit behind?{+message}{*affirm}
    fine, just wanted to be sure before I buy the train tickets{*affirm}{*thanks}{*hold}
    I don't remember making that, please remove it{+cancel}
- scenes: changed
  domains: restaurant business
  turns: |
    no, go back to the earlier time I had{+undo}{*decline}
    hmm still a bit tight. [shift:another 15 minutes later]?{+change}
    Overshot. Split the difference and call it {time:7.15}{+change}
    so it's [was:{~time}] now and not the old time?{+recall}{*has_booking}
    Half six is much more civilised, thanks for sorting it{+thanks}
    Turns out she finishes at the usual time after all, so ignore what I just did{+undo}
    you changed the day but I wanted the time changed too, to {time}{+change}
    did the note carry over to the new time{+recall}
- scenes: changed
  domains: hotel
  turns: |
    cancel that extra night, the boss won't pay for it{+undo}
    Oh, I hadn't thought what that would do to the bill. Back to the original dates, please.{+undo}
    and [shift:one more night] on top of that{+change}{+also}
    So we now leave on which morning?{+recall}
    four nights it is, thanks ever so{+thanks}{*affirm}
    will we [asked:keep the same room] for the added night{+amenity}
- scenes: cancelled
  domains: restaurant business
  turns: |
    could I come {day} at {time} instead{+book}{*another}{*change}{*availability}
    Now that's out of the way, I'd like to start afresh with {time} on {day}, please{+book}{*another}
    is there anything {day} [time:evening]? I'd have to check with him first{+availability}{*hold}
    wait is my slot still there? I want it back{+undo}{*availability}{*book}
    sorry to leave you with a gap at 2 tomorrow. bye{+bye}{*thanks}
    I'll give you a call Monday morning to sort a new time, thanks{+thanks}{*bye}{*hold}
- scenes: cancelled cancelling
  domains: restaurant hotel business
  turns: |
    I want to speak to someone about the fee{+person}{*price}
    Could the owner ring me? I'd like to explain in person, we've been coming for years.{+person}{*message}
    human please, this has gone wrong{+person}
- scenes: changing cancelling
  domains: restaurant hotel business
  turns: |
    yes thanks{+affirm}{*thanks}
    okey doke{+affirm}
    That is indeed what I should like, if you would be so kind.{+affirm}
    yup, 100%{+affirm}
    might as well{+affirm}
    I've talked it over with my husband and we both think it's for the best, so please carry on{+affirm}
    no need to ask, just do it{+affirm}
    confirmed{+affirm}
    I suppose so{+affirm}{+hedge}
    yes yes is correct{+affirm}
    Go on then, I can't see any other way round it with the trains being what they are{+affirm}
    sure thing{+affirm}
    noooo{+decline}
    Certainly not.{+decline}
    better not{+decline}{*hold}
    yeah no, leave it{+decline}{+hold}
    No thank you, I've just had a message and it looks as though the original plan is going ahead{+decline}{*hold}{*thanks}
    wait wait wait{+hold}
    not sure tbh, give me a minute{+hold}{*decline}
    Please do nothing for the moment. I must ask my daughter, as she's the one who drives me, and she isn't home until six.{+hold}{*decline}
    negative{+decline}
    Oops, I didn't mean to ask for that. Everything stays as booked please.{+decline}{+hold}{*undo}
    I'm nervous of pressing the wrong thing, can a member of staff do this with me?{+person}{*hold}{*help}
    no, get me a human{+decline}{+person}
- scenes: made recalled
  domains: restaurant
  turns: |
    I've just rung round and it turns out both my brothers are bringing their wives, so we'll be {people}, and could we start at {time}?{+change}
    The christening won't be over until one and then there are photographs, so I think we had better [shift:come an hour and a half later]{+change}
    That's the family meal done. I also need a table for my book club on {day}, {people} of us at {time}, [note:a round table if possible]{+book}{+another}{+also}
    My sister-in-law has just reminded me that [note:she can't have dairy or eggs], would you add that so the chef isn't caught out{*change}{*message}
    Thanks so much, it's the first time all five of us have been in one country since 2018 so Sunday will be a big day{+thanks}{*bye}
    We're happy with what we have, but my friend keeps asking whether you had a table at {time}, so I said I'd find out{+availability}{*hold}{*change}
    the babysitter can only stay till ten so can we [shift:start 30 mins earlier], still the same number{+change}
    table for 4 is right but it's {day} we want{+change}
- scenes: made recalled
  domains: hotel
  turns: |
    I've looked at the map again and we'll never walk that far in a day, so please have us arriving {day}, for {stay} nights{+change}
    Work have just told me I'm needed on site for longer, so could you [shift:extend it by three nights] and leave the rest alone{+change}{+also}
    My parents liked the photos so much that they want to come by themselves. Please book them in from {day} for {stay} nights.{+book}{+another}{+also}
    Before I close this, can you check the booking says two adults and a dog? I don't want a surprise at reception.{+recall}
    That's wonderful, we shall be with you by teatime on Friday and off again on [*end:the Monday]. Many thanks.{+thanks}{*bye}
    Our flight lands at 6am so [note:early check-in would be amazing if the room is ready]{*change}{*amenity}
    we thought about a fourth night but no, three's plenty{*hold}{*decline}
    {people} guests not 2, my bad{+change}
- scenes: made recalled
  domains: business
  turns: |
    The removal men can't come till the afternoon, so there's no sense in the carpet cleaner arriving first. Could he come {day} instead?{+change}
    My youngest has seen her brother get a swimming lesson and now wants one too, so please book another on {day} at {time}{+book}{+another}{+also}
    Could you pass on to the tattooist that [note:I'm on blood thinners], my GP said I ought to mention it{*change}{*message}
    I'll keep this one for now, but does [wanted:[term:Hannah]] have any room {day}? She did my lashes last time.{+availability}{+hold}{*change}
    Smashing, I'll have the dust sheets down by nine on Thursday and the kettle on for the sweep. Cheerio.{+bye}{*thanks}
    can you double check the wine tasting is down for all six of us, I've already taken everyone's money{+recall}
    make it the [wanted:[term:half day charter]] and {people} anglers{+change}
    second paddleboard for my gf pls, same slot{+book}{+another}{*change}{+also}{+same_time}
- scenes: made changed cancelled
  domains: restaurant hotel business
  turns: |
    undo undo undo{+undo}
    I take it back{+undo}
    Oh heavens, what have I done? I hadn't my glasses on. Please put everything as it was a minute ago.{+undo}
    that was a mistake, roll it back{+undo}
    no need to undo anything, that's what I wanted{*affirm}{*decline}{*hold}
    k thx bye{+thanks}{+bye}
    Much obliged to you. Good afternoon.{+thanks}{*bye}
