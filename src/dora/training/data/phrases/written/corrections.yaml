# Corrections of a service, a room, a name or a day, soft refusals and late arrivals, each beside its lookalikes; model-written and model-labelled.
# 1. The assistant chose the wrong service or room.
- scenes: checked confirming
  domains: business
  turns: |
    No, I asked for the [wanted:[term:sports massage]], you've put [unwanted:[term:aromatherapy]]{*decline}{*change}{*book}
    That says [unwanted:[term:full service]]. I only need an [wanted:[term:oil change]].{*decline}{*change}{*book}
    not [unwanted:[term:highlights]]!! [wanted:[term:root tint]]{*decline}{*change}{*book}
    [wanted:[term:Hygienist]], not [unwanted:[term:check-up]]. The time's fine.{*decline}{*change}{*book}{*affirm}
    I fear there has been a misunderstanding. It is the [wanted:[term:contact lens fitting]] I require, rather than the [unwanted:[term:eye test]].{*decline}{*change}{*book}
    Sorry, is not [unwanted:[term:group lesson]] what I want, is [wanted:[term:private lesson]]{*decline}{*change}{*book}
    why does it say [unwanted:[term:pedicure]] lol i said [wanted:[term:manicure]]{*decline}{*change}{*book}
    Whoa, hold up, that's the [unwanted:[term:full detail]]. I was after the [wanted:[term:express wash]].{*decline}{*change}{*book}
    Right day, wrong class. [wanted:[term:reformer pilates]] please, I don't do [unwanted:[term:hot yoga]]{*decline}{*change}{*book}
    It should be a [wanted:[term:follow-up]]. I had my [unwanted:[term:initial assessment]] in January.{*decline}{*change}{*book}
    can u change [unwanted:[term:buzz cut]] to [wanted:[term:skin fade]] b4 u book it{*decline}{*change}{*book}
    You have written [unwanted:[term:passport photos]] but I am needing [wanted:[term:family portrait]], kindly correct the same.{*decline}{*change}{*book}
    With [wanted:[term:Priya]], not [unwanted:[term:Gareth]], if you don't mind{*decline}{*change}{*book}
    My fault, I typed [unwanted:[term:lash tint]] when I meant [wanted:[term:lash lift]]{*decline}{*change}{*book}
    Nope. [wanted:[term:tire rotation]]. Never said anything about an [unwanted:[term:alignment]].{*decline}{*change}{*book}
    Could that be the [wanted:[term:Garden Studio]] in place of the [unwanted:[term:Main Hall]]?{*decline}{*change}{*book}{*availability}
    the [unwanted:[term:advanced course]] is wrong, its the [wanted:[term:refresher]] im after{*decline}{*change}{*book}
    No no. [unwanted:[term:boiler service]] no. [wanted:[term:boiler repair]] yes.{*decline}{*change}{*book}
    Oh, I don't need [unwanted:the whole works], he just needs [wanted:his claws doing]{*decline}{*change}{*book}
    not the [unwanted:hour long one], the [wanted:quick one]{*decline}{*change}{*book}
    You've got me down for [unwanted:colour] but all I want is [wanted:a bit off the ends]{*decline}{*change}{*book}
    It's [wanted:the back brakes] that need looking at, nothing wrong with [unwanted:the gears]{*decline}{*change}{*book}
    No, this is for [unwanted:childrens]. I am 41 years, I want [wanted:swimming for adult]{*decline}{*change}{*book}
    I meant [wanted:the one with the hot rocks], not [unwanted:the regular kind]{*decline}{*change}{*book}
    nah mate [wanted:just the beard], leave the [unwanted:hair]{*decline}{*change}{*book}
    I'm afraid you've picked the [unwanted:online session]. I was hoping to [wanted:see someone in person].{*decline}{*change}{*book}
    Excuse me, I don't want [unwanted:take out the tooth]!! Only [wanted:cleaning]{*decline}{*change}{*book}
    That's for a [unwanted:stick shift], right? I need [wanted:lessons in an automatic].{*decline}{*change}{*book}
    [wanted:the spooky room] pls, we did [unwanted:the pirate one] already{*decline}{*change}{*book}
    We'd sooner [wanted:paint some mugs] than [unwanted:go on the wheel], actually{*decline}{*change}{*book}
    its my [wanted:screen thats smashed], i dont need a [unwanted:new battery]{*decline}{*change}{*book}
    Wrong thing, sorry. She's coming in for [wanted:her jabs], not [unwanted:to be spayed]!{*decline}{*change}{*book}
    Instead of [unwanted:the two seater] give me [wanted:a kayak for one]{*decline}{*change}{*book}
    Hmm, [unwanted:outdoors] in February? I wanted [wanted:a court with a roof on].{*decline}{*change}{*book}
    That isn't the one I asked for. Not the [unwanted:[term:deluxe facial]].{*decline}{*change}{*reopen}{*another}
    no the other one, the [wanted:one for beginners]{*decline}{*change}{*book}{*another}
    Yes, the [wanted:[term:sports massage]], that's what I asked for{+affirm}{*book}
    Not bad for a [*wanted:[term:full service]]! Go ahead.{+affirm}{*book}
    No, you had it right, [wanted:[term:highlights]]. Book it.{+affirm}{*book}
    why not, ive never had a [*wanted:[term:pedicure]]{+affirm}{*book}
    Is that the [asked:[term:group lesson]] or the [asked:[term:private lesson]]?{*recall}{*compare}{*amenity}
    Does the [asked:[term:full detail]] not [asked:include the trunk]?{+amenity}{+price}{+covers}
    Yes, and not just the [wanted:[term:lash tint]], I'd like a [wanted:[term:brow shape]] too{*affirm}{+book}{*hedge}{*change}{+also}
    [wanted:[term:Priya]] or [wanted:[term:Gareth]], I'm not fussed, whoever you've put is fine{+affirm}{*book}{+any}
    What would the [asked:quick one] [asked:cost] instead?{?price}{*compare}{+price}
    I meant to ask, do I [asked:bring my own towel]?{+amenity}
    Nothing wrong there. See you then.{+affirm}{*book}{*bye}
    I wasn't sure about [*wanted:the wheel] but go on, I'll give it a try{+affirm}{*book}
    How is [asked:[term:reformer pilates]] different from [asked:[term:mat pilates]]? I don't want to pick the wrong one.{+compare}{*hold}
    is not painful, the [asked:cleaning]?{+amenity}
