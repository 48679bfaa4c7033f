"""What the people who run the kiosk need: settings, packs, statistics, reports, the installer."""
