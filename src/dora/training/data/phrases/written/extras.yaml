# Lower-case names run into a yes, extras on an order, house rules after a choice, rankings with a question, needs in plain words, what else is free, and clipped asks for room or the last slot, each beside its lookalikes; model-written and model-labelled.
# 1. A whole name in lower case, run together with a yes and a number.
- scenes: checked confirming offered
  domains: restaurant hotel business
  turns: |
    yes pls [person:bo tarrant] [phone:07700 900231]{+affirm}{*book}
    yeah go on [person:kit ambrey] [phone:07700900472]{+affirm}{*book}
    yep [person:ro delacourt] [phone:07700 900518] ta{+affirm}{*book}{*thanks}
    ok book it [person:taz mirwani] [phone:07700 900684]{+affirm}{+book}
    sure thing [person:cj brubaker] [phone:415 555 0163]{+affirm}{*book}
    ya [person:mo el kadri] [phone:07700900857]{+affirm}{*book}
    aye [person:wull mcgarvie] [phone:07700 900296] cheers pal{+affirm}{*book}{*thanks}
    yes [phone:07700 900735] [person:pip oddie]{+affirm}{*book}
    perfect its [person:fen lockyear] on [phone:07700 900143]{+affirm}{*book}
    yes is good [person:thi ha luong] telefon [phone:07700 900962]{+affirm}{*book}
    do it [person:dot vane]. [phone:01632 960417]{+affirm}{*book}
    [person:zeb harkaway] [phone:07700 900350] yes please{+affirm}{*book}
    yes please dear [person:bunty ferriday] [phone:01632 960822] my grandson has the capitals switched off{+affirm}{*book}
    yup [person:dee dee ransome] cell [phone:6175550128]{+affirm}{*book}
    lovely yes im [person:lo ashgrove] number [phone:07700 900609]{+affirm}{*book}
    k [person:ty oke] [phone:07700900274]{+affirm}{*book}
    sounds good [person:wren van aalst] [phone:+44 7700 900881] thanks{+affirm}{*book}{*thanks}
    yeh stick it under [person:baz o'hanlon] [phone:07700 900046]{+affirm}{*book}
    that works [person:sunny day-okoro] [phone:202-555-0191]{+affirm}{*book}
    go for it [person:ash pell] mob [phone:07700 900527]{+affirm}{*book}
    yes yes [person:oz demirel] [phone:07700 900793] see you then{+affirm}{*book}{*bye}
    grand so [person:caoimh ni bhraonain] [phone:07700 900438]{+affirm}{*book}
    alright [person:tig rowsell], [phone:07700900165]{+affirm}{*book}
    please [person:vee nkemelu] [phone:07700 900912] x{+affirm}{*book}
    deal [person:buck yancey jr] [phone:512 555 0174]{+affirm}{*book}
    yes mate [phone:07700 900388]{+affirm}{*book}
    yeah ta muchly hun [phone:07700900651]{+affirm}{*book}{*thanks}
    yep fab go ahead number is [phone:07700 900207]{+affirm}{*book}
    ok sure thing boss{+affirm}{*book}
    yes pls jo said youd sort me out{+affirm}{*book}
    hang on lemme ask kez first{+hold}
    nah not yet gotta check w bex{+hold}{*decline}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:jo quill] [phone:07700 900319]{*book}{*affirm}
    yeah its [person:nim sarkodie] [phone:07700900744]{*book}{*affirm}
    [person:al fenn]{*book}{*affirm}
    oh sorry [person:midge calloway] [phone:07700 900582]{*book}{*affirm}
    sure [person:rue abernath] [phone:303 555 0116] thx{*book}{*affirm}{*thanks}
    [phone:07700900063] [person:gus penhale]{*book}{*affirm}
    name [person:xi an lou] phone [phone:07700 900826] ok{*book}{*affirm}
    course [person:effie mae strand] n my numbers [phone:07700 900475]{*book}{*affirm}
    yes [person:sol ibarrola] [phone:07700 900990] please book{+book}{*affirm}
    just put [person:chip dunleavy] thats what everyone calls me{*book}{*affirm}
    myself [person:anu pillarisetti] mobile [phone:07700 900137] kindly confirm{*book}{*affirm}
    ok [person:bee lightowler] [phone:07700 900668] is that all u need{*book}{*affirm}
    [person:may tuck] [phone:07700900421] yep{*book}{*affirm}
    right you are [person:nobby garside] [phone:01632 960553]{*book}{*affirm}
    [person:io marchetti-ward] spelt i o [phone:07700 900759]{*book}{*affirm}
    yh [person:dex amoako] [phone:07700900284] nice one{*book}{*affirm}{*thanks}
    its for my sister [person:flick de souza] shes on [phone:07700 900936]{*book}{*affirm}
    um [person:red hollins] [phone:7735550142]{*book}{*affirm}
    one sec phones in my coat{*hold}
    yeah sure number first [phone:07700 900571]{*book}{*affirm}