- scenes: naming
  domains: business
  turns: |
    Before I give you that, it's meant to be [wanted:[term:acupuncture]] and not [unwanted:[term:cupping]]{*decline}{*change}{*book}
    wait no [wanted:[term:bath and brush]] not [unwanted:[term:full groom]]{*decline}{*change}{*book}
    [person:<first-name> <surname>]. But it's a [wanted:[term:cello lesson]], you have [unwanted:[term:violin lesson]] there.{*decline}{*change}{*book}
    Not [unwanted:[term:Marcus]]. [wanted:[term:Elena]].{*decline}{*change}{*book}
    You choose wrong service. I no need [unwanted:[term:tax return]], I need [wanted:[term:payroll setup]]{*decline}{*change}{*book}
    Hang about, who said [unwanted:[term:wet shave]]? [wanted:[term:dry cut]] is what I want{*decline}{*change}{*book}
    It's [person:<first-name> <surname>], [phone:07700 900341], and please make that the [wanted:[term:hearing test]] rather than [unwanted:[term:wax removal]]{*change}{*book}{*decline}
    [wanted:[term:smog check]], not [unwanted:[term:tune-up]]{*decline}{*change}{*book}
    Sorry, I think we've crossed wires. I'd like [wanted:[term:bouldering induction]]; the [unwanted:[term:lead climbing course]] is well beyond me.{*decline}{*change}{*book}
    not [unwanted:[term:acrylics]] hun, [wanted:[term:shellac]] x{*decline}{*change}{*book}
    No, not [unwanted:feet], [wanted:hands]{*decline}{*change}{*book}
    hold on i dont want it [unwanted:dyed] i want it [wanted:straightened]{*decline}{*change}{*book}
    I'm not looking to [unwanted:make a will], dear, I've got one. It's about [wanted:selling my bungalow].{*decline}{*change}{*book}
    One moment. The trousers is for [wanted:make shorter], not for [unwanted:washing].{*decline}{*change}{*book}
    [person:<first-name> <surname>], but I said [wanted:the little meeting room], we don't need [unwanted:the big one]{*decline}{*change}{*book}
    Uh, that's the [unwanted:puppy thing]. Mine's nine years old, he needs [wanted:the grown-up class].{*decline}{*change}{*book}
    [wanted:taking an old tattoo off], not [unwanted:getting a new one]{*decline}{*change}{*book}
    You misunderstood me, I want to [wanted:hire skis]. No [unwanted:instructor].{*decline}{*change}{*book}
    its for [wanted:the carpets] not [unwanted:the oven]. [person:<first-name> <surname>] [phone:312-555-0164]{*decline}{*change}{*book}
    [person:<first-name> <surname>], and yes, [wanted:[term:acupuncture]] is right{*affirm}{*book}
    It's not for me, it's for my mother, [person:<first-name> <surname>]{*affirm}{*book}
    [person:<first-name> <surname>]. I've not had a [*wanted:[term:wet shave]] before so go gently{*affirm}{*book}{*message}
    First, is the [asked:[term:hearing test]] not [asked:free for pensioners]?{+amenity}{+price}
    Not [*unwanted:[term:Marcus]], he's the trainer! I'm [person:<first-name> <surname>].{*book}{*decline}{*change}
    [person:<first-name> <surname>] and can you do [wanted:the oven] as well as [wanted:the carpets]{*book}{*affirm}{*change}{*amenity}{+also}
    Which takes longer, [asked:hands] or [asked:feet]?{+compare}{*amenity}
    sorry i meant to put my name in the first message, [person:<first-name> <surname>]{*book}{*affirm}
- scenes: asking
  domains: business
  turns: |
    {day} please, but for a [wanted:[term:blow dry]], not a [unwanted:[term:perm]]{*book}{*change}{*decline}
    It isn't the [unwanted:[term:gait analysis]] I want, it's [wanted:[term:physiotherapy]]{*book}{*change}{*decline}
    i said [wanted:[term:padel]]. thats [unwanted:[term:pickleball]]{*book}{*change}{*decline}
    Not [unwanted:[term:bread making]], sorry, [wanted:[term:pasta workshop]]. We are {people:three}.{*book}{*change}{*decline}
    Let's get the service right first: [wanted:[term:gutter cleaning]]. Forget the [unwanted:[term:roof survey]].{*book}{*change}{*decline}
    {time} and its [wanted:[term:puncture repair]] btw not [unwanted:[term:wheel build]]{*book}{*change}{*decline}
    I did not ask [unwanted:[term:conversation class]]. I asked [wanted:[term:exam preparation]], my test is soon.{*book}{*change}{*decline}
    Oh heavens, not [unwanted:jumping]! A [wanted:gentle plod round the lanes] is all I'm fit for.{*book}{*change}{*decline}
    no [unwanted:photos], we want [wanted:somebody to film it]. {day}{*book}{*change}{*decline}
    Back up a sec. I need [wanted:the AC looked at], the [unwanted:furnace] is fine.{*book}{*change}{*decline}
    Is for [wanted:ear piercing], not the [unwanted:nose]. {day:Tomorrow} is good.{*book}{*change}{*decline}
    [unwanted:mixing] isnt what we need, we need [wanted:a room to rehearse in]{*book}{*change}{*decline}
    Rather than [unwanted:the all-day thing], could I do [wanted:the short taster]? {day} at {time}.{*book}{*change}{*decline}{*availability}
    you keep saying [unwanted:waxing]. i want [wanted:my eyebrows threaded]{*book}{*change}{*decline}
    Not sure yet, when is there a [wanted:[term:blow dry]] free?{+availability}
    {day} for the [wanted:[term:pasta workshop]], if it's not full{*book}{*availability}{*hedge}
    I don't mind if it's [wanted:[term:padel]] or [wanted:[term:pickleball]], whichever's free {day}{*book}{*availability}{+any}
    Isn't there any [asked:jumping] in it? My daughter will ask.{+amenity}
    i said {day} already, for the [wanted:[term:physiotherapy]]{*book}
    Both really, [wanted:photos] and [wanted:a bit of video]. {day} at {time}.{*book}{*change}{+also}
- scenes: checked confirming naming asking
  domains: hotel
  turns: |
    A [wanted:[term:twin]], not a [unwanted:[term:double]]. I'm travelling with my brother!{*decline}{*change}{*book}
    You've given us [unwanted:[term:Bramble]] and it was [wanted:[term:Foxglove]] we liked{*decline}{*change}{*book}
    not the [unwanted:[term:suite]] lol im not made of money. [wanted:[term:standard queen]]{*decline}{*change}{*book}
    Please, we asked [wanted:[term:family room]]. In [unwanted:[term:single]] we cannot enter all.{*decline}{*change}{*book}
    I believe I specified the [wanted:[term:Garden Room]], whereas you have the [unwanted:[term:Tower Room]].{*decline}{*change}{*book}
    Make it the [wanted:[term:king]] instead of the [unwanted:[term:two queens]], [day:same dates]{*decline}{*change}{*book}
    No, [wanted:the one looking at the sea], not [unwanted:the one over the bins]{*decline}{*change}{*book}
    That's the [unwanted:attic one], isn't it? With my knees it has to be [wanted:downstairs].{*decline}{*change}{*book}
    we dont want [unwanted:bunks] we want [wanted:a proper bed]{*decline}{*change}{*book}
    I am sorry, not [unwanted:room with other peoples]. [wanted:Private one].{*decline}{*change}{*book}
    I meant [wanted:the cabin with the hot tub]. You picked a [unwanted:tent pitch].{*decline}{*change}{*book}
    Yes, the [wanted:[term:twin]] is the one I meant{+affirm}{*book}
    Is [asked:[term:Foxglove]] not the one with the [asked:roll-top bath]?{+amenity}
    We're not fussy, the [wanted:[term:double]] will do nicely{+affirm}{*book}
    how much more is the [asked:[term:suite]] than the [asked:[term:standard queen]]{?price}{+compare}{+price}
    I hope it's not [asked:over the bar]. Is it?{+amenity}
