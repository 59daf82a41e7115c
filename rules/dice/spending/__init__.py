"""What boons, banes, criticals and botches buy."""
