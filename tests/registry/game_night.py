"""One random game, with every screen open, checked after each command."""

from collections import Counter
from dataclasses import replace
from functools import partial

from django.test import Client

from campaigns.arriving import knock
from campaigns.log import latest_page
from campaigns.models import LogEntry
from campaigns.store import read, writing
from campaigns.table import NoSeat, load_table
from rules.engine.refusals import Refusal
from rules.engine.seats import Role
from tables.live.screen import Look, SheetViewer, WrongLayout
from tables.path import commands_of
from tables.view import api_view, seat_view
from tests.registry.controls import check_controls, parsed, repeated_ids
from tests.registry.moves import Mover
from tests.registry.pages import OpenPage, comparable
from tests.registry.secrecy import Secrets, is_purely_secret
from tests.support.sitters import REACH, Sitter

TRIES = 8


class GameNight:
    def __init__(self, game, random, check_the_rules):
        self.random, self.commands, self.check_the_rules = random, commands_of(game), check_the_rules
        self.mover, self.secrets = Mover(random), Secrets()
        self.story, self.seen, self.sender = [], Counter(), None
        qm = Sitter.start(game)
        self.table, self.sitters, self.pages, self.views = qm.table, {qm.key: qm}, {}, {}
        self._fill_seats()
        self._show()

    def play(self, name):
        """Try a command, from any seat and with any arguments, until it works or seems not to. Says which."""
        command = self.commands[name]
        for _ in range(TRIES):
            seats = list(self.table.seats.values())
            able = [seat for seat in seats if seat.role in command.who]
            seat = self.random.choice(able if self.random.random() < 0.95 else seats)
            if self.sender in able and self.random.random() < 0.6:
                seat = self.sender
            args = self.mover.arguments(command, self.table, seat)
            self.story.append(f"{seat.role} {seat.key}: {name} {args}")
            try:
                self.sitters[seat.key].send(name, args)
            except Refusal as refusal:
                self._read_refusal(refusal, seat)
            else:
                self._follow(name, args, seat)
                return True
        return False

    def do(self, role, name, /, **args):
        """A command that must work, from the first seat of a role."""
        seat = next(seat for seat in self.table.seats.values() if seat.role == role)
        self.story.append(f"{seat.role} {seat.key}: {name} {args}")
        result = self.sitters[seat.key].send(name, args)
        self._follow(name, args, seat)
        return result

    def _read_refusal(self, refusal, seat):
        assert refusal.STATUS < 500
        assert not self.secrets.leaked(refusal.as_json(), seat)
        self.story.pop()

    def _follow(self, name, args, sender):
        before, self.table = self.table, read(self.table.id)
        self.check_the_rules(self.table.state)
        self.seen[name] += 1
        self.sender = sender
        self.secrets.follow(name, args, sender.key, self.table)
        secret = is_purely_secret(name, args, before, self.table)
        if name == "undo":
            self.seen[f"undo by a {sender.role}"] += 1
            secret = sender.is_qm and before.steps[-1].audience == "qm"
        self.seen["purely secret"] += secret
        self._fill_seats()
        if self.table is not before:
            self._show(hidden_from_all_but=sender.key if secret else None)

    def _fill_seats(self):
        """Whoever leaves is replaced, so that every role is always watching."""
        wanted = Counter([Role.PLAYER, Role.PLAYER, Role.SPECTATOR, Role.DISPLAY])
        if missing := wanted - Counter(seat.role for seat in self.table.seats.values()):
            qm = next(self.sitters[key] for key, seat in self.table.seats.items() if seat.is_qm)
            qm.do("lock_table", on=False)
            for role in missing.elements():
                sitter = qm.join(f"Guest {len(self.sitters)}", role)
                self.sitters[sitter.key] = sitter
            with writing(self.table.id) as write:
                knock(write, qm.key)
            self.table = qm.table

    def _show(self, hidden_from_all_but=None):
        for name, page in list(self.pages.items()):
            try:
                content = page.push(self.table)
            except (NoSeat, WrongLayout):
                del self.pages[name]
                continue
            seat = self.table.seats.get(page.seat)
            assert not self.secrets.leaked(content, seat, veiled=page.look.veiled), (name, seat)
            if hidden_from_all_but and page.seat != hidden_from_all_but and not (seat and seat.is_qm):
                assert content == "", (name, seat)
        for seat in self.table.seats.values():
            if not seat.is_qm:
                whole = seat_view(self.table, seat, REACH, frozenset())
                view = api_view(self.table, whole, latest_page(self.table.tails, seat))
                assert not self.secrets.leaked([whole, view], seat), seat
                if hidden_from_all_but not in (None, seat.key):
                    assert view == self.views[seat.key], seat
                self.views[seat.key] = view
        self._open_pages()

    def _open_pages(self):
        wanted = {}
        for key, seat in self.table.seats.items():
            sitter = self.sitters[key]
            wanted[key] = sitter.viewer, sitter.page, Look(role=seat.role), key
            if seat.is_qm:
                veiled = Look(role=seat.role, veiled=True)
                wanted[f"veiled {key}"] = sitter.viewer, partial(sitter.page, veiled=""), veiled, key
        for sheet in self.table.state.all(self.table.game.sheet_kind)[:1]:
            token = self.table.share_tokens[sheet.key]
            wanted[f"sheet {token}"] = (
                SheetViewer(self.table.id, sheet.key, token),
                partial(_shared_page, token),
                Look(),
            )
        for name in [name for name in wanted if name not in self.pages]:
            self.pages[name] = OpenPage(*wanted[name])
            self.pages[name].push(self.table)

    def glance(self):
        """Each page opens something, hidden from it or not, and one is read closely."""
        things = self.table.state.everything()
        for page in self.pages.values():
            page.open(self.random.choice(things).key if things else None)
        self._show()
        page = self.random.choice(list(self.pages.values()))
        page.apply_pushes()
        self._read_closely(page, page.soup)

    def compare_with_fresh_pages(self):
        for page in self.pages.values():
            page.open(None)
            page.push(self.table)
            page.apply_pushes()
            html = page.fetch()
            assert not self.secrets.leaked(html, self.table.seats.get(page.seat), veiled=page.look.veiled)
            self._read_closely(page, fresh := parsed(html))
            assert comparable(page.soup) == comparable(fresh)

    def _read_closely(self, page, soup):
        seat = self.table.seats.get(page.seat)
        assert repeated_ids(soup) == []
        assert not [tag for tag in soup.find_all(True) if tag.name == "x-planted" or tag.has_attr("x-planted")]
        check_controls(soup, self.commands, seat and seat.role)

    def page_through_the_logs(self):
        for key, seat in self.table.seats.items():
            sitter, view = self.sitters[key], self.sitters[key].view()
            while view["log"]:
                oldest = view["log"][0]["id"]
                assert not self.secrets.leaked(view, seat)
                assert not self.secrets.leaked(sitter.get(f"/t/{key}/log", before=oldest).text, seat)
                if seat.is_qm:
                    veiled = sitter.get(f"/t/{key}/log", before=oldest, veiled="").text
                    assert not self.secrets.leaked(veiled, seat, veiled=True)
                view = sitter.view(before=oldest)

    def check_what_is_saved(self):
        assert replace(load_table(self.table.id), serial=self.table.serial) == self.table
        self.seen.update(LogEntry.objects.filter(campaign_id=self.table.id).values_list("name", flat=True))


def _shared_page(token):
    return Client().get(f"/s/{token}").text