- scenes: checked confirming naming
  domains: restaurant
  turns: |
    It's [wanted:[term:afternoon tea]] we're coming for, not the [unwanted:[term:set lunch]]{*decline}{*change}{*book}
    no not the [unwanted:[term:terrace]], [wanted:[term:dining room]] pls its freezing{*decline}{*change}{*book}
    We didn't want [unwanted:stools at the counter], we wanted [wanted:a normal table]{*decline}{*change}{*book}
    Not [unwanted:the menu with nine plates]. We like [wanted:choose from the card].{*decline}{*change}{*book}
    The [wanted:[term:terrace]], why not, it's supposed to be sunny{+affirm}{*book}
    Is the [asked:[term:terrace]] not [asked:heated]?{+amenity}
- scenes: checked confirming naming asking
  domains: business
  turns: |
    I don't want it [unwanted:framed], I want [wanted:the tear in the canvas mended]{*decline}{*change}{*book}
    its [wanted:singing] she wants to learn, dunno where you got [unwanted:drums] from{*decline}{*change}{*book}
    Not [unwanted:moving the whole house], is only [wanted:one sofa to carry]{*decline}{*change}{*book}
    You've got it backwards: [wanted:extensions out], not [unwanted:extensions in]{*decline}{*change}{*book}
    No need for the [unwanted:[term:overnight boarding]], [wanted:[term:day care]] is enough{*decline}{*change}{*book}
    It's not [asked:done with needles], is it?{+amenity}
    No, no, don't change it, the [wanted:[term:day care]] is right{*affirm}{*book}
    would i be better off with [asked:[term:shiatsu]] or [asked:[term:Thai massage]], not sure which{+compare}{*hold}
    If it turns out to be the wrong class for her, can she [asked:move down a level]?{+amenity}
    I meant to say, [note:he's not good with other dogs]{*message}{*change}{*book}
# 2. Just after booking: the other one, against undoing and cancelling.
- scenes: made
  domains: business
  turns: |
    Oh no, I meant the [wanted:[term:deep tissue]], not the [unwanted:[term:Swedish]]{+change}
    oops wrong one. can u swap it to [wanted:[term:gel nails]]{+change}
    I've just read the confirmation and it says [unwanted:[term:interim service]]. It ought to be the [wanted:[term:major service]].{+change}
    Switch that to a [wanted:[term:beard trim]], would you? Same slot.{+change}{*same_time}
    Sorry I make mistake, I booked [unwanted:[term:salsa class]] but I wanted [wanted:[term:bachata class]]{+change}
    argh i meant the other one, [wanted:[term:half head foils]]{+change}
    Scrap the [unwanted:[term:body wrap]] and make it a [wanted:[term:back massage]] instead{+change}
    Please don't cancel, only change it from [unwanted:[term:teeth whitening]] to [wanted:[term:scale and polish]]{+change}{*hold}
    Could I trade the [unwanted:[term:spin class]] for [wanted:[term:boxfit]]?{+change}
    That was a mistake on my part. I had intended to book the [wanted:[term:wine tasting]] rather than the [unwanted:[term:cellar tour]]; might it be altered?{+change}
    wait thats with [unwanted:[term:Tom]]? i wanted [wanted:[term:Aisha]]. switch pls{+change}
    Shoot, I hit [unwanted:[term:brake inspection]] by accident. Should've been [wanted:[term:battery test]].{+change}
    Keep the time but put [wanted:[term:hand stripping]] in place of the [unwanted:[term:clip]]{+change}{*same_time}
    is possible exchange for [wanted:[term:theory lesson]]? I take the wrong{+change}
    On reflection the [wanted:[term:headshot session]] would suit me better. Can you move me over?{+change}
    Take me off [unwanted:[term:life drawing]] and put me on [wanted:[term:watercolour]]{+change}
    [wanted:[term:flu jab]] not [unwanted:[term:travel clinic]] sorry!!{+change}
    Can I upgrade that to the [wanted:[term:premium valet]]?{+change}
    I didn't mean to book [unwanted:[term:snorkelling]], I meant to book [wanted:[term:scuba taster]]{+change}
    Actually go back to the [wanted:[term:classic facial]] we talked about and drop the [unwanted:[term:peel]]{+change}{*back}
    Whoops, that's [unwanted:the long one]. I only wanted [wanted:the half hour].{+change}
    Ah, I've booked the wrong thing, haven't I. It's [wanted:the cat's teeth] that want seeing to, not [unwanted:her boosters].{+change}
    can we do [wanted:the zombie game] instead of [unwanted:the bank robbery], kids have changed their minds{+change}
    My wife says I reserved bad. Not [unwanted:cutting], she wants [wanted:paint the hair]. You can switch?{+change}
    swap it for [wanted:the one where you get to take the pot home]{+change}
    Hmm, no, I don't want to [unwanted:share with a group] after all. Change it to [wanted:one on one].{+change}
    Forget [unwanted:the full leg], just do [wanted:up to the knee]. Same appointment.{+change}{*same_time}
    My bad, I need [wanted:the bikes with motors], not [unwanted:the pedal kind]{+change}
    Would it be a nuisance to have [wanted:the piano tuned] at that visit rather than [unwanted:valued]?{+change}
    I meant the other one{+change}{*another}{*reopen}
    wrong class sorry, can i switch{+change}{*reopen}
    Oh, that's not the [asked:treatment] I meant. Can it be swapped?{*change}{+reopen}
    no no I still come, only I want the other, [wanted:for the neck and shoulders]{+change}
    Get rid of the [unwanted:colour] bit, I'll have [wanted:just a cut]{+change}
    He's [age:14] so it shouldn't be the [unwanted:little ones' session], can you bump him to [wanted:the teens]{+change}
    Oh no, I didn't mean to book anything. Undo that please.{+undo}{*cancel}
    oops wrong button, take that back{+undo}{*cancel}
    I meant to ask the price, not book it! Reverse it.{+undo}{*cancel}{?price}{+price}
    Sorry I make mistake, I did not want reserve. Make like before please{+undo}{*cancel}
    That yes was meant for my daughter, not you. Can you unbook it?{+undo}{*cancel}
    undo undo{+undo}
    Shoot, I hit enter by accident. Roll that back.{+undo}{*cancel}
    Wrong salon altogether, how embarrassing. I meant the other one across the road. Please cancel.{+cancel}{*undo}
    I don't want to swap it for anything, just cancel it{+cancel}{*undo}
    Scrap the [*wanted:[term:body wrap]], I won't be coming{+cancel}{*undo}
    I'm switching to a garage nearer work so you can cancel that, sorry{+cancel}{*undo}
    Take me off the list, I can't swap my shift{+cancel}{*undo}
    I change my mind, I don't want nothing. Delete the appointment.{+cancel}{*undo}
    Neither one, on reflection. Kindly withdraw the booking.{+cancel}{*undo}
    kids have changed their minds and want the cinema instead, cancel pls{+cancel}{*undo}
    If I've picked the wrong one, can I [asked:swap on the day]?{+amenity}
    That's the one I meant, thanks{+thanks}{*affirm}
    Do I have to [asked:switch my phone off] in there?{+amenity}
    And book the other one too, the [wanted:[term:back massage]], for my sister{+book}{*another}{+also}
    Just curious, [asked:how much] was the other one?{?price}{*hold}{*compare}{+price}
- scenes: made
  domains: hotel
  turns: |
    Oh blast, I meant the [wanted:[term:twin]]. Can you swap it from the [unwanted:[term:double]]?{+change}
    can we switch to [wanted:[term:Skylark]], just saw the pics{+change}
    We have taken [unwanted:[term:economy room]] by error. Please put [wanted:[term:superior room]], [day:same dates].{+change}
    Wrong cottage! [wanted:[term:The Dairy]], not [unwanted:[term:The Forge]].{+change}
    I'd like to keep the reservation but trade the [unwanted:[term:queen]] for a [wanted:[term:junior suite]].{+change}
    Sorry, I meant the other room, [wanted:the one with the little kitchen]{+change}
    ditch the [unwanted:dorm bed] ill have [wanted:my own room]{+change}
    My husband points out that he can't climb into a [unwanted:bath]. Could we be moved to [wanted:one with a walk-in shower]?{+change}
    Give up the [unwanted:street side] and put us [wanted:round the back] instead please{+change}
    is not this room I wanted, is the other. change please{+change}{*reopen}{*another}
    I meant to check the dates first, not confirm. Please undo it.{+undo}{*cancel}{*hold}
    my toddler pressed send. take it back!{+undo}{*cancel}
    We're swapping the whole trip for Spain, so cancel the room please{+cancel}{*undo}
    Wrong town, I wanted the other Newport. You'll have to cancel it.{+cancel}{*undo}
    No other room, thank you. Only annul this one.{+cancel}{*undo}
    Do you [asked:change the towels] every day?{+amenity}
- scenes: made
  domains: restaurant
  turns: |
    Ah, I meant the [wanted:[term:tasting menu]] rather than [unwanted:[term:à la carte]], can you switch us?{+change}
    swap that to the [wanted:[term:patio]] pls, dont wanna be in the [unwanted:[term:bar]]{+change}
    Sorry, we want [wanted:the room apart for us alone], not [unwanted:the big salon]. Can you change?{+change}
    I meant the other Saturday, {day:the 20th}. Switch it over please.{+change}
    I meant maybe, not yes! Take that back.{+undo}{*cancel}
    They've switched the party to someone's house, so we won't need the table{+cancel}{*undo}
    can you [asked:swap the fries for salad] on the set menu{+amenity}
- scenes: made
  domains: business
  turns: |
    Hang on, I've muddled them up. [wanted:[term:osteopathy]] is the one my GP said, not [unwanted:[term:podiatry]].{+change}
    Undo the [unwanted:[term:spray tan]] and give me [wanted:[term:sunbed]] at that time instead{+change}{*undo}{*same_time}
    ugh autocorrect. [wanted:[term:boxing]]. not [unwanted:[term:bootcamp]]{+change}
    Can y'all switch me to [wanted:the lady who did it last time]?{+change}
    I take that back, I'd rather have [wanted:the sunset sail] than [unwanted:the fishing trip]{+change}
    Same hour, same day, but [wanted:for the motorbike], not [unwanted:for car]. Sorry my english{+change}{*same_time}
    Any chance of downgrading to the [wanted:[term:basic package]]? I got carried away.{+change}
    We booked [unwanted:the bouncy castle party] but he's now set on [wanted:laser guns], could you swap them over{+change}
    I take that back, I shouldn't have said yes{+undo}{*cancel}
    ugh autocorrect, that was meant to say no. undo{+undo}{*cancel}
    I got carried away. Please call the whole thing off.{+cancel}{*undo}
    No need to switch anything, that's spot on{*affirm}{*thanks}{*decline}{*hold}
# 3. Soft refusals and soft acceptances.
- scenes: checked confirming
  domains: business
  turns: |
    Oh, is little bit expensive for me. Maybe other time.{+decline}{+hold}
    I must ask first my wife, after I write you{+decline}{+hold}{*bye}
    Thank you, I will think about.{+decline}{+hold}{*thanks}{*bye}
    Bit dear, that. I'll give it a miss.{+decline}{+hold}
    yikes ok maybe after payday{+decline}{+hold}
    It is very kind but for the moment I prefer to wait{+decline}{+hold}{*thanks}
    Let me run it by my husband and circle back{+decline}{+hold}
    So much money! I was thinking is half of this. Sorry for disturb.{+decline}{+hold}{*bye}
    I shall have to give it some thought, if I may.{+decline}{+hold}
    Ok I see. I look also other places and then decide{+decline}{+hold}{*bye}
    Sounds great, just not in the budget right now{+decline}{+hold}
    I will discuss with my family and revert.{+decline}{+hold}{*bye}
    Hmm, that is a little difficult for me. Perhaps next chance.{+decline}{+hold}
    yeah ill have a think{+decline}{+hold}
    Good, good. But today I not decide.{+decline}{+hold}
    My son pays for me, I need his permission before{+decline}{+hold}
    Gonna take a rain check on that{+decline}{+hold}
    For student is too much. When I have job I come back :){+decline}{+hold}{*bye}
    Lovely as it sounds, I can't justify it on a pension.{+decline}{+hold}
    i need to sleep on it tbh{+decline}{+hold}
    Yes I understand, but the price is high for us. We reflect.{+decline}{+hold}
    First I must see if the insurance pays. I let you know.{+decline}{+hold}
    Another time perhaps{+decline}{+hold}
    my boss didnt give yet the schedule so better i wait{+decline}{+hold}
    Okay, thanks for the info, I'll reach out if I decide to do it{+decline}{+hold}{*thanks}{*bye}
    The car is not worth so much money haha. I leave it.{+decline}{+hold}
    I'm going to get a couple more quotes before I commit.{+decline}{+hold}
    Uff. Too salty the price, as we say. Next year maybe{+decline}{+hold}
    Is little bit expensive but ok, I take it{+affirm}{*book}
    I asked my wife, she says yes{+affirm}{*book}
    I have thought about and I want it{+affirm}{*book}
    Bit dear, but needs must. Put me down.{+affirm}{*book}
    yikes. oh well its payday, do it{+affirm}{*book}
    No need to run it by anyone, that works{+affirm}{*book}
    I think it can be good like this, yes{+affirm}{*book}
    I suppose I may as well.{+affirm}{*book}
    if i sleep on it ill chicken out so go on{+affirm}{*book}
    Other places are more expensive, so I stay with you. Reserve.{+affirm}{*book}
    Not so much money as I was afraid. Please proceed.{+affirm}{*book}
    ok for me no problem{+affirm}{*book}
    Is there another time that day?{+availability}{*decline}{*another}
    Is too expensive for me. You have something [rank:cheaper]?{*decline}{*another}{*list}{*price}
    My wife asks if she can [asked:wait inside] during it{+amenity}
