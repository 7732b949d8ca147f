name: Battleship
uuid: 4884b5ba-cf81-4796-8ea3-3eb2235f5266
source: After a programming exercise
license: permission
rights_owner: Parlor (statement, data and code under MIT OR Apache-2.0)
validation: custom
