# Customer turns in the middle of making a booking: answers, yeses, noes, corrections, names and numbers. Model-written and model-labelled.
- scenes: asking
  domains: restaurant business
  turns: |
    {day} I think, that's when the in-laws get here{*book}{*affirm}
    erm {time}?{*book}{*affirm}
    There'll be {people} of us, assuming nobody catches this cold that's going round{*book}{*affirm}{*hedge}
    I finish work at five so {time:quarter past six} gives me time to park{*book}{*affirm}
    Let me look at the calendar on the fridge... right, {day} is clear{*book}{*affirm}
    {time:half six} ta{*book}{*affirm}
    We are {people} persons and we wish to come {day}, at the hour of {time}{*book}{*affirm}
    my shift pattern is all over the place but I know for a fact I'm off {day}{*book}{*affirm}
    oh just {people:me}, nobody else fancied it{*book}{*affirm}
    Shall we say {time}? That leaves us a good hour before the last bus{*book}{*affirm}
    Well there were eight of us last year but this time it's only {people:5}{*book}{*affirm}
    {day:tomoz} {time:2ish}{*book}{*affirm}
    The sitter can only do {day} so it has to be then, around {time}{*book}{*affirm}
    {people:my dad, my brother and me}{*book}{*affirm}
    Gosh, hadn't thought that far. {time}, I suppose{*book}{*affirm}{*hedge}
    Kids break up on the 19th so lets go {day:the 21st}{*book}{*affirm}
    {day} [time:after 4], I'm on the school run until then{*book}{*affirm}
    prob {people}, ive counted twice lol{*book}{*affirm}
    If it is not too much trouble, {time} on {day} would suit my husband and his tablets very well{*book}{*affirm}
    Our train gets in at 11.40 so {time:12.30} should be safe{*book}{*affirm}
    {day:this coming Sunday}, the day after the wedding{*book}{*affirm}
    Make it {time}, we're early birds{*book}{*affirm}
    headcount's {people} as of this morning{*book}{*affirm}
    She turns 40 on {day} and that's the day we want{*book}{*affirm}
    {time:seven} o'clock, traffic's awful then but it'll have to do{*book}{*affirm}{*hedge}
    Was going to say Monday but no, {day:Wednesday}{*book}{*affirm}
    six, no sorry {people:seven} people, forgot to count myself{*book}{*affirm}
    Anytime [time:before noon] {day}, I get the grandchildren after that{*book}{*affirm}
    y'all can put us down for {time} on {day}, there's {people} of us{*book}{*affirm}
    Please do the needful for {day} at {time}, we are {people} members{*book}{*affirm}
    {people:3} of us. The youngest is [age:12] if that matters{*book}{*affirm}
    [time:evening] is best, I work days{*book}{*affirm}
    Sorry, the dog was barking at the postman. {day} at {time}{*book}{*affirm}
    as I said, {people} people{*book}{*affirm}
    {time:ten to one} if you do odd times like that{*book}{*affirm}{*hedge}
    The group chat has spoken: {day}, {time}, {people} people{*book}{*affirm}
    I get paid on the 28th so {day:the 29th} haha{*book}{*affirm}
    {people:two couples}, old friends from university{*book}{*affirm}
    Round about {time} would be grand{*book}{*affirm}
    hoping for {day} [time:afternoon], weather's meant to pick up{*book}{*affirm}
    for {people} pls n its {day}{*book}{*affirm}
    My daughter usually does this for me. I should like {day}, and {time} if it can be managed{*book}{*affirm}
    {time:19h30}{*book}{*affirm}
    I have the dentist at 9 and lord knows how long that'll take, so say {time:1pm} to be safe{*book}{*affirm}
    It's {people:just the two of us} now the boys have left home{*book}{*affirm}
    {day:a week today}, at {time}{*book}{*affirm}
    counting the birthday girl, {people}{*book}{*affirm}
    Sometime [time:between 2 and 4], we're not fussy{*book}{*affirm}
    we fly home on the 14th so it needs to be {day:the 13th}, our last day here{*book}{*affirm}
    {time} sharp, we've got a show to get to afterwards{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    {stay} nights, the conference runs longer than it needs to{*book}{*affirm}
    We'd arrive {day} and stop for {stay} nights{*book}{*affirm}
    just the {stay:one} night, we're breaking up the drive to Cornwall{*book}{*affirm}
    {people:me and the missus}, from {day}{*book}{*affirm}
    The wedding's on the Saturday but we'd come up {day:Thursday} to help with the flowers{*book}{*affirm}
    {stay:a week}. They're ripping our kitchen out and I can't face it{*book}{*affirm}
    checking in {day}, {people} guests{*book}{*affirm}
    Oh, {stay} nights ought to do it, any longer and the cat sulks{*book}{*affirm}
    We will be {people} adults, coming from Lisbon on {day} for {stay} nights{*book}{*affirm}
    Last time we did two and it wasn't enough so {stay:4} nights{*book}{*affirm}
    only {people:myself}, it's a work trip{*book}{*affirm}
    ferry docks {day} so from then{*book}{*affirm}
    {stay} nites{*book}{*affirm}
    My son graduates that week, so we'd want to come {day} and have {stay} nights to see the town properly{*book}{*affirm}
    [*age:{people:two adults and a six year old}]{*book}{*affirm}
    Starting {day} if you would be so kind{*book}{*affirm}
    we're walking the coast path and should reach you by {day}, legs permitting{*book}{*affirm}
    {stay:a fortnight}, believe it or not{*book}{*affirm}
    uhh {people} of us, {stay} nights, getting in {day}{*book}{*affirm}
    Mum's op is on the 9th and I want to be nearby, so from {day:the 8th} for {stay:three} nights{*book}{*affirm}
    {day:tonight}, our flight's just been scrapped{*book}{*affirm}
    I reckon {stay:2} nights, maybe we'll come back in spring for longer{*book}{*affirm}
    There's {people} of us now that my sister has invited herself{*book}{*affirm}
    The contract starts Monday so I'd come down {day:Sunday}, for {stay} nights{*book}{*affirm}
    arrival {day}. duration {stay} nights. persons {people}.{*book}{*affirm}