- scenes: checked confirming offered
  domains: hotel
  turns: |
    For one night is too dear. Thank you for your time.{+decline}{+hold}{*thanks}{*bye}
    I speak with my husband this evening and we see{+decline}{+hold}
    Beautiful room but not for our pocket{+decline}{+hold}
    We'll mull it over and be in touch.{+decline}{+hold}{*bye}
    Still I don't have the visa, so is more wise to wait{+decline}{+hold}
    oof thats steep. maybe in the off season{+decline}{+hold}
    I need approval from my company first. I will contact again.{+decline}{+hold}{*bye}
    I'd best see what the missus says{+decline}{+hold}
    We thank you for the offer and will consider it in peace.{+decline}{+hold}{*thanks}{*bye}
    That's a little rich for us, maybe next trip{+decline}{+hold}
    ok i tell to my friends the price and if they agree i return here{+decline}{+hold}{*bye}
    Is dear, but honeymoon is only one time. We take.{+affirm}{*book}
    The missus is nodding, so that's a yes{+affirm}{*book}
    We've mulled it over long enough. Let's have it.{+affirm}{*book}
    steep but everywhere else is full so fine{+affirm}{*book}
    My company pays, so the price is no matter. Continue please.{+affirm}{*book}
    I guess that'll work{+affirm}{*book}
