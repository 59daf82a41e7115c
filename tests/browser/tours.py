"""Walks through every screen and dialog of a busy table. Each tour yields its page at each stop, with a name."""

import re

from playwright.sync_api import expect

from rules.coins.modules import Module
from tests.browser.campaign.steps import found, from_shelf, power, the_map, turn_to, upload, whose_turn
from tests.browser.devices import live
from tests.browser.steps import (
    button,
    close,
    dialog,
    felt,
    field,
    go_to,
    house_rules,
    menu,
    opened,
    rate,
    shows,
    tap,
    unfold,
)


def set_the_scene(cast):
    """Something of every kind, and Marisol in mid-check."""
    qm, named = cast.qm, cast.named
    qm.make(named("Odile"), {named("Stage magician"): 1})
    pip, _ = qm.make(named("Pip"), {named("Climbs anything"): 12})
    qm.do("deal_damage", character=pip, amount=12)
    qm.do("flip_against_loss", character=pip, faces="H")
    ends = {"empty_means": named("They escape"), "full_means": named("We catch them")}
    chase = qm.do("create_bar", title=named("The chase"), size=6, counting="tug", ticks=True, **ends)
    qm.do("create_bar", title=named("The storm"), size=24, visibility="title")
    qm.do("create_bar", title=named("The wreck"), size=4, after=chase)
    qm.do("make_tv_code")
    cast.ada.do("edit_character", character=cast.marisol, about=named("Knows every rock"))
    cast.ada.do("whisper", text=named("I pocket the key."))
    cast.ben.do("accept_check", check=cast.check("H", character=cast.anselm))
    cast.ben.do("propose_action", character=cast.anselm, title=named("Ring the bell"), hope=named("Help comes"))
    conditions = [{"label": named("Fog"), "coins": 1}, {"label": named("A traitor"), "coins": -1, "secret": True}]
    about = {"title": named("Thread the reef"), "hope": named("A safe berth"), "conditions": conditions}
    return cast.check("THT", cast.pilot, cast.spyglass, flipped="HT", bar=chase, **about)


def visit(page, opener, title=None):
    box = opened(page, opener, title)
    yield from look_inside(page, box, title or opener)
    close(box)


def look_inside(page, box, name):
    box.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    yield name, page


def lobby(cast, kind):
    set_the_scene(cast)
    page = cast.devices.blank(kind, reduced_motion="reduce")
    page.goto("/tv")
    yield "TV code", page
    page.goto("/join/nothing")
    yield "notice", page
    page.goto(cast.share_path())
    yield "shared sheet", live(page)
    page.goto(f"/join/{cast.qm.join_code}")
    yield from look_inside(page, page, "invite")
    tap(page, "Ada")
    shows(page.get_by_role("heading"), "Welcome back")
    yield "waiting", page
    page.goto(f"/in#{cast.ben.token}")
    live(page).goto("/")
    field(page, "Code").fill("nothing")
    tap(page, "Join")
    expect(page.get_by_role("alert")).to_be_visible()
    yield "home", page


def player(cast, kind):
    check = set_the_scene(cast)
    page = cast.screen(kind, cast.ada)
    yield "in a check", page
    yield from visit(page, "Burn for a sure heads", "Burn a coin of which Facet?")
    yield from visit(page, "Beat 2", "The number to beat")
    yield from visit(page, "Settings")
    go_to(page, "My sheet")
    yield from look_inside(page, page.get_by_role("region", name="My sheet"), "my sheet")
    yield from visit(page, "Share", "Share this sheet")
    for tab in ("Party", "Log"):
        go_to(page, tab)
        yield tab, page
    go_to(page, "Table")
    cast.ada.do("accept_check", check=check)
    yield from visit(page, "Propose an action", "What does Marisol")
    cast.qm.do("set_house_rules", starting_level=6)
    cast.ada.do("claim_character", character=cast.qm.view()["characters"][2]["id"])
    cast.qm.do("deal_damage", character=cast.marisol, amount=1)
    shows(page.get_by_role("main"), "Which Facet loses a coin?", "Energy to place")
    yield "a result, damage and Energy to place", page
    cast.qm.do("remove_character", character=cast.qm.view()["characters"][2]["id"])
    cast.qm.do("deal_damage", character=cast.marisol, amount=5)
    cast.qm.do("flip_against_loss", character=cast.marisol, faces="T")
    shows(page.get_by_role("main"), "Who will you play?")
    yield "Lost", page