- scenes: asking
  domains: business
  turns: |
    The [wanted:[term:full groom]] please, he's rolled in something, and {day} if you can{*book}
    {day} for the [wanted:[term:MOT]], it runs out the week after{*book}
    I just need to [wanted:get my fringe tidied], {time} would do{*book}
    We'd want the [wanted:[term:tandem kayak]] from {time}, before the wind gets up{*book}
    {stay} nights in the [wanted:[term:shepherd's hut]], from {day}{*book}
    {people} for the [wanted:[term:wheel throwing taster]], none of us has touched clay before{*book}
    With [wanted:[term:Marisol]] again if poss, {day} [time:morning]{*book}
    my test is in three weeks so {day} at {time} for the [wanted:[term:two hour lesson]]{*book}
    {day}, anyone but [unwanted:[term:Gareth]], no offence to him{*book}
    We'd have the van for {stay} days, picking up {day}{*book}
    it's to [wanted:have the piano tuned] before her exam, so {day} ideally{*book}
    {people} players, the [wanted:[term:Pharaoh's Tomb]] one, {time}{*book}
- scenes: asking retimed
  domains: restaurant business
  turns: |
    whatever comes up first, I'm not fussy{+soonest}{*book}{*availability}{*any}
    Honestly the very next opening you have, I've left this far too long{+soonest}{*book}{*availability}
    first gap in the diary please{+soonest}{*book}{*availability}
    I'm retired so any day suits. Give me the soonest{+soonest}{*book}{*availability}
    the quickest you can fit me in{+soonest}{*book}{*availability}
- scenes: retimed
  domains: restaurant business
  turns: |
    {time} then, beggars can't be choosers{*affirm}{*book}
    The {time:6.15} one, means I can come straight from the office{*affirm}{*book}
    oh go for {time:8}, the kids can stay up for once{*affirm}{*book}
    {time:half past five} is fine{*affirm}{*book}
    Of those, {time} is the least bad{*affirm}{*book}
    we'll grab the {time} before someone else does{*affirm}{*book}
    Hmm, 5 is too early for Dad. {time:7:45} please{*affirm}{*book}
    {time:11} pls{*affirm}{*book}
    I had hoped for seven but {time:half eight} will have to do{*affirm}{*book}{+hedge}
    My wife is shouting {time} from the kitchen so that's that{*affirm}{*book}
    I choose {time}, thank you for the options{*thanks}{*affirm}{*book}
    {time} is actually better for us, funnily enough{*affirm}{*book}
    lets try {time:quarter past 3}{*affirm}{*book}
    Either would do but if you're making me pick, {time}{*affirm}{*book}{*any}
    {time:2}, and I'll just take a late lunch break{*affirm}{*book}
    not the 4 o'clock, the {time:4.30}{*affirm}{*book}
    We can stretch to {time} if we skip the museum{*affirm}{*book}{*hedge}
    I guess {time}{*affirm}{*book}{*hedge}
    {time:1345}{*affirm}{*book}
    It had better be {time}, as I don't care to drive once it's dark{*affirm}{*book}
    ooh {time} perfect{*affirm}{*book}
    i can make {time} if i leg it{*affirm}{*book}{*hedge}
    {time} gives us a chance to drop the bags first, so that{*affirm}{*book}
    For me is good {time}{*affirm}{*book}
    Out of 6 or 9 I'd rather have {time:6}{*affirm}{*book}
    Pop us in the {time} slot{*affirm}{*book}
    {time:noon} it'll have to be{*affirm}{*book}
    gimme {time}{*affirm}{*book}
    The baby naps till two so {time:2:45} is the only one of those that works{*affirm}{*book}
    We shall content ourselves with {time}{*affirm}{*book}
    plump for {time} I think{*affirm}{*book}
    {time:9}'s alright{*affirm}{*book}
    {time} on {day}, same number of us{*affirm}{*book}
    ok {time}, and it's {people} of us now by the way{*change}{*affirm}{*book}
    {time} please, under [person:<surname>]{*affirm}{*book}
    {time} suits. [note:We'll have a pushchair with us]{*affirm}{*book}
    I'll go with {time}. It's [person:Thandiwe Moyo], [phone:07700 900417]{*affirm}{*book}
    {time:five thirty}, name of [person:Kowalczyk], and [note:my mother uses a walking frame]{*affirm}{*book}
- scenes: checked confirming offered
  domains: restaurant hotel business
  turns: |
    go on then{+affirm}{*book}
    Oh that's a relief, yes please, everywhere else was full{+affirm}{*book}
    aye{+affirm}{*book}
    Yes indeed, that would be most kind{+affirm}{*book}
    yesss{+affirm}{*book}
    I don't see why not{+affirm}{*book}
    you bet{+affirm}{*book}
    Lovely jubbly{+affirm}{*book}
    sounds like a plan{+affirm}{*book}
    Yes do, before I change my mind{+affirm}{*book}
    heck yeah{+affirm}{*book}
    That'll do nicely{+affirm}{*book}
    yeh{+affirm}{*book}
    By all means{+affirm}{*book}
    Just asked the other half and she says yes{+affirm}{*book}
    I was going to shop around but life's too short. Go for it{+affirm}{*book}
    si, please{+affirm}{*book}
    if you would{+affirm}{*book}
    Twist my arm then{+affirm}{*book}
    wouldn't say no{+affirm}{*book}
    Yes. My sister came to you in March and hasn't stopped going on about it, so we're really looking forward to it{+affirm}{*book}
    sure thing{+affirm}{*book}
    oh alright, you've sold it to me{+affirm}{*book}
    Absolutely, couldn't be better{+affirm}{*book}
    yes pls and thank u{*thanks}{+affirm}{*book}
    That would be smashing, dear{+affirm}{*book}
    ya{+affirm}{*book}
    Sorry, was on a call. Yes that's all fine{+affirm}{*book}
    might as well{+affirm}{*book}
    I should be very much obliged if you would{+affirm}{*book}
    100%{+affirm}{*book}
    Okey dokey{+affirm}{*book}
    Yes it is okay for me, you can proceed{+affirm}{*book}
    no reason to wait, crack on{+affirm}{*book}
    Grand so{+affirm}{*book}
    I had a look at the diary and nothing clashes, so yes{+affirm}{*book}
    def{+affirm}{*book}
    Bit pricier than I remember but yes, it's only once a year{+affirm}{*book}{+hedge}
    yeah no that's great{+affirm}{*book}
    Sweet as{+affirm}{*book}
    We're in!{+affirm}{*book}
    Kindly proceed{+affirm}{*book}
    yse{+affirm}{*book}
    That's a yes from me{+affirm}{*book}
    I thought I'd have to check with Pete but he's just texted a thumbs up, so all systems go{+affirm}{*book}
    works for us{+affirm}{*book}
    Oh why not, it's been a rotten month and we deserve it{+affirm}{*book}
    fire away{+affirm}{*book}
    Very well{+affirm}{*book}
    totally, let's do this{+affirm}{*book}
    Yes please, and thank you for being so patient with an old fool{*thanks}{+affirm}{*book}
    I'm happy with that{+affirm}{*book}
    righto{+affirm}{*book}
    No need to ask twice{+affirm}{*book}
    ok ok yes{+affirm}{*book}
    Go right ahead, hon{+affirm}{*book}
    She's going to be thrilled. Yes!{+affirm}{*book}
    sound, cheers{*thanks}{+affirm}{*book}
    I was worried you'd say no. Please do{+affirm}{*book}
    suppose so{+affirm}{*book}{+hedge}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    spot on{+affirm}{*book}
    All present and correct{+affirm}{*book}
    Nothing to change, thanks{*thanks}{+affirm}{*book}
    you got it{+affirm}{*book}
    Read it through twice and can't find anything wrong{+affirm}{*book}
    that's the one{+affirm}{*book}
    Yes, you've even spelt my name right, which is a first{+affirm}{*book}
    Everything is in order{+affirm}{*book}
    bang on{+affirm}{*book}
    No mistakes there, carry on{+affirm}{*book}
    yep thats us{+affirm}{*book}
    That is exactly what I asked for{+affirm}{*book}
    confirmed{+affirm}{*book}
    I've put it on the calendar already so yes{+affirm}{*book}
    Right day, right name, right everything{+affirm}{*book}
    checks out{+affirm}{*book}
    The informations are correct{+affirm}{*book}
    no changes, good to go{+affirm}{*book}
    Couldn't have put it better myself{+affirm}{*book}
    Yes that matches what I've got scribbled down here{+affirm}{*book}
- scenes: checked confirming offered
  domains: restaurant hotel business
  turns: |
    lock it in{+book}{*affirm}
    Get it booked before someone nabs it{+book}{*affirm}
    Put it in the book, please{+book}{*affirm}
    We'll take it, I'm sick of ringing round{+book}{*affirm}
    please make the reservation, my husband is agree{+book}{*affirm}
    Sign me up{+book}{*affirm}
    Book away!{+book}{*affirm}
    I'd be grateful if you would reserve that for us{+book}{*affirm}
    stick us down{+book}{*affirm}
    Don't let it go, I'll have it{+book}{*affirm}
    bookit{+book}{*affirm}
    Right, I've dithered long enough. Book it{+book}{*affirm}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    Yes please, it's [person:Oluwaseun Adeyemi]{+affirm}{*book}
    yep, stick it under [person:<first-name>]{+affirm}{*book}
    That's lovely. The name is [person:Mrs Pargeter]{+affirm}{*book}
    Go ahead. [person:Hiroshi Tanabe], [phone:555-0142]{+affirm}{*book}
    ok do it, [person:dev malhotra]{+affirm}{*book}
    Yes, and you'll want a name I expect: [person:<first-name> <surname>]{+affirm}{*book}
    Perfect, [person:Siobhán Ní Bhriain] is the name, good luck with that one{+affirm}{*book}
    sure, last name [person:Vasquez]{+affirm}{*book}
    Yes. My colleague Anna is paying but put it in my name, [person:Tom Lindqvist]{+affirm}{*book}
    Please. I'm [person:<first-name>] and my mobile's [phone:07700 900288]{+affirm}{*book}
    yeah thats fine [person:kieran]{+affirm}{*book}
    Yes, and send the details to [email:m.haddad@example.com] would you{+affirm}{*book}
    Great, use [person:Nguyen] for the booking{+affirm}{*book}
    All good. Any problems ring [phone:01632 960771], I'm usually in{+affirm}{*book}
    Yes please. [note:One of us is in a wheelchair]{+affirm}{*book}
    yes, oh and [note:it's a surprise so don't mention it if she answers the phone]{+affirm}{*book}
    That's right. Just so you know, [note:my husband is very deaf]{+affirm}{*book}
    yep! [note:its our 10th anniversary] btw{+affirm}{*book}
    Do, please. [note:I'll be bringing my guide dog]{+affirm}{*book}
    Fine by me, and could you jot down that [note:we need a receipt for work]{+affirm}{*book}
    Yes, under [person:Abernathy], and [note:I can't manage stairs]{+affirm}{*book}
    sounds good. [person:Mei Ling Chua]. [note:my son is autistic and finds loud music hard]{+affirm}{*book}
    OK yes. Please tell to the staff [note:my mother speaks only Polish]{+affirm}{*book}
    Correct. I should mention [note:I'm seven months pregnant]{+affirm}{*book}
    Yes, [person:<first-name> <surname>], [phone:07700 900654], and [note:please text rather than ring]{+affirm}{*book}
    go for it, heads up tho [note:ive got a gift voucher to use]{+affirm}{*book}
- scenes: checked confirming
  domains: restaurant
  turns: |
    Yes please, [note:a booth if there's one going]{+affirm}{*book}
    yep and [note:two highchairs], twins!{+affirm}{*book}
    Lovely. [note:Nowhere near the loos this time] please{+affirm}{*book}
    Yes. [note:My niece has a serious sesame allergy], she carries a pen{+affirm}{*book}
    Go on then. [person:Fitzgerald]. [note:We're bringing our own cake]{+affirm}{*book}
    ok, [note:outside if its dry]{+affirm}{*book}
    That's it, and [note:three of the group eat halal]{+affirm}{*book}
    Yes do. Grandad's 90 that day so [note:a candle in his pudding] would make his year{+affirm}{*book}
    sure, [note:we need to be out by nine for the theatre]{+affirm}{*book}
    Yes, in the name of [person:Dr Rao], [note:somewhere quiet as it's a business lunch]{+affirm}{*book}
- scenes: checked confirming
  domains: hotel
  turns: |
    Yes, and [note:we won't get there till gone 11pm]{+affirm}{*book}
    please do, [note:twin beds not a double], he's my brother{+affirm}{*book}
    That's fine. [note:Feather pillows set off my asthma]{+affirm}{*book}
    yes [note:ground floor if poss]{+affirm}{*book}
    Wonderful. [person:Ingrid Solheim], and [note:we'd need a travel cot]{+affirm}{*book}
    Yep. I'm a light sleeper so [note:away from the lift] please{+affirm}{*book}
    Yes please, [note:we'll have two bikes to lock up somewhere]{+affirm}{*book}
    All correct. It's our honeymoon, so [note:a bottle of fizz in the room] would go down well{+affirm}{*book}
- scenes: checked confirming
  domains: business
  turns: |
    Yes please. [note:She's a rescue and hates the dryer]{+affirm}{*book}
    yep, [note:I'm a total beginner] so go easy{+affirm}{*book}
    Go ahead, and [note:the side gate will be unlocked]{+affirm}{*book}
    Yes. Fair warning, [note:I faint at needles]{+affirm}{*book}
    ok great. [note:I'm left handed] if that matters for the clubs{+affirm}{*book}
    That's right, [person:Callum Reid]. [note:The locking wheel nut is in the glovebox]{+affirm}{*book}
    Yes, and [note:I had a knee replacement in the spring]{+affirm}{*book}
    sure. [note:we'll need one child size helmet]{+affirm}{*book}
- scenes: checked confirming naming
  domains: restaurant business
  turns: |
    Priya can't come, so it's {people:5}{*change}{*book}{*decline}
    make that {people:3} and [shift:half an hour later]{*change}{*book}{*decline}
    Hang on, my brother's just said he's in. {people:7} now{*change}{*book}{*decline}
    Sorry, {time} rather, I'd forgotten about parents' evening{*change}{*book}{*decline}
    oops I meant {day}, was looking at the wrong month{*change}{*book}{*decline}
    Could we say {time} and {people} people? Plans have shifted a bit{*change}{*book}{*decline}
    we're down to {people:4}, flu{*change}{*book}{*decline}
    Ah. Just remembered I'm at a funeral that day. {day} instead, same time{*change}{*book}{*decline}{+same_time}
    {people:6} not 8{*change}{*book}{*decline}
    {time:6.30} not 7.30{*change}{*book}{*decline}
    Not Tuesday, {day:Thursday}. I always mix those up{*change}{*book}{*decline}
    can u do it [shift:15 mins earlier], bus times{*change}{*book}{*decline}
    I do beg your pardon, I have miscounted. We shall be {people} in all{*change}{*book}{*decline}
    [shift:one more], Gary's bringing his new girlfriend{*change}{*book}{*decline}{+join}
    Boss has just put a meeting in, so [shift:push it back an hour]{*change}{*book}{*decline}
    Same day but {time}{*change}{*book}{*decline}
    keep the time, swap the day to {day}{*change}{*book}{*decline}{+same_time}
    Two have bailed which leaves {people:4}{*change}{*book}{*decline}
    actually {day} at {time}, sorry to mess you about{*change}{*book}{*decline}
    My mistake, I typed 2 but I wanted {people:12} people{*change}{*book}{*decline}
    so that'd be {people:9} with the neighbours{*change}{*book}{*decline}
    I make error, is not for today, is for {day:tomorrow}{*change}{*book}{*decline}
    bump it to {people:8} people{*change}{*book}{*decline}
    The match has been moved to a 3pm kick off so we'd better come at {time:6} instead{*change}{*book}{*decline}
    Scratch that, {people} of us and {day}{*change}{*book}{*decline}
    [shift:two fewer] and can we come at {time}{*change}{*book}{*decline}
    wait my sitter just cancelled, needs to be {day}{*change}{*book}{*decline}
    Better make it {time}, he's never been on time in his life{*change}{*book}{*decline}
    Forgot the baby counts as a person! {people:5} then{*change}{*book}{*decline}
    [shift:a week later] would be safer, I might still be in plaster{*change}{*book}{*decline}
    Oh bother, the car's in the garage that morning. Let's have {time} on {day}{*change}{*book}{*decline}
    {people:4} of us now and {time:8} o'clock{*change}{*book}{*decline}
    sry {time:7} not 17{*change}{*book}{*decline}
    Mum wants to come as well, which makes {people:3}{*change}{*book}{*decline}
    It's gone up to {people:10}, word got round the office{*change}{*book}{*decline}
    On reflection {time} would be kinder to the little ones{*change}{*book}{*decline}
    [shift:knock one off], Sam's got to work{*change}{*book}{*decline}
    Change of plan, they land a day late, so {day} and there'll be {people} of us{*change}{*book}{*decline}
    can we nudge it [shift:20 minutes later] and go to {people:6}{*change}{*book}{*decline}
    right so now its {people:2}, long story{*change}{*book}{*decline}
    *{day}{*change}{*book}{*decline}
    *{time} sorry autocorrect{*change}{*book}{*decline}
    Before you do, it's {people} people, I left out my own wife, don't tell her{*change}{*book}{*decline}
    We said six but with the roadworks {time:quarter to seven} is more realistic{*change}{*book}{*decline}
    [shift:The day after] please, and {time}{*change}{*book}{*decline}
    Kindly prepone it to {time}, my uncle has to catch a flight{*change}{*book}{*decline}
- scenes: checked confirming naming
  domains: hotel
  turns: |
    make it {stay:3} nights, may as well see the castle too{*change}{*book}{*decline}
    Sorry, we'd be arriving {day}, I misread the invitation{*change}{*book}{*decline}
    [shift:one night less], I've got to be back for work{*change}{*book}{*decline}
    Our daughter's coming after all so it's {people:3}{*change}{*book}{*decline}
    {stay:2} nights not 4{*change}{*book}{*decline}
    Flights were cheaper on {day} so from then, and {stay} nights{*change}{*book}{*decline}
    can we [shift:come a day earlier], there's a rail strike{*change}{*book}{*decline}
    just {people:me} now, he's been called away{*change}{*book}{*decline}
    I counted the days instead of the nights. It's {stay:four} nights{*change}{*book}{*decline}
    Oh go on, [shift:add another night], we never get away{*change}{*book}{*decline}{+also}
    {people} guests and {stay} nights, sorry, I had it backwards{*change}{*book}{*decline}
    The kennels can't take Monty until {day}, so we'll have to start then{*change}{*book}{*decline}
    we're {people:4} now, the kids refused to stay at grandma's{*change}{*book}{*decline}
    Same length of stay but starting {day}{*change}{*book}{*decline}
    Excuse me, I wrote wrong. {stay} nights from {day}{*change}{*book}{*decline}
    [shift:two extra nights] pls, job's overrunning{*change}{*book}{*decline}{+also}
    cut it to {stay:one} night, money's tight{*change}{*book}{*decline}
    Not the 12th, {day:the 21st}. Fat fingers{*change}{*book}{*decline}
- scenes: checked confirming
  domains: business
  turns: |
    Actually make it the [wanted:[term:90 minute massage]], my back's worse than I thought{*change}{*book}{*decline}{*another}
    I meant the [wanted:[term:gel manicure]], not the [unwanted:[term:acrylics]]{*change}{*book}{*decline}{*another}
    with [wanted:[term:Tariq]] rather, he knows my hair{*change}{*book}{*decline}{*another}
    Swap to the [wanted:[term:sunset cruise]] and make it {people:4}{*change}{*book}{*decline}{*another}
    no I only want to [wanted:get the brakes looked at]{*change}{*book}{*decline}{*another}
    Could it be the [wanted:[term:private lesson]] instead, on {day}? I'd die of shame in a group{*change}{*book}{*decline}{*another}
    It's the [wanted:[term:large skip]] we need, I've just seen the state of the loft{*change}{*book}{*decline}{*another}
    we'd keep the bikes {stay:3} days actually{*change}{*book}{*decline}{*another}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    No, {day}. I did say{+decline}{*change}{*book}
    no its {people} of us{+decline}{*change}{*book}
    That's not what I asked for, I wanted {day}{+decline}{*change}{*book}
    Nope, wrong day, should be {day}{+decline}{*change}{*book}
    No no no. {people} people. Where did you get the other number from?{+decline}{*change}{*book}
    I'm afraid that isn't right, we are {people} and it's for {day}{+decline}{*change}{*book}
    I never said Saturday, I said {day:Sunday}{+decline}{*change}{*book}
    wrong, {people:2} people{+decline}{*change}{*book}
    No, you've got us a week early. {day:The 17th}{+decline}{*change}{*book}
    Not quite dear, there are {people} of us{+decline}{*change}{*book}
    Please read what I wrote. {day}.{+decline}{*change}{*book}
    No, the [age:6] was my son's age. There are {people:3} of us{+decline}{*change}{*book}
- scenes: confirming
  domains: restaurant business
  turns: |
    No, {time:8 in the evening}, who'd come at 8 in the morning{+decline}{*change}{*book}
    i said {time}!!{+decline}{*change}{*book}
    That's wrong, it's {people:4} people at {time:6}, not the other way about{+decline}{*change}{*book}
    No, five is when I finish work. I want {time:6pm}{+decline}{*change}{*book}
    nope, {time} on {day}{+decline}{*change}{*book}
    That isn't the time I picked, I picked {time}{+decline}{*change}{*book}
    No, quarter TO. {time:6:45}{+decline}{*change}{*book}
    You've misheard me, it was {time} for {people}{+decline}{*change}{*book}
- scenes: confirming checked
  domains: restaurant hotel business
  turns: |
    that's not what I asked for{+decline}{*reopen}{*change}
    No, that isn't it at all{+decline}{*reopen}{*change}
    Eh? I didn't say any of that{+decline}{*reopen}{*change}
    You've got the wrong end of the stick{+decline}{*reopen}{*change}
    thats all wrong{+decline}{*reopen}{*change}
    I think we have been talking at cross purposes, that's not what I meant{+decline}{*reopen}{*change}
    Nope, you've muddled it{+decline}{*reopen}{*change}
    This is not what I have requested{+decline}{*reopen}{*change}
    um no?? read it again{+decline}{*reopen}{*change}
    That's nothing like what I typed{+decline}{*reopen}{*change}
- scenes: confirming checked naming
  domains: restaurant hotel business
  turns: |
    Hold on, the [asked:date] looks off{+reopen}{*change}{*decline}
    I've given you the wrong [asked:day], haven't I{+reopen}{*change}{*decline}
    the [asked:number of people] isnt right{+reopen}{*change}{*decline}
    Everything's fine apart from the [asked:day]{+reopen}{*change}{*decline}
    Oh dear, I was looking at last year's calendar, so that [asked:date] is no good{+reopen}{*change}{*decline}
    can I redo the [asked:numbers], more people have replied{+reopen}{*change}{*decline}
    I need to fix something before you book it{+reopen}{*change}{*decline}
    Wait, I've messed up one of the details{+reopen}{*change}{*decline}
    My wife's just pointed out I've got the [asked:date] wrong, typical{+reopen}{*change}{*decline}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    you've spelt my [asked:name] wrong{+reopen}{*change}{*decline}
    That's not my [asked:phone number]{+reopen}{*change}{*decline}{+mistyped}
    The [asked:name] is not correct, that is the name of my street{+reopen}{*change}{*decline}
    think I put a digit wrong in the [asked:number]{+reopen}{*change}{*decline}{+mistyped}
    I'd like it under a different [asked:name] actually{+reopen}{*change}{*decline}
- scenes: confirming checked
  domains: restaurant business
  turns: |
    right day, wrong [asked:time]{+reopen}{*change}{*decline}
    That [asked:time] isn't what I said{+reopen}{*change}{*decline}
    I've just realised the [asked:time] clashes with my daughter's recital, can I pick again{+reopen}{*change}{*decline}
- scenes: checked confirming offered retimed
  domains: restaurant hotel business
  turns: |
    nah you're alright{+decline}{*hold}
    No thank you, that doesn't suit{*thanks}{+decline}{*hold}
    I'll pass{+decline}{*hold}
    Not for us, I'm afraid{+decline}{*hold}
    nope{+decline}{*hold}
    That's no use to me sadly{+decline}{*hold}
    No, we'll try somewhere else{*bye}{+decline}{*hold}
    I think not, but thank you for looking{*thanks}{+decline}{*hold}
    no ta{+decline}{*hold}
    Afraid that won't work, we'll be halfway up the M6 by then{+decline}{*hold}
    gonna have to say no{+decline}{*hold}
    Don't bother{+decline}{*hold}
    On second thoughts no, it's more than we can really afford this month{+decline}{*hold}
    naw{+decline}{*hold}
    I must regretfully decline{+decline}{*hold}
    We'll give it a miss this time{+decline}{*hold}
    no good{+decline}{*hold}
    Yeah, no. Not going to work{+decline}{*hold}
    Sorry but is not possible for us{+decline}{*hold}
    I'd rather you didn't{+decline}{*hold}
    Ah, shame. Never mind then{+decline}{*hold}
    No, my friend's just messaged to say she's already sorted something, sorry for wasting your time{+decline}{*hold}
    i'm good thanks{*thanks}{+decline}{*hold}
    Forget it, the whole thing's fallen through{*cancel}{+decline}{*hold}
    Can't do that, sorry{+decline}{*hold}
    Thanks but no thanks{*thanks}{+decline}{*hold}
    Not really what we were after{+decline}{*hold}
    hard no{+decline}{*hold}
    I'd love to say yes but I can't{+decline}{*hold}
    No, I've gone off the idea{+decline}{*hold}
- scenes: retimed
  domains: restaurant business
  turns: |
    none of those work{+decline}{*hold}{*availability}
    Neither, I'm at work for both{+decline}{*hold}{*availability}
    Those are all way past the kids' bedtime{+decline}{*hold}{*availability}
    No, it was 7 or nothing really{+decline}{*hold}{*availability}
    cant make any of them{+decline}{*hold}{*availability}
    Nine o'clock? We'd be asleep. No thank you{+decline}{*hold}{*availability}
    All of those clash with my shift, annoyingly{+decline}{*hold}{*availability}
    no, 3 is no good to me{+decline}{*hold}{*availability}
- scenes: checked confirming offered retimed
  domains: restaurant hotel business
  turns: |
    Let me run it past the wife first{+hold}{*decline}{*bye}
    not yet{+hold}{*decline}{*bye}
    I'll have a think and come back to you{+hold}{*decline}{*bye}
    Hold fire, I'm waiting to hear from two of them{+hold}{*decline}{*bye}
    Good to know. I'll book once my leave's been approved{+hold}{*decline}{*bye}
    lemme ask the group chat{+hold}{*decline}{*bye}
    I'd better not commit until I've seen my rota, it comes out on Thursday{+hold}{*decline}{*bye}
    Don't press anything yet!{+hold}{*decline}{*bye}
    I'll sleep on it{+hold}{*decline}{*bye}
    Just wanted to know it was possible, I'm not ready to book{+hold}{*decline}{*bye}
    maybe later{+hold}{*decline}{*bye}
    I must first consult my daughter, as she will be doing the driving{+hold}{*decline}{*bye}
    Tempting, but I need to check the bank balance{+hold}{*decline}{*bye}
    leave it with me{+hold}{*decline}{*bye}
    I need ask my husband, after I write you again{+hold}{*decline}{*bye}
    Can I get back to you tomorrow? Still waiting on the babysitter{+hold}{*decline}{*bye}
    Park that for now{+hold}{*decline}{*bye}
    We're comparing a couple of places so I'll hold off{+hold}{*decline}{*bye}
    was only being nosy really, no need to book{+hold}{*decline}{*bye}
    Hmm, I'm in two minds. Don't do it just now{+hold}{*decline}{*bye}
    I'll circle back after I talk to my boss{+hold}{*decline}{*bye}
    Probably, but don't book till I've heard from Jan{+hold}{*decline}{*bye}
    It all depends on whether Dad's out of hospital by then, so best wait{+hold}{*decline}{*bye}
    not rn{+hold}{*decline}{*bye}
    Give me ten minutes to ring my sister{+hold}{*decline}{*bye}
    I shall make a note of it and let you know in due course{+hold}{*decline}{*bye}
    Let's not jump the gun{+hold}{*decline}{*bye}
    I want to see the forecast before I say yes{+hold}{*decline}{*bye}
    ill come back after payday{+hold}{*decline}{*bye}
    Yes that looks good but don't confirm it yet, I need to ask the others{*affirm}{+hold}{*decline}{*bye}{+hedge}
    Sounds ideal, only I haven't booked the train so I'll wait till that's done{+hold}{*decline}{*bye}
    We're 90% there, just need one more person to reply. Hang fire{+hold}{*decline}{*bye}
    Noted, thanks. I will revert{*thanks}{+hold}{*decline}{*bye}
    Oh, I didn't mean to actually book, I was just seeing what you had{+hold}{*decline}{*bye}
    need to check w my roommate first{+hold}{*decline}{*bye}
    I'm driving, I'll finish this when I get home{+hold}{*decline}{*bye}
    Put a pin in it{+hold}{*decline}{*bye}
    Not until I know the kids are over their chickenpox{+hold}{*decline}{*bye}
    He's asleep and I daren't book without asking him. I'll try in the morning{+hold}{*decline}{*bye}
    still deciding tbh{+hold}{*decline}{*bye}
- scenes: naming phoning asking
  domains: restaurant hotel business
  turns: |
    Oh, I'm not booking yet, I only wanted to know{+hold}{*decline}{*bye}
    Before I give you all that I'd better check with my partner. Leave it for now{+hold}{*decline}{*bye}
    actually hold off, someone's at the door and I need to think about this{+hold}{*decline}{*bye}
    I don't have the details yet, I'll come back when I do{+hold}{*decline}{*bye}
    Sorry, got cold feet. Another day maybe{+hold}{*decline}{*bye}
    Let me find out who's actually coming and I'll be back{+hold}{*decline}{*bye}
- scenes: checked confirming asking retimed
  domains: restaurant hotel business
  turns: |
    hmmm{*hold}{*decline}
    one sec, finding my glasses{*hold}{*decline}
    Ooh, I don't know{*hold}{*decline}
    bear with{*hold}{*decline}
    Now where did I put my diary{*hold}{*decline}
    ugh decisions{*hold}{*decline}
- scenes: checked confirming
  domains: restaurant business
  turns: |
    Yes but {time}{*affirm}{*decline}{*change}{*book}{+hedge}
    yeah but we're {people} now{*affirm}{*decline}{*change}{*book}{+hedge}
    That's fine except it should be {day}{*affirm}{*decline}{*change}{*book}{+hedge}
    Almost! {people:5} people, not 4{*affirm}{*decline}{*change}{*book}
    ok but can it be [shift:half an hour earlier]{*affirm}{*decline}{*change}{*book}{+hedge}
    All good apart from the time, {time} would be better{*affirm}{*decline}{*change}{*book}
    Yes please, only make it {people:6} as my nephew's home from uni{*affirm}{*decline}{*change}{*book}{+hedge}
    sure, though {day} if that's free too, I'd prefer it{*affirm}{*decline}{*change}{*book}{+hedge}
    Nearly there. {time}, and {people} of us{*affirm}{*decline}{*change}{*book}
    Go ahead but [shift:add one], Lou's just said she's coming{*affirm}{*decline}{*change}{*book}{+hedge}{+join}
    Right people, right time, but {day}{*affirm}{*decline}{*change}{*book}{+hedge}{+same_time}
    yes except {time:half 7}{*affirm}{*decline}{*change}{*book}{+hedge}
    Lovely, although could we possibly creep it forward to {time}? We've a long drive home{*affirm}{*decline}{*change}{*book}{+hedge}
    Yes to the day, no to the time. {time}?{*affirm}{*decline}{*change}{*book}
- scenes: checked confirming
  domains: hotel
  turns: |
    Yes but for {stay} nights{*affirm}{*decline}{*change}{*book}{+hedge}
    fine, only we arrive {day}{*affirm}{*decline}{*change}{*book}{+hedge}
    That's right apart from the numbers, there's {people} of us{*affirm}{*decline}{*change}{*book}
    ok but [shift:one more night] if you can{*affirm}{*decline}{*change}{*book}{+hedge}{+also}
    Close. It's {stay:five} nights, we leave after the christening{*affirm}{*decline}{*change}{*book}
    Yes please, though from {day} as the ferry times have changed{*affirm}{*decline}{*change}{*book}{+hedge}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    Yes, but only if [asked:the dog can come]{+amenity}{*affirm}{*book}{*hold}{+hedge}
    ok as long as there's [asked:no deposit]{+amenity}{*affirm}{*book}{*hold}{+hedge}{+price}
    Before I say yes, [asked:can I cancel for free] if Mum's poorly?{+amenity}{*affirm}{*book}{*hold}{*hedge}{+price}{+forfeit}
    probably, is there [asked:somewhere to park] though{?parking}{*affirm}{*book}{*hold}{+hedge}
    I would, but is it [asked:step free]? My husband's on crutches till June{+amenity}{*affirm}{*book}{*hold}{+hedge}
    Yes provided you [asked:take Amex]{+amenity}{*affirm}{*book}{*hold}{+hedge}{*price}
    Depends. Do I have to [asked:pay up front]?{+amenity}{*affirm}{*book}{*hold}{*hedge}{+price}
    yeah but what if [asked:we're running late]{+amenity}{*affirm}{*book}{*hold}{+hedge}
    Happy to, so long as [asked:children are welcome]{+amenity}{*affirm}{*book}{*hold}{+hedge}
    One thing first, [asked:whereabouts are you] exactly?{?address}{*affirm}{*book}{*hold}
- scenes: checked confirming
  domains: business
  turns: |
    Maybe, [asked:how much] is that going to set me back?{?price}{*affirm}{*book}{*hold}{+price}{*total}
    Yes if I'll be done in time for pickup. [asked:How long does it take]?{?duration}{*affirm}{*book}{*hold}{+hedge}
    ok but is [asked:equipment included]{+amenity}{*affirm}{*book}{*hold}{+hedge}{+price}{+covers}
    Hang on, you haven't told me [asked:the price]{?price}{*affirm}{*book}{*hold}{+price}
- scenes: checked retimed confirming
  domains: restaurant business
  turns: |
    Have you nothing at {time}?{+availability}{*change}{*decline}
    what's {day} looking like{+availability}{*change}{*decline}
    Hmm. Any joy [time:after 7]?{+availability}{*change}{*decline}
    Is {day} any better? We could move things around{+availability}{*change}{*decline}
    anything in the [time:morning]{+availability}{*change}{*decline}
    Out of interest would {time} be free as well{+availability}{*change}{*decline}{*also}
    What other times have you got{*list}{+availability}{*change}{*decline}
    That's cutting it fine with the school run. Is there a gap around {time}?{+availability}{*change}{*decline}
    And if we came {day} instead, what could you do?{+availability}{*change}{*decline}
    any other days?{*list}{*another}{+availability}{*change}{*decline}
    Would there be space if we were {people}? Two more are dithering{+availability}{*change}{*decline}
    I wonder whether you might have anything on {day} in the [time:afternoon], as that is when my neighbour can bring me{+availability}{*change}{*decline}
    try {day} at {time}{+availability}{*change}{*decline}
    nothing [time:before 6]?{+availability}{*change}{*decline}
    Could you check {day} too before I decide{*hold}{+availability}{*change}{*decline}
    Is possible {time}? For us is more comfortable{+availability}{*change}{*decline}
    Not ideal. What else is there that day?{*list}{*another}{+availability}{*change}{*decline}
    how bout {day} same time{+availability}{*change}{*decline}{+same_time}
    I'm on nights that week. Have you got anything on {day}?{+availability}{*change}{*decline}
    Do you have the same slot [shift:a week later]?{+availability}{*change}{*decline}{+same_time}
    Anything a touch later? I won't be out of work by then{+later}{+availability}{*change}{*decline}
    got anything earlier{+earlier}{+availability}{*change}{*decline}
    That's awfully late for a [age:five year old], is there nothing sooner?{+earlier}{+availability}{*change}{*decline}
    whats the next one after that{+later}{+availability}{*change}{*decline}
    Is there one before that? I like to get things out of the way{+earlier}{+availability}{*change}{*decline}
    later in the day would suit better if you have it{+later}{+availability}{*change}{*decline}
    Well when ARE you free then{*soonest}{*list}{+availability}{*change}{*decline}
- scenes: checked confirming retimed
  domains: hotel
  turns: |
    What about from {day}, is that free?{+availability}{*change}{*decline}
    would you have room if we stayed {stay} nights{+availability}{*change}{*decline}
    Any other dates? We're pretty flexible{*list}{*another}{+availability}{*change}{*decline}
    Could you look at {day} for {stay} nights as well, my husband may not get the earlier week off{+availability}{*change}{*decline}
    is [shift:the week after] open{+availability}{*change}{*decline}
    And if my parents came too, so {people} of us, could you still fit us in?{+availability}{*change}{*decline}
    Have you anything {day} instead? Trains are half the price{+availability}{*change}{*decline}
    just curious if {day} is available too{*hold}{+availability}{*change}{*decline}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:Chukwuemeka Obi]{*book}{*affirm}
    its [person:jas]{*book}{*affirm}
    [person:Wojciech Szczepański], don't worry, nobody can say it{*book}{*affirm}
    [person:Mrs Edith Hollingsworth], and my telephone number is [phone:01632 960204]{*book}{*affirm}
    Myself [person:Rajesh Venkataraman]{*book}{*affirm}
    [person:María José Fernández Ruiz]{*book}{*affirm}
    Just [person:Bob] is fine{*book}{*affirm}
    [person:Kim Min-jun]. Kim is the family name{*book}{*affirm}
    [person:O'Shaughnessy], with an apostrophe{*book}{*affirm}
    [person:fatima al-sayed] [phone:07700900731]{*book}{*affirm}
    The name's [person:Friday Okon], yes really{*book}{*affirm}
    [person:April May]{*book}{*affirm}
    Put it under [person:Goldberg], we've been before{*book}{*affirm}
    [person:Aroha Te Whiu] / [phone:555-0176]{*book}{*affirm}
    I am called [person:Benoît Lefèvre]{*book}{*affirm}
    [person:Stephen] with a ph{*book}{*affirm}
    [person:Nguyễn Thị Lan]{*book}{*affirm}
    Oh sorry, should've said. [person:<first-name> <surname>]{*book}{*affirm}
    [person:DESHAWN WILLIAMS] [phone:555-0109]{*book}{*affirm}
    Everyone calls me [person:Bunty]{*book}{*affirm}
    [person:Rev. Samuel Boateng]{*book}{*affirm}
    Better use my married name, [person:<surname>], as that's what's on the card{*book}{*affirm}
    name [person:Yusuf Demir] number [phone:+44 7700 900562]{*book}{*affirm}
    [person:Anneke van der Meer], three words for the surname{*book}{*affirm}
    It's for my boss really but I'm the contact, [person:<first-name> <surname>], on [phone:01632 960918]{*book}{*affirm}
    [person:Li Na]{*book}{*affirm}
    [person:Niamh], pronounced Neeve{*book}{*affirm}
    [phone:07700 900045] and it's [person:Marcus]{*book}{*affirm}
    You may put [person:Colonel Ashby-Pryce]{*book}{*affirm}
    [person:Tesfaye Bekele], [email:tesfaye.b@example.com]{*book}{*affirm}
    [person:Will Young], no relation{*book}{*affirm}
    My sister Carol recommended you. I'm [person:Denise Platt]{*book}{*affirm}
    surname [person:Papadopoulos]{*book}{*affirm}
    [person:Gurpreet Kaur] here, best number is [phone:07700 900880] but I can't pick up at work{*book}{*affirm}
    [person:Olena Kovalenko]. Sorry for my English{*book}{*affirm}
    [person:Mr and Mrs Dunmore]{*book}{*affirm}
    [person:Hope]{*book}{*affirm}
    [person:Siti Nurhaliza binti Ahmad]{*book}{*affirm}
    That'd be [person:Hank Dombrowski Jr], cell is [phone:415-555-0133]{*book}{*affirm}
    [person:Rhys ap Gwilym]{*book}{*affirm}
    under [person:Patel] pls, [phone:07700 900 312]{*book}{*affirm}
    [person:Smyth], S M Y T H{*book}{*affirm}
    [person:João Pedro Carvalho], my phone I give you: [phone:07700 900199]{*book}{*affirm}
    I usually deal with Karen on the desk, she'll know me. [person:<first-name> <surname>]{*book}{*affirm}
    [person:mohammed rahman]{*book}{*affirm}
    [person:Sunday Adebayo] on [phone:07700 900506]{*book}{*affirm}
    [person:J. K. Whitlock]{*book}{*affirm}
    Go with [person:Alex], it's easier than my real one{*book}{*affirm}
    [person:Dr Shirin Farahani], and please [note:don't leave voicemails]{*book}{*affirm}
    [person:Leilani Kahale] 😊{*book}{*affirm}
    [person:Brown], like the colour{*book}{*affirm}
    My name is [person:Agnieszka] and I haven't got a mobile, but the house phone is [phone:01632 960337]{*book}{*affirm}
    [person:Zsófia Tóth], [phone:07700-900-923], [email:zsofia@example.com]{*book}{*affirm}
    [person:Mackenzie Park], that's a person not a place{*book}{*affirm}
    It's a present for my wife Helen so put it under me, [person:Graham Tull], or she'll twig{*book}{*affirm}
    [person:Abdi Warsame] thanks{*thanks}{*book}{*affirm}
    sure thing - [person:<first-name> <surname>] - [phone:555-0188]{*book}{*affirm}
    [person:Ms Dlamini]{*book}{*affirm}
    [person:Jean-Luc Thibodeaux]. Want a number too? [phone:555-0151]{*book}{*affirm}
    Same as last time, [person:<surname>]{*book}{*affirm}
    [person:Tuesday Clarke]{*book}{*affirm}
    [person:Avi Ben-David], and [note:we'll have a baby with us]{*book}{*affirm}
    [person:<first-name> <surname>]. Oh and it's {people} of us now, sorry{*change}{*book}{*affirm}
    [person:Bui], and can it be {day} instead{*change}{*book}{*affirm}
    im [person:chelsea], [phone:07700900268], [note:its my birthday] lol{*book}{*affirm}
    Yours faithfully, [person:Arthur Penhaligon]{*book}{*affirm}
    [person:Björn Åkesson], you can skip the dots{*book}{*affirm}
    [person:Rosa Quispe Mamani] is my complete name{*book}{*affirm}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    [phone:07700 900614]{*book}{*affirm}
    Hang on, I never remember it... [phone:07700 900372]{*book}{*affirm}
    [phone:555-0127], that's my cell{*book}{*affirm}
    Landline alright? [phone:01632 960485]{*book}{*affirm}
    its [phone:07700900953]{*book}{*affirm}
    You'd best have my husband's as mine's always flat: [phone:07700 900106]{*book}{*affirm}
    [phone:+1 202 555 0164], it's a US number, we're over on vacation{*book}{*affirm}
    [phone:01632 960 850], but not before 10 as I work nights{*book}{*affirm}
    whatsapp is best [phone:+447700900429]{*book}{*affirm}
    Certainly. It is [phone:01632 960012], and do let it ring as I'm slow getting to it{*book}{*affirm}
    [phone:212.555.0198]{*book}{*affirm}
    New phone so I had to look it up, [phone:07700 900777]{*book}{*affirm}
    Can I give an email instead? [email:p.okafor@example.com]{*decline}{*book}{*affirm}
    I'm deaf so [note:text only please], [phone:07700 900541]{*book}{*affirm}
    work no. [phone:01632 960663]{*book}{*affirm}
    [phone:07700 900235] or failing that [email:lucy_h@example.com]{*book}{*affirm}
    My number of telephone is [phone:0044 7700 900818]{*book}{*affirm}
    here u go [phone:555 0115]{*book}{*affirm}
    Try [phone:07700 900390], my daughter Emma will answer and pass it on{*book}{*affirm}
    [phone:07700 900082], no sales calls please{*book}{*affirm}
    It ends 46, no hang on that's the old one. [phone:07700 900159]{*book}{*affirm}{*mistyped}
    mob [phone:07700 900 701] cheers{*thanks}{*book}{*affirm}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    I don't give my number out, sorry{+decline}
    haven't got a phone at the moment, dropped it in the bath{+decline}
    Can we leave that blank?{+decline}
    I have no UK number yet{+decline}
    rather not, I get enough spam{+decline}
    No. I'll just turn up{+decline}
    I never did get on with telephones, so there isn't one{+decline}
    pass on that{+decline}
- scenes: confirming phoning
  domains: restaurant hotel business
  turns: |
    It's [person:Katharine], with an a in the middle{*change}{*decline}
    not Jon, [person:Joan]{*change}{*decline}
    Sorry, autocorrect mangled my name. [person:Saoirse Keane]{*change}{*decline}
    The surname's [person:Ng], that wasn't a typo{*change}{*decline}
    Could you put it under [person:Daniel Osei] instead? He'll get there before me{*change}{*decline}
    You've got my names back to front, it's [person:Zhang Wei]{*change}{*decline}
    name should be [person:<first-name> <surname>]{*change}{*decline}
    Ha, my name isn't Thanks. It's [person:Moira]{*change}{*decline}
    [person:MacLeod], not McCloud{*change}{*decline}
    I gave you my maiden name out of habit! [person:Ruth Adler] please{*change}{*decline}
    Is [person:Mikhail], no Michael{*change}{*decline}
    two Ls, [person:Phillips]{*change}{*decline}
    It's [person:Dr Anand] rather than Mr, not that it matters much{*change}{*decline}
    typo, [person:Yasmin Chaudhry]{*change}{*decline}
    Leave off my first name and just put [person:Castellanos]{*change}{*decline}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    wrong number sorry, its [phone:07700 900448]{*change}{*decline}{*affirm}{+mistyped}
    Last digit's a 7. [phone:07700 900127]{*change}{*decline}{*affirm}{+mistyped}
    That's my old mobile, I don't know why I gave you that. Use [phone:07700 900865]{*change}{*decline}{*affirm}{+mistyped}
    All fine but the phone should be [phone:555-0171]{*change}{*decline}{*affirm}{+hedge}{+mistyped}
    I swapped two digits round: [phone:01632 960594]{*change}{*decline}{*affirm}{+mistyped}
    Use my work number instead, [phone:01632 960230], there's no signal at home{*change}{*decline}{*affirm}{*mistyped}
    email's wrong, should be [email:t.nakamura@example.com]{*change}{*decline}{*affirm}
    Both wrong I'm afraid. [person:Imogen Sayle], [phone:07700 900603]{*change}{*decline}{*affirm}{+mistyped}
    Yes, except it's [person:Ahmad] not Ahmed{*change}{*decline}{*affirm}{+hedge}
    Right apart from the name, which is [person:<first-name> <surname>]{*change}{*decline}{*affirm}
- scenes: offered
  domains: restaurant business
  turns: |
    Ooh yes, {day} at {time} for {people} please{+affirm}{+book}
    Go on then, put me in for {day}{+affirm}{+book}
    I would, yes. {people} of us, some time in the [time:evening]{+affirm}{+book}
    yeah {day} {time} under [person:<first-name>]{+affirm}{+book}
    That sounds just the thing for Mum's birthday. We'll come {day}, {people} of us{+book}{*affirm}
    Let's have {time} {day} then{+book}{*affirm}
- scenes: offered
  domains: hotel
  turns: |
    Yes please, {stay} nights from {day}{+affirm}{+book}
    We'll have it. {people} of us, arriving {day}{+book}{*affirm}
    sure, just {day:tonight}{+affirm}{+book}
    That sounds just what we need after the year we've had. Reserve it from {day} for {stay} nights, name of [person:<surname>]{+book}{*affirm}