- scenes: checked confirming retimed
  domains: restaurant business
  turns: |
    Mmm, I am not so convinced. I call you in case.{+decline}{+hold}{*bye}
    Let me ask the girls and I'll pop back on{+decline}{+hold}{*bye}
    maybe we let it for another occasion{+decline}{+hold}
    Not ideal, to be honest. We'll try you some other week.{+decline}{+hold}{*bye}
    I have to control my agenda before, sorry{+decline}{+hold}
    We'll see. Thanks, though!{+decline}{+hold}{*thanks}{*bye}
    My wife she decides these things and now she is sleeping{+decline}{+hold}
    eh i think we're good actually, some other time{+decline}{+hold}
    Give me some days for think please{+decline}{+hold}
    Not ideal, but we'll make it work{+affirm}{*book}
    The girls say go for it{+affirm}{*book}
    I controlled my agenda, it goes well{+affirm}{*book}
    Book it and I'll tell my wife afterwards, she'll be fine{+affirm}{*book}
    eh sure i think we're good with that{+affirm}{*book}
    Better than nothing. We come.{+affirm}{*book}
- scenes: naming
  domains: business hotel
  turns: |
    Before I give name I want think little more. Not now.{+decline}{+hold}
    Oh, I hadn't meant to go that far, I've still to ask my wife{+decline}{+hold}
    sorry is too costly, i come another time{+decline}{+hold}{*bye}
    You know what, I'll hold off till I've talked to my roommate{+decline}{+hold}
    Costly, but never mind. [person:<first-name> <surname>].{*affirm}{*book}
    Better put my wife's name, she's paying: [person:<first-name> <surname>]{*affirm}{*book}
- scenes: checked confirming
  domains: restaurant
  turns: |
    So much for each person? We are simple family, sorry. Another time.{+decline}{+hold}{*bye}{*price}
    I ask to my colleagues tomorrow in office and then I confirm{+decline}{+hold}
    A deposit as well? Hmm. I think we'll pass this time.{+decline}{+hold}{*price}
    Very nice, I keep in my mind for the future{+decline}{+hold}{*bye}
    Best not, till I know whether Mum's up to it{+decline}{+hold}
    lemme see what my gf wants to do first{+decline}{+hold}
    With respect, it is above our means at present.{+decline}{+hold}
    A deposit as well? Hmm. Oh, all right then.{+affirm}{*book}{*price}
    Nothing to think about, we'll be there{+affirm}{*book}
    We wanted to come long time, so this time yes{+affirm}{*book}
