# One booking straight after another, two at one time or the time kept, and somebody joining the party, each beside its lookalikes; model-written and model-labelled.
# 1. A further order, just after a booking: to follow it.
- scenes: made made booked
  domains: business
  turns: |
    my wife after me please{+book}{*another}{+also}{+straight_after}
    Can I have a [wanted:[term:manicure]] after that?{+book}{*another}{*availability}{+also}{+straight_after}
    Book my daughter straight after{+book}{*another}{+also}{+straight_after}
    Ollie next{*book}{*another}{+also}{+straight_after}
    and a [wanted:[term:neck shave]] afterwards{+book}{*another}{+also}{+straight_after}
    Could you piggyback my mom's [wanted:[term:cleaning]] onto the end of mine?{+book}{*another}{*availability}{+also}{+straight_after}
    Soon as the Fiesta's off the ramp, put the van on{+book}{*another}{+also}{+straight_after}
    I get off the table and my partner gets on. Can you set that up?{+book}{*another}{*availability}{+also}{+straight_after}
    next appt for my son pls, the one rite after mine{+book}{*another}{+also}{+straight_after}
    Please reserve for my mother the hour which comes behind my hour{+book}{*another}{+also}{+straight_after}
    That's marvellous, thank you. Now my friend Doreen is driving me, and it seems a shame for her to sit there for nothing, so when the girl has finished my feet perhaps she could start on Doreen's.{+book}{*another}{*thanks}{*availability}{+also}{+straight_after}
    Whatever time that wraps up, start a [wanted:[term:putting lesson]] then{+book}{*another}{+also}{+straight_after}
    mine finishes at half past doesnt it, so book my brother from then{+book}{*another}{+also}{+straight_after}
    I'd like to go directly into the [wanted:[term:salt room]] from there{+book}{*another}{+also}{+straight_after}
    Once I'm out, is the dentist free for my little boy? He's [age:7].{+availability}{*book}{*another}{+also}{+straight_after}
    [wanted:[term:blowout]] to finish, no wait time{+book}{*another}{+also}{+straight_after}
    My flatmate will take over the studio when my time's up, book her in{+book}{*another}{+also}{+straight_after}
    Kindly schedule my spouse immediately thereafter.{+book}{*another}{+also}{+straight_after}
    do the guinea pig once ur done w the rabbit{+book}{*another}{+also}{+straight_after}
    Can we make it a doubleheader? Second lesson starts when the first one ends.{+book}{*another}{*availability}{+also}{+straight_after}
    Then one for Dad, hot on my heels{+book}{*another}{+also}{+straight_after}
    Queue my sister up behind me{+book}{*another}{+also}{+straight_after}
    My son's coming too and needs his own cut, he can go when I'm done{+book}{*another}{+also}{+straight_after}
    One more please, not at the same time, just after{+book}{*another}{+also}{+straight_after}
    same thing for my husband, directly following{+book}{*another}{+also}{+straight_after}
    When the piano's tuned could he move on to [wanted:the harpsichord]?{+book}{*another}{*availability}{+also}{+straight_after}
# To run beside it, or at its time on another day.
- scenes: made made booked
  domains: business
  turns: |
    my wife at [time:the same time] please{+book}{*another}{+also}{+same_time}
    Can I have a [wanted:[term:manicure]] during that?{+book}{*another}{*availability}{+also}{+same_time}
    Book my daughter for [time:the same slot], with someone else obviously{+book}{*another}{+also}{+same_time}
    Ollie too, [time:same time]{*book}{*another}{+also}{+same_time}
    Could another hygienist take my mom while I'm in with mine?{+book}{*another}{*availability}{+also}{+same_time}
    If you've a second ramp, have the van up while the Fiesta's being done{+book}{*another}{*hedge}{+also}{+same_time}
    My partner wants her own massage, and we'd like to go in together and come out together{+book}{*another}{+also}{+same_time}
    another 1 for my son, sme time diff barber{+book}{*another}{+also}{+same_time}
    Please reserve for my mother one more, in [time:the same moment] of mine{+book}{*another}{+also}{+same_time}
    That's marvellous, thank you. My friend Doreen would like hers done as well, and half the pleasure is the natter, so could you have two girls on and do us both at once?{+book}{*another}{*thanks}{*availability}{+also}{+same_time}
    Whatever time mine starts, start my nephew's then too{+book}{*another}{+also}{+same_time}
    Meanwhile my other half could have a [wanted:[term:hot shave]], saves him waiting{*book}{*another}{+also}{+same_time}
    Kindly schedule my spouse concurrently.{+book}{*another}{+also}{+same_time}
    one more lane, kicking off when ours does{+book}{*another}{+also}{+same_time}
    Can you sync a [wanted:[term:junior lesson]] with mine so I don't need a sitter?{+book}{*another}{*availability}{+also}{+same_time}
    One more please, not after me, at [time:the same time]{+book}{*another}{+also}{+same_time}
    and {day}, [time:same time]{+book}{*another}{+also}{+same_time}
    Do me another for {day} and copy the time over{+book}{*another}{+also}{+same_time}
    [time:That hour] suits me so well I'll have it [shift:the week after] too{+book}{*another}{+also}{+same_time}
    [time:same bat time] {day} for round two{+book}{*another}{+also}{+same_time}