def qm(cast, kind):
    check = set_the_scene(cast)
    cast.qm.do("set_house_rules", real_challenge=True)
    cast.qm.do("use_real_coins", character=cast.marisol, on=True)
    page = cast.screen(kind, cast.qm)
    has_tabs = page.get_by_role("navigation").is_visible()
    yield "in a check", page
    yield from visit(page, "Overrule", "The story comes first")
    yield from visit(page, "Invite")
    yield from visit(page, "Settings")
    yield from visit(page, "New bar", "New progress bar")
    editor = opened(page, "Edit The chase", "Progress bar")
    expect(field(editor, "Title")).to_be_visible()
    yield "Progress bar", page
    close(editor)

    cast.ada.do("accept_check", check=check)
    expect(button(page, "Reopen")).to_be_visible()
    yield "a result", page
    tap(page, "Rate it")
    expect(button(page, "Conditions")).to_be_visible()
    yield "a draft", page
    yield from visit(page, "Conditions")
    rate(page, 10)
    expect(dialog(page, "Real coins")).to_be_visible()
    yield "Real coins", page
    close(dialog(page, "Real coins"))

    if has_tabs:
        go_to(page, "Party")
        yield "Party", page
    yield from visit(page, "New character")
    sheet = opened(page, f"{cast.named('Marisol')}’s sheet", "Character sheet")
    tap(sheet, "Add", exact=True)
    expect(sheet.get_by_role("alert").filter(has_text="blank")).to_be_visible()
    yield from look_inside(page, sheet, "Character sheet, with a refusal")
    close(sheet)

    returning = cast.devices.blank(kind, reduced_motion="reduce")
    returning.goto(f"/join/{cast.qm.join_code}")
    returning.get_by_text("I’ve played here before").tap()
    tap(returning, "Ada")
    expect(button(page, "Let in")).to_be_visible()
    yield "someone at the door", page


def display(cast, kind):
    check = set_the_scene(cast)
    page = cast.screen(kind, cast.qm.display())
    yield "in a check", page
    cast.check("TTHHT", character=cast.anselm)
    cast.ada.do("accept_check", check=check)
    shows(page.get_by_role("main"), "1 heads against 2 tails")
    yield "two checks", page


def switch_everything_on(qm):
    for module in Module:
        qm.do("switch_module", module=module, on=True)


def set_the_fight(cast):
    """Every module on, in rounds, with foes, allies and standing consequences. Gives the boss and the vehicle."""
    qm, named = cast.qm, cast.named
    switch_everything_on(qm)
    qm.do("name_scene", title=named("The lamp room"))
    qm.do("create_bar", title=named("The tide"), size=4)
    qm.do("create_companion", name=named("Old Tobb"), facets=[{"title": named("Ferryman")}], price=named("Salvage"))
    rigging = [{"title": named("Storm sails"), "energy": 2, "note": named("Outruns")}, {"title": named("Harpoon")}]
    ship = qm.do("create_vehicle", name=named("The Cormorant"), hull=1, facets=rigging)
    parts = [{"title": named("Barnacled armour"), "energy": 2}, {"title": named("Hooked chain"), "energy": 1}]
    words = {"feature": named("A lantern for a head"), "trick": named("The lamp flares")}
    boss = qm.do("create_foe", name=named("The Keeper"), kind="complex", facets=parts, **words)
    qm.do("reveal_foe", foe=boss)
    cutter = qm.do("create_foe", name=named("The cutter"), kind="vessel", challenge=2)
    qm.do("set_quality", foe=cutter, label=named("Fast"), coins=1)
    qm.do("start_rounds")
    qm.do("impose_consequence", effect="harder", label=named("Wading"), duration="scene")
    cracked = {"facet": cast.spyglass, "label": named("Cracked"), "duration": "event", "event": named("it is mended")}
    qm.do("impose_consequence", effect="fewer", character=cast.marisol, needs_recovery=True, **cracked)
    return boss, ship


def call_a_group(cast):
    """Marisol has heads to spare, and Anselm needs them."""
    group = cast.check("THH", challenge=2, others=[cast.anselm], title=cast.named("Hold the stair"))
    members = next(each for each in cast.qm.view()["checks"] if each["id"] == group)["members"]
    for member, facet, faces in zip(members, (cast.pilot, cast.ringer), ("HHH", "T"), strict=True):
        cast.qm.do("use_facet", check=member["id"], facet=facet)
        cast.qm.do("flip", check=member["id"], faces=faces)
    return group


def start_a_contest(cast):
    contest = cast.ben.do("start_contest", character=cast.anselm, rival=cast.marisol, title=cast.named("Grab the key"))
    cast.ben.do("commit_to_contest", check=contest)


