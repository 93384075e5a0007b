# Questions about a price, a total, what is included and what cancelling costs, beside turns that only sound like them; model-written and model-labelled.
# There is room, and nothing is booked yet.
- scenes: checked confirming
  domains: business
  turns: |
    Before you press the button, [asked:what am I in for]?{?price}{+price}{+total}{*hold}
    so [asked:whats the damage]{?price}{+price}{+total}
    And the [asked:grand total], please?{?price}{+price}{+total}
    Would you be so kind as to [asked:tot it all up] for me first?{?price}{+price}{+total}{*hold}
    [asked:How many pounds] I must give for everything?{?price}{+price}{+total}
    What's that run me, [asked:out the door]?{?price}{+price}{+total}
    ok and for the lot of us thats [asked:how much]{?price}{+price}{+total}
    So I'd be [asked:handing over what], exactly?{?price}{+price}{+total}
    That makes [asked:ninety between us], have I got that right?{?price}{+price}{+total}
    Yes please, and tell me [asked:what to get out of the cash machine]{+affirm}{*book}{?price}{+price}{+total}
    go ahead. [asked:total]?{+affirm}{*book}{?price}{+price}{+total}
    I'm hopeless at sums. Three at 28 is [asked:what all together]?{?price}{+price}{+total}
    Don't book yet, I need the [asked:full figure] to show my husband{+hold}{*decline}{?price}{+price}{+total}
    If I had the [wanted:[term:nail trim]] done on top, [asked:where would that leave the bill]?{?price}{+price}{+total}{+also}{*book}
    Gimme the [asked:bottom line]{?price}{+price}{+total}
    Is that 45 [asked:each or between us]?{?price}{*amenity}{+price}{*total}
    and [asked:per head] that works out at?{?price}{+price}
    Is it [asked:any less on a weekday]?{?price}{*amenity}{+price}
    Do you want [asked:anything up front]?{+amenity}{+price}
    any wiggle room on the [asked:price]{?price}{*amenity}{+price}
    What's the [asked:hourly rate] again?{?price}{+price}
    Would [wanted:[term:Gemma]] [asked:be dearer]?{?price}{+price}{*compare}
    I'm a pensioner, does that [asked:knock anything off]?{+amenity}{+price}
    Your leaflet says 35. Has it [asked:gone up]?{?price}{+price}
    Is that [asked:with the VAT] or does that go on after?{+amenity}{+price}{+covers}
    And the [asked:wetsuit's thrown in], is it?{+amenity}{+price}{+covers}
    does the 60 [asked:cover parts] or just labor{+amenity}{+price}{+covers}
    [asked:What do I actually get] for my money?{+amenity}{+price}{+covers}
    No [asked:hidden extras] waiting for me when I turn up?{+amenity}{+price}{+covers}
    In this price [asked:the materials are inside], or I buy separate?{+amenity}{+price}{+covers}
    Is that [asked:before or after tax]?{+amenity}{+price}{+covers}
    Yes, book it. Are the [asked:photos on top] of that?{+affirm}{*book}{+amenity}{+price}{+covers}
    I'll say yes so long as the [asked:call-out is part of that figure]. Is it?{+hedge}{*affirm}{*book}{*hold}{+amenity}{+price}{+covers}
    [asked:How much] in all, and is [asked:shoe hire in that]?{?price}{+amenity}{+price}{+total}{+covers}
    Say I agree and then [asked:can't make it], am I out of pocket?{+amenity}{+price}{+forfeit}{*hold}
    is it [asked:refundable]{+amenity}{+price}{+forfeit}
    My shifts change a lot. Would you [asked:bill me for moving it]?{+amenity}{+price}{+forfeit}
    If the baby comes early and we [asked:don't show], what do we owe you?{+amenity}{+price}{+forfeit}
    Up to when can I [asked:back out for nothing]?{+amenity}{+price}{+forfeit}
    Yep do it. Whats the [asked:penalty if i bail] btw{+affirm}{*book}{+amenity}{+price}{+forfeit}
    If I say yes now and after I must annul, [asked:you return me the money]?{+amenity}{+price}{+forfeit}{*hold}
    leave it, 450 is too much{+decline}{*hold}
    120? No thank you.{+decline}{*hold}{*thanks}
    nah 85 is steep, ill do it myself{+decline}{+hold}
    Good heavens, 230. I think not.{+decline}{*hold}
    No. 7.50 each soon mounts up with my lot{+decline}{*hold}
    Forget it, the guy down the street does it for 40{+decline}{+hold}
    Sorry, 315 is too big money for me, no booking{+decline}{+hold}
    I can't stretch to 600, so don't put it through{+decline}{+hold}
    eighteen for ten minutes is daylight robbery. no{+decline}{*hold}
    Hmm, 145. Let me sleep on it.{+hold}{*decline}
    Twelve hundred! I'll have to pass{+decline}{*hold}
    not at 95, sorry{+decline}{*hold}
    55 is fine, go ahead{+affirm}{*book}
    Only 15? Bargain. Yes please{+affirm}{*book}
    It's more than I wanted to spend but it's got to be done. Book it.{+affirm}{*book}
    Yes, I'll bring the 30 in cash{+affirm}{*book}
    I don't care what it costs, just get me in{+affirm}{*book}
    Totally, let's do it{+affirm}{*book}
    That covers everything, yes, go ahead{+affirm}{*book}
    Yes, and I promise I won't cancel this time{+affirm}{*book}
    We're {people:five} altogether now{*change}{*book}{*decline}
    Does the four [asked:include me], or is it four plus me?{*recall}{*amenity}
    [asked:How long] is it in total?{?duration}
    [asked:How much earlier] should I get there?{+amenity}{*earlier}
    is {time:7} free as well or only that one{+availability}
    Who'll be [asked:in charge of the session]?{+amenity}{+staff}
    Yes, and include a [wanted:[term:brow tint]] please{+affirm}{+book}{+also}
    Which entrance do I [asked:come to]?{+amenity}
    Too dear. Show me something [bound:under 50]{+decline}{*another}{*list}
- scenes: checked confirming
  domains: hotel
  turns: |
    And [asked:for the whole stay] that's what?{?price}{+price}{+total}
    [asked:how much] for all the nights together{?price}{+price}{+total}
    What will I [asked:see on my card statement] when all's said and done?{?price}{+price}{+total}
    Could you give me the [asked:final sum]? Accounts need a number before they'll approve it.{?price}{+price}{+total}{*hold}
    So we're [asked:looking at about 400] for the trip?{?price}{+price}{+total}
    Please calculate me [asked:the complete amount]{?price}{+price}{+total}
    Yes, reserve it. [asked:What do we owe you] at checkout?{+affirm}{*book}{?price}{+price}{+total}
    What would it [asked:add up to] if we stopped [shift:the Sunday too]?{?price}{+price}{+total}{+also}{*change}
    Remind me [asked:what it is a night]{?price}{+price}
    Is the Saturday [asked:the same rate] as the Friday?{?price}{*amenity}{*compare}{+price}
    Do you [asked:take the money now] or when we leave?{+amenity}{+price}
    do u do a [asked:AAA rate]{+amenity}{+price}
    Does that get us [asked:breakfast]?{+amenity}{+price}{+covers}
    Is that [asked:room only]?{+amenity}{+price}{+covers}
    Any [asked:resort fee on top] of that? Got burned in Vegas{+amenity}{+price}{+covers}
    The [asked:city tax] is already counted or no?{+amenity}{+price}{+covers}
    I trust the [asked:linen and electricity are in the tariff]?{+amenity}{+price}{+covers}
    is the [asked:spa extra] or do guests just walk in{+amenity}{+price}{+covers}
    Is this one of those rates where you [asked:can't get your money back]?{+amenity}{+price}{+forfeit}
    My mother's not been well. If we had to [asked:call it off the week before], how much would you keep?{+amenity}{+price}{+forfeit}
    [asked:free cancellation]?{+amenity}{+price}{+forfeit}
    Would it [asked:cost us to shift the dates] later on?{+amenity}{+price}{+forfeit}
    No, 780 is more than the flights were{+decline}{*hold}
    210 a night is silly money. We'll camp.{+decline}{+hold}
    oof 540. gonna pass{+decline}{*hold}
    I had no idea it would come to 920. Please don't reserve it.{+decline}{+hold}
    No thanks, I found one for 99 across the road{+decline}{*hold}{*thanks}
    1100 is not possible for us, sorry{+decline}{*hold}
    360 with breakfast included sounds fair. Yes.{+affirm}{*book}
    Work's paying, so go right ahead{+affirm}{*book}
    Make it {stay:five} nights in total{*change}{*book}{*decline}
    Yes, and could we have [note:an extra pillow]{+affirm}{*book}
    Is it [asked:smoke free] throughout?{+amenity}
    [asked:How much of a walk] is it to the beach?{+amenity}
    Will we [asked:lose the room if we get in after midnight]?{+amenity}
- scenes: checked confirming
  domains: restaurant
  turns: |
    If we all have the set menu, [asked:what's the bill going to look like]?{?price}{+price}{+total}
    [asked:how much for the whole table] roughly{?price}{+price}{+total}
    I'm treating everyone, so [asked:what should I budget] for the evening, all told?{?price}{+price}{+total}
    Is there a [asked:minimum spend]?{+amenity}{+price}
    Do [asked:little ones eat for less]?{+amenity}{+price}
    Yes please. What's the [asked:corkage]?{+affirm}{*book}{+amenity}{+price}
    Is [asked:gratuity built in] for a party our size?{+amenity}{+price}{+covers}
    does the 42 get you [asked:wine as well]{+amenity}{+price}{+covers}
    Is [asked:pudding part of the deal] or do we pay for that separately?{+amenity}{+price}{+covers}
    If a couple of them [asked:flake on the night] do I get stung for their seats?{+amenity}{+price}{+forfeit}
    You want my card. [asked:What you take from it if we not come]?{+amenity}{+price}{+forfeit}
    Do we [asked:get the ten a head back if we cry off]?{+amenity}{+price}{+forfeit}
    65 a head? No, we'll go to the pub{+decline}{+hold}
    no ta, 20 deposit each is a cheek{+decline}{*hold}{*thanks}
    Leave it, 8.30 for a bowl of soup tells me all I need to know{+decline}{+hold}
    Yes, {people:nine} including the baby{+affirm}{*book}{*change}
    Yes, and [note:bring the bill to me and not my father]{+affirm}{*book}
    Is the [asked:terrace covered]?{+amenity}
    [asked:How much time] do we get at the table?{+amenity}{*hold}
    Are the chips [asked:gluten free]?{+amenity}
# A name or a number has been asked for.
- scenes: naming naming phoning
  domains: business
  turns: |
    You can have my details once I know [asked:what it all comes to]{?price}{+price}{+total}{*hold}
    hang on u never said [asked:how much]{?price}{+price}{*total}{*hold}
    First tell me please [asked:the sum for all]{?price}{+price}{+total}{*hold}
    One moment, dear. [asked:What shall I be writing the cheque for]?{?price}{+price}{+total}{*hold}
    Wait, [asked:what's it come out to] with both dogs?{?price}{+price}{+total}{*also}{*hold}
    Does giving you that mean I [asked:get charged today]?{+amenity}{+price}
    Quick one first, is there a [asked:booking fee]?{+amenity}{+price}{*covers}{*hold}
    is the first one [asked:on the house] like the ad says{?price}{*amenity}{+price}
    Sorry, before that, does the price [asked:take in the balls and rackets]?{+amenity}{+price}{+covers}{*hold}
    just checking its [asked:all in], nothing else to pay on the day?{+amenity}{+price}{+covers}{*total}{*hold}
    Is [asked:disposal of the old one] a separate charge?{+amenity}{+price}{+covers}
    Once you have my name, am I [asked:liable for it if I drop out]?{+amenity}{+price}{+forfeit}{*hold}
    before i do, whats it [asked:cost to cancel]{+amenity}{+price}{+forfeit}{*hold}
    Hold up. Y'all have a [asked:no-show fee]?{+amenity}{+price}{+forfeit}{*hold}
    Actually don't bother, 275 is beyond me{+hold}{*decline}
    on second thoughts 68 is a lot for a trim. leave it{+hold}{*decline}
    I've just seen it's 190. I won't go ahead, sorry to waste your time.{+hold}{*decline}
    no forget it, 1250 is a months rent{+decline}{+hold}
    My wife says 340 is crazy so we're out{+hold}{*decline}
    Hang on, I'm just checking I've got enough in the bank{+hold}
- scenes: naming
  domains: business hotel restaurant
  turns: |
    [person:<first-name> <surname>], [phone:07700 900231]. And [asked:what's that altogether]?{*book}{*affirm}{?price}{+price}{+total}
    [person:dev mistry]. [asked:wot do i owe]{*book}{*affirm}{?price}{+price}{+total}
    It's [person:Mrs <surname>]. Would you let me know [asked:the amount in full], so I can put it by?{*book}{*affirm}{?price}{+price}{+total}
    Put it under [person:<surname>], and [asked:what's my tab gonna be] for everybody?{*book}{*affirm}{?price}{+price}{+total}
    [person:<first-name> <surname>]. Do you need a [asked:deposit] from me?{*book}{*affirm}{+amenity}{+price}
    Name's [person:<first-name> <surname>], I'm a veteran if that [asked:gets me a break on the price]?{*book}{*affirm}{+amenity}{+price}
    [person:Oksana Bilyk], [phone:07700 900342]. The [asked:tax is in this price] already?{*book}{*affirm}{+amenity}{+price}{+covers}
    [person:<first-name> <surname>] - and are [asked:drinks included] or not{*book}{*affirm}{+amenity}{+price}{+covers}
    [person:<first-name> <surname>], [phone:01632 960274]. If we're snowed in and [asked:can't come, do we still pay]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    its [person:tash obi], can i [asked:change the date later without it costing]{*book}{*affirm}{+amenity}{+price}{+forfeit}
    [person:Alan Price]{*book}{*affirm}
    The name is [person:Fiona Cash], [phone:07700 900456]{*book}{*affirm}
    [person:Bill Costa]{*book}{*affirm}
    [person:Penny Pound], and yes, I've heard all the jokes{*book}{*affirm}
    Put it under [person:<first-name> <surname>], she's the one paying{*book}{*affirm}
    [person:<first-name> <surname>], and feel free to ring on [phone:07700 900518]{*book}{*affirm}
    [person:<first-name> <surname>]. Please include that [note:I'm hard of hearing]{*book}{*affirm}
    [person:<first-name> <surname>]. Cheaper than I expected, that!{*book}{*affirm}
    No name, thanks, not for 480{+decline}{*hold}{*thanks}
    [asked:How much of my name] do you need, is the surname enough?{*amenity}{*help}
- scenes: phoning
  domains: business hotel restaurant
  turns: |
    [phone:07700 900627], and [asked:how much will it be in the end]?{*book}{*affirm}{?price}{+price}{+total}
    It's [phone:01632 960388]. Is [asked:service on top]?{*book}{*affirm}{+amenity}{+price}{+covers}
    [phone:07700 900719]. [asked:would i lose anything by cancelling] the day before{*book}{*affirm}{+amenity}{+price}{+forfeit}
    [phone:07700 900804], it's pay as you go so text rather than ring{*book}{*affirm}
    Use [phone:01632 960455], my mobile's never charged{*book}{*affirm}
# It has just been booked.
- scenes: made made booked changed recalled
  domains: business
  turns: |
    Lovely. [asked:How much shall I bring]?{?price}{+price}{+total}
    cheers, [asked:whats that set me back]{?price}{+price}{+total}{*thanks}
    So with the two appointments [asked:I'm up to what] now?{?price}{+price}{+total}{*every}
    My son is paying as a present and wants to know [asked:what to transfer]{?price}{+price}{+total}
    I forgot to ask [asked:the cost of the whole thing]!{?price}{+price}{+total}
    Thank you. In the end [asked:how much is my bill]?{?price}{+price}{+total}{*thanks}
    Will [asked:a hundred cover all of us]?{?price}{+price}{+total}
    We're splitting it, so [asked:what does each person chip in]?{?price}{+price}{*total}
    When's the [asked:balance due]?{+amenity}{+price}
    What would [asked:another half hour cost] if we overran?{?price}{*amenity}{+price}
    Is it [asked:cheaper if I buy a block] of ten next time?{+amenity}{+price}
    just found a [asked:promo code], too late to get the 10% off?{+amenity}{+price}
    Does what I'm paying [asked:stretch to the blow dry] as well?{+amenity}{+price}{+covers}
    Do we [asked:pay for the clay separately] when we get there?{+amenity}{+price}{+covers}
    and the [asked:helmets come with it] at that price yeah?{+amenity}{+price}{+covers}
    Is the [asked:tip figured into that] or should I bring some singles?{+amenity}{+price}{+covers}
    Is [asked:fuel down to us] or is it in the hire?{+amenity}{+price}{+covers}
    Would the [asked:follow-up visit be charged again] or is it all one fee?{+amenity}{+price}{+covers}
    Great. Just in case, [asked:what's it cost me if I have to scrap it]?{+amenity}{+price}{+forfeit}{*hold}
    if hes poorly on the day [asked:do i still pay]{+amenity}{+price}{+forfeit}
    Heaven forbid, but should I [asked:fail to appear, is the fee forfeit]?{+amenity}{+price}{+forfeit}
    Is there a [asked:charge for swapping days]? I'm not asking you to, mind{+amenity}{+price}{+forfeit}{+hold}
    How late can I [asked:pull out and still see my money again]?{+amenity}{+price}{+forfeit}
    If I oversleep and miss it, [asked:is that my 40 gone]?{+amenity}{+price}{+forfeit}
    Wait, it's 260? Cancel that, I thought it was half as much{+cancel}{*undo}
    scrap it, i cant justify 175 this month{+cancel}{*undo}
    Sorry, 510 has given my husband a turn. Take it off, please.{+cancel}{*undo}
    Thanks, worth every penny{+thanks}
    Perfect, I'll settle up on the day. Bye!{+bye}{*thanks}
    Thanks so much, I owe you one{+thanks}
    [asked:How do I cancel] if I need to, is it just on here?{+amenity}{*hold}
    Who do I [asked:ring if I can't make it]?{?phone}{*amenity}
    How many of us have you got down in total?{+recall}
    Does the booking include my daughter or did I forget her?{+recall}
    [asked:What will we cover] in the first lesson?{+amenity}
    Could you [asked:email me a receipt]?{+amenity}
    Can we make it the [rank:cheaper] one after all{+change}
    Can you add [shift:an extra person], my cousin's tagging along{+change}{+join}
    Tell her [note:I'll pay what I owe from last time] when I come in{+message}
- scenes: made made changed recalled
  domains: hotel
  turns: |
    And [asked:what does our little holiday come to]?{?price}{+price}{+total}
    need the [asked:total] for my expense report{?price}{+price}{+total}
    With both rooms, [asked:how much we pay at the reception]?{?price}{+price}{+total}
    So [asked:what's the new figure] for the stay?{?price}{+price}{+total}
    What do you [asked:charge for a late checkout]?{+amenity}{+price}
    Will you be putting a [asked:hold on my card], and for how much?{+amenity}{+price}
    I never asked, [asked:are we bed and breakfast at that price] or just bed?{+amenity}{+price}{+covers}
    r the [asked:logs included] or do we buy them off u{+amenity}{+price}{+covers}
    Is the [asked:cleaning fee already in there]?{+amenity}{+price}{+covers}
    If my leave gets refused, [asked:do I kiss the deposit goodbye]?{+amenity}{+price}{+forfeit}
    Suppose we dropped the last night, [asked:would we be reimbursed] for it?{+amenity}{+price}{+forfeit}{*hold}
    What's the [asked:hit if we cancel] inside of 48 hours?{+amenity}{+price}{+forfeit}
    Oh, I misread, I thought 640 was for the week. Undo that please{+undo}{*cancel}
    Great, that's come in under budget. Thanks!{+thanks}
    So how many nights is that altogether?{+recall}
    Please [note:make the invoice out to my company]{*message}{*change}
    Can we stay [shift:an extra night], hang the expense{+change}{+also}
    Is there a socket by the bed to [asked:charge my hearing aids]?{+amenity}
- scenes: made changed recalled
  domains: restaurant
  turns: |
    Super. [asked:What's the deposit come to] for the whole party?{+amenity}{+price}{*total}
    So tasting menu times six, [asked:what are we talking]?{?price}{+price}{+total}
    Do you [asked:charge to cut a cake] we bring?{+amenity}{+price}
    is the [asked:fizz on arrival part of the price]{+amenity}{+price}{+covers}
    If the sitter lets us down and we [asked:cancel on the day, is there anything to pay]?{+amenity}{+price}{+forfeit}
    Brilliant, dinner's on Grandad so we'll all be having the steak{*thanks}{*affirm}
    It'll be {people:eleven} covers now rather than ten{+change}
    Actually cancel it, I've looked at the menu and 38 for a main is not us{+cancel}{*undo}
    Please note [note:no prices on my wife's menu]{*message}{*change}
# A cancellation or a change waits for a yes.
- scenes: cancelling
  domains: business hotel restaurant
  turns: |
    Depends. [asked:What will it cost me]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:do i get my money back] tho{+amenity}{+price}{+forfeit}{*hold}
    Before you do, [asked:what happens to the 50 I put down]?{+amenity}{+price}{+forfeit}{*hold}
    Am I [asked:too late to get off scot-free]?{+amenity}{+price}{+forfeit}{*hold}
    Is there a [asked:fine] for this?{+amenity}{+price}{+forfeit}{*hold}
    Y'all gonna [asked:ding my card] for this?{+amenity}{+price}{+forfeit}{*hold}
    I should like to know first whether I shall be [asked:out of pocket].{+amenity}{+price}{+forfeit}{*hold}
    [asked:All of it back or only half]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:how much do i lose]{+amenity}{+price}{+forfeit}{*hold}
    It's for a funeral. Would you still [asked:make me pay]?{+amenity}{+price}{+forfeit}{*hold}
    Would it [asked:work out cheaper to move it] than cancel?{+amenity}{+price}{+forfeit}{*hold}{*change}{*compare}
    Yes. [asked:Do I owe you anything] for the short notice?{+affirm}{*cancel}{+amenity}{+price}{+forfeit}
    yes cancel, and [asked:will the deposit come back to my card]{+affirm}{*cancel}{+amenity}{+price}{+forfeit}
    Only if it's [asked:free to do]. Is it?{+hedge}{+hold}{*affirm}{+amenity}{+price}{+forfeit}
    The money what I paid, [asked:it stays with you]?{+amenity}{+price}{+forfeit}{*hold}
    it doesnt [asked:cost anything] right?{+amenity}{+price}{+forfeit}{*hold}
    Do I have to [asked:eat the whole amount]?{+amenity}{+price}{+forfeit}{*hold}
    Can what I've paid [asked:go towards another date], or is it lost?{+amenity}{+price}{+forfeit}{*hold}{*change}
    Remind me [asked:what the booking came to] in the first place?{?price}{+price}{+total}{*hold}{*recall}
    Yes, I know there's a fee, just do it{+affirm}{*cancel}
    Go ahead, keep the deposit, it's my own fault{+affirm}{*cancel}
    yes. 300 was always more than we could afford{+affirm}{*cancel}
    No, if I'm losing 80 I may as well come{+decline}{*hold}
    Oh, 25 to cancel. Leave it as it is then.{+decline}{*hold}
    Yes please, money's just too tight since the boiler went{+affirm}{*cancel}
    Yes, cancel it altogether{+affirm}{*cancel}
    Will I [asked:get an email to say it's cancelled]?{+amenity}{*hold}
    Can I [asked:book again later] if things change?{+amenity}{*hold}
    Does that include my other booking? I want to keep that one{*hold}{*recall}{*decline}
    no dont, my brother says he'll pay for it{+decline}{*hold}
    yes, free it up for someone else{+affirm}{*cancel}
- scenes: cancelled
  domains: business hotel restaurant
  turns: |
    Thanks. [asked:Will I be seeing that deposit again]?{+amenity}{+price}{+forfeit}{*thanks}
    so [asked:nothing to pay]?{+amenity}{+price}{+forfeit}
    I hope that hasn't [asked:cost me anything], has it?{+amenity}{+price}{+forfeit}
    [asked:How much comes back] to me and when?{+amenity}{+price}{+forfeit}
    And now [asked:you make me the refund] automatic?{+amenity}{+price}{+forfeit}
    Thanks for not charging me, that's decent of you{+thanks}
    Ta. I'll rebook after payday{+thanks}{*bye}{*hold}
    That's 200 saved, anyway. Bye{+bye}
    Oh no, put it back, my mum's offered to cover it{+undo}
- scenes: changing
  domains: business hotel
  turns: |
    Is there an [asked:admin fee for moving it]?{+amenity}{+price}{+forfeit}{*hold}
    does [asked:switching cost] anything{+amenity}{+price}{+forfeit}{*hold}
    Yes. I don't [asked:lose what I've paid] by changing, do I?{+affirm}{*change}{+amenity}{+price}{+forfeit}
    [asked:What would that bring it to]?{?price}{+price}{+total}{*hold}
    OK yes, and give me the [asked:updated total]{+affirm}{*change}{?price}{+price}{+total}
    Is the new day [asked:pricier]?{?price}{+price}{*forfeit}{*hold}
    Would [asked:lunch still be thrown in] on the new date?{+amenity}{+price}{+covers}{*hold}
    No, not if it goes up to 430. Keep what I had.{+decline}{*hold}
    Yes, happy to pay the difference{+affirm}{*change}
    another 35 just for that? nah leave it{+decline}{*hold}
    Yes, that makes {people:six} of us in all{+affirm}{*change}
# Details are still wanted, or another time is offered.
- scenes: asking
  domains: business
  turns: |
    Depends which day is [rank:cheapest]. [asked:Is there a difference]?{?price}{+price}{*compare}
    {people:Four} of us. [asked:What does that make it]?{*book}{*affirm}{?price}{+price}{+total}
    {day} I think, but [asked:how much are we talking]?{*book}{*affirm}{?price}{+price}{*total}
    {time}. is it [asked:off peak rate] then{*book}{*affirm}{?price}{*amenity}{+price}
    Do I [asked:pay for the baby] if she's on my lap?{+amenity}{+price}
    [asked:how much] for {people:3} and how much if its five{?price}{+price}{+total}
    {day} at {time}. Does the fee [asked:cover the x-ray]?{*book}{*affirm}{+amenity}{+price}{+covers}
    Before I pick a day, is the [asked:test fee part of it] or paid apart?{+amenity}{+price}{+covers}{*hold}
    If I put {day} for now, can I [asked:move it free of charge]?{*book}{+amenity}{+price}{+forfeit}{*hedge}
    I'm not sure of numbers. [asked:Would I be paying for anyone who drops out]?{+amenity}{+price}{+forfeit}
    {day}, that's when I get paid{*book}{*affirm}
    {people:Seven} in total{*book}{*affirm}
    It comes to {people:eight} with the grandparents{*book}{*affirm}
    I'm free from {time}{*book}{*affirm}
    {people:3} including me{*book}{*affirm}
    No day, I've just seen it's 150 and that's me out{+hold}{*decline}
    never mind the time, 72 is too much anyway{+hold}{*decline}
    35 is fine. {day} at {time}{*book}{*affirm}
    What's free on {day}?{+availability}
    {people:Two}, and I'd like to keep it [bound:under 90] if I can{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    {stay:Four} nights. [asked:What's that work out at]?{*book}{*affirm}{?price}{+price}{+total}
    Is it [asked:less per night if we stay a week]?{?price}{*amenity}{+price}
    {people:2 adults} from {day}, is [asked:dinner in the rate]?{*book}{*affirm}{+amenity}{+price}{+covers}
    {stay:three} nights, but if we [asked:go home early do we pay for all] of them?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    {stay:Two} nights is all we can afford{*book}{*affirm}
    {stay:6} nights all told{*book}{*affirm}
    None, at 185 a night. Sorry.{+hold}{*decline}
    From {day}, once the school holiday prices are over{*book}{*affirm}
- scenes: retimed refused
  domains: business
  turns: |
    Is that slot [asked:the same money]?{?price}{+price}
    Go on then. [asked:Still 64 for the pair of us]?{+affirm}{*book}{?price}{+price}{+total}
    Do I get [asked:something off for the inconvenience]?{+amenity}{+price}
    That late, are the [asked:lights an extra charge]?{+amenity}{+price}{+covers}
    I could take it and see. [asked:Would I be charged if I gave it up] after?{+amenity}{+price}{+forfeit}{*hold}{*hedge}
    No, wrong time and 110 besides. I'll leave it{+decline}{+hold}
    That's peak rate, so no. Anything earlier?{+decline}{+earlier}{*availability}
    How much later is the next one after that?{+later}{*availability}
    Yes, even if it costs a bit more{+affirm}{*book}
    no, id lose half a days pay. is {day} free?{+decline}{+availability}{*book}
# Nothing is in hand yet.
- scenes: site site told
  domains: business
  turns: |
    What do you [asked:ask] for a [wanted:[term:chimney sweep]] these days?{?price}{+price}
    [wanted:[term:wheel alignment]] [asked:£?]{?price}{+price}
    Could I get a [asked:ballpark] on [wanted:regrouting a shower]?{?price}{+price}
    Will a [wanted:[term:root canal]] [asked:break the bank]?{?price}{+price}
    Hello, [wanted:[term:violin lesson]] is [asked:how many euro]?{?price}{+price}{*greet}
    whats the [asked:going rate] for [wanted:unblocking a drain]{?price}{+price}
    Is the [wanted:[term:hearing test]] [asked:free of charge]?{?price}{+price}
    Would I get [asked:change from a twenty] for a [wanted:[term:dry cut]]?{?price}{+price}
    Are you [asked:dearer at weekends]?{?price}{*amenity}{+price}
    Do you [asked:charge by the hour or by the job]?{?price}{*amenity}{+price}
    Have you a [asked:tariff] I might look at?{?price}{+price}{*list}
    [asked:How much] is a [wanted:[term:full valet]], including the seats?{?price}{+price}
    [asked:price] for a [wanted:[term:boiler service]] with VAT pls{?price}{+price}
    Any [asked:concessions] for the unwaged?{+amenity}{+price}
    The strap you sold me snapped in a week. [asked:Can I have a refund]?{+amenity}{+price}{*message}
    if the repair doesnt hold [asked:do i get my money back]{+amenity}{+price}
    Which of your massages [asked:costs] [rank:least]?{?price}{+price}{*list}{*compare}
    Do [asked:spectators have to pay]?{+amenity}{+price}
    What would a [wanted:[term:gel manicure]] and a [wanted:[term:pedicure]] [asked:be together]?{?price}{+price}{+total}{+also}
    {people:Six} of us for the [wanted:[term:escape room]], [asked:what's that in all]?{?price}{+price}{+total}{*availability}
    I've three rabbits needing [wanted:their jabs]. [asked:What would I pay for the lot]?{?price}{+price}{+total}{+also}
    [wanted:[term:campervan]] for {stay:nine} days, [asked:how much it makes]?{?price}{+price}{+total}
    Book {people:two} for [wanted:[term:axe throwing]] {day} at {time} and tell me [asked:the damage]{+book}{?price}{+price}{+total}
    [asked:What's in] the 99 pound [wanted:[term:pamper package]]?{+amenity}{+price}{+covers}
    Does your [wanted:[term:MOT]] price [asked:allow for a retest]?{+amenity}{+price}{+covers}
    With [wanted:[term:ski hire]], are [asked:boots and poles separate]?{+amenity}{+price}{+covers}
    Are your quotes [asked:plus VAT]?{+amenity}{+price}{+covers}
    For the [wanted:[term:newborn shoot]], do I [asked:have to buy the prints on top]?{+amenity}{+price}{+covers}
    is [asked:bait provided in the 55] or do we get our own{+amenity}{+price}{+covers}
    Does the day rate for the dogs [asked:take care of their food]?{+amenity}{+price}{+covers}
    I'm booked for [was:{~day}] and may have jury duty. [asked:Where do I stand moneywise]?{+has_booking}{+amenity}{+price}{+forfeit}{*hold}
    missed my lesson this morning, [asked:am i getting billed for it]{+has_booking}{+amenity}{+price}{+forfeit}
    Cancel [reference:<code>] and let me know [asked:if there's anything owing]{+cancel}{+has_booking}{+amenity}{+price}{+forfeit}
    What are your [asked:late cancellation charges]?{+amenity}{+price}{+forfeit}
    Could I move my [was:{~day}] appointment to {day}, and [asked:is there a fee for that]?{+change}{+has_booking}{+amenity}{+price}{+forfeit}
    My ref's [reference:<code>], [asked:what did it all come to]?{+has_booking}{?price}{+price}{+total}{*recall}
    Is [wanted:[term:Marcus]] free at {time:7}?{+availability}
    I'm after something cheap and cheerful for a [wanted:kids party]{*list}{*book}
    I've got [bound:40 to spend], what can I have?{*list}
    Book me the [rank:cheapest] [wanted:wash] you've got, {day}{+book}
    My [wanted:phone won't charge], can you look at it {day}?{+book}{*availability}
    Do you [asked:cover the villages] north of the river?{+amenity}
    Does the [wanted:[term:beginners course]] [asked:include parallel parking], or is that taught later?{+amenity}{*covers}{*price}
    What topics does the [wanted:[term:first aid course]] [asked:cover]?{+amenity}
    [asked:How much hair] do I need to have grown for a [wanted:wax]?{+amenity}
    [asked:how much does it hurt]{+amenity}
    Can you [asked:come to the house]?{+amenity}
    I'm a total beginner, [wanted:[term:surf lesson]] {day} please{+book}
    Do you do [asked:cover-ups] on old tattoos?{+amenity}{+offers}
    Do you make [asked:loose covers for sofas]?{+amenity}{+offers}
    I've paid for a [wanted:[term:facial]] on [was:{~day}] and need to make it {day}{+change}{+has_booking}
    Cancel my [was:{~day}] session, I can't afford it any more{+cancel}{+has_booking}
    What's the [asked:way to cancel], phone or online?{+amenity}
    Your prices have gone through the roof, just saying{*message}{*offtopic}
    Put me through to whoever's in charge{+person}
    I need help with my [wanted:VAT return], {day} if possible{+book}{*availability}
    Will I [asked:lose much length] with a [wanted:[term:restyle]]?{+amenity}
    If you get a cancellation on {day}, is there a [asked:waiting list]?{+amenity}{*availability}
- scenes: site site told
  domains: hotel
  turns: |
    What do your rooms [asked:go for] in August?{?price}{+price}
    [asked:nightly rate] on the [wanted:[term:king suite]]?{?price}{+price}
    Is there a [asked:single supplement]?{+amenity}{+price}
    [asked:How much] is a [wanted:[term:double]], including breakfast?{?price}{+price}
    Do [asked:children stay free]?{+amenity}{+price}{*covers}
    {people:Two} of us, {stay:five} nights in the [wanted:[term:Hayloft]], [asked:what would we be looking at]?{?price}{+price}{+total}{*availability}
    Arriving {day:Thursday} and leaving [end:[day:Monday]], [asked:what's the cost start to finish]?{?price}{+price}{+total}{*availability}
    What does [asked:half board get you] for the money?{+amenity}{+price}{+covers}
    Are the prices on your site [asked:inclusive of everything]?{+amenity}{+price}{+covers}
    Is the [asked:airport shuttle complimentary] with the room?{+amenity}{+price}{+covers}
    We've a room for [was:{~day}] and the wedding's off. [asked:Can we recoup any of it]?{+has_booking}{+amenity}{+price}{+forfeit}{*cancel}{*hold}
    If I reserve and my visa not arrive, [asked:how many percent I lose]?{+amenity}{+price}{+forfeit}
    Any rooms free {day}?{+availability}
    A bed for {stay} nights from {day}, nothing fancy, [bound:80 tops]{+book}{*availability}
    We want a room with [wanted:breakfast included], {day}, {people} people{+book}{*availability}
    Can I [asked:charge my car] overnight?{+amenity}
    Is there a safe to [asked:deposit valuables] in?{+amenity}
    How many rooms have you got [asked:in total]?{+amenity}
    Money's no object, give us your [rank:best] suite for {day}{+book}
    The conference was cancelled so I need to drop [reference:<code>]{+cancel}{+has_booking}
- scenes: site site told
  domains: restaurant
  turns: |
    [asked:What do mains start at]?{?price}{+price}
    r u [asked:expensive]{?price}{+price}
    Is there a [asked:cover charge] when the band's on?{+amenity}{+price}{*covers}
    [wanted:Afternoon tea] for {people:five}, [asked:what would that amount to]?{?price}{+price}{+total}
    With the bottomless brunch, [asked:are cocktails in the 35] or only prosecco?{+amenity}{+price}{+covers}
    Does the buffet price [asked:come with a soda]?{+amenity}{+price}{+covers}
    We booked Christmas lunch and Nan's in hospital. [asked:Is the prepayment returnable]?{+has_booking}{+amenity}{+price}{+forfeit}{*cancel}{*hold}
    Table for {people} {day} at {time}, it's my treat{+book}
    Are your eggs [asked:free range]?{+amenity}
    [asked:How much chilli] is in the laksa?{+amenity}
    Does the menu [asked:include anything for vegans]?{+amenity}
    Have you a table free at {time:8}? {people:Twelve} of us altogether{+availability}{*book}
    How many [asked:covers can the back room take]?{+amenity}
# Something has been offered, listed or priced.
- scenes: offered answered
  domains: business
  turns: |
    and [asked:that costs]?{?price}{+price}
    Sounds lovely, but [asked:can I afford it]?{?price}{+price}
    Is that [asked:per dog or per walk]?{?price}{*amenity}{+price}
    Why's it [asked:so much dearer than last year]?{?price}{*amenity}{+price}
    Would you [asked:take 50 for cash]?{*amenity}{?price}{+price}
    So for {people:me and the twins} [asked:that'd be]?{?price}{+price}{+total}
    [asked:times that by] {people:7} for me{?price}{+price}{+total}
    And the whole course of six, [asked:what's that come out at]?{?price}{+price}{+total}
    Add the [wanted:[term:conditioning treatment]] and [asked:what's the combined price]?{?price}{+price}{+total}{+also}{*book}
    Is that [asked:supplied and fitted]?{+amenity}{+price}{+covers}
    [asked:inc vat]?{+amenity}{+price}{+covers}
    For that I get [asked:also the frame], or only picture?{+amenity}{+price}{+covers}
    What [asked:isn't in that price]?{+amenity}{+price}{+covers}
    That's [asked:just the labour], I suppose?{+amenity}{+price}{+covers}
    Do they [asked:tack on mileage]?{+amenity}{+price}{+covers}
    And if I book that and [asked:get cold feet, what am I down]?{+amenity}{+price}{+forfeit}
    Is that deposit [asked:mine again if I cancel] in good time?{+amenity}{+price}{+forfeit}
    390 is way out of my league, thanks anyway{+decline}{*hold}{*thanks}{*bye}
    Blimey, that's steep{*decline}
    I was hoping for nearer 30 than 70, so no{+decline}{*hold}
    That's very reasonable. {day} at {time} then{+book}{*affirm}
    48 I can live with. {people:Two} places please{+book}{*affirm}
    No, 1030 is more than the car's worth{+decline}{*hold}
    I didn't ask the price, I asked [asked:how long] it takes{?duration}{*decline}
    Glad the kit's included. Put me down for {day}{+book}{*affirm}
    [asked:How much walking] is involved?{+amenity}
    ok ill save up and come back{+hold}{*bye}{*decline}
- scenes: listed
  domains: business hotel
  turns: |
    [asked:What's each of those cost]?{?price}{+price}{*compare}
    which is [asked:kinder on the wallet]{?price}{+price}{*compare}
    Is there [asked:much in it, pricewise]?{?price}{+price}{+compare}
    [asked:How much] if I took both?{?price}{+price}{+total}{+also}
    Do they all [asked:have tax included]?{+amenity}{+price}{+covers}{*compare}{*among}
    Which of them can I [asked:cancel without paying]?{+amenity}{+price}{+forfeit}{+among}{*list}{*compare}
    Whichever's [rank:cheaper], I'm skint{+any}{*book}{*affirm}
    The [rank:dearest] one, it's a special occasion{*book}{*affirm}
    None of them, even 60 is too much{+decline}{*hold}
    the 25 one please{*book}{*affirm}
    Is that the sum total or have you got others?{+list}{*another}
- scenes: answered told stumped
  domains: business
  turns: |
    No, I mean [asked:for everything], not each{?price}{+price}{+total}{*decline}
    That's the rate. I'm after [asked:what I end up paying]{?price}{+price}{+total}
    I know it's 40. My question is [asked:whether the lenses are in the 40]{+amenity}{+price}{+covers}
    Not the price of the session, [asked:the price of not coming] to it{+amenity}{+price}{+forfeit}
    And [asked:with less than a day's notice], is it the full whack?{+amenity}{+price}{+forfeit}{*echo}
    Even a [asked:rough idea of cost] would help{?price}{+price}
    Fair enough, half back is better than nothing. Cancel it{+cancel}{*has_booking}
    Right, so VAT's on top. I'll have a think{+hold}{*bye}
    Never mind the cost, have you anything {day}?{+availability}
    Good, no deposit suits me. {day} at {time} please{+book}
# The town guide.
- scenes: offered answered confirming booked
  domains: train
  turns: |
    [asked:What's the fare come to] for all of us?{?price}{+price}{+total}
    and {people:4} tickets [asked:makes how much]{?price}{+price}{+total}
    [asked:What's a single] on that one?{?price}{+price}
    Does my [asked:railcard bring it down]?{+amenity}{+price}
    Does the fare [asked:include a reserved seat]?{+amenity}{+price}{+covers}
    is the [asked:bike extra]{+amenity}{+price}{+covers}
    If I miss it, [asked:is the ticket money wasted]?{+amenity}{+price}{+forfeit}
    Can I [asked:get a refund if I don't travel]?{+amenity}{+price}{+forfeit}
    What's the [asked:total journey time]?{?duration}
    Which platform does it [asked:come to]?{+amenity}
- scenes: offered confirming
  domains: train
  turns: |
    23.60 each? No, we'll get the coach{+decline}{+hold}
    no thanks, 17.90 is more than the petrol{+decline}{*hold}{*thanks}
    10.10 is a fair price, get me {people:two} seats{+book}{*affirm}
- scenes: offered answered
  domains: attraction
  turns: |
    Do you have to [asked:pay to get in]?{?price}{+price}
    is it [asked:free]{?price}{+price}
    [asked:What would admission add up to] for a family of five?{?price}{+price}{+total}
    Does one ticket [asked:get you into the gardens too]?{+amenity}{+price}{+covers}
    Is the [asked:audio guide extra]?{+amenity}{+price}{+covers}
    Are you [asked:free to wander about] or is it guided?{+amenity}
    15 to look at some pots, no thanks. What else is there?{+another}{*decline}{*list}
    [asked:How much is there to see]?{+amenity}
    Free entry, lovely. What's the postcode?{?postcode}
- scenes: opening elsewhere
  domains: hotel restaurant
  turns: |
    [asked:How pricey] is {name}?{?pricerange}{+price}
    Does {name} [asked:charge if you cancel]?{+amenity}{+price}{+forfeit}
    At {name}, is [asked:service included in the prices]?{+amenity}{+price}{+covers}
    I want to book {name} for {people}, whatever it costs{+book}
    What part of town is {name} in? I'd like to walk and save the cab fare{?area}
- scenes: checked confirming naming
  domains: business hotel
  turns: |
    Is 240 [asked:the whole thing or just the deposit]?{?price}{*amenity}{+price}{+total}
    Read me back the [asked:amount], would you{?price}{+price}{+total}{*recall}
    That's [asked:how much in dollars]?{?price}{+price}{*total}
    [asked:What's it come to], and [asked:could I get it back] if work sends me away?{?price}{+amenity}{+price}{+total}{+forfeit}
    Is [asked:insurance rolled into that]?{+amenity}{+price}{+covers}
    Is that figure [asked:everything], or will things get added?{+amenity}{+price}{+covers}{*total}
    how [asked:non refundable] are we talking{+amenity}{+price}{+forfeit}
    Ouch, 415. Is there [asked:no way to get it down] a bit?{?price}{*amenity}{+price}{*hold}{*decline}
    No, 330 is too much. [asked:How much] is the smaller one?{+decline}{?price}{+price}{*another}
    two fifty is over what I've got, so no{+decline}{*hold}
    We'll give it a miss, 700 would clean us out{+decline}{+hold}
    £520?? absolutely not{+decline}{*hold}
    I'm not dropping $130 on that, never mind{+decline}{+hold}
    stop stop, 830 is to much{+hold}{*decline}
    With the greatest respect, 165 is rather more than my pension allows. Another time, perhaps.{+decline}{+hold}
    No, 415 is too much. Try {day}, it might be quieter{+decline}{*availability}{*change}{*book}
    290 is too much, make it {people:two} of us instead{*change}{*book}{*decline}
# Asked in passing, after a note or a long preamble.
- scenes: noted checked made
  domains: business
  turns: |
    It's coming out of the club's kitty and the treasurer will ask, so [asked:what do I tell her it came to]?{?price}{+price}{+total}
    Sorry to be vulgar, but we haven't [asked:discussed your fee]{?price}{+price}{*total}
    k and [asked:all up] thats?{?price}{+price}{+total}
    With the travel and the rest of it, [asked:what will the invoice say]?{?price}{+price}{+total}
    I've a 25 voucher, so [asked:what's left for me to pay]?{?price}{+price}{+total}
    Will that [asked:put the price up]?{?price}{+price}
    Do you [asked:price match]?{+amenity}{+price}
    Is it still [asked:half price on Tuesdays]?{+amenity}{+price}
    is there a [asked:surcharge for long hair]{+amenity}{+price}{*covers}
    The last lot quoted one thing and then added a fortune for the skip. Is [asked:taking the rubbish away in your figure]?{+amenity}{+price}{+covers}
    Are the [asked:strings part of what you quoted]?{+amenity}{+price}{+covers}
    Does that buy me [asked:the locker and towel] too?{+amenity}{+price}{+covers}
    The anaesthetic [asked:I pay apart]?{+amenity}{+price}{+covers}
    [asked:lift pass in with that] or nah{+amenity}{+price}{+covers}
    And the [asked:sheet music], is that at my own expense?{+amenity}{+price}{+covers}
    I'm on call that week. If I [asked:get paged and stand you up, what's the tab]?{+amenity}{+price}{+forfeit}
    If nobody's in when he knocks, [asked:do we get a bill regardless]?{+amenity}{+price}{+forfeit}
    would [asked:rescheduling eat my deposit]{+amenity}{+price}{+forfeit}
    Were I to [asked:think better of it, should I be any the poorer]?{+amenity}{+price}{+forfeit}
    If my daughter [asked:refuse to come, the lesson is paid anyway]?{+amenity}{+price}{+forfeit}
    [asked:How much notice] do you need for a nut-free cake?{+amenity}
    [asked:How much space] will he need to park the van?{+amenity}
    Should I [asked:cover the furniture] before they arrive?{+amenity}
    Is it worth [asked:bringing a change of clothes]?{+amenity}
    Do I get the [asked:bike back the same day]?{+amenity}
    What if I [asked:lose the reference]?{+amenity}
    Thanks so much, and for the discount too{+thanks}
    That's everything, I'll pay when I see you{+bye}{*thanks}
- scenes: checked confirming
  domains: business
  turns: |
    3 grand? I only wanted it patched. No.{+decline}{*hold}
    no, 1400 is double the other quote{+decline}{*hold}
    Nine pounds a shirt! I'll iron them myself{+decline}{+hold}
    ah 22 each is a bit much for us students, we'll skip it{+decline}{+hold}
    Yeah no, 645 ain't happening{+decline}{*hold}
    I'd want it for 200, not 280. Leave it.{+decline}{+hold}
    Go on, 130 won't kill me{+affirm}{*book}
    12.50 is nothing, yes{+affirm}{*book}
    Yes, I understand it's non-refundable{+affirm}{*book}
    Yes to the lot, extras and all{+affirm}{*book}
    If it's 70 like you said then we have a deal{+affirm}{*book}{*hedge}
    Fine by me, the insurance is footing the bill{+affirm}{*book}