- scenes: checked confirming
  domains: business
  turns: |
    yes with [wanted:[term:Kez]] pls im [person:lu brannock] [phone:07700 900302]{+affirm}{*book}{*change}
    yep {time} [person:ziggy thwaite] [phone:07700 900815]{+affirm}{*book}
    ok {day:sat} then [person:sam sato] [phone:07700900149]{*affirm}{*book}{*change}
    yes {people:2} of us [person:fi drummock] [phone:07700 900697]{+affirm}{*book}
    can it be [wanted:[term:mo]] tho she did it last time{*another}{*availability}{*change}{*affirm}{*book}
# 2. An extra or a request on an order.
- scenes: site told answered
  domains: hotel business
  turns: |
    We'd like the [wanted:[term:Hayloft]] on {day} for {stay:two} nights, with [note:the hamper]{+book}
    Book [wanted:[term:Teasel Cottage]] from {day} for {people}, and [note:the flowers] please{+book}
    [wanted:[term:Family Room]] {day} {stay:3} nights plus [note:a cot]{+book}
    can i have the [wanted:[term:Bothy]] {day}, [note:we're bringing the dog]{+book}
    I should like to reserve the [wanted:[term:Rose Room]] for {day}, together with [note:the champagne and chocolates] you mention.{+book}
    Put us in [wanted:[term:Cabin 4]] {day} and throw in [note:a bundle of firewood], would ya{+book}
    I want book [wanted:[term:Studio Apartment]] for {stay} nights with also [note:the breakfast basket]{+book}
    {people} of us in the [wanted:[term:Bell Tent]] from {day}, with [note:the barbecue pack] added on{+book}
    Gimme the [wanted:[term:King Suite]] {day}. Add [note:a rollaway bed] to the reservation.{+book}
    We'll take [wanted:[term:Dunlin]] for {stay:four} nights with [note:the welcome box of local cheeses], thank you{+book}{*thanks}
    ok the [wanted:[term:Lookout]] {day} w [note:the prosecco] n [note:rose petals on the bed]{+book}
    With [note:the picnic] please, the [wanted:[term:Orchard Hut]], arriving {day}{+book}
    Kindly reserve one room from {day} along with [note:an extra mattress for my son].{+book}
    I'd like a room with [wanted:a balcony] on {day}, and [note:a bottle of red waiting in it]{+book}{*availability}
    We'd like a cottage with [wanted:a wood burner] from {day} for {stay:two} nights{+book}{*availability}
    book me the one with [wanted:the roll top bath] {day}{+book}
    anything with [wanted:a fenced garden] {day}?{+availability}{*list}{+among}
    I'm after somewhere with [wanted:a kitchen] and [wanted:no stairs]{*list}{*amenity}{*among}
    I search a room with [wanted:desk and good light] for {stay} nights{*book}{*availability}{*among}
    Which of them come with [wanted:a hot tub]?{*list}{*amenity}{+among}
    What's [asked:in the hamper]?{+amenity}{*covers}
    Does the [wanted:[term:Hayloft]] come with [asked:a cot], or do we bring ours?{+amenity}{*covers}
    how much extra are [asked:the flowers]{+amenity}{+price}
- scenes: site told answered
  domains: business
  turns: |
    [wanted:[term:river cruise]] for {people} on {day} with [note:the cream tea] please{+book}
    Book the [wanted:[term:soft play party]] {day} at {time}, and add [note:a dinosaur cake] to the booking{+book}
    I'd like a [wanted:[term:full groom]] for Alfie {day} with [note:the oatmeal shampoo]{+book}
    [wanted:[term:bike hire]] {day} for {people}, plus [note:a child seat] and [note:two helmets]{+book}
    Can I get the [wanted:[term:oil change]] {day} at {time} with [note:a loaner car]{+book}{*availability}
    Please to book [wanted:[term:meeting room]] {day} at {time}, with [note:coffee and sandwiches for everybody]{+book}
    A [wanted:[term:balloon flight]] for my wife and [note:the framed certificate] to go with it. {day}, if you please.{+book}
    [wanted:[term:bowling]] {day} {time} with [note:the bumpers up] pls{+book}
    We want the [wanted:[term:sleigh ride]] {day}, with [note:hot chocolate and blankets] included{+book}
    [wanted:[term:hot stone massage]] with [wanted:[term:Noor]] {day}, with [note:the unscented oil]{+book}
    I'd like a [wanted:[term:full groom]] for Alfie {day} with [wanted:[term:Bernice]]{+book}
    [wanted:[term:driving lesson]] {day} at {time}, with [wanted:[term:Ollie]] please{+book}
    with [wanted:[term:Hazel]] if shes about, [wanted:[term:reflexology]] {day}{+book}{*availability}{*staff}
    Put me in with [wanted:[term:Dr Achebe]] on {day}, and [note:I'll need a Polish interpreter]{+book}
    I want a lesson with [wanted:a female instructor] {day}{+book}{*availability}{*staff}
    Need a rehearsal room with [wanted:a drum kit], {day} at {time}{+book}{*availability}
    have you got a van with [wanted:a tail lift] free {day}{+availability}{*among}
    a court with [wanted:floodlights] for {day} pls{+book}{*availability}
    Is the [wanted:[term:river cruise]] price [asked:with the cream tea] or without?{+amenity}{+price}{+covers}
- scenes: site told
  domains: restaurant
  turns: |
    Table for {people} {day} at {time}, with [note:the birthday cake] please{+book}
    {people} for {time} on {day} plus [note:a highchair]{+book}
    I'd like to book {day} at {time} and have [note:a bunch of tulips on the table] added to it{+book}
    dinner {day} for {people}, [note:we're bringing the whippet], {time} ish{+book}
    We'll come {day} at {time}, {people:six} of us, with [note:the wine pairing for four]{+book}
    I'll be coming with my in-laws so make it {people:five}, {day} at {time}{+book}
- scenes: checked confirming
  domains: hotel business
  turns: |
    Yes please, with [note:the hamper]{+affirm}{*book}
    yes and [note:the flowers] please{+affirm}{*book}
    Go ahead, plus [note:a cot] if you would{+affirm}{*book}
    thats fine, oh [note:we're bringing the dog] btw{+affirm}{*book}
    Sure, and tack [note:the s'mores kit] onto that{+affirm}{*book}
    Yes I confirm, with [note:the towels and bathrobes] too{+affirm}{*book}
    With [note:the fizz], yes!{+affirm}{*book}
    Lovely. Do include [note:the packed lunches] in our booking.{+affirm}{*book}
    yep with [note:the photo package], [person:jem askwith] [phone:07700 900453]{+affirm}{*book}
    and [note:the chocolates]{*affirm}{*book}{*change}
    Yes, with pleasure{+affirm}{*book}
    Fine with me, go ahead with the booking{+affirm}{*book}
    Yes. I'll not bother with the hamper, we're eating out.{+affirm}{*book}
    wait is that with [asked:the hamper] or is it on top{+amenity}{+price}{+covers}{*hold}
    No, I wanted the one with [wanted:the skylight]{+decline}{*another}{*change}
- scenes: made changed recalled
  domains: restaurant hotel business
  turns: |
    add [note:a cake] to the booking{*change}{*message}
    Could you add [note:a dozen white roses] to our reservation, please?{*change}{*message}
    oh n stick [note:some balloons] on that for us{*change}{*message}
    I forget one thing, please put [note:the fruit basket] in my booking{*change}{*message}
    My wife says we ought to have [note:the half bottle of champagne] as well, so kindly add that on.{*change}{*message}
    Go ahead and add [note:a gluten-free cake with Happy 60th on it] to my order{*change}{*message}
    can we have it with [note:the gift wrap and card] after all{*change}{*message}
    Add [shift:one more person] to the booking{+change}{+join}
    is it too late to [asked:add a cake]? and what would it cost{+amenity}{+price}{*change}
# 3. A choice or a yes, and then a question about house rules.
- scenes: listed offered
  domains: hotel business
  turns: |
    The [wanted:[term:Boathouse]] please. Can we [asked:stay a bit later on the last day]?{*book}{*affirm}{+amenity}
    We'll have [wanted:[term:Foxglove]]. Would it be all right to [asked:turn up around lunchtime], or is that too early for you?{*book}{*affirm}{+amenity}
    [wanted:[term:Top Floor Double]] then. can i [asked:leave my bags with you in the morning]{*book}{*affirm}{+amenity}
    Let's go with the [wanted:[term:Lakeside Cabin]]. Do we have to [asked:be out by noon on the final day]?{*book}{*affirm}{+amenity}
    I take [wanted:[term:Blue Room]]. Is permitted to [asked:come back very late in the night]?{*book}{*affirm}{+amenity}
    I think the [wanted:[term:Coach House]] would suit us. Might we [asked:leave the car there for the afternoon] once we've handed in the key?{*book}{*affirm}{+amenity}
    the second one. ok to [asked:bring our own food for the first evening]?{*book}{*affirm}{+amenity}
    The [rank:bigger] one, please. Is there [asked:anywhere to shower after checkout], as our ferry's not till the evening?{*book}{*affirm}{+amenity}
    [wanted:[term:Pitch 9]] sounds good. r we allowed to [asked:have a fire after dark]{*book}{*affirm}{+amenity}
    Book the [wanted:[term:Garret]]. Can my sister [asked:visit us during the day]?{+book}{*affirm}{+amenity}
    [wanted:[term:Samphire]] for us. How strict are you about [asked:leaving on the last morning]? We've teenagers.{*book}{*affirm}{+amenity}
    We'll do the [wanted:[term:Queen Studio]]. Can the dog [asked:stay in the room while we're at lunch]?{*book}{*affirm}{+amenity}
    The [wanted:[term:Boathouse]] please, from {day}. Can we [asked:get in before lunch]?{+book}{*affirm}{+amenity}
    [wanted:[term:Foxglove]], {stay:three} nights. any chance of [asked:a lie in and a late checkout on our last day]{*book}{*affirm}{+amenity}
    The [wanted:[term:Coach House]] please, for {day:the last day of May}{*book}{*affirm}
    We'll have [wanted:[term:Samphire]]. Can we come {day:tomorrow}?{*book}{*affirm}{*availability}
    [wanted:[term:Garret]] then. Could we stay until [end:[day:Monday]]?{*book}{*affirm}{*availability}
- scenes: listed offered
  domains: business
  turns: |
    The [wanted:[term:spa day]] please. Can we [asked:stay on in the pool into the evening]?{*book}{*affirm}{+amenity}
    I'll do the [wanted:[term:woodturning course]]. Do people [asked:bring sandwiches for lunchtime]?{*book}{*affirm}{+amenity}
    [wanted:[term:major service]]. can i [asked:leave the keys the night before]{*book}{*affirm}{+amenity}
    Sign her up for [wanted:[term:holiday club]]. Are parents allowed to [asked:watch on the last day]?{+book}{*affirm}{+amenity}
    I choose [wanted:[term:blood test]]. I can [asked:drink coffee in the morning before]?{*book}{*affirm}{+amenity}
    The [wanted:[term:hot desk]] is fine. Am I OK [asked:leaving my laptop there over lunch]?{*book}{*affirm}{+amenity}
    We'll take the [wanted:[term:Long Hall]]. Does it matter if we [asked:come a little early to put up bunting]?{*book}{*affirm}{+amenity}
    [wanted:[term:canoe hire]] yeah. what happens if we [asked:get back late in the afternoon]{*book}{*affirm}{+amenity}
    The [wanted:[term:spa day]] please. Can we start in the [time:morning]?{*book}{*affirm}{*availability}
    I'll do the [wanted:[term:woodturning taster]]. Have you one at [time:lunchtime]?{*book}{*affirm}{+availability}
    [wanted:[term:major service]]. can i bring it {day} [time:first thing]{*book}{*affirm}{*availability}
    I choose [wanted:[term:blood test]], {day} in [time:the morning]. I must [asked:be fasting]?{*book}{*affirm}{+amenity}
- scenes: checked confirming
  domains: hotel business
  turns: |
    Yes, book it. On the last day could we [asked:hang on to the room till lunchtime]?{+affirm}{+book}{+amenity}
    That's right. Separately, is it possible to [asked:drop a suitcase off in the morning]?{+affirm}{*book}{+amenity}
    yep. do u mind if we [asked:rock up an hour early]{+affirm}{*book}{+amenity}
    All correct, thank you. Is the [asked:front door locked at night]? We are not late birds, but one likes to know.{+affirm}{*book}{+amenity}{*thanks}
    Sounds great. Y'all have someplace to [asked:stash our skis the day we leave]?{+affirm}{*book}{+amenity}
    Yes ok. In last day, where we can [asked:keep the luggages until evening]?{+affirm}{*book}{+amenity}
    go ahead. are we allowed to [asked:bring our own wine for the evening]{+affirm}{*book}{+amenity}
    Perfect. Do you charge for [asked:staying past midday]?{+affirm}{*book}{+amenity}{+price}
    Yes please, and can the kids [asked:use the garden early in the morning] or will that wake people?{+affirm}{*book}{+amenity}
    Yes, but make it {day}. Could we still [asked:leave our things there till teatime]?{*affirm}{*book}{*change}{+amenity}
    Yes, only if we can [asked:check out late on the last day] though{+affirm}{+hedge}{*book}{+amenity}
- scenes: checked confirming
  domains: restaurant business
  turns: |
    Yes please. Can I [asked:drop the decorations in that morning]?{+affirm}{*book}{+amenity}
    book it. is it ok to [asked:bring a pram at lunchtime] or is it too tight{+affirm}{+book}{+amenity}
    That will do nicely. Shall we be hurried off, or may we [asked:linger into the afternoon]?{+affirm}{*book}{+amenity}
    Actually could we come at [time:lunchtime] instead?{*decline}{*change}{*availability}{*book}
    right day but can it be in the [time:morning]{*decline}{*change}{*availability}{*book}{*earlier}
# 4. A ranking and a question in one, and comparisons by a quality.
- scenes: listed listed answered
  domains: hotel business
  turns: |
    Does the [rank:biggest] of those have [asked:a kitchen]?{+amenity}
    has the [rank:cheapest] one got [asked:its own loo]{+amenity}
    Is the [rank:smallest] of them [asked:on the ground floor]?{+amenity}
    And would the [rank:dearest] of the three [asked:take a dog]?{+amenity}
    The [rank:most big] one, it has [asked:washing machine]?{+amenity}
    Does the [rank:least expensive] one come with [asked:air conditioning]? I run hot.{+amenity}{*covers}
    [asked:how many beds] in the [rank:largest]{+amenity}
    Whichever is [rank:roomiest], has it [asked:a bath]? My husband won't use a shower.{+amenity}
    is there [asked:parking] at the [rank:cheaper] of the two{?parking}
    What's the [asked:view] like from your [rank:priciest] one?{+amenity}
    can u [asked:get a wheelchair into] the [rank:bigger] one{+amenity}
    Is the [rank:largest] of those free on {day}?{+availability}
    Which is the [rank:biggest] one with [wanted:a kitchen]?{*list}{*compare}{*among}
    [rank:cheapest] that has [wanted:its own loo]?{*list}{*compare}{+price}{*among}
    Which of those have [wanted:a washing machine]?{*list}{*amenity}{+among}
    We'll have the [rank:biggest] of those, please{*book}{*affirm}
    Which is [rank:quieter], the [wanted:[term:Mill Room]] or the [wanted:[term:Courtyard Double]]?{+compare}
    whats [rank:warmer] in winter [wanted:[term:Larch]] or [wanted:[term:Rowan]]{+compare}
    Of [wanted:[term:Seaview]] and [wanted:[term:The Net Loft]], which would be [rank:easier] for a lady with a stick?{+compare}
    Is the [wanted:[term:Yurt]] or the [wanted:[term:Treehouse]] [rank:more private]?{+compare}
- scenes: site listed answered told
  domains: business
  turns: |
    Does your [rank:longest] [wanted:tour] [asked:stop for lunch]?{+amenity}
    is the [rank:shortest] [wanted:class] [asked:ok for pregnant women]{+amenity}
    Has the [rank:largest] of your [wanted:meeting rooms] got [asked:a projector]?{+amenity}
    On the [rank:cheapest] [wanted:valet], do y'all [asked:vacuum the trunk]?{+amenity}{*price}{*covers}
    Your [rank:most small] [wanted:van], I can [asked:drive it with normal licence]?{+amenity}
    [asked:How long] does the [rank:easiest] of the [wanted:walks] take?{?duration}
    [asked:what do you charge] for the [rank:biggest] [wanted:storage unit]{?price}{+price}
    Which is [rank:easier], [wanted:[term:crochet]] or [wanted:[term:knitting]]?{+compare}
    [wanted:[term:salsa]] or [wanted:[term:tango]] which ones [rank:easier to pick up]{+compare}
    Which is [rank:less painful], [wanted:[term:threading]] or [wanted:[term:waxing]]? I'm a total wimp.{+compare}
    What is [rank:more relaxing], the [wanted:[term:float tank]] or the [wanted:[term:head massage]]?{+compare}
    whats [rank:scarier] [wanted:[term:The Crypt]] or [wanted:[term:Ward 13]]{+compare}
    At seventy-four I must be sensible. Is [wanted:[term:tai chi]] or [wanted:[term:aqua fit]] the [rank:kinder to the knees]?{+compare}
    Please, which is [rank:more difficult], [wanted:[term:sushi class]] or [wanted:[term:pasta class]]?{+compare}
    Which one's [rank:messier], [wanted:[term:screen printing]] or [wanted:[term:lino cutting]]? I'd be coming from the office.{+compare}
    Would the [wanted:[term:forest trail]] be [rank:flatter] than the [wanted:[term:coast ride]]?{+compare}
    Who's [rank:more patient], [wanted:[term:Graham]] or [wanted:[term:Yusuf]]?{+compare}{*staff}
    Is [wanted:[term:crochet]] [asked:easy to learn]?{+amenity}
    Which is easier for you, [asked:cash or card]?{+amenity}{*price}
    is it easier to [asked:come by bus or drive]{+amenity}
    [wanted:[term:salsa]] or [wanted:[term:tango]], book me whichever is [rank:easier]{+book}{+any}
    {day} is easier for me, so [wanted:[term:knitting]] then please{+book}
# 5. A need in plain words, and then a call for advice.
- scenes: site site told
  domains: business
  turns: |
    [wanted:My shoulders are in knots from sitting at a desk]. What would you recommend?{*list}{*amenity}{*among}
    [wanted:my hair's gone all dry and frizzy] what do you suggest{*list}{*amenity}{*among}
    [wanted:The car pulls to the left when I brake]. What do I need?{*list}{*amenity}{*among}{*book}
    I'm sorry to trouble you, but [wanted:I can no longer hear the television properly]. What would you advise?{*list}{*amenity}{*among}
    [wanted:dog stinks and hes moulting everywhere], wot do i need{*list}{*amenity}{*among}{*book}
    [wanted:My tooth is paining when I drink cold]. What you recommend me?{*list}{*amenity}{*among}
    So [wanted:my AC is blowing warm air] and I have no clue what to ask for. What do you recommend?{*list}{*amenity}{*among}
    [wanted:bike chain keeps slipping on hills]. which one do i need{*list}{*amenity}{*among}{*book}
    Hello! [wanted:My nails keep splitting and peeling]. Any suggestions?{*list}{*amenity}{*among}{*greet}
    [wanted:I get headaches when I read], what should I book?{*list}{*amenity}{*among}{*book}
    We've just moved in and [wanted:the carpets smell of the last owner's cats]. What would you suggest?{*list}{*amenity}{*among}
    [wanted:My son is falling behind with fractions] and I'm no help. What would be best?{*list}{*amenity}{*among}
    [wanted:laptop takes ten minutes to start up] lol what do u reckon i need{*list}{*amenity}{*among}
    What would you recommend? [wanted:My heels are cracked and sore].{*list}{*amenity}{*among}
    Since two weeks [wanted:the radiators upstairs stay cold]. Which service is correct for this?{*list}{*amenity}{*among}
    [wanted:Our puppy drags me down the street on the lead]. I'm at my wits' end, what do you suggest?{*list}{*amenity}{*among}
    [wanted:I slice every drive into the trees]. What would you put me in for?{*list}{*amenity}{*among}{*book}
    [wanted:skin's been breaking out along my jaw], whats good for that{*list}{*amenity}{*among}
    [wanted:The lawn is more moss than grass] since my husband passed. What do you think it wants?{*list}{*amenity}{*among}
    I am having [wanted:stiffness in the neck on waking]. Kindly suggest.{*list}{*amenity}{*among}
    [wanted:I panic as soon as my face goes in the water]. Where should I start?{*list}{*amenity}{*among}
    [wanted:guitar buzzes on the low strings] what does it need{*list}{*amenity}{*among}
    Ran a half marathon on Sunday and [wanted:my calves are like concrete]. Recommendations?{*list}{*amenity}{*among}
    [wanted:My suit hangs off me since I lost weight], what would you do?{*list}{*amenity}{*among}
    [wanted:I can't switch off and I'm sleeping badly]. Is there something you'd recommend?{*list}{*amenity}{*among}
    [wanted:there's scratching in the loft at night] and idk what i need{*list}{*amenity}{*among}{*book}
    [wanted:I passed my test years ago but motorways terrify me]. What do I need?{*list}{*amenity}{*among}{*book}
    [wanted:My grey is coming through at the parting]. What do you suggest, and [asked:how much] would it be?{*list}{*among}{?price}{+price}
    [wanted:knee clicks going downstairs], what do i need and have u got anything {day}{*list}{*among}{+availability}
    [wanted:The oven door won't shut properly]. Book whatever you'd recommend for {day}.{+book}{*any}
    I'm having the [*wanted:[term:spray tan]]. [asked:What would you recommend I wear]?{+amenity}
    [asked:what do i need to bring] for a first lesson{+amenity}
    My hip's not what it was. Where would you suggest I [asked:get dropped off]?{+amenity}
    [asked:How often] do you recommend having it done?{+amenity}
    My GP recommended [wanted:[term:acupuncture]], so I'd like that on {day}{+book}
    My feet are killing me. [wanted:[term:pedicure]] {day} please{+book}
    do i need [asked:a referral] or can i just come{+amenity}
    Never been before and nothing in mind. What would you suggest?{+list}{*any}
- scenes: listed narrowing stumped
  domains: business
  turns: |
    Those names mean nothing to me. [wanted:The tap drips all night], which do I need?{*list}{*amenity}{*among}{*compare}
    dunno, [wanted:my lower back just aches after gardening]. what would u say{*list}{*amenity}{*among}{*compare}
    I don't know the word. [wanted:The cat has hard lumps in the fur]. What is best?{*list}{*amenity}{*among}{*compare}
    Well, [wanted:the clock loses ten minutes a day]. You tell me what it needs.{*list}{*amenity}{*among}{*any}
# 6. After a refusal: something else, at the time in hand.
- scenes: refused retimed
  domains: hotel business
  turns: |
    Anything else with [wanted:a sea view] that night?{+another}{+availability}{+among}{*list}{*decline}
    ah ok. got another one with [wanted:a hot tub] that weekend{+another}{+availability}{+among}{*list}{*decline}
    What a pity. Is any other room with [wanted:twin beds] to be had that night?{+another}{+availability}{+among}{*list}{*decline}
    Bummer. What else do you have with [wanted:a kitchenette] for those dates?{+another}{+availability}{+among}{*list}{*decline}
    There is other one with [wanted:balcony] in that night?{+another}{+availability}{+among}{*list}{*decline}
    cant move the date its a wedding. anything else [wanted:dog friendly] that night{+another}{+availability}{+among}{*list}{*decline}
    It was [wanted:the open fire] we were after really. Do any of the others have one, and are they free then?{+another}{+availability}{+among}{*list}{*decline}
    Something else [wanted:on the ground floor], then?{+another}{+among}{*availability}{*list}{*decline}
    What else is free then?{+another}{+availability}{*list}{*decline}{*same_time}
    so whats left that night{+availability}{*another}{*list}{*decline}
    Well, which ones aren't taken that night?{+availability}{+list}{*another}{*decline}{*among}
    We're not fussy about the room, it's the date that matters. What else have you?{+another}{+availability}{*list}{*decline}{*any}
    Forget the [unwanted:[term:Tower Suite]], what about the [wanted:[term:Garden Twin]]?{*another}{*availability}{*decline}{*change}
    ok scrap [unwanted:[term:Otter Lodge]]. is [wanted:[term:Badger Lodge]] free that night{+availability}{*another}{*decline}{*change}
    Never mind the [unwanted:sea view], what about something with [wanted:a big bed]?{+another}{*availability}{*list}{*decline}{*among}
    forget the [unwanted:hot tub] then, what else is there that night{+another}{+availability}{*list}{*decline}
    Let us give up on the [unwanted:[term:Four Poster]]. Would the [wanted:[term:Small Double]] be available that evening?{+availability}{*another}{*decline}{*change}
    Anything else with [wanted:a sea view] on {day}?{+another}{+availability}{+among}{*list}{*decline}
    what about the same room {day:the night after}{+availability}{*change}{*decline}
    It has to be that room. What other nights is it free?{+availability}{*decline}
    Forget {~day}, what about {day}?{+availability}{*change}{*decline}
    Forget it, we'll stay with my brother that night{+decline}{*hold}{*bye}
    Does the other one have [asked:a sea view] too?{+amenity}{*another}
- scenes: refused retimed
  domains: business
  turns: |
    any other court with [wanted:lights] that evening?{+another}{+availability}{+among}{*list}{*decline}{*same_time}
    Is there anything else [wanted:for beginners] on that day?{+another}{+availability}{+among}{*list}{*decline}
    Shoot. Another room with [wanted:a whiteboard] open then?{+another}{+availability}{+among}{*list}{*decline}{*same_time}
    I've already got the sitter. What else could we do that night?{+another}{*availability}{*list}{*decline}
    what other classes have space then{+another}{+availability}{*list}{*decline}{*same_time}
    You have different car with [wanted:automatic gear] for that day?{+another}{+availability}{+among}{*list}{*decline}
    Forget the [unwanted:[term:mud wrap]], what about a [wanted:[term:back massage]]?{*another}{*availability}{*decline}{*change}
    sod the [unwanted:[term:archery]] then, hows [wanted:[term:axe throwing]] looking{+availability}{*another}{*decline}{*change}
    Leave [unwanted:[term:Marguerite]], she's clearly run off her feet. What about [wanted:[term:Tobias]]?{*another}{*availability}{*decline}{*change}
    OK, forget the [unwanted:[term:private lesson]]. How about the [wanted:[term:group clinic]] on {day}?{*another}{+availability}{*decline}{*change}
    anything else that day but after {time:4}?{+availability}{*decline}{*another}{*later}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    Is there [asked:anything else I should bring] that night?{+amenity}
    nothing else thanks, see you that evening{+thanks}{*bye}{*decline}
# 7. Clipped asks for room, which speak of no booking.
- scenes: site site told
  domains: hotel business
  turns: |
    got a room for {people:two}?{+availability}{*book}
    any space {day:sat}?{+availability}
    got a room {day:tonite}{+availability}{*book}
    got a [wanted:double] {day:fri}?{+availability}{*book}
    beds for {people:3} {day:tmrw}?{+availability}{*book}
    vacancies {day:this wknd}?{+availability}
    hey got a room for {people:me n the wife} {day:sun}{+availability}{*book}{*greet}
    have room for {people:2 person}?{+availability}{*book}
    owt free {day:thurs}, {stay:1} night{+availability}
    Got a [wanted:cabin] open for {people:four}?{+availability}{*book}
    got a room for {people:one} or are u full{+availability}{*book}
    Anything going {day:Sat night}? {people:Two} of us.{+availability}
    got a [wanted:pitch] for {stay:2} nights{+availability}{*book}
    got a room booked for [was:sat], can u check its there{+has_booking}{+recall}
    I've got a room with you [was:Friday], need to cancel it{+has_booking}{+cancel}
    we got a room for [was:tonight] already, whats the [asked:door code]{+has_booking}{+amenity}
    got a room under [person:nell pascoe], can we make it {people:three}{+has_booking}{+change}
    any space for [asked:a motorbike]?{+amenity}
    got a [asked:drying room]?{+amenity}
- scenes: site site told
  domains: restaurant business
  turns: |
    space for {people:4} {day:fri}?{+availability}{*book}
    any space {day:sun} [time:lunchtime]{+availability}
    got owt {day:2moro}{+availability}
    room for {people:a couple} at {time:8}?{+availability}{*book}
    u full {day:sat}?{+availability}
    Y'all got a spot for {people:two} {day:tonight}?{+availability}{*book}
    is place {day:wednesday} for {people:5}?{+availability}{*book}
    got space for {people:one} {day:weds} {time:7ish}{+availability}{*book}
    got a spot booked [was:weds], cant make it{+has_booking}{+cancel}
    we're down for [was:sat], any space for [shift:one more]?{+has_booking}{+join}{*change}{*availability}
- scenes: site site told
  domains: business
  turns: |
    got a slot {day:mon}?{+availability}
    any gaps {day:tues} [wanted:[term:beard trim]]{+availability}
    got a [wanted:lane] for {people:6} {day:sat}{+availability}{*book}
    spaces on [wanted:[term:spin]] {day:tonight}?{+availability}
    got an appt [was:mon], what time is it again{+has_booking}{+recall}
# The last slot of a day or an evening.
- scenes: site told answered
  domains: business
  turns: |
    What's [time:the latest slot] you have {day:Thursday} [time:evening]?{+availability}{+last}
    [time:last appt] {day:fri}?{+availability}{+last}
    Book me [time:the last one of the evening] on {day} for a [wanted:[term:sauna session]]{+book}{+last}
    whats [time:the latest] u can do a [wanted:[term:skin fade]] {day:tonight}{+availability}{+last}
    My daughter can only drive me after her work, so I should like [time:the very last appointment] on {day}.{+book}{+last}
    Which is [time:most late lesson in the evening] still free {day}?{+availability}{+last}
    I'll take [time:your latest tee time] {day}, {people:two} players{+book}{+last}
    got [time:a last thing slot] {day:sat} for [wanted:[term:tyre fitting]]?{+availability}{+last}
    [wanted:[term:padel]] {day}, [time:latest court of the night] pls{+book}{+last}
    Is [time:the final session] still going spare {day:this evening}?{+availability}{+last}
    What's [time:the first slot] you have {day:Thursday}?{+availability}{+soonest}
    anything {day:thurs} [time:evening]?{+availability}
    I had the last slot last time and it felt rushed, so {time} on {day} please{+book}
    What's the latest I can [asked:cancel for free]?{+amenity}{+price}{+forfeit}
    how late are u [asked:open] {day:thurs}{?openhours}{+hours}
    Is this your [asked:latest price list]?{+amenity}{*price}
- scenes: site told
  domains: restaurant
  turns: |
    [time:latest table] {day:sat} for {people:2}?{+availability}{+last}
    We're at a concert first. Could we have [time:your last sitting of the evening] on {day}?{+book}{*availability}{+last}
    What is [time:the last hour] I can reserve {day:tonight}, for {people:three}?{+availability}{+last}
    table for {people} {day}, its my last evening in town{+book}
- scenes: asking checked retimed
  domains: restaurant business
  turns: |
    whats [time:the latest] that evening{+availability}{+last}{*later}{*decline}
    [time:The last one you've got], I'm coming off a shift{*book}{*availability}{+last}{*later}
    And [time:the latest] on {day}?{+availability}{+last}{*change}{*echo}
    give me [time:the final slot of the night] please{+book}{+last}{*later}{*change}
    {time:7} at the latest, I've a bus to catch{*book}{*availability}{*change}