def visit_filled(page, opener, title, text):
    """A dialog that the server fills once it is open."""
    box = opened(page, opener, title)
    shows(box, text)
    yield from look_inside(page, box, f"{title}, by {opener[:20]}")
    close(box)


def player_in_a_fight(cast, kind):
    boss, ship = set_the_fight(cast)
    qm = cast.qm
    qm.do("begin_session")
    qm.do("reveal_foe", foe=boss, shown="strength")
    cast.ada.do("edit_facet", character=cast.marisol, facet=cast.pilot, kind="relationship", names=cast.named("Anselm"))
    check = cast.check("TH", character=cast.anselm, challenge=1)
    page = cast.screen(kind, cast.ada)
    expect(button(page, "Hinder")).to_be_visible()
    yield "a turn, a friend to help and Facets to retitle", page
    qm.do("cancel_check", check=check)
    group = call_a_group(cast)
    expect(button(page, "Share the heads")).to_be_visible()
    yield "a group check", page
    qm.do("cancel_check", check=group)
    start_a_contest(cast)
    expect(button(page, "Agree")).to_be_visible()
    yield "a contest", page
    tap(page, "Decline")
    expect(button(page, "Agree")).to_be_hidden()

    qm.do("level_up", milestone=cast.named("The lamp is lit"))
    qm.do("damage_vehicle", vehicle=ship, amount=2, faces="T")
    shows(page.get_by_role("main"), "levels up", "damage gets past")
    yield "a level, and a hit on the Hull", page
    cast.ada.do("grow", character=cast.marisol, facet=cast.pilot)
    qm.do("allow_rearranging", character=cast.marisol, on=True)
    expect(button(page, "Move it")).to_be_visible()
    yield "rearranging", page
    qm.do("full_rest", downtime=True)
    expect(button(page, "Recharge fully")).to_be_visible()
    yield "recovery", page

    qm.do("end_session")
    go_to(page, "Party")
    expect(button(page, "Recaps")).to_be_visible()
    yield "allies", page
    yield from visit_filled(page, f"{cast.named('The Cormorant')}’s card", "Vehicle", "Facet 2")
    yield from visit_filled(page, "Recaps", "Recap", "As Markdown")


def qm_in_a_fight(cast, kind):
    boss, ship = set_the_fight(cast)
    qm = cast.qm
    draft = qm.do("draft_check", character=cast.marisol)
    qm.do("edit_draft", draft=draft, foe=boss)
    page = cast.screen(kind, qm)
    yield "a draft against a foe", page
    check = cast.check("THHH", cast.pilot, challenge=3, draft=draft)
    cast.ben.do("give_help", check=check, character=cast.anselm)
    qm.do("flip", check=check, faces="HTT")
    yield from visit_filled(page, "Overrule", "The story comes first", "in no position to help")
    qm.do("accept_check", check=check)
    expect(button(page, "Trick")).to_be_visible()
    yield "what follows a Weak Hit", page
    yield from visit(page, f"Hurt {cast.named('The Keeper')} for 2", "Which Facet loses 2 coins?")
    yield from visit_filled(page, "More consequences", "What follows", "Elevate")

    group = call_a_group(cast)
    expect(button(page, "Share the heads")).to_be_visible()
    yield "a group check", page
    yield from visit_filled(page, "Act for Anselm", "Act for them", "Bell-ringer")
    qm.do("accept_check", check=group)
    qm.do("damage_vehicle", vehicle=ship, amount=2, faces="T")
    qm.do("declare_scene_damage", means=cast.named("disgrace"))
    qm.do("level_up")
    qm.do("allow_rearranging", character=cast.marisol, on=True)
    qm.do("luck_check", odds="likely", hope=cast.named("The oil is dry"), secret=True)
    shows(felt(page), "Only you see this")
    yield "a group’s results, and secret luck", page

    yield from visit(page, "Luck", "Luck check")
    yield from visit(page, "Scene", "This scene")
    yield from visit_filled(page, "The Keeper", "Foe", "Notable feature")
    bench = opened(page, "Foes")
    unfold(bench, "New foe")
    menu(bench, "Kind").select_option("complex")
    yield "Foes", page
    tap(bench, "Edit The cutter")
    shows(dialog(page, re.compile("^Foe$")), "A quality")
    yield "a vessel", page
    close(dialog(page, re.compile("^Foe$")))
    close(bench)
    rules = house_rules(page)
    yield "House rules", page
    close(rules)

    if page.get_by_role("navigation").is_visible():
        go_to(page, "Party")
        yield "allies", page
    yield from visit(page, "Rest, level, allies", "The party")
    yield from visit_filled(page, f"{cast.named('Old Tobb')}’s card", "Companion", "The price is met")
    yield from visit_filled(page, f"{cast.named('The Cormorant')}’s card", "Vehicle", "Repair fully")
    yield from visit_filled(page, f"{cast.named('Marisol')}’s sheet", "Character sheet", "levels up")