# 4. Names that are also common words.
- scenes: naming
  domains: business restaurant hotel
  turns: |
    [person:Said Benali]{*book}{*affirm}
    My name is [person:Omar Said], [phone:07700 900412]{*book}{*affirm}
    [person:said haddad] [phone:07700 900377]{*book}{*affirm}
    [person:Joanne Best]{*book}{*affirm}
    It's [person:Best Okonkwo], and you can reach me on [phone:0161 496 0233].{*book}{*affirm}
    [person:May Thornton], [phone:07700 900528]{*book}{*affirm}
    [person:peter may]{*book}{*affirm}
    [person:May]{*book}{*affirm}
    [person:Will Carver]{*book}{*affirm}
    its [person:will long] [phone:415-555-0172]{*book}{*affirm}
    I am [person:Long Nguyen]{*book}{*affirm}
    [person:Mrs Young]. The number is [phone:020 7946 0381].{*book}{*affirm}
    [person:Young Ho Kim] is my name{*book}{*affirm}
    [person:Rosemary Day]{*book}{*affirm}
    Under [person:Day], please. [phone:07700 900264]{*book}{*affirm}
    [person:Price], [phone:07700 900719]{*book}{*affirm}
    That would be [person:Gwen Price].{*book}{*affirm}
    [person:Darnell Love], cell is [phone:(404) 555-0138]{*book}{*affirm}
    [person:love adeyemi]{*book}{*affirm}
    [person:Hope Mwangi] [phone:+44 7700 900655]{*book}{*affirm}
    Last name [person:Hope], like the word{*book}{*affirm}
    [person:Bill Early]{*book}{*affirm}
    Just put [person:Bill], everyone does. [phone:617-555-0190]{*book}{*affirm}
    [person:mark king]{*book}{*affirm}
    Sure thing, [person:Mark Day], [phone:503-555-0147]{*book}{*affirm}
    The name is [person:Dr Alison King].{*book}{*affirm}
    [person:Tanya Early], [phone:07700 900803]{*book}{*affirm}
    [person:Friday Okoro]{*book}{*affirm}
    My names are [person:Friday Eze], my line is [phone:07700 900146]{*book}{*affirm}
    [person:Karen Friday], and yes that's really my surname{*book}{*affirm}
    [person:Do Thi Lan]{*book}{*affirm}
    name [person:Kevin Do] phone [phone:714-555-0126]{*book}{*affirm}
    [person:So Yeon Park], [phone:07700 900931]{*book}{*affirm}
    This is [person:Winnie So]{*book}{*affirm}
    [person:An Pham]{*book}{*affirm}
    I call myself [person:An Peeters], telephone [phone:07700 900584]{*book}{*affirm}
    [person:He Xiaoming] [phone:07700 900470]{*book}{*affirm}
    Please write [person:Jing He]. Thank you{*book}{*affirm}{*thanks}
    [person:June Weeks]{*book}{*affirm}
    [person:april summers], [phone:07700 900298]{*book}{*affirm}
    [person:Sunday Afolabi] here{*book}{*affirm}
    [person:Grant Booker], [phone:206-555-0113]{*book}{*affirm}
    Like I said, [person:Mona Said]{*book}{*affirm}
    [person:Will Young] will do, no relation{*book}{*affirm}
    I said [person:<first-name> <surname>]{*book}{*affirm}
    [person:<first-name> <surname>], best number is [phone:07700 900351]{*book}{*affirm}
    May I [asked:pay in cash]?{+amenity}{*price}
    Will do. [person:<first-name> <surname>], [phone:07700 900622]{*book}{*affirm}
    Will my first name be enough?{*amenity}{*help}
    Long one, sorry: [person:Oluwadamilola Featherstonehaugh]{*book}{*affirm}
    [asked:Price] first please{?price}{*hold}{+price}
    [person:<first-name> <surname>], love{*book}{*affirm}
    Hope this is the right number, [phone:07700 900187]{*book}{*affirm}
    [asked:Bill to my company], is possible?{+amenity}{*price}
    Mark it down as [person:<first-name> <surname>]{*book}{*affirm}
    So it's [person:<first-name> <surname>], [phone:07700 900745]{*book}{*affirm}
    Do you need my number too?{*amenity}{*help}
    He is called [person:<first-name> <surname>], I only book for him{*book}{*affirm}
    An email is easier for me, [email:r.quill@example.com]{*book}{*affirm}
    {day:Friday} actually, not Thursday{*change}{*decline}{*book}
    [asked:Day] is wrong{+reopen}{*change}{*decline}
    Young children are coming with us, do you [asked:allow kids]?{+amenity}
- scenes: confirming
  domains: business restaurant hotel
  turns: |
    The name is [person:Said Karimi], you only put Karimi{*change}{*decline}
    Not West, [person:Best]. [person:Colin Best].{*change}{*decline}
    It's [person:May Chen], not Mary{*change}{*decline}
    name should be [person:Will Price], [phone:07700 900436]{*change}{*decline}
    You've dropped my surname. [person:Harriet Long].{*change}{*decline}
    sorry typo, [person:steph young]{*change}{*decline}
    Day is my last name! [person:Marcus Day], [phone:213-555-0158]{*change}{*decline}
    I wasn't asking what it costs, my name is [person:Eleri Price]{*change}{*decline}
    Could you put it under my partner, [person:Hope Love]? Her number's [phone:07700 900862].{*change}{*decline}
    [person:Bill King], not Phil{*change}{*decline}
    thats [person:Mark Hope] with a k{*change}{*decline}
    The time was fine. Early is my surname, [person:Joan Early].{*change}{*decline}
    No sir, Friday is my name. [person:Friday Musa], [phone:07700 900209]{*change}{*decline}
    My full name [person:Do Van Hung], please fix{*change}{*decline}
    Family name is missing, it is [person:Raymond So]{*change}{*decline}
    Not Ann. [person:An Le], only one n. [phone:07700 900693]{*change}{*decline}
    Name is wrong order, I am [person:He Lin]{*change}{*decline}
    Yes please. [person:Yasmin Said], [phone:07700 900514]{+affirm}{*book}
    yep thats it, [person:may best]{+affirm}{*book}
    Go ahead, the name's [person:Will Day]{+affirm}{*book}
    Correct. [person:Sandra Love] [phone:702-555-0181]{+affirm}{*book}
    I said [time:half past four]{*change}{*decline}
    Best news I've had all day, yes{+affirm}{*book}
    It should be {day:3 May}, not March{*change}{*decline}
    Will do nicely, thanks{+affirm}{*book}{*thanks}
    Love it. Hope the weather holds!{+affirm}{*book}
    Do it{+affirm}{*book}
    So far so good, go ahead{+affirm}{*book}
    He says that's fine{+affirm}{*book}
    Too early for me{+decline}{*later}{*change}
    Mark me down, king{+affirm}{*book}
    Is the [asked:price] per person?{?price}{*amenity}{+price}
- scenes: naming confirming
  domains: business hotel
  turns: |
    Surname [person:Long], that's all you need{*book}{*affirm}{*change}
    my name [person:So Min Lee]{*book}{*affirm}{*change}
    Put [person:Mr Best] on it, [phone:0117 496 0452]{*book}{*affirm}{*change}
    It's for my dad, [person:Bill Friday]{*book}{*affirm}{*change}
    i am [person:nguyen van an], [phone:07700 900338]{*book}{*affirm}{*change}
    The name's [person:Hope Young-Price], with a hyphen{*book}{*affirm}{*change}
    I'll be paying the bill, so [person:<first-name> <surname>]{*book}{*affirm}{*change}
    [person:<first-name> <surname>], and may I say how easy this has been{*book}{*affirm}{*change}{*thanks}
    Been a long day, sorry. Name's [person:<first-name> <surname>]{*book}{*affirm}{*change}
    My wife said to use her name, [person:<first-name> <surname>], [phone:646-555-0119]{*book}{*affirm}{*change}
    So do I [asked:pay when I arrive]?{+amenity}{*price}
    will you [asked:text me a reminder]{+amenity}
