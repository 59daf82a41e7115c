"""From one adventure to the next: downtime, operations and Wealth."""