def display_in_a_fight(cast, kind):
    boss, _ = set_the_fight(cast)
    cast.qm.do("reveal_foe", foe=boss, shown="strength")
    group = call_a_group(cast)
    page = cast.screen(kind, cast.qm.display())
    yield "a group check", page
    cast.qm.do("cancel_check", check=group)
    cast.qm.do("flip_off", faces="HHHT")
    shows(felt(page), "Flip-off")
    yield "a flip-off", page
    start_a_contest(cast)
    shows(felt(page), "Yet to agree")
    yield "a contest", page


def fill_the_campaign(cast):
    """What gathers over the weeks: Wealth, a bank of each form, a map on show, and factions that have fought."""
    qm, named = cast.qm, cast.named
    qm.do("change_wealth", by=3)
    for name, form, use in (("Sea luck", "shared", "discarded"), ("The guild", "side", "alone")):
        qm.do("create_bank", name=named(name), form=form, source="fixed", use=use, recharges="donation", coins=2)
    magic = {"form": "facet", "source": "earned", "use": "circumstances", "circumstance": named("By moonlight")}
    qm.do("create_bank", name=named("Magic"), recharges="never", coins=1, **magic)
    quay = qm.do("add_landmark", name=named("The quay"))
    qm.do("add_landmark", name=named("Customs house"), near=quay, sprints=2, rough=True)
    qm.do("place", landmark=quay)
    qm.do("show_map", on=True)
    for name, fighter, support in (("The Trust", "Cutters", "A parson"), ("The Wreckers", "Gangs", "Our parson")):
        found(cast, named(name), {named(fighter): 2, named(support): 2}, temperament="patient")
    # Neither will attack at even odds, so it always ends the same way.
    qm.do("run_faction_battle")


def set_the_week(cast):
    """An adventure has ended, and downtime is half spent. Gives the vehicle, and Marisol's activity."""
    qm, named = cast.qm, cast.named
    switch_everything_on(qm)
    fill_the_campaign(cast)
    ship = qm.do("create_vehicle", name=named("The Cormorant"), hull=2)
    picture = upload(cast)
    qm.do("edit_map", picture=picture, sprint_length=named("a cable"))
    for holder in (cast.marisol, ship):
        qm.do("set_portrait", holder=holder, picture=picture)
    for title in ("The letter", "The cove"):
        qm.do("show_handout", handout=qm.do("add_handout", picture=picture, title=named(title)))
    qm.do("add_handout", picture=picture, title=named("The traitor"))
    qm.do("begin_adventure", title=named("The Dark Lamp"))
    hiring = qm.do("hire", name=named("Nan Pellow"), trade=named("Locksmith"))
    qm.do("flip", check=hiring, faces="HHT")
    qm.do("accept_check", check=hiring)
    qm.do("end_adventure")
    qm.do("open_downtime", length=named("A week in port"), activities=3)
    skiff = qm.do("choose_activity", character=cast.marisol, pursuit="acquire", title=named("A fast skiff"))
    qm.do("accept_check", check=cast.check("T", flipped="H", draft=qm.do("draft_activity", activity=skiff)))
    qm.do("choose_activity", character=cast.anselm, pursuit="investigate", title=named("Who paid"))
    return ship, qm.do("choose_activity", character=cast.marisol, pursuit="project", title=named("A new lens"))


def launch_an_operation(cast):
    cast.qm.do("close_downtime")
    cast.qm.do("launch_operation")
    cast.qm.do("start_rounds")