# 5. One day or time ruled out, and another asked for.
- scenes: checked confirming retimed
  domains: business restaurant
  turns: |
    Monday's no good, I'm at the hospital. {day:Wednesday}?{*decline}{*change}{*availability}{*book}
    cant do 3, can u do {time:5}{*decline}{*change}{+availability}{*book}
    {day:Saturday} rather than Friday, please{*decline}{*change}{*book}
    Tomorrow I work, I cannot. {day:After tomorrow} is possible?{*decline}{*change}{+availability}{*book}
    I am afraid half past nine is out of the question. Might we say {time:noon}?{*decline}{*change}{*availability}{*book}
    Make it {time:7:30}, we'd never get there by 6{*decline}{*change}{*book}
    Not the 12th, that's my mum's funeral. {day:The 19th} if you have it.{*decline}{*change}{*availability}{*book}
    Mornings are impossible with the baby, anything [time:after 2]?{*decline}{*change}{+availability}{*later}
    Tuesday at 10 is a no-go. How's {day:Thursday} at {time:4} look?{*decline}{*change}{+availability}{*book}
    No this week, I am in Poland. {day:Next week} please{*decline}{*change}{*availability}{*book}
    i need {day:sunday}, saturday im on shift{*decline}{*change}{*book}{*availability}
    8 is past the kids' bedtime. {time:5:45} would be better.{*decline}{*change}{*availability}{*book}{*earlier}
    Forget tonight, let's do {day:tomorrow}{*decline}{*change}{*book}
    At 13 I have still lesson, I can at {time:15}{*decline}{*change}{*book}{*availability}
    I know I said Thursday but it's turned into a nightmare, so {day:Friday}, [time:same time]{*decline}{*change}{*book}{+same_time}
    {time:11} not 1{*decline}{*change}{*book}
    Neither Monday nor Tuesday will do. Have you {day:the Friday}?{*decline}{*change}{+availability}{*book}
    weekdays dont work for me, gotta be {day:the weekend}{*decline}{*change}{*availability}{*book}
    Friday is for the mosque. Better {day:Saturday} [time:morning].{*decline}{*change}{*availability}{*book}
    {day:Monday}'s good, I'm not at the hospital after all{+affirm}{*book}
    cant wait, {time:3} it is{+affirm}{*book}
    {day:Tomorrow} I don't work so is perfect{+affirm}{*book}
    {time:Half past nine} is no trouble at all.{+affirm}{*book}
    No reason why not, {day:Tuesday} at {time:10} works{+affirm}{*book}
    {time:8} isn't too late for us, book it{+affirm}{*book}
    Thursday's no good I'm afraid{+decline}{*another}{*change}
    i cant make 2pm{+decline}{*change}
    You don't have {day:Sunday}, do you?{+availability}{*decline}{*change}
- scenes: asking site
  domains: business restaurant
  turns: |
    I'm away until Wednesday so it would have to be {day:Thursday}{*book}{*availability}
    not today, {day:tomorrow} at {time:6}{*book}{*availability}
    Normally I come Tuesdays but this time I want {day:Monday}{*book}{*availability}
    We wanted Saturday but my brother can't, so have you got {day:Sunday} at {time:1}?{+availability}{*book}
    Anything [time:in the evening]? I can't get away at lunchtime.{+availability}
    I don't get off work till 5, so {time:5:30} on {day}{*book}{*availability}
    In morning no. [time:Afternoon] yes. {day:Friday}.{*book}{*availability}
    The 4th is a holiday and we're out of town, so put us in for {day:the 6th}{+book}
    {day:next tues} pls, def not this tues{*book}{*availability}
    As you are shut on Mondays, may I have {day:Tuesday} at {time:eleven}?{*book}{*availability}
    I'm off on {day:Wednesday} so it would have to be then{*book}{*availability}
    {day:today} if its not too late, {time:6}ish{*book}{*availability}
    I've nothing on {day:Saturday}, so that day at {time:1}{*book}{*availability}
    Is {day:Friday} [time:morning] not available?{+availability}
    {day:Monday} or [day:Tuesday], I don't mind which{*book}{*availability}{*any}
- scenes: checked confirming asking retimed
  domains: hotel
  turns: |
    We can't travel on the Friday, so from {day:Saturday} for {stay:two} nights{*decline}{*change}{*book}
    Not 8 June, the flight is changed. We arrive {day:10 June}.{*decline}{*change}{*book}
    {day:the 22nd} instead, the 15th clashes with a wedding{*decline}{*change}{*book}{*availability}
    Sunday night's out, school next day. Is {day:Friday} free?{*decline}{*change}{+availability}{*book}
    Easter weekend won't work for us anymore. What about {day:April 17}?{*decline}{*change}{+availability}{*book}
    We can't get there any sooner, so yes, {day:Saturday}{+affirm}{*book}
    {day:the 15th} doesnt clash with anything, lets go with that{*affirm}{*book}
- scenes: made
  domains: business restaurant
  turns: |
    Just realised I can't do [was:Tuesday]. {day:Wednesday} instead?{+change}
    [was:4pm] no good after all, make it {time:6}{+change}
    Please put {day:Monday}, because [was:Saturday] arrives my mother{+change}
    Could it be {time:10:15}? [was:Nine] is going to be too tight.{+change}
    Move it off [was:Friday] please. I can't do Monday either, so {day:Tuesday}.{+change}
    Can't wait for [was:Tuesday], thanks!{+thanks}{*bye}
    I can't do [was:Saturday] or any other day now, so cancel it{+cancel}{*undo}
- scenes: checked confirming retimed
  domains: business
  turns: |
    I've got the plumber coming Wednesday. Try {day:Friday}.{*decline}{*change}{*availability}{*book}
    9am?? no chance. {time:midday}{*decline}{*change}{*availability}{*book}
    Is {time:4:15} open? I have carpool at 3.{*decline}{*change}{+availability}{*book}
    I wrote 14 but is wrong, I wanted write {time:16}{*decline}{*change}{*book}
    Please avoid the 2nd, as I have examinations. {day:The 9th} would be convenient.{*decline}{*change}{*availability}{*book}
    sat is out, sun is out, {day:mon} i can do{*decline}{*change}{*availability}{*book}
    {day:Thursday} yes, but 10 no. {time:Half eleven}?{*decline}{*change}{*availability}{*book}
    Evenings I'm useless. Give me something [time:before lunch].{*decline}{*change}{*availability}{*book}{*earlier}
    Instead of March 3rd let's try {day:March 10th}{*decline}{*change}{*availability}{*book}
    I can't see a problem with {day:Wednesday}{+affirm}{*book}
    {time:9am}? not my favourite but ok{+affirm}{*book}
    No school on {day:Friday}, so that suits us{+affirm}{*book}
    I can't do better than {time:4:15}, can I. Take it.{+affirm}{*book}
    No carpool {day:Thursday}, so I'm good{+affirm}{*book}
