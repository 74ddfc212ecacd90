export interface ExitService {
  readonly isOpen: boolean;
}
