"""The parts of migration 0002. They spell out their tables, which later formats may change."""