# 6. Keeping the booking, and arriving late.
- scenes: made recalled
  domains: hotel
  turns: |
    We will keep it. Please tell reception [*note:we arrive very late, near midnight].{+message}{*hold}{*decline}{*affirm}
    We'll keep it, but just so you know [*note:we won't be there till about 11pm]{+message}{*hold}{*decline}{*affirm}
    ok keep it. [*note:ferry docks at 10 so we'll be late]{+message}{*hold}{*decline}{*affirm}
    Leave the booking as it stands. Would you kindly let the night porter know [*note:we shall be arriving after dinner]?{+message}{*hold}{*decline}{*affirm}
    No cancel, we keep the room. Only [*note:we come in the night, 1 o'clock], don't give to other people{+message}{*hold}{*decline}{*affirm}
    We're gonna stick with it. Heads up, [*note:our flight lands at 9:40 so it'll be a late check-in].{+message}{*hold}{*decline}{*affirm}
    Then it stays so. I inform you that [*note:our train comes only at 23:15].{+message}{*hold}{*decline}{*affirm}
    keeping it! can u tell them [*note:were driving up after work and will be late]{+message}{*hold}{*decline}{*affirm}
    We will keep it. Is it a problem if we [asked:arrive after midnight]?{+amenity}{*hold}{*decline}{*affirm}
    Fine, we'll keep that one. [asked:How late can we check in]?{+amenity}{*hold}{*decline}{*affirm}
    We keep. Somebody is [asked:in reception at 23h]?{+amenity}{*hold}{*decline}{*affirm}{*hours}{*staff}
    no changes. how do we [asked:get the key if we turn up late]{+amenity}{*hold}{*decline}{*affirm}
    I think we'll hang on to it. Do you charge for a [asked:late arrival]?{+amenity}{*hold}{*decline}{*affirm}{+price}
    We'll keep the room, thank you. [*note:We may not reach you until ten]; could we still [asked:get a bite to eat]?{+amenity}{*message}{*hold}{*decline}{*affirm}{*thanks}
    We'll keep the room but arrive [shift:a day later]{+change}{*later}
    We keep it, but from {day:Saturday}, because Friday we arrive too late{+change}
    We'd be arriving so late it's not worth keeping. Please cancel.{+cancel}{*undo}
    keep the dates, just add [shift:one more night]{+change}{+also}
    Can you [asked:keep our bags] after we check out?{+amenity}
    We will keep it, thank you very much. Good night.{+thanks}{+bye}{*hold}{*decline}{*affirm}
- scenes: made recalled
  domains: business restaurant
  turns: |
    We'll keep it as is, but [*note:we might be ten minutes late]{+message}{*hold}{*decline}{*affirm}
    Don't move it. Just warn them [*note:I'm coming from the school run and could be a bit behind].{+message}{*hold}{*decline}{*affirm}
    I keep this hour. Maybe [*note:I am late 5 minutes because the bus], say them please{+message}{*hold}{*decline}{*affirm}
    ill keep it, prob gonna be there like quarter past tho fyi{+message}{*hold}{*decline}{*affirm}
    We shall keep the booking. Do pass on that [*note:my husband will be joining us a little late].{+message}{*hold}{*decline}{*affirm}
    Let's leave it where it is. Let the front desk know [*note:I'll be cutting it close].{+message}{*hold}{*decline}{*affirm}
    We will keep it, no need to change, only [*note:we will come little late]{+message}{*hold}{*decline}{*affirm}
    Still want it! [*note:Meeting ends at 6 so I may run over], sorry in advance{+message}{*hold}{*decline}{*affirm}
    We'll keep it. Does it matter if we're [asked:a few minutes late]?{+amenity}{*message}{*hold}{*decline}{*affirm}
    ok leave it as it is. is there a [asked:grace period] if i hit traffic{+amenity}{*hold}{*decline}{*affirm}
    I keep the reservation. [asked:How many minutes you wait] if I have delay?{+amenity}{*hold}{*decline}{*affirm}
    I'll stick with that time. Would I [asked:lose my slot if I'm late]?{+amenity}{*hold}{*decline}{*affirm}
    We'll keep it then. [asked:Who should I ring if we're held up]?{*amenity}{?phone}{*hold}{*decline}{*affirm}
    Keep the day, but we'll be late so move it to {time:7:30}{+change}{*later}
    I'll never get there on time. Can you push it [shift:half an hour later]?{+change}{*later}
    we keep it but we are {people:5} now, one friend comes late{+change}{*message}
    No point keeping it, I'd be an hour late. Cancel please.{+cancel}{*undo}
    I can't keep the appointment after all, sorry{+cancel}{*undo}
    Keep that one, and book me another on {day} at {time}{+book}{*another}{+also}
    [asked:How late] do you stay open?{?openhours}{+hours}
    We'll keep it, and we won't be late, promise! Bye{+bye}{*hold}{*decline}{*affirm}
- scenes: made changed
  domains: hotel restaurant business
  turns: |
    Right, we'll keep it. One thing, [*note:we're coming straight from the airport and may be late].{+message}{*hold}{*decline}{*affirm}
    We will keep it and we will be arriving late{+message}{*hold}{*decline}{*affirm}
    It can remain. Please advise your colleagues [*note:we have some delay for sure, the road is long]{+message}{*hold}{*decline}{*affirm}
    thats staying as is. just put a note [note:late arrival]{+message}{*change}{*hold}{*decline}{*affirm}
    We'll keep what we've got. Tell them not to worry if [*note:we're not there on the dot].{+message}{*hold}{*decline}{*affirm}
    Good, I maintain the booking. For your information [*note:I can be late, I depend of the train].{+message}{*hold}{*decline}{*affirm}
    Nah we'll keep it, just don't mark us as a no-show, [*note:the game might go to overtime]{+message}{*hold}{*decline}{*affirm}
    We will keep it. Can we [asked:arrive late]?{+amenity}{*message}{*hold}{*decline}{*affirm}
    We'd like to keep it. Will the [asked:door be locked if we get there late]?{+amenity}{*hold}{*decline}{*affirm}
    ok we keep. if we come late [asked:we must pay extra]?{+amenity}{*hold}{*decline}{*affirm}{+price}
    Let it stand. What is your [asked:policy on latecomers]?{+amenity}{*hold}{*decline}{*affirm}
    keeping it. do i need to [asked:tell you if im running late] or just show up{+amenity}{*hold}{*decline}{*affirm}
    We'll keep it, thanks. Is the [asked:side gate open late]? That's the way we'll be arriving.{+amenity}{*hold}{*decline}{*affirm}{*thanks}{*hours}
    We can't keep it, we don't arrive in town until too late{+cancel}{*undo}
    We won't keep it for that day, we get back too late. Make it {day}.{+change}
    Keep everything else but put it under [person:<first-name> <surname>], she'll arrive first{+change}
    Is it too late to make it {people:four}?{+change}{*availability}{*amenity}
    I keep forgetting when we're meant to arrive, can you tell me again?{+recall}
    Sorry to keep you so late. That's everything.{+bye}{*thanks}{*decline}
    do i need to [asked:keep the reference] to show when we arrive{+amenity}