# With no timing, or a time of its own.
- scenes: made made booked
  domains: business
  turns: |
    my wife needs one too please{+book}{*another}{+also}
    Can I have a [wanted:[term:manicure]] as well as that?{+book}{*another}{*availability}{+also}
    Book my daughter for the same thing{+book}{*another}{+also}
    Ollie needs doing too{*book}{*another}{+also}
    I'll have a [wanted:[term:neck shave]] after all, add it on{+book}{*change}{+also}
    Could my mom get a [wanted:[term:cleaning]] some time that week?{+book}{*another}{*availability}{+also}
    The van's due as well. No rush, whenever you've a ramp free.{+book}{*another}{*availability}{+also}
    another 1 for my son, same barber, any time{+book}{*another}{*availability}{+also}
    Please reserve for my mother also, [time:after 3]{+book}{*another}{+also}
    That's marvellous, thank you. My friend Doreen has been after an appointment for weeks and can't work the computer, so I said I would ask for her. {day} is her day.{+book}{*another}{*thanks}{*availability}{+also}
    Next I need a [wanted:[term:putting lesson]], on {day}{+book}{*another}{+also}
    one for my brother when he finishes work, {time:6ish}{+book}{*another}{+also}
    Kindly schedule my spouse on [shift:the following day].{+book}{*another}{+also}
    guinea pig too, doesnt have to be the same time{+book}{*another}{+also}
    One more for Dad. They needn't be back to back, he makes his own way.{+book}{*another}{+also}
    and {day}, at {time} that time{+book}{*another}{+also}
    [day:Same day] for my sister, she'll take {time}{+book}{*another}{+also}
    While I think of it, my nephew wants a lesson of his own{+book}{*another}{+also}
    I'll need a [wanted:[term:dressing change]] [shift:three days after]{+book}{*another}{+also}
    And then there's [wanted:the harpsichord], that wants tuning too{+book}{*another}{+also}
    Put my eldest down for one straight after school on {day}{+book}{*another}{+also}
    same place, same coach, one for my roommate{+book}{*another}{+also}
# 2. A yes with a further order.
- scenes: confirming confirming checked
  domains: business
  turns: |
    yes and my son straight after{+affirm}{+book}{*another}{+also}{+straight_after}
    Yes please, and a [wanted:[term:facial]] after it{+affirm}{+book}{+also}{+straight_after}
    yup, [wanted:[term:wheel alignment]] right after{+affirm}{*book}{+also}{+straight_after}
    Sounds good. Then hand me over to whoever does [wanted:[term:brows]] as soon as it's done.{+affirm}{+book}{+also}{+straight_after}
    ok and the collie goes in as the poodle comes out{+affirm}{+book}{*another}{+also}{+straight_after}
    Is correct. After finish this, I want directly [wanted:[term:head massage]].{+affirm}{+book}{+also}{+straight_after}
    Aye, and stick the wean in at the back of me{+affirm}{+book}{*another}{+also}{+straight_after}
    Book that, and segue into a [wanted:[term:vocal coaching]] session{+affirm}{+book}{+also}{+straight_after}
    That's fine. Who's got the court after us? If nobody, we'll have that hour too.{+affirm}{+book}{*availability}{*hedge}{+also}{+straight_after}
    No, there's dead time in the middle. Start the second the minute the first is over.{+decline}{*change}{*book}{*also}{+straight_after}
    They can't overlap, I'm the one having both! One and then the other.{*decline}{*change}{*book}{*also}{+straight_after}
    yes and my son at [time:the same time]{+affirm}{+book}{*another}{+also}{+same_time}
    Yes please, and a [wanted:[term:file and polish]] while the colour's developing{+affirm}{+book}{+also}{+same_time}
    yup, plus one for my cousin on the other sunbed, [time:same start]{+affirm}{+book}{*another}{+also}{+same_time}
    ok and can a second groomer do the collie in tandem{+affirm}{+book}{*another}{*availability}{+also}{+same_time}
    Is correct. My friend want her own, parallel with me.{+affirm}{+book}{*another}{+also}{+same_time}
    Sounds good, and gimme [time:that slot] {day} too{+affirm}{+book}{*another}{+also}{+same_time}
    No, not staggered. Both of us starting together.{+decline}{*change}{*book}{*also}{+same_time}
    That has her going after me. I wanted us done at once.{*decline}{*change}{*book}{*also}{+same_time}
    yes and my son wants a cut as well{+affirm}{+book}{*another}{+also}
    Yes please, and a [wanted:[term:facial]] at some point{+affirm}{+book}{+also}
    yup, [wanted:[term:wheel alignment]] too{+affirm}{*book}{+also}
    ok and the collie on {day}{+affirm}{+book}{*another}{+also}
    Is correct. I want also [wanted:[term:head massage]], the hour is not important.{+affirm}{+book}{+also}
    Go right ahead, and put my wife down for {time}{+affirm}{+book}{*another}{+also}
    Yes. I'm after a [wanted:[term:lash lift]] too.{+affirm}{+book}{+also}
    Book that, and a [wanted:[term:gait check]] like I had last time{+affirm}{+book}{+also}
    Yes, I'm going straight on to a wedding after{+affirm}{*book}
    yes thats about the same time i usually get up lol{+affirm}{*book}
    Fine. Do I [asked:pay before or after]?{+affirm}{+amenity}{*book}{*price}
