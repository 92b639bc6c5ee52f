"""The contract suite: ContractIQ's cancellation assistant."""
