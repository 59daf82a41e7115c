"""`silvertable campaigns`: the host's way back in for a QM who has lost every browser."""

from campaigns.arriving import grant
from campaigns.keys import read_code, shown_code
from campaigns.models import Campaign
from campaigns.store import writing
from tables.reach import Who, reach_from
from tables.server import options


def list_campaigns() -> None:
    campaigns = list(Campaign.objects.filter(deleted=False).order_by("pk"))
    for campaign in campaigns:
        # A name is a stranger's text, and must not steer the host's terminal.
        name = "".join(letter if letter.isprintable() else "?" for letter in campaign.name)
        print(f"{shown_code(campaign.join_code)}  {campaign.created:%Y-%m-%d}  {name}")
    if campaigns:
        print("\nFor a new QM link, run: silvertable campaigns CODE")
    else:
        print(f"There are no campaigns in {options.storage()}")


def print_qm_link(code: str) -> None:
    campaign = Campaign.objects.filter(deleted=False, join_code=read_code(code)).first()
    if campaign is None:
        raise SystemExit("No campaign has that code. `silvertable campaigns` lists them.")
    with writing(campaign.pk) as write:
        token = grant(write, next(seat for seat in write.table.people if seat.is_qm)).token
    print("This link signs in as the QM, so keep it to yourself:")
    reach = reach_from(f"http://localhost:{options.port()}")
    print(reach.personal_link(token))
    if reach.who is Who.COMPUTER:
        print("Only this computer can open it. For another device, add the --lan or --url that you serve with.")