# 3. Asked when.
- scenes: asking asking retimed
  domains: business
  turns: |
    after mine{*book}{*also}{+straight_after}
    right after{*book}{*also}{+straight_after}
    straight afterwards please{*book}{*also}{+straight_after}
    back-to-back{*book}{*also}{+straight_after}
    when his ends{*book}{*also}{+straight_after}
    After the [term:haircut]{*book}{*also}{+straight_after}
    no gap{*book}{*also}{+straight_after}
    immediatly after the frist{*book}{*also}{+straight_after}
    Nose to tail with the other, ideally{*book}{*also}{+straight_after}
    Her start time should be my finish time{*book}{*also}{+straight_after}
    in continuation of the previous one{*book}{*also}{+straight_after}
    I don't know how long the first takes, but whenever that gets out{*book}{*also}{+straight_after}
    on the back of my lesson{*book}{*also}{+straight_after}
    Well, parking's two pounds an hour round there and I'm not going home and coming out again, so let it follow on.{*book}{*also}{+straight_after}
    He can go second{*book}{*also}{+straight_after}
    in succession pls{*book}{*also}{+straight_after}
    [time:same time]{*book}{+same_time}
    [time:same as mine]{*book}{*also}{+same_time}
    both at once{*book}{*also}{+same_time}
    when his starts{*book}{*also}{+same_time}
    During my [term:haircut]{*book}{*also}{+same_time}
    simultaneous if u can{*book}{*availability}{*also}{+same_time}
    Her start time should be my start time{*book}{*also}{+same_time}
    {day}, [time:same timing]{*book}{*change}{+same_time}
    keep the time{*book}{*change}{+same_time}
    [time:saem time] on {day}{*book}{*change}{+same_time}
    Have it coincide with my daughter's class{*book}{*also}{+same_time}
    Well, my tablets and my lunch are all arranged around the time I've got, so we had better not meddle with it.{*book}{*change}{+same_time}
    [time:after six]{*book}{*availability}
    right after breakfast, {time:9}{*book}
    when my shift ends, {time:2.30}{*book}
    straight away{*book}{*availability}{+soonest}
    {day:day after tomorrow}{*book}
    After the school run, so [time:not before 9.30]{*book}{*availability}
    {time:quarter after four}{*book}
    any time{*book}{*availability}{*any}
    [day:same day], {time}{*book}
    during my lunch break, {time:1pm}{*book}
    While the kids are at nursery. {time:10}?{*book}{*availability}
    Well, my programme finishes at two and it's ten minutes on the bus, so let us say {time:half past two}.{*book}
    ill tell you after{+hold}
    not the same time as my dentist, so {time}{*book}
# 4. Two in one order.
- scenes: site site told answered
  domains: business
  turns: |
    I'd like a [wanted:[term:haircut]] on {day} at {time} and a [wanted:[term:shave]] right after{+book}{+also}{+straight_after}
    2 [wanted:[term:drum lessons]] in a row {day}{+book}{+also}{+straight_after}
    Hey there, looking for back-to-back [wanted:[term:physicals]] for my twins {day}{+book}{*availability}{*greet}{+also}{+straight_after}
    [wanted:[term:sauna]] into [wanted:[term:cold plunge]] into [wanted:[term:massage]], no breaks, {day}{+book}{+also}{+straight_after}
    We live an hour out and only come to town on market day, which is a palaver with the trailer, so if the vet could do the ewe's [wanted:[term:scan]] and go straight on to the dog's [wanted:[term:booster]] that would be grand. {day}.{+book}{*availability}{+also}{+straight_after}
    First [wanted:[term:theory class]], and on its termination [wanted:[term:practical class]]. {day} please.{+book}{+also}{+straight_after}
    My husband's seeing you [was:{~day}]. Could I be the next patient in?{+book}{*has_booking}{*availability}{*also}{+straight_after}
    got a [term:tattoo] booked, [reference:<code>], can i get a [wanted:[term:piercing]] when thats done{+has_booking}{+book}{*availability}{+also}{+straight_after}
    There's a forty minute hole between my two appointments. Can you pull the second one up to meet the first?{+has_booking}{+change}{*earlier}{+straight_after}
    Any chance of two [wanted:[term:fittings]] on the trot {day}, me and the best man?{+availability}{*book}{+also}{+straight_after}
    The kids have [wanted:[term:trampolining]] at {time}, please, and the [wanted:[term:party room]] from when they come off{+book}{+also}{+straight_after}
    I'd like a [wanted:[term:haircut]] on {day} at {time} and my son's done at [time:the same time]{+book}{+also}{+same_time}
    2 [wanted:[term:drum lessons]] at once {day}, 2 teachers{+book}{+also}{+same_time}
    Hey there, can two doctors do my twins' [wanted:[term:physicals]] simultaneously on {day}?{+book}{*availability}{*greet}{+also}{+same_time}
    [wanted:[term:facial]] for me, [wanted:[term:massage]] for him, [time:same hour], {day}{+book}{+also}{+same_time}
    It's my sister's last day before she flies back to Perth and we don't want to spend it taking turns in a waiting room, so a [wanted:[term:pedicure]] each, both starting together, {day}.{+book}{+also}{+same_time}
    I want [wanted:[term:aqua fit]] for me in the meantime that my child has [wanted:[term:swim lesson]], {day}{+book}{+also}{+same_time}
    My husband's seeing you [was:{~day}]. Is your other optician free at [time:the time he's in]?{+availability}{*has_booking}{*book}{*also}{+same_time}
    [wanted:[term:Maths tuition]] {day:Tuesday} at {time}, and [day:Thursday] [time:ditto]{+book}{+also}{+same_time}
    Can I move my appointment to {day} at [time:the same time]?{+has_booking}{+change}{+same_time}
    need to swap days, [was:{~day}] to {day}, time stays{+has_booking}{+change}{+same_time}
    Request you to prepone my booking to {day}, [time:timing same].{+has_booking}{+change}{*earlier}{+same_time}
    I'd like a [wanted:[term:haircut]] and a [wanted:[term:shave]] on {day} at {time}{+book}{+also}
    2 [wanted:[term:drum lessons]] {day}, one each for the boys{+book}{+also}
    Hey there, my twins each need [wanted:[term:physicals]] before they go back to school{+book}{*greet}{+also}
    [wanted:[term:facial]] for me, [wanted:[term:massage]] for him, [time:after 2] on {day}{+book}{+also}
    After the winter we've had the whole place is in a state, and my knees aren't what they were, so I'll want the [wanted:[term:patio clean]] and the [wanted:[term:hedge trim]].{+book}{+also}
    [wanted:[term:Maths tuition]] {day:Tuesday} at {time:4}, and [day:Thursday] at [time:6]{+book}{+also}
    Can I move my appointment to {day} at {time}?{+has_booking}{+change}
    need to swap days, [was:{~day}] to {day}, any time{+has_booking}{+change}{*availability}
    It's stalled three days in a row, can I get a [wanted:[term:diagnostic]] {day}{+book}{*availability}
    I need a [wanted:[term:deep clean]] right after the tenants leave, {day}{+book}
    Both hinges went at the same time. Can you [wanted:repair the door] {day}?{+book}{*availability}
    [wanted:[term:parallel parking lesson]] {day} at {time}{+book}
    Can you [asked:have a tint straight after a perm], or does it ruin it?{+amenity}
