"""Every boon, by id. A new one is an entry in its god's file."""

from chaos_blackjack.campaign.boons import khorne, nurgle, slaanesh, tzeentch

BOONS = {boon.id: boon for god in (khorne, nurgle, slaanesh, tzeentch) for boon in god.BOONS}