def player_between_adventures(cast, kind):
    ship, lens = set_the_week(cast)
    qm = cast.qm
    qm.do("plan_operation", title=cast.named("The vault"))
    page = cast.screen(kind, cast.ada)
    yield "downtime, preparing, a handout and the map", page
    yield from visit(page, "Choose an activity", "spend it?")
    check = cast.check("TT", cast.pilot, flipped="H", draft=qm.do("draft_activity", activity=lens))
    qm.do("flip", check=check, faces="T" * qm.view()["checks"][-1]["unused"])
    expect(button(page, "Burn Wealth")).to_be_visible()
    yield "an activity’s check", page
    qm.do("accept_check", check=check)
    launch_an_operation(cast)
    upgrade = qm.do("upgrade_vehicle", vehicle=ship, faces="TH")
    qm.do("flip", check=upgrade, faces="HTT")
    qm.do("accept_check", check=upgrade)
    expect(field(page, "It has a defect")).to_be_visible()
    yield from look_inside(page, page.locator("#easel"), "an upgrade, and the ways to move")
    yield from visit(page, "Call a flashback", "Flashback")
    go_to(page, "My sheet")
    yield "a sheet with a portrait and an asset", page
    go_to(page, "Party")
    yield from look_inside(page, page.locator("#keepsakes"), "banks and handouts")
    yield from visit_filled(page, f"{cast.named('Sea luck')}’s card", "Bank", "Put it in")


def visit_from_shelf(page, label, title, text):
    box = from_shelf(page, label, title)
    shows(box, text)
    yield from look_inside(page, box, f"{title}, at “{text}”")
    close(box)


def qm_between_adventures(cast, kind):
    set_the_week(cast)
    page = cast.screen(kind, cast.qm)
    yield "an activity to rate", page
    yield from visit_from_shelf(page, "Adventure", "The adventure", "A milestone")
    yield from visit_from_shelf(page, "Downtime", "Downtime", "Close downtime")
    yield from visit_from_shelf(page, "Handouts", "Handouts", "Put away")
    yield from visit_from_shelf(page, "Operation", "The operation", "Begin preparing")
    cast.qm.do("plan_operation", title=cast.named("The vault"))
    yield from visit_from_shelf(page, "Operation", "The operation", "Launch")
    launch_an_operation(cast)
    cast.ada.do("call_flashback", character=cast.marisol, title=cast.named("I bribed the porter"))
    expect(button(page, "2 points")).to_be_visible()
    yield "a flashback to price", page
    yield from visit_from_shelf(page, "Operation", "The operation", "Call it for them")
    editor = from_shelf(page, "Map", "The map")
    tap(editor, "Marisol")
    shows(editor, "Grant a sprint")
    yield from look_inside(page, editor, "The map")
    close(editor)

    if page.get_by_role("navigation").is_visible():
        go_to(page, "Party")
    yield from visit(page, "Spend or gain Wealth", "Wealth")
    yield from visit_filled(page, f"{cast.named('The guild')}’s card", "Bank", "Flip it")
    yield from visit_filled(page, f"{cast.named('Magic')}’s card", "Bank", "earns 1")


def factions(cast, kind):
    switch_everything_on(cast.qm)
    fill_the_campaign(cast)
    for name in ("Lanterns", "Guild", "Crown", "Fishwives"):
        cast.qm.do("create_faction", name=cast.named(name), size=6, temperament="patient")
    page = cast.screen(kind, cast.qm)
    room = from_shelf(page, "Factions")
    tap(room, "Edit The Wreckers")
    shows(room, "A grudge against")
    yield from look_inside(page, room, "factions, one being edited")
    tap(room, "Let them place it")
    turn_to(room, "Battle")
    tap(room, "Next battle")
    acting = power(room, whose_turn(room))
    acting.get_by_role("button", pressed=False).first.tap()
    targets = room.get_by_role("button", name="· lose")
    expect(targets.first).to_be_visible()
    yield "the odds of each attack", page
    targets.first.tap()
    shows(room, "Who takes it?")
    yield "who takes it", page
    tap(room, re.compile(" itself"))
    expect(button(room, "Play it out")).to_be_visible()
    yield "a clash", page
    tap(room, "Play it out")
    expect(button(room, "Write the news")).to_be_visible()
    yield "a battle over", page
    tap(room, "Write the news")
    tap(room, "Publish")
    shows(room, "Take it down")
    yield "the news", page
    link = field(room, "Link to the newsletter").input_value()
    turn_to(room, "Chart")
    yield from look_inside(page, room, "the chart")
    page.goto("/s/" + link.rpartition("/")[2])
    yield "a newsletter", live(page)
    page.goto(f"/in#{cast.ada.token}")
    if live(page).get_by_role("navigation").is_visible():
        go_to(page, "Party")
    expect(page.get_by_role("link", name="Open its own page")).to_be_visible()
    yield "the news, as a player has it", page


def display_between_adventures(cast, kind):
    set_the_week(cast)
    page = cast.screen(kind, cast.qm.display())
    expect(the_map(page)).to_be_visible()
    yield "a handout and the map", page
    cast.qm.do("trade", faces="THT")
    shows(felt(page), "Beat 2")
    yield "a Wealth check under them", page