- scenes: listed
  domains: business
  turns: |
    first one then the second right after{*book}{*affirm}{+also}{+straight_after}
    I'll do the pair consecutively{+book}{*affirm}{+also}{+straight_after}
    [wanted:[term:wheel throwing]], and [wanted:[term:glazing]] when it lets out{*book}{*affirm}{+also}{+straight_after}
    one each, at [time:the same time]{*book}{*affirm}{+also}{+same_time}
    She'll have the first while I'm having the second{+book}{*affirm}{+also}{+same_time}
    the [wanted:[term:express one]], in [time:my existing slot]{*book}{*affirm}{*change}{+same_time}
    first one and the second one too{*book}{*affirm}{+also}
    one each, whenever{*book}{*affirm}{+also}
    the one after the [*wanted:[term:glazing]] on your list{*book}{*affirm}
    do they run at [asked:the same time]?{*compare}{?openhours}{+hours}
- scenes: offered noted stumped
  domains: business
  turns: |
    Go on then, and my mate once I'm finished{+book}{*affirm}{*another}{+also}{+straight_after}
    Could the [wanted:[term:x-ray]] be the very next thing after the consultation?{*book}{*availability}{+also}{+straight_after}
    [wanted:[term:stretch class]] after that pls{+book}{+also}{+straight_after}
    I'd like my boy's to dovetail with mine, so I finish and he starts{+book}{*another}{+also}{+straight_after}
    Go on then, and my mate in the other chair at [time:the same time]{+book}{*affirm}{*another}{+also}{+same_time}
    While Luna's under with you could a nurse see Pip for his [wanted:[term:claw clip]]?{+book}{*another}{*availability}{+also}{+same_time}
    Go on then, and my mate wants his done too{+book}{*affirm}{*another}{+also}
    Can I [asked:wait inside while it's being done]?{+amenity}
    what happens [asked:after the consultation]{+amenity}
- scenes: refused retimed
  domains: business
  turns: |
    no it needs to be right after the other{+decline}{*availability}{*also}{+straight_after}
    OK forget side by side, we'll take turns. Me, then her.{*book}{*change}{*decline}{*also}{+straight_after}
    Which day has two slots touching?{+availability}{*decline}{*also}{+straight_after}
    I'm not sitting around for two hours. Nothing that starts as mine finishes?{+availability}{*decline}{*also}{+straight_after}
    can he go after me instead{*book}{*change}{*availability}{*decline}{*also}{+straight_after}
    no it needs to be [time:the same time] as the other{+decline}{*availability}{*also}{+same_time}
    OK forget one after the other, can you do us both at once?{*book}{*change}{*availability}{*decline}{*also}{+same_time}
    Which day could you take the two of us simultaneously?{+availability}{*decline}{*also}{+same_time}
    no it needs to be [time:after 5]{+decline}{*availability}
    and after that?{+later}{+availability}{*decline}
    We don't have to go in together, just find her something{*book}{*availability}{*decline}{*also}
- scenes: phoning naming
  domains: business
  turns: |
    [person:<first-name> <surname>], and put my wife in after me{+book}{*affirm}{*another}{+also}{+straight_after}
    [phone:415-555-0139]. Can my kid get his once mine's over?{+book}{*affirm}{*another}{*availability}{+also}{+straight_after}
    [person:<first-name> <surname>], and a separate one for my wife at [time:the same time]{+book}{*affirm}{*another}{+also}{+same_time}
    [phone:07700 900617], ring after five if you need me{*book}{*affirm}
    [person:<first-name> <surname>], same as last time{*book}{*affirm}
- scenes: recalled changed
  domains: business
  turns: |
    Now slide Maya's along so it still comes right after{+change}{*has_booking}{+straight_after}
    can i get a [wanted:[term:toner]] after it{+book}{*availability}{*has_booking}{+also}{+straight_after}
    I'd like it to begin at the close of my other session, rather than before.{+change}{*has_booking}{+straight_after}
    Anything open the second that one's through? It's for my dad.{+availability}{*book}{*another}{+also}{+straight_after}
    Now line Maya's up with it so we both start together{+change}{*has_booking}{+same_time}
    different therapist, [time:same time]{+change}{*another}{+same_time}
    can i get a [wanted:[term:toner]] with it{+book}{*change}{*has_booking}{+also}
    Could you put it back to how it was? I can come after all.{*change}{+undo}
- scenes: made booked
  domains: restaurant
  turns: |
    and a [wanted:[term:bowling lane]] for when we've finished eating{+book}{*another}{+also}{+straight_after}
    Can we book the [wanted:[term:terrace]] from the end of our sitting, for drinks?{+book}{*another}{*availability}{+also}{+straight_after}
    The evening team wants a table too, they'll sit down as we get up{+book}{*another}{+also}{+straight_after}
    second table for the kids, [time:same time]{+book}{*another}{+also}{+same_time}
    The drivers need their own table and should eat when we do{+book}{*another}{+also}{+same_time}
    second table for the kids pls{+book}{*another}{+also}
    Can you [note:bring the cake out straight after the mains]?{*message}{*change}{*amenity}
    Please [note:serve the children at the same time as us]{*message}{*change}
# 5. The day moves, and the time does or does not.
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    {day} instead, [time:same time]{+change}{+same_time}
    [time:same time] {day:tomorrow}?{*change}{*availability}{+same_time}
    Can you just change the date to {day} and leave the clock where it is{+change}{+same_time}
    Shunt it to {day}. No need to fiddle with the time.{+change}{+same_time}
    Is possible {day} with [time:the same schedule]?{+change}{*availability}{+same_time}
    My daughter has just rung to say she's bringing the children over that day, which I'm delighted about of course, so could it be {day}, at [time:whatever o'clock we said]?{+change}{+same_time}
    Let's take a rain check till {day}, [time:same time, same place]{+change}{+same_time}
    {day} pls and stick w [time:the original time]{+change}{+same_time}
    The time's spot on, it's the date I've cocked up. {day}.{+change}{+same_time}
    Carry the time across to {day}{+change}{+same_time}
    {day} instead, {time}{+change}
    same booking, later time{+change}{+later}
    Can you just change the time to {time} and leave the date where it is{+change}
    Shunt it to {day}. I'm not fussed about keeping the time.{+change}{*availability}
    Is possible {day} with other hour?{+change}{*availability}
    The date's spot on, it's the time I've cocked up. {time}.{+change}
    is it still the same time? i lost the text{+recall}{*has_booking}
    Keep the name the same but make it {people} people{+change}
- scenes: retimed refused
  domains: business restaurant
  turns: |
    [time:same time] another day?{+availability}{*decline}{+same_time}
    I'm flexible on the date, not on the hour{*availability}{*decline}{+same_time}
    Nah. When's the next day you've got [time:my time]?{+availability}{+decline}{*soonest}{+same_time}
    And {day}, in [time:this same hour], you have?{+availability}{*decline}{+same_time}
    another time [day:same day]?{+availability}{*decline}
    I'm flexible on the hour, not on the date{*availability}{*decline}
    Nah, maybe some other time{+decline}{*hold}{*bye}
- scenes: confirming checked changing cancelled
  domains: business restaurant
  turns: |
    make it {day}, [time:same time]{*change}{*book}{*decline}{+same_time}
    Would [time:that exact time] work {day}?{+availability}{*change}{*book}{+same_time}
    I'd like {day} better, no change in the hour{*change}{*book}{*decline}{+same_time}
    make it {time}, [day:same day]{*change}{*book}{*decline}
    I'd like {day} better, but in the [time:evening]{*change}{*book}{*decline}
# 6. Somebody joins a table or a session.
- scenes: made made recalled changed
  domains: restaurant business
  turns: |
    [shift:one more person] please{+change}{+join}
    [shift:+1]{+change}{+join}
    [shift:Mum's coming now]{+change}{+join}
    Can you [shift:add my friend]?{+change}{+join}
    [shift:Kev's invited himself]{+change}{+join}
    We've gained [shift:a cousin]{+change}{+join}
    [shift:deal my roommate in]{+change}{+join}
    Bump the headcount [shift:up by two]{+change}{+join}
    [shift:my gf is comming aswell]{+change}{+join}
    [shift:My colleague will accompany us], please note it{+change}{+join}
    We are [shift:one person more], arrived my uncle{+change}{+join}
    So I mentioned it at choir, which was my first mistake, and Maureen went very quiet, and the long and short of it is [shift:we've got Maureen too].{+change}{+join}
    Room for [shift:a little one]? My niece fancies it.{+change}{*availability}{+join}
    [shift:Raj is back in], his trip got cancelled{+change}{+join}
    Turns out [shift:my wife can make it]{+change}{+join}
    I'm [shift:bringing a date]{+change}{+join}
    [shift:Two stragglers] have just said yes{+change}{+join}
    Our numbers have grown [shift:by three]{+change}{+join}
    Please [shift:count Nana] too, she won't be left at home{+change}{+join}
    Would it be a dreadful nuisance if [shift:my godson came along]?{+change}{*availability}{+join}
    [shift:Lucy wants in] on ours, not a separate booking{+change}{+join}
    can [shift:my brother hop on] this one with us{+change}{*availability}{+join}
    Can't get a sitter, so [shift:the kids will be with us]{+change}{+join}
    [shift:xtra person] pls{+change}{+join}
    Mum's coming now, that makes {people:five}{+change}{*join}
    We've gained a cousin, so {people} in all{+change}{*join}
    [shift:one less person] please{+change}
    [shift:minus 1]{+change}
    [shift:Mum's not coming now]{+change}
    Can you [shift:take my friend off]?{+change}
    [shift:Kev's flaked]{+change}
    We've lost [shift:a cousin] to the flu{+change}
    [shift:count my roommate out]{+change}
    Bring the headcount [shift:down by two]{+change}
    [shift:my gf isnt comming anymore]{+change}
    [shift:My colleague will not be joining us], please note it{+change}
    We are [shift:one person less], left my uncle{+change}
    So Maureen was all for it, and then her daughter booked Tenerife without asking, and the long and short of it is [shift:we shall be without Maureen].{+change}
    Turns out [shift:my wife can't make it]{+change}
    [shift:Two have cried off]{+change}
    Raj is coming instead of Lucy, so no change in numbers{*message}{*change}
    make it {people} people{+change}
    My brother will be joining us late, he's already counted{*message}
    Is it ok if [asked:my whippet tags along]?{+amenity}
    [shift:one more hour] please{+change}{*also}
    one more question, is there [asked:a lift]{+amenity}
- scenes: confirming confirming checked changing
  domains: restaurant business
  turns: |
    yes [shift:plus my sister]{*affirm}{*change}{*book}{+join}
    Hang on, [shift:Dad wants to come]{*change}{*decline}{+join}
    Almost. [shift:Throw in one more], my neighbor's free.{*change}{*decline}{*book}{+join}
    ok but [shift:another person is joining]{*affirm}{*change}{*book}{*hedge}{+join}
    oops forgot [shift:to include myself]{*change}{*decline}{+join}
    Yes, and [shift:with us will be also my teacher]{*affirm}{*change}{*book}{+join}
    My phone's just pinged and it's Tash saying she's swapped her shift, so [shift:put her on it] before you press the button{*change}{*book}{+join}
    Could it stretch to [shift:one extra]?{*change}{*availability}{+join}
    [shift:and Femi]{*change}{*book}{*affirm}{+join}
    That's right, only [shift:my carer will be taking a place too]{*affirm}{*change}{*book}{+join}
    yes [shift:minus my sister]{*affirm}{*change}{*book}
    Hang on, [shift:Dad doesn't want to come]{*change}{*decline}
    Almost. [shift:Scratch one], my neighbor's sick.{*change}{*decline}{*book}
    oops [shift:counted myself twice]{*change}{*decline}
    Yes, nobody else is joining{+affirm}{*book}
    Yes, that includes my sister{+affirm}{*book}
    My phone's just pinged and it's Tash saying she's been called in to work, so [shift:take her off] before you press the button{*change}{*book}
    Count me in!{+affirm}{*book}
    read it one more time{+recall}{*hold}
- scenes: site site told
  domains: restaurant business
  turns: |
    Can I add [shift:someone] to my booking?{+has_booking}{+change}{+join}
    [reference:<code>] [shift:2 extra ppl]{+has_booking}{+change}{+join}
    Hi y'all, we have a reservation [was:{~day}] and [shift:my in-laws decided they're coming]{+has_booking}{+change}{*greet}{+join}
    Good day. I reserved for [was:{~day}]. Now [shift:my cousin wishes to participate with us].{+has_booking}{+change}{*greet}{+join}
    We booked ages ago for Pete's leaving do, and since then we've hired [shift:a new lad] and it'd look awful not to have him there. Can you sort it?{+has_booking}{+change}{+join}
    our group for [was:{~day}] has gone [shift:up by one]{+has_booking}{+change}{+join}
    I'm already booked, could [shift:a friend come with me] on it?{+has_booking}{+change}{*availability}{+join}
    Can I remove [shift:someone] from my booking?{+has_booking}{+change}
    [reference:<code>] [shift:2 less ppl]{+has_booking}{+change}
    Hi y'all, we have a reservation [was:{~day}] and [shift:my in-laws backed out]{+has_booking}{+change}{*greet}
    our group for [was:{~day}] has [shift:shrunk by one]{+has_booking}{+change}
    I'd like to book for {day}, my cousin's coming with me so {people:two}{+book}
    How do I [asked:join your mailing list]?{+amenity}
    Can I add [note:a nut allergy] to my booking?{+has_booking}{*change}{*message}
- scenes: made made booked
  domains: restaurant
  turns: |
    Pull up [shift:another chair], Gran's in{+change}{+join}
    Could you [shift:lay one more place]?{+change}{+join}
    [shift:2 more covers] on that{+change}{+join}
    There'll be [shift:another mouth to feed]{+change}{+join}
    [shift:My boss is gonna eat with us]{+change}{+join}
    You can [shift:take a chair away], Gran's stopping home{+change}
    Could you do one more table? It's for the people from next door.{+book}{*another}{*availability}{+also}
    My boss wants to eat there too, but on {day} with his wife{+book}{*another}{+also}
    we'll need [note:one more high chair], the baby's already in the numbers{*message}{*change}
# A place in the same session, or a service of their own.
- scenes: made made booked
  domains: business
  turns: |
    [shift:one more for the escape room], Jo's up for it{+change}{+join}
    Can [shift:my husband share my lesson]?{+change}{*availability}{*amenity}{+join}
    We found [shift:a fourth] for the doubles, stick him on{+change}{+join}
    [shift:Another rider] for our trek please{+change}{+join}
    [shift:my mates jumping on the same tour], add him to mine{+change}{+join}
    Save [shift:a spot in our group] for my stepson, he's [age:15]{+change}{+join}
    [shift:One more head] on the boat{+change}{+join}
    My aunt saw the pots I made and now [shift:she's coming to the class with me]{+change}{+join}
    one more game in the escape room, the [wanted:[term:pirate one]]{+book}{*another}{+also}
    Can my husband have a separate lesson?{+book}{*another}{*availability}{+also}
    We found four more players, so we need another court{+book}{*another}{+also}{*join}
    Add a [wanted:[term:foot scrub]]{*book}{*change}{+also}
    one more treatment pls, [wanted:[term:ear candling]]{+book}{*another}{+also}
    One more bike for a [wanted:[term:service]], my wife's{+book}{*another}{+also}
    My aunt wants her own [wanted:[term:hearing test]], on {day}{+book}{*another}{+also}
    [shift:One rider fewer] for our trek please{+change}
    [shift:Our fourth has done his knee in], take him off{+change}
    My husband's only dropping me off, he isn't joining in{*message}
    add my mate's number in case im driving, [phone:07700 900274]{*change}{*message}
- scenes: asking offered noted retimed
  domains: restaurant business
  turns: |
    {day}, and [shift:there's one more of us now]{*book}{*change}{+join}
    {time} is good. [shift:Add my nephew] by the way.{*affirm}{*book}{*change}{+join}
    oh [shift:Bea's coming along too]{*change}{+join}
    What I said before [shift:and one on top]{*book}{*change}{+join}
    Sorry, [shift:a friend of my son unites with us]{*change}{+join}
    {day}, and [shift:we're a man down now]{*book}{*change}
    oh [shift:Bea's ducked out]{*change}
    {people:me and my nephew}{*book}
    give me one more minute{+hold}
- scenes: naming phoning
  domains: restaurant business
  turns: |
    [person:<first-name> <surname>]. And [shift:one more's just said she's coming]{*book}{*change}{+join}
    [phone:07700 900736], can u [shift:add my bf to it]{*book}{*change}{+join}
    [person:<first-name> <surname>]. And [shift:one's just said she isn't coming]{*book}{*change}
    [phone:07700 900851], add a 44 if you're ringing from abroad{*book}{*affirm}
- scenes: cancelling
  domains: restaurant business
  turns: |
    No no, the opposite, [shift:somebody extra is coming]{+decline}{+change}{+join}
    Not the whole thing! [shift:Only Martin's pulled out].{+decline}{+change}
# 7. One more guest, or one more room or night.
- scenes: made made recalled changed
  domains: hotel
  turns: |
    [shift:one more guest]{+change}{+join}
    [shift:My daughter will be staying with us] too{+change}{+join}
    Can [shift:my brother crash in our room]?{+change}{*availability}{*amenity}{+join}
    add [shift:a child], she's [age:6]{+change}{+join}
    [shift:My wife's flying out with me] now, same room is fine{+change}{+join}
    In the apartment will sleep [shift:one person more]{+change}{+join}
    We weren't going to bring [shift:our grandson] but his parents are having the roof off that week, so he'll be in with us, poor lamb.{+change}{+join}
    No extra room, just [shift:an extra body]{+change}{+join}
    [shift:2 more sleeping] in the lodge{+change}{+join}
    [shift:A pal's bunking with me], put him on the booking{+change}{+join}
    The spare bed's spoken for, [shift:Auntie Lil is coming]{+change}{+join}
    [shift:another adult] in our tent pls{+change}{+join}
    [shift:My son's joining us], and can we have [shift:the Monday night too]{+change}{+join}{+also}
    one more room{*book}{*change}{*another}{+also}
    [shift:one more night]{+change}{*also}
    My daughter will need a room too{+book}{*another}{+also}
    Can my brother get the room across the hall?{+book}{*another}{*availability}{+also}
    add [shift:the Saturday]{+change}{+also}
    We will sleep [shift:one night more]{+change}{*also}
    We weren't going to stop for [shift:the Sunday] but the trains are off, so we'd better have that night as well.{+change}{+also}
    No extra people, just an extra room{*book}{*change}{*another}{+also}
    another pitch for our other tent pls{+book}{*another}{+also}
    [shift:plus Thursday night]{+change}{+also}
    My parents are coming too and want their own cabin{+book}{*another}{+also}{*join}
    Add [wanted:[term:airport pickup]] to the stay{*book}{*change}{+also}
    [shift:one guest fewer]{+change}
    [shift:My daughter won't be staying with us] after all{+change}
    [shift:My wife's staying home] now, same room is fine{+change}
    [note:one more pillow] please{*message}{*change}
    [note:The labrador's coming too]{*message}{*change}{*amenity}
    Can [asked:a friend join us for breakfast]? She lives nearby.{+amenity}
- scenes: confirming checked
  domains: hotel
  turns: |
    yes and [shift:our teenager], in with us{*affirm}{*change}{*book}{+join}
    Wait, [shift:my fiancee is coming with]{*change}{*decline}{+join}
    Would it sleep [shift:one more]? My sister's keen.{+availability}{*change}{*amenity}{+join}
    Good, but [shift:put additionally my father] in this room{*affirm}{*change}{*book}{+join}
    yes and a [wanted:[term:single]] for our teenager{+affirm}{+book}{*another}{+also}
    Wait, [shift:my fiancee isn't coming]{*change}{*decline}
    Would you have it [shift:one more night], the Tuesday?{+availability}{*change}{+also}
    Good, but put additionally a room for my father{*affirm}{+book}{*another}{+also}
- scenes: site site told
  domains: hotel
  turns: |
    I need to add [shift:a guest] to my reservation{+has_booking}{+change}{+join}
    booked the cottage for [was:{~day}], [shift:my sisters gatecrashing]{+has_booking}{+change}{+join}
    When I reserved I was travelling alone, but [shift:my husband has been persuaded]. The reference is [reference:<code>].{+has_booking}{+change}{+join}
    I need to add a room to my reservation{+has_booking}{*book}{*change}{*another}{+also}
    I need to add [shift:Friday night] to my reservation{+has_booking}{+change}{+also}
    booked the cottage for [was:{~day}], [shift:my sisters bottled it]{+has_booking}{+change}
    We're joining friends for a wedding and need a room for {people} on {day}{+book}
# 8. The plainest ways, side by side.
- scenes: made booked confirming checked
  domains: business
  turns: |
    and my friend right after{+book}{*affirm}{*another}{+also}{+straight_after}
    and my friend at [time:the same time]{+book}{*affirm}{*another}{+also}{+same_time}
    and [shift:my friend is coming with me]{*change}{*affirm}{+join}
    and my friend needs an appointment{+book}{*affirm}{*another}{+also}
    Can you do my mum after?{+book}{*another}{*availability}{+also}{+straight_after}
    Can you do my mum while you do me?{+book}{*another}{*availability}{+also}{+same_time}
    Can you [shift:add my mum] to my session?{*change}{+join}
    Can you do my mum as well?{+book}{*another}{*availability}{+also}
    Then a [wanted:[term:body wrap]] when it's over{+book}{*affirm}{+also}{+straight_after}
    A [wanted:[term:hand massage]] at [time:the same time], please{+book}{*affirm}{+also}{+same_time}
    A [wanted:[term:body wrap]] too, when you have space{+book}{*affirm}{*availability}{+also}
    another session directly after this one{+book}{*another}{+also}{+straight_after}
    another session {day} at [time:this time]{+book}{*another}{+also}{+same_time}
    [shift:another person] in this session{*change}{+join}
    another session after this week, {day} maybe{+book}{*another}{+also}
    My coworker wants the slot that starts when mine stops{+book}{*another}{+also}{+straight_after}
    My coworker wants her own booth for [time:the same slot]{+book}{*another}{+also}{+same_time}
    [shift:My coworker wants to come along]{*change}{+join}
    My coworker wants a slot of her own{+book}{*another}{+also}
    [shift:My coworker doesn't want to come] any more{*change}
    little un after the big un{*book}{*another}{+also}{+straight_after}
    do the little un at [time:the same time as the big un]{+book}{*another}{+also}{+same_time}
    little un needs one an all{*book}{*another}{+also}
- scenes: site told answered
  domains: business
  turns: |
    Could I have a [wanted:[term:bike fit]] {day} and a [wanted:[term:turbo session]] immediately afterward?{+book}{*availability}{+also}{+straight_after}
    need 3 [wanted:[term:headshots]] slots one after the other for my team {day}{+book}{+also}{+straight_after}
    I want two [wanted:[term:Spanish lessons]] seguidas, without pause between{+book}{+also}{+straight_after}
    Book the [wanted:[term:dress fitting]] for when my hair trial finishes on {day}{+book}{+has_booking}{+also}{+straight_after}
    need 2 [wanted:[term:rehearsal rooms]] running at [time:the same time] {day}{+book}{+also}{+same_time}
    I have a lesson on [was:{~day}] and want another on {day}, [time:same time of day]{+has_booking}{+book}{*another}{+also}{+same_time}
    Can me and my dad get [wanted:[term:flu shots]] at [time:the same time] {day}, one nurse each?{+book}{*availability}{+also}{+same_time}
    We've got the go-karts [was:{~day}] and [shift:another driver has signed up]{+has_booking}{+change}{+join}
    [shift:One more kid] has RSVP'd for the party we booked{+has_booking}{+change}{+join}
    We've got the go-karts [was:{~day}] and [shift:a driver has withdrawn]{+has_booking}{+change}
    need 3 [wanted:[term:headshots]] slots for my team, spread over the week is fine{+book}{+also}
    I want [wanted:[term:Spanish lesson]] after my work, {day} at {time}{+book}
    I'd like to join the [wanted:[term:beginners' class]] on {day}{+book}
- scenes: changing retimed
  domains: business
  turns: |
    No, mine stays put. Hers comes after it.{+decline}{*book}{*another}{+also}{+straight_after}
    not instead, afterwards. i want one then the other{+decline}{+book}{+also}{+straight_after}
    Only if it follows mine with no wait{*affirm}{+hedge}{*also}{+straight_after}
    No, mine stays put. Hers is at [time:the same time], with the other stylist.{+decline}{*book}{*another}{+also}{+same_time}
    why's the time changed? i only wanted a new day{*decline}{*change}{+same_time}
    No, mine stays put. Hers is a separate one.{+decline}{*book}{*another}{+also}
    Only if I'm out straight after, I'm on a meter{*affirm}{+hedge}
- scenes: made changed booked
  domains: restaurant hotel
  turns: |
    sorry, [shift:1 more coming]{+change}{+join}
    [shift:Grandpa too]{*change}{+join}
    Good news, [shift:Ana got her visa and will be with us]{+change}{+join}
    [shift:We've been lumbered with my brother-in-law]{+change}{+join}
    Please [shift:increase by one guest]{+change}{+join}
    [shift:my son is bringing his partner]{+change}{+join}
    sorry, [shift:1 not coming]{+change}
    Bad news, [shift:Ana didn't get her visa and won't be with us]{+change}
    Please [shift:decrease by one guest]{+change}
    [shift:my son isn't bringing his partner] now{+change}
    my son is bringing the cake{*message}
    Please change it to {people} guests{+change}
    Thanks, that's one more job off my list{+thanks}{*bye}
